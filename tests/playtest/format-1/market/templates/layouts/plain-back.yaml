elements:
  - {text: "{deck.name}", left: 4, right: 4, top: 30, size: 14}
