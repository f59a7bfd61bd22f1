// The cards. After a save only those in sight are asked for; the others are blank until they scroll in.

import { byId, make, say } from "/dom.js";

const AT_ONCE = 16;
let tiles = new Map(); // by side and card
let view = "", revision = "", asking = false;
const inSight = new Set();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
    askForPictures();
  },
  { rootMargin: "300px" },
);

export async function showCards(state) {
  const shown = new URLSearchParams({ game: state.game, lang: state.lang, theme: state.theme, style: state.style }).toString();
  const saved = state.revision !== revision, switched = shown !== view;
  [view, revision] = [shown, state.revision];
  for (const { front } of Object.values(state.edited)) new Image().src = front; // painted while the list is redone
  if (state.decks) listDecks(state.decks);
  if (saved || switched) {
    for (const tile of tiles.values()) {
      tile.shows = "";
      if (switched || !inSight.has(tile)) blank(tile);
    }
    const edited = put(state.edited);
    if (!switched) pointOut(edited);
    // The edited card's picture goes ahead of the others' addresses.
    await Promise.allSettled(edited.map((tile) => tile.picture.decode()));
  }
  askForPictures();
}

function listDecks(decks) {
  const before = tiles;
  tiles = new Map();
  const tileFor = (id, card, side, caption, detail) => {
    const tile = before.get(id) ?? newTile();
    tiles.set(id, Object.assign(tile, { card, side, words: `${caption} ${card}`.toLowerCase() }));
    Object.assign(tile.dataset, { card, side });
    tile.picture.alt = caption;
    if (tile.said !== caption + detail) tile.lastChild.replaceChildren(make("b", {}, caption), make("span", {}, detail));
    tile.said = caption + detail;
    return tile;
  };
  const sections = decks.map((deck) => {
    const held = deck.cards.flatMap(([id, name, count]) => {
      const card = `${deck.id}/${id}`;
      const front = tileFor(`front ${card}`, card, "front", name, `×${count}`);
      front.title = id;
      return deck.two_sided ? [front, tileFor(`back ${card}`, card, "back", say("back-of", { name }), "")] : front;
    });
    if (!deck.two_sided) held.push(tileFor(`deck ${deck.id}`, held[0].card, "back", say("back"), ""));
    return deckSection(deck, held);
  });
  for (const [id, tile] of before) {
    if (tiles.has(id)) continue;
    observer.unobserve(tile);
    inSight.delete(tile);
  }
  arrange(byId("decks"), sections);
  followZoom([...before.values()]);
  filterCards();
}

function deckSection(deck, held) {
  const [width, height] = deck.size;
  const cards = deck.cards.reduce((sum, [, , count]) => sum + count, 0);
  const about = say("deck", { cards, width, height }) + (deck.optional ? ` · ${say("optional")}` : "");
  const section =
    [...byId("decks").children].find((old) => old.deck === deck.id) ??
    make("section", { deck: deck.id }, make("h2", {}), make("div", { className: "tiles" }));
  section.firstChild.replaceChildren(deck.name, make("small", {}, about));
  section.classList.toggle("round", deck.round);
  section.style.setProperty("--width", width);
  section.style.setProperty("--height", height);
  arrange(section.lastChild, held);
  return section;
}

// Moves as little as it can: putting a thousand tiles in anew takes longer than the rest of a save.
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function newTile() {
  const picture = make("img", { hidden: true });
  const face = make("button", { className: "face", onclick: () => zoom(tile) }, picture);
  face.dataset.faulty = say("faulty");
  const tile = make("figure", { picture }, face, make("figcaption", {}));
  picture.onload = () => (picture.hidden = false);
  picture.onerror = () => blank(tile);
  observer.observe(tile);
  return tile;
}

function blank(tile) {
  if (!tile.picture.hasAttribute("src")) return;
  tile.picture.hidden = true;
  tile.picture.removeAttribute("src");
}

function put(pictures) {
  const changed = [];
  for (const tile of tiles.values()) {
    if (!Object.hasOwn(pictures, tile.card)) continue;
    const address = pictures[tile.card][tile.side], faulty = pictures[tile.card].faulty.includes(tile.side);
    tile.shows = revision;
    tile.classList.toggle("faulty", faulty);
    if (faulty || tile.picture.getAttribute("src") !== address) changed.push(tile);
    if (tile.picture.getAttribute("src") !== address) tile.picture.src = address;
    if (byId("zoom").open && byId("zoom").tile === tile) zoom(tile);
  }
  return changed;
}

async function askForPictures() {
  if (asking) return;
  const wanted = new Set([...inSight].filter((tile) => tile.shows !== revision).map((tile) => tile.card));
  if (!wanted.size) return;
  const asked = { view, revision }, cards = [...wanted].slice(0, AT_ONCE);
  asking = true;
  const answer = await fetch(`/pictures?${view}&${new URLSearchParams(cards.map((card) => ["card", card]))}`)
    .then((response) => response.json())
    .catch(() => null);
  asking = false;
  if (asked.view !== view || asked.revision !== revision) return askForPictures();
  if (answer?.revision !== revision) return; // there was another save, and its state is on the way
  put(answer.pictures);
  if (cards.every((card) => Object.hasOwn(answer.pictures, card))) askForPictures();
}

function pointOut(edited) {
  edited[0]?.scrollIntoView({ block: "nearest" });
  for (const tile of edited) {
    const ring = make("div", { className: "ring" });
    tile.prepend(ring);
    ring.animate({ opacity: [1, 0] }, 1500).onfinish = () => ring.remove();
  }
}

function zoom(tile) {
  const dialog = Object.assign(byId("zoom"), { tile, onclick: () => dialog.close() });
  if (!tile.picture.src) return;
  dialog.classList.toggle("round", Boolean(tile.closest(".round")));
  dialog.replaceChildren(make("img", { src: tile.picture.getAttribute("src"), alt: tile.picture.alt }));
  if (!dialog.open) dialog.showModal();
}

// A card whose id has changed is a new tile in the old one's place. One that has gone is enlarged no longer.
function followZoom(before) {
  const dialog = byId("zoom"), now = [...tiles.values()];
  if (!dialog.open || now.includes(dialog.tile)) return;
  const heir = now[before.indexOf(dialog.tile)];
  if (!heir || before.includes(heir)) return dialog.close();
  dialog.tile = heir;
  inSight.add(heir);
}

export function filterCards() {
  const typed = byId("search").value.trim().toLowerCase().normalize("NFC");
  for (const tile of tiles.values()) tile.hidden = !tile.words.includes(typed);
  const sections = [...byId("decks").children];
  for (const section of sections) section.hidden = !section.querySelector("figure:not([hidden])");
  byId("empty").hidden = sections.some((section) => !section.hidden);
  byId("empty").textContent = say(tiles.size ? "no-match" : "no-cards");
}
