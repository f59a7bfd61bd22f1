# 프린치. 값을 고치고 `kitgen build flinch`를 실행하면 카드, 규칙서, 봇 게임이 함께 바뀝니다.
# Flinch. Change a value and run `kitgen build flinch`: cards, rulebooks and bot games all follow.
# [원작 source] 출처에 나오는 값 / given by the source    [키트 ours] 이 키트에서 정한 값 / chosen for this kit
format: 1
title: {ko: 프린치, en: Flinch}
version: "1.0"
languages: [ko, en]
engine: flinch
theme: flinch  # 레이아웃이 없는 새 덱의 모양 / the look of a new deck that has no layout

players: {min: 2, max: 8}    # [원작 source]
age: 7                       # [키트 ours]
minutes: {min: 20, max: 40}  # [키트 ours] 어림값 / an estimate
rounds: {min: 8, max: 40}    # [키트 ours] 봇 게임이 이보다 훨씬 길면 경고 / far longer bot games are a warning

credits:
  ko: 프린치는 백 년 넘게 이어져 온 카드 게임입니다. 이 키트의 규칙은 한 한국 게이머의 리뷰(fungry.egloos.com/666986)를 바탕으로 했으며, 다른 판본과는 다를 수 있습니다.
  en: Flinch is more than a century old. This kit takes its rules from a Korean player's review (fungry.egloos.com/666986), and they may differ from those of other editions.

supplies: {ko: "{rules.players_per_set}명이 넘으면 카드를 한 벌 더", en: "For more than {rules.players_per_set} players, a further set of the cards"}
rules:
  stock_size: 10      # [원작 source] 스톡 파일 장수. 줄이면 게임이 짧아집니다 / cards in a stock; fewer is a shorter game
  hand_size: 5        # [원작 source] 핸드 장수 / cards in a full hand
  reserve_slots: 5    # [원작 source] 리저브 칸 수 / reserve slots for each player
  penalty_cards: 1    # [원작 source] "프린치!" 한 번에 넘기는 장수 / stock cards that a call moves
  players_per_set: 4  # [원작 source] 카드 한 벌로 할 수 있는 인원 / players that one set of cards serves
  jokers_wild: false  # [키트 ours] true로 바꾸면 조커를 섞어서 합니다 / true shuffles the jokers in

# 숫자 카드와 조커는 함께 섞으므로 뒷면과 크기가 같아야 합니다. 장수를 바꿨다면 total도 고쳐 주세요.
# Numbers and jokers are shuffled together, so they share a back and a size. When a count changes, change its total.
decks:
  numbers:
    name: {ko: 숫자 카드, en: Number cards}
    total: 135  # [원작 source]
    back: back
  jokers:
    name: {ko: 조커, en: Jokers}
    total: 9    # [원작 source]
    back: back
  reference:    # [키트 ours]
    name: {ko: 요약 카드, en: Reference cards}
    back: reference-back
