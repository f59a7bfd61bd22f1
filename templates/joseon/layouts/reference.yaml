# 요약 카드. 표가 너무 길어지면 뺍니다. 같은 내용이 명성판과 인재 카드에 있습니다.
# The reference card. A table that grows too long is left off: boards and talents say the same.
format: 1
extends: frame
fallback: reference-long
elements:
  - name: body
    left: 4.6
    top: 4.2
    right: 4.6
    bottom: 5.4
    gap: 0.8
    valign: spread
    color: ink
    size: 9
    leading: 1.2
    column:
      - name: heading
        align: center
        column:
          - {name: title, text: "{name}", font: title, size: 15, color: accent, lines: 1}
          - {name: goal, text: "{all_ends}", size: 9}
      - {shape: line, stroke: accent, line: 0.4}
      - {name: turn, use: turn}
      - {name: limits, use: limits, show-if: [usual_limits, all_bands <= 5], size: 8}
      - name: defences
        show-if: [defences, defences <= 4]
        size: 8
        gap: 0.3
        column:
          - {gap: 1, row: [{icon: block, color: accent}, {text: "{words.reference.defences}"}, {shape: line, grow: 1, line: 0.2}]}
          - columns: 2
            gap: 0.5
            align: center
            grid:
              - {repeat: defences, text: "{words.reference.defence}", show-if: lang = ko, fill: tint, radius: 0.8, padding: [0.3, 0]}
              - {repeat: defences, text: "{words.reference.defence}", show-if: lang != ko, size: 6.5, fill: tint, radius: 0.8, padding: [0.4, 0]}
      - {name: crown, text: "{words.reference.crown}", show-if: usual_crown, size: 8}
      - {name: text, text: "{text}", size: 8}
