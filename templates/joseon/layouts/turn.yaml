# 차례의 세 단계. 요약 카드와 큰 명성판에 들어갑니다.
# The steps of a turn, for the reference card and the large board.
format: 1
elements:
  - gap: 0.8
    column:
      - {gap: 1.2, row: [{icon: step-1, color: accent}, {text: "{words.reference.treasures}"}]}
      - {gap: 1.2, row: [{icon: step-2, color: accent}, {text: "{words.reference.action}"}]}
      - gap: 1.2
        row:
          - {shape: line, width: 1.4, line: 0.4, stroke: accent}
          - grow: 1
            gap: 0.5
            column:
              - {text: "{words.reference.open}", show-if: not dark_costs}
              - {text: "{words.reference.open-at-a-cost}", show-if: dark_costs}
              - {text: "{words.reference.quest}"}
              - {text: "{words.reference.ability}"}
      - {gap: 1.2, row: [{icon: step-3, color: accent}, {text: "{words.reference.draw}"}]}
