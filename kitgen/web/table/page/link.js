// All talk with the server: finding our seat, following its view, and sending messages.

import { pause, say, words } from "/dom.js";

const linked = new URLSearchParams(location.hash.slice(1));
const invitation = linked.get("join") ?? "";
const slot = `seat ${invitation}`;
let secret = linked.get("seat") ?? recall(slot);
let request = new AbortController(), version = "", sending = null, page;

// A tab keeps its own seat, and a new tab takes the last. A private window may allow neither.
export function recall(key) {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function keep(key, value) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

async function ask(path, { key = secret, message, signal, after = "" } = {}) {
  const response = await fetch(`${path}?lang=${words.lang}&after=${after}`, {
    signal,
    headers: { Authorization: `Bearer ${encodeURIComponent(key)}`, "Content-Type": "application/json" },
    ...(message && { method: "POST", body: JSON.stringify(message) }),
  });
  return response.json();
}

function sit(found) {
  secret = found;
  // Out of the address bar, from where it would be passed on.
  const fragment = new URLSearchParams({ ...(invitation && { join: invitation }), ...(!keep(slot, secret) && { seat: secret }) });
  history.replaceState(null, "", fragment.size ? `#${fragment}` : "/");
}

export function refresh() {
  version = "";
  request.abort();
}

export async function follow(listeners) {
  page = listeners;
  if (secret) sit(secret);
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", refresh);
  for (;;) {
    for (let awaited; awaited !== sending; ) await (awaited = sending);
    const { signal } = (request = new AbortController());
    // A browser has six connections for a server, so a tab that is out of sight holds none.
    const asked = secret ? ask("/view", { signal, after: document.hidden ? "" : version }) : ask("/door", { signal, key: invitation });
    const answer = await asked.catch(() => null);
    if (signal.aborted) continue;
    page.connected(Boolean(answer));
    if (answer?.secret) sit(answer.secret);
    else if (answer?.refused && secret) secret = "";
    else {
      if (answer) show(answer.refused ? { phase: "shut", why: answer.why } : answer);
      if (!answer?.version || document.hidden) await pause(signal, answer ? 2000 : 700);
    }
    if (!answer?.version) version = "";
  }
}

function show(view) {
  version = view.version ?? "";
  page.show(view);
}

// One at a time, and with no view in flight, so that an older view never follows a newer.
function post(path, options, use) {
  request.abort();
  const sent = Promise.resolve(sending).then(async () => {
    const answer = await ask(path, options).catch(() => ({ refused: true, why: say("offline") }));
    if (answer.refused) {
      version = "";
      page.refused(answer.why);
    } else use(answer);
    return !answer.refused;
  });
  sending = sent.catch(() => {});
  return sent;
}

export const send = (deed, details = {}) => post("/do", { message: { do: deed, ...details } }, show);
export const join = (name) => post("/join", { key: invitation, message: { name } }, (answer) => sit(answer.secret));
export const rulebook = () => ask("/rulebook");
