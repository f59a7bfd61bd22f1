format: 1
extends: themed
fallback: back
colors:
  ground: {ink: none, color: "{slot.dusk}"}
  inside: {ink: white, color: ground}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: moon, icon: theme-moon, top: 13%, width: 56%, height: 40%, color: gilt, wash: inside}
  - {name: cloud, icon: theme-cloud, top: 21%, right: 12%, width: 27%, height: 9%, color: gilt, wash: inside}
  - {name: peaks, icon: theme-peaks, top: 33%, width: 100%, height: 24%, fit: fill, valign: bottom, color: gilt, wash: inside}
  - {name: shore, shape: line, top: 57%, height: 0.3, line: 0.3, stroke: gilt}
  - name: body
    top: 61%
    bottom: 8%
    width: 78%
    gap: 1
    align: center
    balance: true
    valign: middle
    leading: 1.15
    color: gilt
    column:
      - {name: title, text: "{game.title}", font: title, size: 20}
      - {name: rule, icon: theme-knot, width: 28, height: 2.8}
      - {name: deck, text: "{deck.name}", show-if: ["deck.name != {game.title}", deck.name != cards, not deck.round], font: title, size: 11}
