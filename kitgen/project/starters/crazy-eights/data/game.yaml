#ko 값을 고치고 `kitgen build @NAME@` 명령을 실행하면 카드, 규칙서, 봇이 함께 바뀝니다. # 뒤의 글은 메모입니다.
#en Change a value and run `kitgen build @NAME@`: cards, rulebook and bots all follow. What comes after # is a note.
format: 1
title: @TITLE@
version: "0.1"
languages: [@LANGUAGES@]
players: {min: 2, max: 5}
engine: rules.yaml
theme: numbers
guess: true
intro:
  ko: 무늬나 숫자가 같은 카드를 이어 내며 손패를 먼저 털어 내세요. 8은 언제든 낼 수 있고 무늬도 바꿔 주지만, 끝까지 들고 있으면 크게 손해를 봅니다.
  en: Match the suit or the rank, and be first to empty your hand. An 8 goes on anything and changes the suit, but costs dearly if you are caught with it.

#ko 규칙에 나오는 숫자입니다. rules.yaml에서 이 이름으로 부릅니다.
#en The numbers of the rules. rules.yaml calls them by these names.
rules:
  hand_size: 5
  max_draws: 3

#ko 카드는 cards.csv에 있습니다. 엑셀로 열어 고칠 수 있습니다.
#en The cards are in cards.csv, which opens in any spreadsheet.
decks:
  cards:
    name: {ko: 트럼프 카드, en: Playing cards}
