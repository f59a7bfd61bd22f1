# 요약 카드. 한 사람에 한 장입니다. 숫자는 game.yaml에서, 문구는 templates/flinch/words.yaml에서 가져옵니다.
# Reference cards, one for each player. Their numbers come from game.yaml, their words from templates/flinch/words.yaml.
- id: turn-summary
  name: {ko: 차례 요약, en: Your Turn}
  count: 8
