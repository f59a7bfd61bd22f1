# Numbers and jokers are shuffled together, so this names no deck. It has no border, which would show a printer's drift.
format: 1
colors:
  ground: {ink: none, color: "#23283a"}
  mark: {ink: black, color: "#f2c14e"}
  inside: {ink: white, color: "#b3261e"}
  within: {ink: white, color: "#23283a"}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: rosette, icon: rosette, width: 76%, height: 54%, color: mark, wash: within}
  - {name: burst, icon: burst, width: 58%, height: 41.5%, color: mark, wash: inside}
  - {name: title, text: "{game.title}", top: 9%, width: 76%, height: 12.5%, size: 22, bold: true, leading: 1.1, align: center, valign: middle, color: mark}
  - {name: title-turned, text: "{game.title}", bottom: 9%, width: 76%, height: 12.5%, size: 22, bold: true, leading: 1.1, align: center, valign: middle, color: mark, rotate: 180}
