#ko 값을 고치고 `kitgen build @NAME@` 명령을 실행하면 카드, 규칙서, 봇이 함께 바뀝니다. # 뒤의 글은 메모입니다.
#en Change a value and run `kitgen build @NAME@`: cards, rulebook and bots all follow. What comes after # is a note.
format: 1
title: @TITLE@
version: "0.1"
languages: [@LANGUAGES@]
players: {min: 4, max: 4}
engine: rules.yaml
theme: numbers
guess: true
intro:
  ko: 트릭을 따지 않으려고 애쓰는 게임입니다. 하트는 한 장에 벌점 1점, 스페이드 Q는 13점입니다. 다만 벌점 26점을 혼자 다 모으면 나머지 세 사람이 뒤집어씁니다. 카드의 세기는 숫자 그대로이고 J, Q, K, A 순으로 더 셉니다.
  en: A game of ducking tricks. Each heart is a penalty of 1, and the queen of spades 13. But take all 26, and the other three pay instead. The strength of a card is its rank, with the ace highest.

#ko 카드는 cards.csv에 있습니다. 엑셀로 열어 고칠 수 있습니다.
#ko penalty는 벌점, _strength는 A가 가장 센 순서입니다. _로 시작하는 항목은 카드에 찍히지 않습니다.
#en The cards are in cards.csv, which opens in any spreadsheet.
#en `_strength` puts the ranks in order, ace high. A field that starts with _ is not printed.
decks:
  cards:
    name: {ko: 트럼프 카드, en: Playing cards}
