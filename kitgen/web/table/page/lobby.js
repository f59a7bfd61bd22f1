// Taking seats, and the menu, which has the same parts.

import { nameTag } from "/board.js";
import { byId, make, redraw, say, words } from "/dom.js";
import { join, keep, recall, refresh, send } from "/link.js";

const PACES = ["slow", "usual", "quick", "none"];

export function drawLobby(view) {
  const lobby = byId("lobby");
  if (view.phase === "shut") redraw(lobby, view, () => [make("div", { className: "sheet" }, make("p", {}, view.why))]);
  else if (view.phase === "door") redraw(lobby, [view, words.lang], () => [door(view)]);
  else {
    // The name may be half typed while others arrive, so only the seats are drawn anew.
    redraw(lobby, [view.game, view.you, view.invitations, words.lang], () => {
      const isHost = view.you === view.host;
      const last = isHost
        ? make("button", { id: "deal", className: "primary", onclick: () => send("deal") }, say("deal"))
        : make("p", { className: "soft" }, say("host-deals"));
      const seating = make("div", {}, make("h2", {}, view.title), nameField(view), make("ol", { className: "chairs" }), last);
      return [make("div", { className: `sheet ${isHost ? "two" : ""}` }, seating, invitation(view))];
    });
    drawChairs(lobby, view);
  }
}

function door(view) {
  const name = make("input", { id: "name", maxLength: 20, value: recall("name"), autocomplete: "nickname", required: true });
  const form = make(
    "form",
    { className: "sheet" },
    make("h2", {}, view.title),
    make("p", { className: "soft" }, say(view.open ? "welcome" : "full")),
    view.open && make("label", {}, say("name"), name),
    view.open && make("button", { className: "primary" }, say("sit")),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    keep("name", name.value);
    form.inert = true;
    form.inert = await join(name.value);
  };
  return form;
}

function nameField(view) {
  const input = make("input", { maxLength: 20, value: view.name, placeholder: view.seats[view.you].name });
  input.onchange = () => send("name", { name: input.value });
  return make("label", {}, say("name"), input);
}

function drawChairs(parent, view) {
  const free = (seat) => (view.phase === "lobby" || confirm(say("free-sure", view.seats[seat]))) && send("free", { seat });
  redraw(parent.querySelector(".chairs"), [view.seats], () =>
    view.seats.map(({ bot }, seat) => {
      if (bot && view.phase === "lobby") return make("li", { className: "soft" }, say("empty-seat", { bot }));
      const roles = [seat === view.you && say("you"), seat === view.host && say("host"), bot && say("stand-in", { bot })];
      const mayFree = view.you === view.host && seat !== view.you && !bot;
      return make(
        "li",
        {},
        nameTag(view, seat),
        make("small", {}, roles.filter(Boolean).join(" · ")),
        mayFree && make("button", { className: "quiet", onclick: () => free(seat) }, say("free")),
      );
    }),
  );
}

function invitation({ invitations }) {
  if (!invitations.length) return "";
  const [first, ...others] = invitations.map(({ link, code }) => {
    const field = make("input", { readOnly: true, value: link, ariaLabel: say("invite"), onfocus: () => field.select() });
    const copy = make("button", {}, say("copy"));
    copy.onclick = () => {
      field.select();
      navigator.clipboard?.writeText(link).then(() => (copy.textContent = say("copied")), () => {});
    };
    return make("div", { className: "invitation" }, make("img", { src: code, alt: say("qr-code") }), make("p", {}, field, copy));
  });
  return make(
    "div",
    {},
    make("h3", {}, say("invite")),
    make("p", { className: "soft" }, say("invite-how")),
    first,
    others.length && make("details", {}, make("summary", {}, say("other-addresses")), ...others),
  );
}

export function dealAgain(view) {
  const unanswered = view.seats.some((seat, at) => at !== view.you && !seat.bot && !seat.answered) && view.questions.length;
  const doubt = view.phase === "play" ? "again-sure" : unanswered ? "again-unanswered" : "";
  if (doubt && !confirm(say(doubt))) return;
  byId("menu").close();
  send("again", { game: view.game });
}

export function drawMenu(view) {
  const menu = byId("menu"), isHost = view.you === view.host, dealt = view.phase !== "lobby";
  redraw(menu, [view.game, view.phase, view.you, view.waiving, words.lang], () => {
    const pace = make("select", { id: "pace" }, ...PACES.map((value) => make("option", { value }, say(`pace-${value}`))));
    Object.assign(pace, { value: view.pace, onchange: () => send("pace", { pace: pace.value }) });
    const waive = make("input", { type: "checkbox", checked: view.waiving, onchange: () => send("waive", { on: waive.checked }) });
    const sort = make("input", { id: "sort", type: "checkbox", checked: !recall("unsorted") });
    sort.onchange = () => {
      keep("unsorted", sort.checked ? "" : "yes");
      refresh();
    };
    return [
      make("header", {}, make("h2", {}, say("menu")), make("button", { onclick: () => menu.close() }, say("close"))),
      nameField(view),
      isHost && make("label", {}, say("pace"), pace),
      dealt && make("label", { className: "check" }, waive, say("waive")),
      dealt && make("label", { className: "check" }, sort, say("sort")),
      make("ol", { className: "chairs" }),
      invitation(view),
      isHost && dealt && make("button", { id: "again", onclick: () => dealAgain(menu.view) }, say("again")),
      make("p", { className: "soft keys" }, say("keys")),
    ];
  });
  menu.view = view;
  drawChairs(menu, view);
}
