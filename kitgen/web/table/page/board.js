// The seats and the piles. It knows no game: a pile's shape comes with the view.

import { picture, read, scaleOf, zoom } from "/cards.js";
import { byId, make, say } from "/dom.js";
import { recall } from "/link.js";

const SMALLEST = 0.62, LARGEST = 1.35, RIVALS = [1, 0.85, 0.7], SLACK = 110;
let fitted = ""; // the heights of the table's parts when it was last fitted

export function drawBoard(view) {
  const order = view.seats.map((_, step) => (view.you + step) % view.seats.length);
  const pilesOf = (owner) => view.piles.map((pile, index) => ({ ...pile, index })).filter((pile) => pile.owner === owner);
  const isHand = (pile) => pile.shape === "hand" && pile.cards.length;
  const middle = pilesOf(null), own = pilesOf(view.you);
  byId("rivals").replaceChildren(...order.slice(1).map((seat) => seatPanel(view, seat, pilesOf(seat))));
  byId("middle").replaceChildren(
    gauges(view, null),
    piles(view, [...middle.filter((pile) => pile.shape !== "aside"), ...middle.filter((pile) => pile.shape === "aside")]),
  );
  byId("mine").replaceChildren(seatPanel(view, view.you, own.filter((pile) => pile.shape !== "hand" || (!isHand(pile) && isTarget(view, pile)))));
  byId("hand").replaceChildren(...own.filter(isHand).map((pile) => pileOf(view, pile)));
}

// The largest cards with which the table needs no scrolling. Small gains are passed up, or it would be restless.
export function fitBoard(anew = false) {
  const board = byId("board"), heights = () => [...board.children].map((part) => part.offsetHeight);
  const overflows = () => board.scrollHeight > board.clientHeight + 1;
  const slack = board.clientHeight - heights().reduce((sum, height) => sum + height);
  if (!anew && ((!overflows() && slack < SLACK) || fitted === `${heights()} ${board.clientHeight}`)) return;
  const size = ({ fit, rivals }) => {
    byId("game").style.setProperty("--fit", fit);
    byId("game").style.setProperty("--rivals", rivals);
  };
  // Smaller cards for the rivals may save a whole row of them.
  const tried = RIVALS.map((rivals) => {
    let fit = SMALLEST;
    for (let step = (LARGEST - SMALLEST) / 2; step > 0.02; step /= 2) {
      size({ fit: fit + step, rivals });
      if (!overflows()) fit += step;
    }
    return { fit, rivals };
  });
  size(tried.reduce((best, one) => (one.fit + one.rivals / 2 > best.fit + best.rivals / 2 ? one : best)));
  fitted = `${heights()} ${board.clientHeight}`;
  board.scrollTop = board.scrollHeight; // where it must scroll, one's own cards come first
}

export function nameTag(view, seat) {
  const tag = make("b", { className: "who" }, view.seats[seat].name);
  tag.dataset.colour = seat % 8;
  return tag;
}

const isTarget = (view, pile) => view.moves.some((move) => move.target === pile.index);

// Where the score is one of the counters, it is not shown twice.
function isGauged({ gauges: all, scores }) {
  const showsScores = (name) => scores.every((score, seat) => all.some((one) => one.name === name && one.owner === seat && one.value === String(score)));
  return all.some(({ name }) => showsScores(name));
}

function seatPanel(view, seat, held) {
  const { name, bot } = view.seats[seat];
  const panel = make(
    "section",
    { className: "seat", ariaLabel: name },
    make(
      "header",
      {},
      nameTag(view, seat),
      (seat === view.you || bot) && make("small", {}, seat === view.you ? say("you") : bot),
      seat in view.scores && !isGauged(view) && make("strong", {}, say("points", { points: Math.round(view.scores[seat] * 100) / 100 })),
      gauges(view, seat),
    ),
    piles(view, held),
  );
  panel.dataset.seat = seat;
  panel.classList.toggle("to-move", view.to_move === seat);
  panel.classList.toggle("winner", Boolean(view.winners?.includes(seat)));
  return panel;
}

function gauges(view, owner) {
  const items = view.gauges.filter((gauge) => gauge.owner === owner);
  return make("ul", { className: "gauges" }, ...items.map(({ name, value }) => make("li", {}, name, value && make("b", {}, value))));
}

function piles(view, held) {
  const matters = (pile) =>
    pile.cards.length || pile.swept.length || isTarget(view, pile) || (pile.shape !== "aside" && (pile.owner === null || pile.owner === view.you || pile.shape === "stack"));
  return make("div", { className: "piles" }, ...held.filter(matters).map((pile) => pileOf(view, pile)));
}

function pileOf(view, pile) {
  const count = pile.cards.length, unseenHand = pile.shape === "hand" && pile.owner !== view.you;
  let slots;
  const sorted = pile.shape === "hand" && (unseenHand || !recall("unsorted"));
  const cards = sorted ? [...pile.cards].sort((one, other) => (view.cards[one]?.order ?? -1) - (view.cards[other]?.order ?? -1)) : pile.cards;
  if (!count) slots = pile.swept.length ? pile.swept.map((key) => trace(view.cards[key])) : [gap(view, pile)];
  else if (pile.shape === "stack" || pile.shape === "aside") slots = [slot(view, pile, pile.cards.at(-1), count, true)];
  else if (pile.shape === "hand" && !unseenHand) slots = cards.map((key) => slot(view, pile, key, 1));
  else {
    const copies = new Map();
    for (const key of cards) copies.set(key, (copies.get(key) ?? 0) + 1);
    slots = [...copies].map(([key, times]) => slot(view, pile, key, times));
  }
  const element = make(
    "div",
    { className: `pile ${pile.shape}`, role: "group", ariaLabel: say("pile", { name: pile.name, count }) },
    make("div", { className: "slots" }, ...slots),
    make("span", { className: "label", title: pile.name }, pile.name),
  );
  element.classList.toggle("aimed", isTarget(view, pile));
  Object.assign(element.dataset, { index: pile.index, pile: pile.id, count });
  return element;
}

function gap(view, pile) {
  const face = picture({ ...view.backs[pile.deck], front: "" });
  const element = make("span", { className: "card gap" }, face);
  element.style.setProperty("--scale", scaleOf(view.backs[pile.deck]));
  return make("span", { className: "slot" }, element);
}

// A card that has just been taken from here.
function trace(card) {
  const element = make("span", { className: "card swept", role: "img", ariaLabel: say("swept", card), title: say("swept", card) }, picture(card));
  element.style.setProperty("--scale", scaleOf(card));
  element.onpointerenter = () => read(card);
  return make("span", { className: "slot" }, element);
}

function slot(view, pile, key, count, stacked = false) {
  const card = key ? view.cards[key] : view.backs[pile.deck];
  const known = stacked ? pile.cards.filter(Boolean).reverse().map((one) => view.cards[one]) : key ? [card] : [];
  const name = key ? card.name : say("face-down");
  const button = make(
    "button",
    { className: `card ${count > 1 ? "several" : ""}`, ariaLabel: count > 1 ? say("pile", { name, count }) : name },
    picture(card),
    (count > 1 || !key) && make("i", {}, String(count)),
  );
  button.style.setProperty("--scale", scaleOf(card));
  button.dataset.card = key ?? "";
  button.enlarge = () => known.length && zoom(known, known.length > 1 ? `${pile.name} · ${say("top-first")}` : "");
  if (key) button.onpointerenter = button.onfocus = () => read(card);
  if (!known.length) button.tabIndex = -1;
  return make("span", { className: "slot" }, button);
}
