// A designer's text only ever becomes a text node or a property, never markup.

// Text that is drawn before the font arrives may stay as empty boxes.
await document.fonts.load("1em Bundled").catch(() => {});

export const words = await (await fetch("/words")).json();
export const byId = (id) => document.getElementById(id);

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
