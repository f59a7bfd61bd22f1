format: 1
extends: frame
elements:
  - name: body
    left: 5.5
    top: 5
    right: 5.5
    bottom: 6.2
    gap: 1.4
    color: ink
    column:
      - {name: title, text: "{name}", font: GowunBatang, size: 19, bold: true, lines: 1, color: "{group}"}
      - name: group
        gap: 1.5
        row:
          - {text: "{group_name}", size: 8, padding: [0.4, 1.5], radius: 2, stroke: common, show-if: group = common}
          - {text: "{group_name}", size: 8, padding: [0.4, 1.5], fill: dark, color: white, bold: true, show-if: group = dark}
          - {text: "{group_name}", size: 8, padding: [0.4, 1.5], stroke: official, line: 0.6, bold: true, show-if: group = official}
          - {text: "{words.labels.needs-fame}", size: 9.5, bold: true, show-if: needs_fame}
      - name: art
        grow: 1
        group:
          - {icon: "{id}", optional: true, color: "{group}"}
      - {name: powers, use: powers}
      - {shape: line, stroke: soft, line: 0.15, show-if: note}
      - {shape: line, stroke: soft, line: 0.15, show-if: [blocked_by, not note]}
      - name: notes
        size: 8
        column:
          - {text: "{note}"}
          - {text: "{words.labels.blocked-by}", show-if: blocked_by}
