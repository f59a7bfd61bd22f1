#ko 값을 고치고 `kitgen build @NAME@` 명령을 실행하면 카드, 규칙서, 봇이 함께 바뀝니다. # 뒤의 글은 메모입니다.
#en Change a value and run `kitgen build @NAME@`: cards, rulebook and bots all follow. What comes after # is a note.
format: 1
title: @TITLE@
version: "0.1"
languages: [@LANGUAGES@]
players: {min: 2, max: 4}
engine: rules.yaml
theme: classic
guess: true
supplies: {ko: 온기를 셀 단추나 종이와 연필, en: Buttons or a pencil to count warmth}
intro:
  ko: 밤새 눈이 내렸습니다. 눈덩이를 던지고 코코아로 몸을 녹이며 끝까지 버티세요. 온기가 바닥난 사람은 집에 들어가야 합니다.
  en: It snowed all night. Throw snowballs, warm up with cocoa, and be the last one outside. Whoever runs out of warmth must go in.

#ko 규칙에 나오는 숫자입니다. rules.yaml에서 이 이름으로 부릅니다.
#en The numbers of the rules. rules.yaml calls them by these names.
rules:
  hand_size: 3
  start_warmth: 8

#ko 덱 하나가 파일 하나입니다. cards 덱의 카드는 cards.yaml에 있습니다.
#en Each deck is a file: the cards of `cards` are in cards.yaml.
decks:
  cards:
    name: {ko: 눈싸움 카드, en: Snow cards}

#ko 카드 종류마다 색과 표시를 정합니다.
#en A colour and a mark for each type of card.
types:
  throw: {name: {ko: 던지기, en: Throw}, color: blue, mark: spark}
  rest: {name: {ko: 쉬기, en: Rest}, color: orange, mark: flame}
  cover: {name: {ko: 막기, en: Cover}, color: teal, mark: shield}
