format: 1
extends: frame
elements:
  - name: body
    left: 5
    top: 5
    right: 5
    bottom: 6.2
    gap: 1.4
    color: ink
    column:
      - name: heading
        gap: 2
        row:
          - {text: "{name}", font: GowunBatang, size: 12, bold: true, grow: 1, lines: 1}
          - {text: "{words.labels.turn-over}", size: 8, color: soft}
      - name: track
        grow: 1
        gap: 0.8
        align: center
        grid:
          - repeat: track
            group:
              - {shape: rect, stroke: ink, radius: 1, show-if: not wins}
              - {shape: rect, stroke: ink, fill: tint, line: 0.7, radius: 1, show-if: wins}
              - valign: middle
                leading: 1.1
                column:
                  - {text: "{fame}", size: 20, bold: true, lines: 1}
                  - {text: "{words.labels.hand}", size: 8, show-if: [roomy, not wins]}
                  - {text: "{words.labels.win}", size: 8, bold: true, show-if: [roomy, wins]}
      - name: limits
        size: 8.5
        column:
          - {repeat: bands, text: "{words.labels.band}"}
      - {name: text, text: "{text}", size: 8}
