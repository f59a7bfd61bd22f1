format: 1
extends: frame
elements:
  - {name: border, stroke: gold, radius: 3, line: 0.6}
  - name: body
    left: 5.5
    top: 5
    right: 5.5
    bottom: 6.2
    gap: 1.4
    color: ink
    align: center
    column:
      - {name: kind, text: "{words.labels.treasure}", size: 8, color: soft}
      - {name: title, text: "{name}", font: GowunBatang, size: 17, bold: true, lines: 1, color: gold}
      - name: art
        grow: 1
        group:
          - {icon: "{id}", optional: true, color: gold}
      - {name: powers, use: powers}
      - {name: note, text: "{note}", size: 8, bold: true, fill: tint, padding: 1}
