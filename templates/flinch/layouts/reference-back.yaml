# Unlike the other back, so that a reference card is not shuffled in.
format: 1
extends: back
remove: [burst]
elements:
  - {name: deck, text: "{deck.name}", width: 50%, height: 30%, size: 15, bold: true, align: center, valign: middle, color: mark}
