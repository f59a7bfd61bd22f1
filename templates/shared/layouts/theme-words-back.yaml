format: 1
extends: themed-back
remove: pattern
colors:
  gilt: {ink: black, color: "#fcf8ee"}
  plate: none
elements:
  - {name: ground, fill: ground}
  - {name: inner-plate, padding: [14, 2.5]}
  - {name: title, size: 21}
