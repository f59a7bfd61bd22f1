# 방문 카드: 기와지붕 아래 내붙인 방 / a quest, as a notice posted under a tiled roof
format: 1
extends: frame
fallback: quests-long
remove: [border, stamp]
elements:
  - {name: sheet, shape: polygon, left: 3, right: 3, top: 9%, bottom: 2.8, points: [[0, 0], [100, 0], [100, 93.5], [91, 100], [0, 100]], fill: paper, stroke: ink, line: 0.3}
  - {name: curl, shape: polygon, right: 3, bottom: 2.8, width: 5.13, height: 5.02, points: [[100, 0], [0, 100], [12, 12]], fill: tint, stroke: ink, line: 0.3}
  - {name: roof, icon: roof, left: 2, right: 2, top: 2.6, height: 9%, color: ink, wash: land}
  - {name: id, stamp: "{id}", left: 5, right: 10, bottom: 3.2, height: 2, size: 4.5, color: soft}
  - name: body
    left: 5.2
    top: 13%
    right: 5.2
    bottom: 5.8
    gap: 1
    valign: spread
    color: ink
    align: center
    column:
      - {name: title, text: "{name}", font: title, height: 7.7, size: 18, leading: 1.15, valign: middle}
      - {name: rule, icon: knot, show-if: [face.width >= 50, not picture, not powers], width: 30, height: 3, color: seal}
      - {name: picture, picture: "{picture}", show-if: picture, height: 3, grow: 12, fit: auto, radius: 0.8}
      - {name: story, text: "{text}", size: 9, leading: 1.28}
      - name: in-brief  # 작은 카드에서는 필요한 인재와 보상을 짧게 적습니다. / Needs and rewards on a mini card.
        show-if: face.width < 50
        gap: 0.3
        size: 11
        leading: 1.1
        bold: true
        column:
          - {repeat: wants, gap: 0.8, row: [{use: emblem, width: 3.3, height: 3.3}, {text: "{job} ×{amount}"}]}
          - {gap: 2, color: seal, padding: [0.4, 0], fill: tint, show-if: rewards, row: [{repeat: rewards, text: "{label}", size: 8.5}]}
      - name: needs
        show-if: face.width >= 50
        height: 19
        grow: 1
        padding: [0.8, 0]
        group:
          - name: few
            show-if: [wants, wants <= 3]
            gap: 1.6
            row:
              - repeat: wants
                grow: 1
                gap: 0.2
                valign: middle
                leading: 1.1
                column:
                  - {use: emblem, height: 6, grow: 1}
                  - {text: "{job} ×{amount}", show-if: wants < 3, height: 6.3, size: 11.5, bold: true, valign: middle}
                  - {show-if: wants = 3, group: [{group: [], height: 6.4}, {text: "{job}", size: 9, leading: 1, bold: true, valign: middle}]}
                  - {text: "×{amount}", show-if: wants = 3, size: 11.5, bold: true, leading: 0.8}
          - name: many
            show-if: wants > 3
            columns: 2
            gap: 0.3
            grid:
              - repeat: wants
                gap: 1
                align: left
                row:
                  - {use: emblem, show-if: wants = 4, width: 10.5}
                  - {use: emblem, show-if: [wants > 4, wants <= 6], width: 8}
                  - {use: emblem, show-if: wants > 6, width: 4.5}
                  - {text: "{job}\n×{amount}", show-if: wants <= 6, size: 9.5, bold: true, leading: 1.05, grow: 1}
                  - {text: "{job} ×{amount}", show-if: wants > 6, size: 9, bold: true, leading: 1.05, grow: 1}
      - name: powers
        show-if: powers
        gap: 0.6
        padding: [0.8, 1]
        radius: 1
        fill: tint
        size: 8.5
        leading: 1.2
        column:
          - {repeat: powers, column: [{text: "{name}", show-if: name, bold: true}, {text: "{sentence}"}]}
      - name: reward
        show-if: [rewards, face.width >= 50]
        gap: 1.2
        column:
          - {gap: 1.5, row: [{shape: line, grow: 1, line: 0.2}, {text: "{words.labels.reward}", size: 8, leading: 1}, {shape: line, grow: 1, line: 0.2}]}
          - gap: 2.5
            color: seal
            row:
              - repeat: rewards
                gap: 1.2
                row:
                  - {icon: ["{kind}", knot], width: 7, height: 7, wash: wash, show-if: rewards = 1}
                  - {icon: ["{kind}", knot], width: 5, height: 5, wash: wash, show-if: rewards > 1}
                  - {text: "{label}", font: title, size: 15, leading: 1.1, lines: 1, show-if: rewards = 1}
                  - {text: "{label}", font: title, size: 10, leading: 1.1, lines: 1, show-if: rewards > 1}
