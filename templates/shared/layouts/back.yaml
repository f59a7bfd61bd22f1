# The default back. It has no border, since home printers drift between the two sides.
colors:
  ground: {ink: none, color: "#1f4e79"}
  words: {ink: black, color: white}
elements:
  - {name: ground, shape: rect, fill: ground}
  - name: body
    left: 10%
    right: 10%
    top: 10%
    bottom: 10%
    align: center
    valign: middle
    color: words
    gap: 1
    column:
      - {name: title, text: "{game.title}", font: title, size: 18, leading: 1.2}
      - {name: deck, text: "{deck.name}", size: 10, show-if: ["deck.name != {game.title}", not deck.round]}
