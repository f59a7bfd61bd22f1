// A designer's text only ever becomes a text node or a property, never markup.

// Text that is drawn before the font arrives may stay as empty boxes, on a computer that has no Korean of its own.
await Promise.race([document.fonts.load("1em Bundled").catch(() => {}), new Promise((go) => setTimeout(go, 3000))]);

export const words = {};
export const byId = (id) => document.getElementById(id);

// Fetches the page's words, and puts them wherever the markup asks for one.
export async function speak(lang = "") {
  Object.assign(words, await (await fetch(`/words?lang=${lang}`)).json());
  document.documentElement.lang = words.lang;
  for (const element of document.querySelectorAll("[data-words]")) element.textContent = say(element.dataset.words);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.dataset.label);
}

export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) =>
    one === undefined ? values[name] : values[name] === 1 ? one : many,
  );
}

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const drawnFrom = new WeakMap();

// Redrawing with the same data would close an open menu, and drop what is selected.
export function redraw(element, data, children) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...children().filter(Boolean));
}

export function pause(signal, milliseconds = 1000) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    signal.addEventListener("abort", resume);
  });
}
