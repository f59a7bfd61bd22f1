format: 1
extends: themed-back
colors:
  gilt: {ink: black, color: white}
  pattern: {ink: "#aaaaaa", color: "{slot.mid}"}
  plate: solid
elements:
  - {name: ground, fill: ground}
  - {name: pattern, icon: theme-rings}
  - {name: plate, radius: 12}
  - {name: inner-plate, radius: 11, padding: [4, 3]}
  - {name: title, font: body, bold: true, size: 17}
