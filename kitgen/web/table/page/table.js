// Shows each view that the server sends, and takes the keys.

import { drawBoard, fitBoard } from "/board.js";
import { read } from "/cards.js";
import { bringIntoSight, cycle, offer, unchoose } from "/choices.js";
import { byId, say, speak, words } from "/dom.js";
import { drawEnding } from "/ending.js";
import { follow, keep, recall, refresh } from "/link.js";
import { drawLobby, drawMenu } from "/lobby.js";
import { animate, positions } from "/motion.js";
import { drawLatest, drawLog, drawRules, toggleSide } from "/side.js";

const TOAST_STAYS = 4500;
let view = {}, drawn = "", byKeyboard = false, toastTimer;
const toastLine = byId("toast"); // it moves into whichever dialog is open

function show(next) {
  const was = view;
  view = next;
  document.body.dataset.phase = view.phase;
  byId("title").textContent = view.title ?? "kitgen";
  document.title = [view.moves?.length && say("your-move"), byId("title").textContent].filter(Boolean).join(" · ");
  tell(view.trouble);
  if (view.piles) showGame(was);
  else drawLobby(view);
  drawEnding(view);
  if (view.seats) {
    drawMenu(view);
    drawRules(view);
  }
}

function showGame(was) {
  const key = `${view.version} ${words.lang} ${recall("unsorted")}`;
  if (key === drawn && was.piles) return;
  drawn = key;
  const before = positions();
  byId("turn").textContent = view.phase === "over" ? "" : say("turn", view);
  drawBoard(view);
  offer(view);
  drawLog(view);
  drawLatest(view, was.piles && was);
  fitBoard(!was.piles || was.game !== view.game);
  bringIntoSight();
  const moved = animate(before, was, view);
  if (moved && !document.querySelector("#game :is(.card:hover, .chosen)")) read(view.cards[moved]);
  else if (!byId("reader").querySelector("button")) read(view.cards[document.querySelector("#hand .card")?.dataset.card]);
  if (byKeyboard && document.activeElement === document.body) cycle(1);
}

function tell(trouble) {
  Object.assign(byId("trouble"), { hidden: !trouble, textContent: trouble ?? "" });
}

function toast(why) {
  (document.querySelector("dialog[open]") ?? document.body).append(toastLine);
  toastLine.textContent = why;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toastLine.textContent = "";
    document.body.append(toastLine);
  }, TOAST_STAYS);
}

// By the key's place, so that they work with a Korean keyboard switched on.
const KEYS = {
  ArrowLeft: () => cycle(-1),
  ArrowRight: () => cycle(1),
  Escape: () => (document.body.dataset.side ? side(document.body.dataset.side) : unchoose()),
  KeyZ: () => (document.activeElement.enlarge ? document.activeElement : document.querySelector(".card:hover"))?.enlarge?.(),
  KeyU: () => byId("undo")?.click(),
  KeyH: () => byId("hint")?.click(),
};

function side(panel) {
  toggleSide(panel);
  drawRules(view);
  fitBoard(true);
}

await speak(recall("lang"));
addEventListener("keydown", (event) => {
  byKeyboard = true;
  const busy = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]") || event.target.matches("input, #rules");
  if (view.piles && !busy && Object.hasOwn(KEYS, event.code)) {
    event.preventDefault();
    KEYS[event.code]();
  }
});
addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("resize", () => fitBoard(true));
byId("board").onclick = unchoose;
byId("show-log").onclick = () => side("log");
byId("show-rules").onclick = () => side("rules");
byId("show-menu").onclick = () => byId("menu").showModal();
byId("language").onclick = async () => {
  await speak(words.lang === "ko" ? "en" : "ko");
  keep("lang", words.lang);
  read(null);
  refresh();
};
follow({ show, refused: toast, connected: (is) => tell(is ? view.trouble : say("offline")) });
