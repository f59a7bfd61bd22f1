// Cards fly from where they were to where they are, so that a move can be followed by eye.

const FLIGHT = 420, MOST_FLIGHTS = 14;

export function positions() {
  const piles = new Map();
  for (const pile of document.querySelectorAll("#game .pile")) {
    const cards = [...pile.querySelectorAll("button.card")].map((card) => ({ key: card.dataset.card, card, box: card.getBoundingClientRect() }));
    piles.set(pile.dataset.pile, { cards, box: (cards.at(-1)?.card ?? pile).getBoundingClientRect() });
  }
  return piles;
}

function surplus(these, those = []) {
  const left = [...those];
  return these.filter((key) => !left.includes(key) || !left.splice(left.indexOf(key), 1));
}

// Gives the key of the last card that was seen to arrive anywhere but in a hand.
export function animate(before, was, view) {
  if (!was?.piles || was.game !== view.game) return undefined;
  const now = positions(), cardsOf = ({ piles }) => new Map(piles.map((pile) => [pile.id, pile.cards]));
  const [old, fresh] = [cardsOf(was), cardsOf(view)];
  const changes = (from, to) => [...from].flatMap(([id, cards]) => surplus(cards, to.get(id)).map((key) => ({ id, key })));
  const left = changes(old, fresh), arrived = changes(fresh, old), flown = new Set();
  const take = (matches) => {
    const at = left.findIndex(matches);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  };
  // First the cards that were seen to go, then those that came out of a hidden pile or went into one.
  for (const one of arrived) one.from = one.key && take(({ key }) => key === one.key);
  for (const one of arrived) one.from ||= take(({ id, key }) => id !== one.id && (!key || !one.key));
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const { id, key, from } of arrived) {
    const [start, end] = [before.get(from?.id), now.get(id)];
    const landed = end?.cards.findLast((one) => one.key === (key ?? "") && !flown.has(one));
    if (still || !start || !landed || flown.size >= MOST_FLIGHTS) continue;
    flown.add(landed);
    fly(landed, start.cards.findLast((one) => one.key === (from.key ?? ""))?.box ?? start.box);
  }
  return arrived.findLast(({ id, key }) => key && view.piles.find((pile) => pile.id === id).shape !== "hand")?.key;
}

// A copy flies, above everything that scrolls.
function fly({ card, box }, from) {
  if (!box.width || !from.width) return;
  const copy = card.firstChild.cloneNode(true);
  copy.classList.add("flying");
  Object.assign(copy.style, { left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px` });
  document.body.append(copy);
  const start = `translate(${from.left - box.left}px, ${from.top - box.top}px) scale(${from.width / box.width})`;
  copy.animate({ transform: [start, "none"] }, { duration: FLIGHT, easing: "cubic-bezier(.3,.7,.3,1)" }).onfinish = () => copy.remove();
  if (!card.classList.contains("several")) card.animate({ opacity: [0, 0] }, FLIGHT);
}
