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
supplies: {ko: 금화로 쓸 동전이나 단추, en: Coins or buttons for gold}
intro:
  ko: 도깨비들이 헌 살림살이로 둔갑해 숨바꼭질을 합니다. 손에 남긴 카드 한 장이 내 모습입니다. 남의 정체를 알아맞히고, 동틀 녘에는 가장 값진 물건으로 남아 금화를 모으세요.
  en: The goblins are playing hide-and-seek, disguised as old household things. The card that you keep in hand is your disguise. Unmask the others, and be the finest thing in the house at dawn.

#ko 규칙에 나오는 숫자입니다. rules.yaml에서 이 이름으로 부릅니다.
#en The numbers of the rules. rules.yaml calls them by these names.
rules:
  dawn_gold: 3
  goal: 12

decks:
  cards:
    name: {ko: 둔갑 카드, en: Disguises}

#ko 카드 종류마다 색과 표시를 정합니다.
#en A colour and a mark for each type of card.
types:
  seek: {name: {ko: 찾기, en: Seek}, color: red, mark: flame}
  hide: {name: {ko: 숨기, en: Hide}, color: teal, mark: moon}
  trick: {name: {ko: 장난, en: Trick}, color: purple, mark: spark}
