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
  ko: 맑은 밤, 저마다 자기 밤하늘을 채웁니다. 손패에서 한 장만 고르고 나머지는 옆 사람에게 넘기세요. 내가 넘긴 카드가 이웃의 하늘을 빛냅니다.
  en: On a clear night, each of you fills a sky. Keep one card and pass the rest, and mind what you leave to light up your neighbour's.

#ko 규칙에 나오는 숫자입니다. rules.yaml에서 이 이름으로 부릅니다.
#en The numbers of the rules. rules.yaml calls them by these names.
rules:
  hand_size: 6
  nights: 2

decks:
  cards:
    name: {ko: 밤하늘 카드, en: Sights}

#ko 카드 종류마다 색과 표시를 정합니다.
#en A colour and a mark for each type of card.
types:
  star: {name: {ko: 별, en: Star}, color: blue, mark: star}
  wanderer: {name: {ko: 떠돌이, en: Wanderer}, color: purple, mark: moon}
  glow: {name: {ko: 빛무리, en: Glow}, color: teal, mark: spark}
  tool: {name: {ko: 도구, en: Tool}, color: brown, mark: circle}
