format: 1
extends: frame
elements:
  - {name: border, radius: 0, line: 0.6}
  - name: body
    left: 5.5
    top: 5
    right: 5.5
    bottom: 6.2
    gap: 1.3
    color: ink
    column:
      - {name: kind, text: "{words.labels.notice}", size: 8, align: center, color: soft}
      - {name: title, text: "{name}", font: GowunBatang, size: 16, bold: true, align: center, lines: 1}
      - {shape: line, stroke: ink, line: 0.2}
      - {name: story, text: "{text}", size: 9}
      - name: needs
        grow: 1
        valign: bottom
        gap: 0.5
        column:
          - {text: "{words.labels.needs}", size: 8, color: soft, show-if: wants}
          - repeat: wants
            gap: 1.5
            size: 11.5
            bold: true
            row:
              - {icon: "{job.id}", optional: true}
              - {text: "{job}", grow: 1}
              - {text: "× {amount}"}
      - name: reward
        show-if: rewards
        fill: tint
        padding: [1.2, 2]
        gap: 2.5
        row:
          - {text: "{words.labels.reward}", size: 8, grow: 1}
          - {repeat: rewards, text: "{label}", size: 11, bold: true}
