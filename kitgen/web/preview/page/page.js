// Follows the server's state. What is chosen stands in the address, so that reloading keeps it.

import { filterCards, showCards } from "/cards.js";
import { byId, make, pause, redraw, say, speak } from "/dom.js";
import { showDocument, showFindings } from "/panels.js";

const TABS = ["cards", "sheets", "rules", "findings"];
const MENUS = ["game", "lang", "theme", "style"];
const chosen = new URLSearchParams(location.hash.slice(1));
const scrolled = {}; // by tab
let request = new AbortController();

function choose(name, value) {
  chosen.set(name, value);
  history.replaceState(null, "", `#${chosen}`);
}

function showTab(tab) {
  choose("tab", tab);
  scrolled[document.body.dataset.shows] = scrollY;
  document.body.dataset.shows = tab;
  for (const id of TABS) byId(id).hidden = id !== tab;
  for (const button of document.querySelectorAll("nav button")) button.ariaCurrent = button.dataset.tab === tab;
  scrollTo(0, scrolled[tab] ?? 0);
}

function languageName(code) {
  try {
    return new Intl.DisplayNames(code, { type: "language" }).of(code);
  } catch {
    return code;
  }
}

function show(state) {
  showCards(state);
  const menus = {
    game: state.games,
    lang: state.languages.map((code) => [code, languageName(code)]),
    theme: [["", say("own-theme")], ...state.themes.map((name) => [name, name])],
  };
  for (const [id, options] of Object.entries(menus)) {
    redraw(byId(id), options, () => options.map(([value, label]) => make("option", { value }, label)));
    byId(id).disabled = options.length < 2;
  }
  byId("style").disabled = false;
  for (const id of MENUS) byId(id).value = state[id];
  document.title = `${byId("game").selectedOptions[0].text} · ${say("title")}`;
  showDocument("sheets", state.documents.cards, state);
  showDocument("rules", state.documents.rules, state);
  showFindings(state);
}

async function follow() {
  let after = "", listing = "";
  for (;;) {
    const { signal } = (request = new AbortController());
    // A browser has six connections for a server, so a tab that is out of sight holds none.
    const query = new URLSearchParams([...chosen, ["listing", listing], ["after", document.hidden ? "" : after]]);
    const state = await fetch(`/state?${query}`, { signal })
      .then((response) => response.json())
      .catch(() => null);
    if (!signal.aborted) {
      byId("offline").hidden = Boolean(state);
      if (state) {
        [after, listing] = [state.version, state.listing];
        show(state);
      } else {
        for (const id of MENUS) byId(id).disabled = true;
      }
      if (!state || document.hidden) await pause(signal);
    }
    if (!state || signal.aborted) after = "";
  }
}

await speak();
for (const button of document.querySelectorAll("[data-tab]")) button.onclick = () => showTab(button.dataset.tab);
for (const id of MENUS) {
  byId(id).onchange = () => {
    choose(id, byId(id).value);
    request.abort();
  };
}
Object.assign(byId("search"), { placeholder: say("search"), oninput: filterCards });
document.addEventListener("visibilitychange", () => request.abort());
// A card that is scrolled to must clear the bar, however many errors that holds.
new ResizeObserver(() => {
  document.documentElement.style.scrollPaddingTop = `${byId("top").offsetHeight + 16}px`;
}).observe(byId("top"));
showTab(TABS.includes(chosen.get("tab")) ? chosen.get("tab") : "cards");
follow();
