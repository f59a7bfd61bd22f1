# 차례의 단계. 요약 카드와 큰 명성판에 들어가며, rules.yaml의 turn을 따라갑니다.
# The steps of a turn, for the reference card and the large board. They follow `turn` in rules.yaml.
format: 1
elements:
  - gap: 0.6
    column:
      - repeat: turn
        gap: 0.6
        column:
          - gap: 1.2
            row:
              - {icon: ["step-{number}", step-1], show-if: turn <= 3, color: accent}
              - {text: "{number}.", show-if: turn > 3, bold: true, color: accent}
              - {text: "{text}", grow: 1}
          - show-if: options
            gap: 1.2
            row:
              - {shape: line, width: 1.4, line: 0.4, stroke: accent}
              - {grow: 1, gap: 0.4, column: [{repeat: options, text: "{text}"}]}
      - {repeat: beside, text: "{text}"}
