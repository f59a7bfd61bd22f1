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
intro:
  ko: 여름 한 철 벌집을 키웁니다. 꿀을 모아 새 카드를 들이면 덱이 강해지지만, 점수가 되는 것은 곳간에 넣은 카드뿐이고 그 카드는 다시 쓸 수 없습니다. 언제부터 겨울을 준비할까요?
  en: You have one summer to grow a hive. New cards make your deck stronger, but only those that you put in your store will score, and they never work again. When will you start to prepare for winter?

#ko 규칙에 나오는 숫자입니다. rules.yaml에서 이 이름으로 부릅니다.
#en The numbers of the rules. rules.yaml calls them by these names.
rules:
  hand_size: 4
  meadow_size: 5
  store_cost: 2
  summer: 12

#ko 덱 하나가 파일 하나입니다.
#en Each deck is a file.
decks:
  hive:
    name: {ko: 시작 카드, en: Starting cards}
  finds:
    name: {ko: 들판 카드, en: Meadow cards}

#ko 카드 종류마다 색과 표시를 정합니다.
#en A colour and a mark for each type of card.
types:
  bee: {name: {ko: 벌, en: Bee}, color: yellow, mark: hexagon}
  flower: {name: {ko: 꽃, en: Flower}, color: green, mark: flower}
  treat: {name: {ko: 별미, en: Treat}, color: orange, mark: drop}
