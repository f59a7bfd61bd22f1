#ko '- '마다 카드가 한 종류씩 시작됩니다. count는 장수이고, strength와 points처럼 항목을 마음대로 더할 수 있습니다.
#ko 글 안의 {card:tiger}는 그 카드의 이름으로, {points}는 이 카드의 그 항목 값으로 바뀝니다.
#en Each '- ' starts a card, and count is its number of copies. Add any fields of your own, like strength and points.
#en In a text, {card:tiger} is that card's name, and {points} is that field of this card.
- id: rabbit
  name: {ko: 토끼, en: Rabbit}
  count: 6
  strength: 1
  points: 3
  text:
    ko: 힘은 가장 약하지만 **{points}점**짜리입니다.
    en: The weakest of all, but worth **{points} points**.

- id: fox
  name: {ko: 여우, en: Fox}
  count: 5
  strength: 2
  points: 2
  text:
    ko: 언제나 {card:rabbit}를 노립니다.
    en: Always after a {card:rabbit}.

- id: bear
  name: {ko: 곰, en: Bear}
  count: 4
  strength: 3
  points: 1
  text:
    ko: 무서운 것은 {card:tiger}뿐입니다.
    en: Fears only the {card:tiger}.

- id: tiger
  name: {ko: 호랑이, en: Tiger}
  count: 3
  strength: 4
  points: 0
  text:
    ko: 먹잇감이 모일 때까지 기다리세요.
    en: Wait until there is something worth catching.
