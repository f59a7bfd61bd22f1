# 임금/간신 카드. 양면 카드 한 장이고, back 아래가 뒷면입니다. 숫자는 원작의 값입니다.
# The crown: one two-sided card, with its other side under `back`. The number is the source's.
- id: crown
  side: king
  name: {ko: 임금, en: King}
  abilities:
    - {name: {ko: 왕권, en: Royal Power}, effect: use-officials}
  back:
    side: traitor
    name: {ko: 간신, en: Traitor}
    abilities:
      - {name: {ko: 매수, en: Buy Loyalty}, effect: buy-hands, cards: 3}
