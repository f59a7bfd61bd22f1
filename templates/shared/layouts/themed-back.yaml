# 테마의 뒷면이 함께 쓰는 것. 앞뒤가 어긋나게 인쇄되어도 티가 나지 않도록 테두리가 없습니다.
# What the themes' backs share. They have no border, which would show a printer's drift.
format: 1
extends: themed
fallback: back
colors:
  pattern: {ink: "#aaaaaa", color: "{slot.color}"}
  plate: {ink: white, color: shade}
elements:
  - {name: ground, shape: rect, fill: shade}
  - {name: pattern, icon: theme-lattice, fit: fill, color: pattern}
  - name: body
    width: 72%
    top: 8%
    bottom: 8%
    align: center
    balance: true
    valign: middle
    color: gilt
    column:
      - name: plate
        fill: plate
        stroke: gilt
        line: 0.5
        radius: 2
        padding: [1, 1]
        column:
          - name: inner-plate
            stroke: gilt
            line: 0.15
            radius: 1.2
            padding: [4.5, 2]
            gap: 1.6
            column:
              - {name: title, text: "{game.title}", font: title, size: 19, leading: 1.15}
              - {name: deck, text: "{deck.name}", show-if: ["deck.name != {game.title}", deck.name != cards, not deck.round], size: 9.5, bold: true, leading: 1.15}
