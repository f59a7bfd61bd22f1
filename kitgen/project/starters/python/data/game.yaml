#ko 값을 고치고 `kitgen build @NAME@` 명령을 실행하면 카드와 규칙서가 함께 바뀝니다. # 뒤의 글은 메모입니다.
#en Change a value and run `kitgen build @NAME@`: cards and rulebook both follow. What comes after # is a note.
format: 1
title: @TITLE@
version: "0.1"
languages: [@LANGUAGES@]
players: {min: 2, max: 4}

#ko 규칙에 나오는 숫자는 모두 여기에 적습니다. 규칙서가 이 값을 가져다 씁니다.
#en Every number of the rules belongs here. The rulebook takes them from this list.
rules:
  hand_size: 4

#ko 덱 하나가 파일 하나입니다. cards 덱의 카드는 cards.yaml에 있습니다.
#en Each deck is a file: the cards of `cards` are in cards.yaml.
decks:
  cards:
    name: {ko: 동물 카드, en: Animals}
    size: poker

#ko 꼭 지켜져야 할 조건입니다. 카드를 고치다 어긋나면 알려 줍니다.
#en What must hold. You are told when an edit breaks it.
checks:
  - deck: cards
    deal: {each: hand_size}

#ko 봇에게 rules.py대로 게임을 시키려면 아랫줄의 #을 지우고, 명령에 --allow-code를 붙이세요.
#en To have bots play by rules.py, delete the # below, and add --allow-code to your commands.
# engine: rules.py
