// The sheets, the rulebook and the findings.

import { byId, make, redraw, say } from "/dom.js";

const MOST_OVER_THE_CARDS = 3;

export function showDocument(id, { address, pages = [] } = {}, printing) {
  const panel = byId(id);
  if (!panel.firstChild) panel.append(make("p", { className: "note" }), make("div", { className: "pages" }));
  panel.dataset.printing = printing;
  redraw(panel.firstChild, [printing, address], () => {
    if (printing !== "done") return [say(`printing-${printing}`)];
    return [address ? make("a", { href: `${address}.pdf`, target: "_blank" }, say("open-pdf")) : say(`no-${id}`)];
  });
  redraw(panel.lastChild, [address], () =>
    pages.map(([width, height], index) => {
      const alt = say("page", { page: index + 1, pages: pages.length });
      const picture = make("img", { loading: "lazy", alt, src: `${address}/${index + 1}.png` });
      picture.style.aspectRatio = `${width} / ${height}`;
      return make("figure", {}, picture, make("figcaption", {}, alt));
    }),
  );
}

export function showFindings({ findings, errors, warnings, broken, checking, played, notes }) {
  const summary = errors + warnings ? say("found", { errors, warnings }) : say(checking ? "checking" : "clean");
  byId("status").textContent = summary;
  byId("status").className = errors ? "error" : warnings ? "warning" : checking ? "" : "clean";

  const worst = findings.slice(0, Math.min(errors, MOST_OVER_THE_CARDS));
  byId("errors").hidden = !errors;
  redraw(byId("errors"), [worst, errors, broken], () => [
    make("h2", {}, say(broken ? "broken" : "mend")),
    ...listed(worst, errors),
  ]);
  redraw(byId("findings"), [findings, summary, checking, played, notes], () => [
    make("h2", {}, summary),
    ...[checking ? errors + warnings && say("checking") : played, ...notes].map((note) => note && make("p", {}, note)),
    ...listed(findings, errors + warnings),
  ]);
}

function listed(findings, total) {
  const items = findings.map(({ level, code, place, message }) =>
    make(
      "li",
      { className: level },
      make("b", {}, say(level)),
      make("code", {}, place),
      make("span", {}, message),
      make("small", {}, code),
    ),
  );
  const more = total - findings.length;
  return [make("ul", {}, ...items), more && make("p", {}, say("more", { count: more }))];
}
