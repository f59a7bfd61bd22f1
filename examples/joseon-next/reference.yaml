# 요약 카드. count가 없으면 최대 인원만큼 인쇄합니다. 차례는 rules.yaml에서, 문구는 templates/joseon/words.yaml에서 가져옵니다.
# Reference cards, one for each player unless given a count. The turn comes from rules.yaml, their words from templates/joseon/words.yaml.
- id: turn-summary
  name: {ko: 차례 요약, en: Your Turn}
