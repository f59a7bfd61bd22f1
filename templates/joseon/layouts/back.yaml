# 뒷면. 그림은 icons/back-<덱의 id>.svg입니다. 앞뒤가 어긋나게 인쇄되어도 티가 나지 않도록 테두리가 없습니다.
# Every deck's back, with the picture icons/back-<deck's id>.svg. It has no border, which would show a printer's drift.
format: 1
extends: palette
colors:
  hue: "deck-{deck.id}"
  deck-talents: "#1b3350"
  deck-quests: wood
  deck-treasures: "#7c1f1a"
  other: common
  gilt: {ink: black, color: "#ecc978"}
  inside: {ink: white, color: hue}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: picture, icon: ["back-{deck.id}", back], top: 11%, width: 78%, height: 54%, color: gilt, wash: inside}
  - name: body
    top: 67%
    bottom: 8%
    width: 78%
    gap: 0.8
    align: center
    valign: middle
    leading: 1.15
    color: gilt
    column:
      - {name: title, text: "{game.title}", font: title, size: 20, lines: 1}
      - {name: rule, icon: knot, width: 28, height: 2.8}
      - {name: deck, text: "{deck.name}", font: title, size: 11}
