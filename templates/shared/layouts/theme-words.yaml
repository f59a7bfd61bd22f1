# 글만 있는 카드: 낱말, 질문, 사건, 요약. 글이 짧을수록 크게 찍습니다.
# Words alone: a term, a question, an event, a summary. The fewer they are, the larger.
format: 1
extends: themed
fallback: themed-crowded
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: frame, shape: rect, left: 3.2, right: 3.2, top: 3.2, bottom: 3.2, radius: 2.6, fill: paper, stroke: keyline, line: 0.6}
  - {name: inner-frame, shape: rect, left: 4.3, right: 4.3, top: 4.3, bottom: 6.2, radius: 1.6, stroke: accent, line: 0.18}
  - name: body
    left: 6.8
    right: 6.8
    top: 6.2
    bottom: 8
    gap: 1.9
    align: center
    balance: true
    valign: middle
    color: ink
    column:
      - name: heading
        show-if: slot.has.head
        gap: 1.2
        align: left
        color: accent
        row:
          - {name: corner, text: "{slot.corner}", width: 8.4, height: 8.4, radius: 4.2, size: 16, min-size: 12, bold: true, leading: 1, lines: 1, align: center, fill: solid, stroke: keyline, line: 0.4, color: on-solid}
          - {name: mark, icon: "{slot.mark}", width: 5, height: 5}
          - {name: type, text: "{slot.type}", grow: 1, size: 9, bold: true, leading: 1.15}
      - {name: above, group: [], show-if: [slot.has.head, not slot.has.picture], grow: 1}
      - {name: picture, picture: "{slot.picture}", height: 9, grow: 30, fit: auto, radius: 1, optional: true}
      - {name: title, text: "{slot.name}", show-if: slot.has.words, font: title, size: 18, leading: 1.15, color: accent}
      - {name: word, text: "{slot.name}", show-if: not slot.has.words, font: title, size: 26, leading: 1.25, color: accent}
      - name: ornament
        shape: polygon
        width: 26
        height: 2
        fill: accent
        points: [[0, 50], [43, 40], [46, 50], [50, 0], [54, 50], [57, 40], [100, 50], [57, 60], [54, 50], [50, 100], [46, 50], [43, 60]]
      - {name: short-text, text: "{slot.text}", show-if: slot.length = short, size: 13, leading: 1.42}
      - {name: text, text: "{slot.text}", show-if: slot.length = medium, size: 11, leading: 1.45}
      - {name: long-text, text: "{slot.text}", show-if: slot.length = long, size: 9.8, leading: 1.38, align: left}
      - {name: fields, fields: own, size: 9}
      - {name: flavor, text: "{slot.flavor}", font: title, size: 9, leading: 1.3, color: soft}
      - {name: below, group: [], show-if: [slot.has.head, not slot.has.picture], grow: 1.4}
      - {name: stats, use: themed-stats, show-if: slot.stats}
  - {name: stamp, stamp: "{id}", left: 6, right: 6, bottom: 3.6, height: 2.2, size: 4.8, leading: 1.1, valign: middle, align: center, color: soft}
