// The sheets, the rulebook and the findings.

import { byId, make, redraw, say } from "/dom.js";

const MOST_OVER_THE_CARDS = 3;

export function showDocument(id, { address, pdf, pages = [] } = {}, { printing, errors, checking }) {
  const panel = byId(id);
  if (!panel.firstChild) panel.append(make("p", { className: "note" }), make("div", { className: "pages" }));
  panel.dataset.printing = printing;
  redraw(panel.firstChild, [printing, address, errors, checking], () => {
    if (printing !== "done") return [say(`printing-${printing}`)];
    if (!address) return [say(`no-${id}`)];
    if (errors || checking) return [say(errors ? "pdf-refused" : "pdf-waits")];
    return [make("a", { href: pdf, target: "_blank" }, say("open-pdf"))];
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

export function showFindings({ findings, errors, warnings, broken, listing, checking, played, notes }) {
  const summary = errors + warnings ? say("found", { errors, warnings }) : say(checking ? "checking" : "clean");
  byId("status").textContent = summary;
  byId("status").className = errors ? "error" : warnings ? "warning" : checking ? "" : "clean";

  const worst = findings.slice(0, Math.min(errors, MOST_OVER_THE_CARDS));
  byId("errors").hidden = !errors;
  redraw(byId("errors"), [worst, errors, broken, listing], () => [
    make("h2", {}, say(!broken ? "mend" : listing ? "broken" : "unread")),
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
      make("span", {}, message.split("\n")[0]),
      make("small", {}, code),
      message.includes("\n") && make("pre", {}, message.slice(message.indexOf("\n") + 1)),
    ),
  );
  const more = total - findings.length;
  return [make("ul", {}, ...items), more && make("p", {}, say("more", { count: more }))];
}
