// A card's picture, and reading cards close up.

import { byId, make, redraw, say } from "/dom.js";

const POKER = 63;

export function picture(card, side = "front") {
  const [width, height] = card?.size ?? [POKER, 88];
  const face = make("span", { className: `face ${card?.round ? "round" : ""}` });
  face.style.setProperty("--ratio", `${width} / ${height}`);
  face.append(make("span", {}, card?.name), card?.[side] ? make("img", { src: card[side], alt: "", draggable: false }) : "");
  return face;
}

// Beside a poker card, within bounds: a board must not fill the table.
export function scaleOf(card) {
  return Math.min(1.45, Math.max(0.6, (card?.size[0] ?? POKER) / POKER));
}

export function read(card) {
  redraw(byId("reader"), [card, say("look-here")], () => [
    card
      ? make("button", { onclick: () => zoom([card]), ariaLabel: say("enlarge", card), tabIndex: -1 }, picture(card))
      : make("p", {}, say("look-here")),
  ]);
}

export function zoom(cards, heading = "") {
  const dialog = byId("zoom");
  const faces = cards.flatMap((card) => (card.back ? [picture(card), picture(card, "back")] : picture(card)));
  dialog.className = faces.length > 2 ? "many" : "";
  dialog.ariaLabel = heading || cards[0].name;
  dialog.onclick = () => dialog.close();
  dialog.replaceChildren(
    make("header", {}, make("h2", {}, heading), make("button", {}, say("close"))),
    make("div", {}, ...faces),
  );
  if (faces.length > 2) {
    for (const face of faces) {
      face.onclick = (event) => {
        event.stopPropagation();
        face.classList.toggle("large");
        face.scrollIntoView({ block: "nearest" });
      };
    }
  }
  if (!dialog.open) dialog.showModal();
}
