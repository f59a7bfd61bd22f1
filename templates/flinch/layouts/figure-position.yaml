# One player's view of the table. Takes `piles`, `reserve` and `hand` (numbers), and `stock` (a number).
format: 1
colors:
  mat: "#f3f1ec"
elements:
  - {shape: rect, fill: mat, radius: 3}
  - padding: [2.5, 3]
    gap: 2.5
    align: center
    size: 8
    bold: true
    row:
      - width: 26
        gap: 1
        column:
          - {height: 16, gap: 0.6, row: [{card: "{item}", repeat: piles, grow: 1}]}
          - {text: "{words.figure.piles}"}
      - {shape: line, stroke: "#999999"}
      - width: 15
        gap: 1
        column:
          - {card: "{stock}", height: 16}
          - {text: "{words.figure.stock}"}
      - name: reserve
        grow: 1
        gap: 1
        column:
          - {height: 16, gap: 0.6, row: [{card: "{item}", repeat: reserve, grow: 1}]}
          - {text: "{words.figure.reserve}"}
      - {name: divider, shape: line, stroke: "#999999"}
      - name: hand
        grow: 1
        gap: 1
        column:
          - {height: 16, gap: 0.6, show-if: hand < 5, row: [{card: "{item}", repeat: hand}]}
          - {height: 16, gap: 0.6, show-if: hand >= 5, row: [{card: "{item}", repeat: hand, grow: 1}]}
          - {text: "{words.figure.hand}"}
