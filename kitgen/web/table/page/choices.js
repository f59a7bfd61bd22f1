// Making a move: which cards glow, where the chosen one can go, and the same choices as buttons in the tray.

import { picture, read, zoom } from "/cards.js";
import { byId, make, say } from "/dom.js";
import { send } from "/link.js";

let view, moves = [], chosen = null; // `chosen` is a card's button

const pileAt = (index) => document.querySelector(`#game .pile[data-index="${index}"]`);

export function offer(next) {
  const same = view?.position === next.position && view?.hint === next.hint;
  const was = same && chosen && moves.find((move) => move.card === chosen.dataset.card && move.handles.includes(chosen));
  view = next;
  moves = view.moves.map((move, number) => ({ ...move, number, handles: handlesOf(move) }));
  const kept = moves[was ? was.number : same ? -1 : view.hint];
  for (const button of document.querySelectorAll("#game button.card")) {
    const playable = moves.some((move) => move.handles.includes(button));
    button.classList.toggle("playable", playable);
    if (playable) button.tabIndex = 0;
    button.onclick = (event) => touch(button, event);
    button.oncontextmenu = (event) => button.enlarge() === 0 || event.preventDefault();
  }
  choose(kept?.card ? kept.handles[0] : null);
}

// What one touches for a move: its card where that is in sight, or the back of a blind pick.
function handlesOf({ card, source }) {
  if (card === null && source === null) return [];
  const cards = [...((source === null ? byId("game") : pileAt(source))?.querySelectorAll("button.card") ?? [])];
  const alike = cards.filter((button) => button.dataset.card === (card ?? ""));
  return card === null && !alike.length ? cards : alike;
}

function touch(button, event) {
  const own = moves.filter((move) => move.handles.includes(button));
  if (button.closest(".pile").classList.contains("target") && button !== chosen) return; // the pile takes the click
  event.stopPropagation();
  if (!own.length) button.enlarge();
  else if (button === chosen && own.length === 1) play(own[0]);
  else {
    choose(button === chosen ? null : button);
    if (!event.detail) byId("tray").querySelector(".move")?.focus(); // by keyboard
  }
}

export function unchoose() {
  const was = chosen;
  choose(null);
  was?.focus();
}

async function play(move) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  await send("move", { position: view.position, move: move.number });
  document.body.ariaBusy = "false";
}

function choose(button) {
  chosen = button ?? null;
  for (const tag of document.querySelectorAll("#game .tag")) tag.remove();
  for (const marked of document.querySelectorAll("#game :is(.target, .chosen)")) {
    marked.classList.remove("target", "chosen");
    if (!marked.matches(".card")) marked.onclick = null;
  }
  chosen?.classList.add("chosen");
  if (chosen?.dataset.card) read(view.cards[chosen.dataset.card]);
  // Without a card in hand, the tray has the moves that no card in sight stands for.
  const listed = moves.filter((move) => (chosen ? move.handles.includes(chosen) : !move.card || !move.handles.length));
  const placeOf = (move) =>
    move.seat === null ? chosen && pileAt(move.target) : chosen || !move.handles.length ? document.querySelector(`#game .seat[data-seat="${move.seat}"]`) : null;
  for (const move of listed) {
    const place = placeOf(move);
    if (!place || place.contains(chosen) || listed.filter((other) => placeOf(other) === place).length > 1) continue;
    place.classList.add("target");
    place.append(make("span", { className: "tag" }, move.verb === view.cards[move.card]?.name ? say("here") : move.verb));
    place.onclick = (event) => {
      event.stopPropagation();
      play(move);
    };
  }
  drawTray(listed);
  bringIntoSight();
}

export function bringIntoSight() {
  byId("board").querySelector(chosen ? ".target" : moves.length ? ".playable" : ".to-move")?.scrollIntoView({ block: "nearest" });
}

function drawTray(listed) {
  const card = view.cards[chosen?.dataset.card], asked = moves.length > 0, tray = byId("tray");
  const alike = listed.every((move) => move.verb === listed[0].verb);
  const brief = (move) => move.target !== null && `${alike ? "" : move.verb} → ${view.piles[move.target]?.name}`.trim();
  const briefly = chosen && listed.length > 3 && listed.every(brief) && new Set(listed.map(brief)).size === listed.length;
  const buttons = listed.map((move) => {
    const shown = !chosen && view.cards[move.card];
    return make(
      "button",
      {
        className: `move ${move.declines || (!chosen && !move.card && listed.length < moves.length) ? "plain" : ""}`,
        onclick: () => play(move),
        onpointerenter: () => shown && read(shown),
        enlarge: () => (shown || card) && zoom([shown || card]),
        title: briefly ? move.words : "",
      },
      shown && picture(shown),
      briefly ? brief(move) : move.words === card?.name ? say("choose") : move.words,
      move.number === view.hint && make("em", {}, say("hinted")),
    );
  });
  const glowing = !chosen && moves.some((move) => move.card && move.handles.length);
  tray.className = asked ? "asked" : "";
  tray.replaceChildren(
    card ? make("button", { className: "held", ariaLabel: say("enlarge", card), onclick: () => zoom([card]) }, picture(card)) : "",
    make("p", { id: "prompt" }, make("b", {}, card?.name ?? status()), glowing && (!view.prompt || view.turn <= view.seats.length) && make("span", {}, say("touch-a-card"))),
    make("div", { className: "moves" }, ...buttons, chosen && make("button", { className: "quiet", onclick: unchoose }, say("cancel"))),
    make(
      "div",
      { className: "helps" },
      view.phase === "over" && make("button", { className: "primary", onclick: () => byId("ending").showModal() }, say("result")),
      view.alone && make("button", { id: "undo", disabled: !view.can_undo, onclick: () => send("undo") }, say("undo")),
      view.alone && make("button", { id: "hint", disabled: !asked, onclick: hint }, say("hint")),
    ),
  );
}

function hint() {
  byId("hint").disabled = true;
  send("hint", { position: view.position });
}

function status() {
  if (moves.length) return view.prompt || say("your-move");
  if (view.phase === "over") return "";
  return view.to_move === view.you ? say("going-on") : say("waiting", view.seats[view.to_move]);
}

// Left and right go round everything that can be chosen.
export function cycle(step) {
  const stops = [...document.querySelectorAll("#game .playable, #tray .move")], at = stops.indexOf(document.activeElement);
  stops.at(at < 0 ? Math.min(0, step) : (at + step) % stops.length)?.focus();
}
