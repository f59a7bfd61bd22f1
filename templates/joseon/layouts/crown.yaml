format: 1
extends: frame
elements:
  - {name: border, stroke: official, line: 0.9}
  - name: body
    left: 6
    top: 6
    right: 6
    bottom: 6.2
    gap: 1.6
    color: ink
    align: center
    column:
      - {name: title, text: "{name}", font: GowunBatang, size: 26, bold: true, lines: 1, color: official}
      - name: art
        grow: 1
        group:
          - {icon: "{side}", optional: true, color: official}
      - {name: powers, use: powers}
      - {name: note, text: "{words.labels.crown}", size: 8, fill: tint, padding: 1}
