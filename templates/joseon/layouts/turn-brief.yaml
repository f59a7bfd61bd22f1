# 자리가 모자랄 때: 새로 넣은 단계는 이름만 적습니다. / Where room is short: a new step has only its name.
format: 1
elements:
  - gap: 0.6
    column:
      - {repeat: turn, gap: 0.4, column: [{text: "{number}. {brief}"}, {repeat: options, text: "{brief}", padding: [0, 2.6]}]}
      - {repeat: beside, text: "{brief}"}
