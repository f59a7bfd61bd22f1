# 모든 테마의 둥근 토큰 / every theme's round token
format: 1
extends: themed
drawn-for: [30, 30]
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: disc, shape: ellipse, width: 88%, height: 88%, fill: paper, stroke: keyline, line: 0.3}
  - name: body
    width: 72%
    height: 72%
    align: center
    valign: middle
    leading: 1.1
    size: 8.5
    gap: 0.3
    color: ink
    column:
      - {name: picture, picture: "{slot.picture}", height: 4, grow: 1, optional: true}
      - {name: mark, icon: "{slot.mark}", show-if: not slot.has.picture, width: 4, height: 4, color: accent}
      - {name: corner, text: "{slot.corner}", size: 24, bold: true, leading: 1, color: accent}
      - {name: title, text: "{slot.name}", font: title, size: 14, color: accent}
      - {name: type, text: "{slot.type}", bold: true}
      - {name: text, text: "{slot.text}"}
      - {name: stats, text: "{slot.stat_line}"}
      - {name: fields, fields: own}
      - {name: flavor, text: "{slot.flavor}", color: soft}
