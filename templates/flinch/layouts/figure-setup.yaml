# The table after the deal. Takes `stock` (a number) and `hand` (numbers).
format: 1
colors:
  mat: "#f3f1ec"
  faint: "#666666"
elements:
  - {shape: rect, left: 20%, right: 20%, top: 0, height: 38, fill: mat, radius: 3}
  - {text: "{words.figure.centre}", left: 22%, top: 1.5, width: 50%, height: 5, size: 8, color: faint}
  - top: 8
    width: 52%
    height: 28
    gap: 8
    align: center
    size: 8.5
    row:
      - width: 20
        gap: 1.5
        column:
          - {card: numbers, height: 21}
          - {text: "**{words.figure.draw}**"}
      - grow: 1
        gap: 1.5
        column:
          - {height: 21, gap: 2.5, row: [{shape: rect, repeat: 3, width: 15, stroke: faint, dash: 1, radius: 1}]}
          - {text: "{words.figure.piles-to-come}"}

  - {shape: rect, top: 41, bottom: 0, fill: mat, radius: 3}
  - {text: "{words.figure.seat}", left: 3, top: 42.5, width: 50%, height: 5, size: 8, color: faint}
  - left: 3
    right: 3
    top: 49
    height: 28
    gap: 4
    align: center
    size: 8.5
    row:
      - width: 24
        gap: 1.5
        column:
          - height: 21
            group:
              - {card: numbers, repeat: 3, left: 5.5, top: 1.8, width: 14, height: 19.5, step: [-0.6, -0.6]}
              - {card: "{stock}", left: 3.7, top: 0, width: 14, height: 19.5}
          - {text: "{words.figure.stock-size}"}
      - grow: 1
        gap: 1.5
        column:
          - {height: 21, padding: [2, 0], gap: 1, row: [{shape: rect, repeat: rules.reserve_slots, grow: 1, stroke: faint, dash: 1, radius: 1}]}
          - {text: "{words.figure.slots}"}
      - grow: 1
        gap: 1.5
        column:
          - {height: 21, gap: 0.8, grid: [{card: "{item}", repeat: hand}]}
          - {text: "{words.figure.hand-size}"}
