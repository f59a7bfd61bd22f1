# Numbers and jokers are shuffled together, so this names no deck. It has no border, which would show a printer's drift.
format: 1
colors:
  ground: {ink: none, color: "#23283a"}
  mark: {ink: "#23283a", color: "#f2c14e"}
  inside: {ink: white, color: "#b3261e"}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: burst, icon: burst, width: 64%, height: 46%, color: mark, wash: inside}
  - {name: title, text: "{game.title}", top: 12.5%, width: 76%, height: 12.5%, size: 22, bold: true, leading: 1.1, align: center, valign: middle, color: mark}
  - {name: title-turned, text: "{game.title}", bottom: 12.5%, width: 76%, height: 12.5%, size: 22, bold: true, leading: 1.1, align: center, valign: middle, color: mark, rotate: 180}
