#ko 값을 고치고 `kitgen build @NAME@` 명령을 실행하면 카드, 규칙서, 봇이 함께 바뀝니다. # 뒤의 글은 메모입니다.
#en Change a value and run `kitgen build @NAME@`: cards, rulebook and bots all follow. What comes after # is a note.
format: 1
title: @TITLE@
version: "0.1"
languages: [@LANGUAGES@]
players: {min: 2, max: 4}
engine: rules.yaml
theme: numbers
guess: true
intro:
  ko: 모두 1부터 13까지 똑같은 카드를 들고 상품을 겨룹니다. 한 번 낸 카드는 돌아오지 않으니, 상대보다 딱 하나만 높게 내는 것이 요령입니다.
  en: Everyone holds the same cards, 1 to 13, and bids them for prizes. A bid never comes back, so the art is to win by just one.

#ko 덱 하나가 파일 하나입니다.
#en Each deck is a file.
decks:
  bids:
    name: {ko: 입찰 카드, en: Bids}
  prizes:
    name: {ko: 상품 카드, en: Prizes}

#ko 카드 종류마다 색과 표시를 정합니다.
#en A colour and a mark for each type of card.
types:
  offer: {name: {ko: 입찰, en: Bid}, color: blue, mark: coin}
  reward: {name: {ko: 상품, en: Prize}, color: yellow, mark: crown}
