// Beside the table: the log and the rulebook.

import { nameTag } from "/board.js";
import { byId, make, redraw, say, words } from "/dom.js";
import { rulebook } from "/link.js";

const TRIMMED = 14; // millimetres of each side's margin, for which a phone has no room
let setFor = "";

function line(view, { seat, words: said, outcomes }, named) {
  const parts = [make("span", {}, said), ...outcomes.map((outcome) => make("small", {}, outcome))];
  return [seat !== null && named && nameTag(view, seat), ...parts];
}

export function drawLog(view) {
  const log = byId("log"), following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  redraw(log, [view.log, view.seats, words.lang], () => [
    view.heard > view.log.length && make("h3", {}, say("earlier", { count: view.heard - view.log.length })),
    ...view.log.flatMap((entry, at) => {
      const last = view.log[at - 1], newTurn = entry.turn !== last?.turn;
      const item = make("p", { className: entry.seat === null ? "outcome" : "" }, ...line(view, entry, newTurn || entry.seat !== last.seat));
      return [newTurn && make("h3", {}, say("turn", entry)), item];
    }),
  ]);
  if (following) log.scrollTop = log.scrollHeight;
}

// What the last move said, over the table.
export function drawLatest(view, was) {
  const news = was?.game === view.game ? view.heard - was.heard : 1;
  if (!news && was.seats[0].name === view.seats[0].name && byId("latest").lang === words.lang) return;
  const fresh = view.log.slice(-Math.max(1, news)), deeds = fresh.filter((entry) => entry.seat !== null);
  const entries = (deeds.length && fresh.length > 2 ? deeds : fresh).filter((entry, _, all) => news < 8 || entry.turn === all.at(-1).turn).slice(0, 3);
  byId("latest").lang = words.lang;
  byId("latest").replaceChildren(
    make("span", {}, ...entries.flatMap((entry, at) => line(view, entry, entry.seat !== entries[at - 1]?.seat))),
  );
}

export function toggleSide(panel) {
  const shown = document.body.dataset.side === panel ? "" : panel;
  document.body.dataset.side = shown;
  for (const name of ["log", "rules"]) byId(`show-${name}`).ariaPressed = shown === name;
  byId("log").scrollTop = byId("log").scrollHeight;
}

export async function drawRules(view) {
  const wanted = `${view.game} ${words.lang}`;
  if (document.body.dataset.side !== "rules" || setFor === wanted) return;
  setFor = wanted;
  byId("rules").replaceChildren(make("p", {}, say("setting-rules")));
  const { address, pdf, pages } = await rulebook().catch(() => ({}));
  if (setFor !== wanted) return;
  if (!pages) setFor = "";
  const pictures = (pages ?? []).map(([width, height], index) => {
    const alt = say("page", { page: index + 1, pages: pages.length });
    const page = make("img", { loading: "lazy", alt, src: `${address}/${index + 1}.png` });
    page.style.aspectRatio = `${width - 2 * TRIMMED} / ${height}`;
    page.onclick = () => {
      byId("rules").classList.toggle("large");
      page.scrollIntoView({ inline: "start" });
    };
    return page;
  });
  const note = pdf ? make("a", { href: pdf, target: "_blank" }, say("open-pdf")) : say(pages ? "no-rules" : "offline");
  byId("rules").replaceChildren(make("p", {}, note), ...pictures);
}
