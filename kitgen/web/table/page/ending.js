// The result, and the kit's feedback questions. What is typed is saved as it is typed.

import { nameTag } from "/board.js";
import { byId, make, redraw, say, words } from "/dom.js";
import { send } from "/link.js";
import { dealAgain } from "/lobby.js";

const SAVE_AFTER = 600, OPEN_AFTER = 700;
let view, opened = "";

export function drawEnding(next) {
  const dialog = byId("ending"), game = next.phase === "over" ? `${next.game} ${next.seed}` : "";
  view = next;
  if (game && game !== opened) setTimeout(() => opened === game && !dialog.open && dialog.showModal(), OPEN_AFTER);
  opened = game;
  if (!game) return dialog.close();
  redraw(dialog, [game, view.heard, view.winners, words.lang], () => [
    make("header", {}, make("h2", {}, verdict()), make("button", { onclick: () => dialog.close() }, say("see-table"))),
    view.stuck && make("p", {}, view.stuck),
    standings(),
    make("p", { className: "soft" }, say("game-facts", view)),
    view.questions.length && form(),
    view.you === view.host && make("button", { className: "again", onclick: () => dealAgain(view) }, say("again")),
  ]);
}

function verdict() {
  const names = view.winners.map((seat) => view.seats[seat].name);
  if (names.length > 1) return say("won", { names: names.join(", "), count: names.length });
  return !names.length ? say("nobody-won") : view.winners[0] === view.you ? say("you-won") : say("one-won", { name: names[0] });
}

function standings() {
  const won = (seat) => view.winners.includes(seat), score = (seat) => view.scores[seat] ?? 0;
  const seats = [...view.seats.keys()].sort((one, other) => won(other) - won(one) || score(other) - score(one));
  const points = (seat) => seat in view.scores && make("strong", {}, say("points", { points: Math.round(score(seat) * 100) / 100 }));
  return make("ol", { className: "chairs" }, ...seats.map((seat) => make("li", { className: won(seat) ? "winner" : "" }, nameTag(view, seat), points(seat))));
}

function form() {
  const { game } = view, fields = view.questions.map(({ name, lines }) =>
    make("textarea", { name, rows: Math.min(lines, 2), maxLength: 4000, value: Object.hasOwn(view.answers, name) ? view.answers[name] : "" }),
  );
  const thanks = make("span", { role: "status" }, view.seats[view.you].answered && say("sent"));
  const element = make(
    "form",
    {},
    make("h3", {}, say("how-was-it")),
    make("p", { className: "soft" }, say("how-was-it-why")),
    ...view.questions.map((question, at) => make("label", {}, question.words, fields[at])),
    make("p", { className: "sending" }, make("button", { className: "primary" }, say("send")), thanks),
  );
  let timer;
  const save = (done) => {
    clearTimeout(timer);
    return send("answer", { game, done, lang: words.lang, answers: Object.fromEntries(fields.map((field) => [field.name, field.value])) });
  };
  element.oninput = () => {
    thanks.textContent = "";
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER, false);
  };
  element.onsubmit = async (event) => {
    event.preventDefault();
    thanks.textContent = (await save(true)) ? say("sent") : say("offline");
  };
  return element;
}
