format: 1
extends: themed-back
colors:
  gilt: {ink: black, color: white}
elements:
  - {name: ground, fill: [ground, shade], fade: out}
  - {name: pattern, icon: theme-halo, color: "#ffffff1c", wash: {ink: "#aaaaaa", color: white}}
  - {name: plate, fill: none, stroke: none}
  - {name: inner-plate, stroke: none, padding: 0}
  - {name: title, font: body, bold: true, size: 26, outline: plate, outline-width: 0.7}
  - {name: deck, size: 11, outline: plate, outline-width: 0.4}
