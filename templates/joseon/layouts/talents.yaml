# 인재 카드. 손에 펼쳐 들었을 때 필요한 것은 모두 왼쪽 위 깃발에 있습니다.
# A talent. All that a player needs from a fanned hand is on the banner at the top left.
format: 1
extends: portrait
colors:
  hue: "{look}"
  hue-sky: "{look}-sky"
  hue-land: "{look}-land"
elements:
  - {name: top, height: 24.6}  # never shorter than the banner, which would cover the words
  - {name: picture, valign: top}  # so that an upright drawing keeps its head
  - {name: scenery, icon: "scene-{look}"}
  - name: notes
    column:
      - {name: note, show-if: note, gap: 1, row: [{icon: "group-{look}", width: 2.8, height: 2.8, color: accent}, {text: "{note}"}]}
      - name: blocked-by
        show-if: blocked_by
        gap: 1
        row:
          - {icon: block, width: 2.8, height: 2.8, color: accent}
          - {text: "{words.labels.blocked-by}"}
          - {use: emblem, repeat: blockers, show-if: blockers <= 3, width: 5, height: 5}

  - name: banner
    left: 2.8
    top: 2.8
    width: 12.4
    height: 24.5
    color: accent
    group:
      - {shape: polygon, points: [[0, 0], [100, 0], [100, 100], [50, 90], [0, 100]], fill: light, stroke: accent, line: 0.35}
      - {name: index, use: emblem, top: 1.3, width: 10, height: 10}
      - name: marks
        top: 12.2
        height: 9.6
        gap: 0.8
        align: center
        column:
          - {icon: "group-{look}", width: 4, height: 4}
          - {icon: block, show-if: [blocks, not needs_fame], width: 4.2, height: 4.2}
          - show-if: needs_fame
            height: 4.6
            gap: 0.3
            row:
              - {icon: fame, width: 3.4, height: 3.4, wash: wash}
              - {text: "{needs_fame}", size: 12, bold: true, leading: 1, lines: 1}
  - name: heading
    column:
      - {name: title, text: "{name}", font: title, size: 21, color: accent, height: 9.4, valign: middle}
      - name: kind
        gap: 1.5
        size: 8.5
        row:
          - {text: "{group_name}", show-if: group != dark, bold: true}
          - {text: "{group_name}", show-if: group = dark, bold: true, fill: accent, color: white, padding: [0.4, 1.2], radius: 0.6}
          - {text: "{words.labels.needs-fame}", show-if: [needs_fame, face.width >= 50]}
