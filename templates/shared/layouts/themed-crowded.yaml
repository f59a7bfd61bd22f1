# 글이 너무 많아 테마의 틀에 들어가지 않는 카드 / for a card with more words than its theme has room for
format: 1
extends: themed
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: paper, shape: rect, left: 2.6, right: 2.6, top: 2.6, bottom: 2.6, radius: 1.5, fill: paper, stroke: keyline, line: 0.3}
  - name: body
    left: 4.2
    right: 4.2
    top: 3.8
    bottom: 5.2
    gap: 0.8
    size: 10
    leading: 1.22
    color: ink
    column:
      - name: heading
        gap: 1.2
        color: accent
        leading: 1.1
        row:
          - {name: corner, text: "{slot.corner}", size: 14, bold: true, padding: [0.4, 1.4], radius: 2, fill: solid, stroke: keyline, color: on-solid}
          - {name: mark, icon: "{slot.mark}", width: 4.2, height: 4.2}
          - {name: title, text: "{slot.name}", grow: 1, font: title, size: 14}
      - {name: rule, shape: line, stroke: accent, line: 0.3}
      - {name: type, text: "{slot.type}", size: 8.5, bold: true, color: accent}
      - {name: picture, picture: "{slot.picture}", height: 10, grow: 1, fit: auto, optional: true}
      - {name: text, text: "{slot.text}"}
      - {name: stats, text: "{slot.stat_line}", size: 9}
      - {name: fields, fields: own, size: 9}
      - {name: flavor, text: "{slot.flavor}", font: title, size: 8.5, color: soft}
  - {name: stamp, stamp: "{id}", left: 5, right: 4.5, bottom: 3, height: 2.2, size: 4.8, leading: 1.1, valign: middle, align: right, color: soft}
