# 명성 칩. fame은 칩 하나의 값입니다. count를 적지 않으면 최대 인원이 win_fame까지 셀 수 있을 만큼 인쇄합니다.
# Fame chips, each worth its `fame`. Without a count, there are enough for a full table to count up to win_fame.
- id: small-chip
  name: {ko: 명성, en: Fame}
  fame: 1

- id: large-chip
  name: {ko: 명성, en: Fame}
  fame: 5
