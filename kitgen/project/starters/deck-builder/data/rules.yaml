#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 더미와 버린 카드 더미를 각자 따로 가집니다. 더미가 떨어지면 버린 카드를 섞어 다시 만듭니다.
#en Everyone has a deck and discards of their own. An empty deck is made anew from the discards.
zones:
  deck: {per: player, cards: hive, refill: discards}
  hand:
  table: {per: player}
  discards: {per: player}
  store: {name: {ko: 곳간, en: store}, per: player}
  supply: {name: {ko: 들판 더미, en: meadow deck}, cards: finds, seen_by: nobody}
  meadow: {name: {ko: 들판, en: meadow}}

#ko 남은 꿀은 차례가 끝나면 사라집니다.
#en Nectar that isn't spent is gone after the turn.
counters:
  nectar: {name: {ko: 꿀, en: nectar}, resets: turn}

setup:
  - fill meadow to meadow_size from supply
  - each player draws hand_size

round:
  - turns

turn:
  - until my hand is empty:
      - play 1 to my table
  - repeat:
      - either:
          - name: {ko: 사기, en: Buy}
            do:
              - take 1 from meadow to my discards where cost <= my nectar
              - lose cost of it nectar
              - fill meadow to meadow_size from supply
          - name: {ko: 곳간에 넣기, en: Store}
            do: [pay store_cost nectar, move 1 from my table to my store]
          - name: {ko: 그만하기, en: Stop}
            do: stop
  - discard my table
  - draw hand_size

end: round = summer
score: total points of my store

#ko 봇은 여름이 많이 남았을수록 덱에 든 비싼 카드를 값지게 여깁니다.
#en The more of the summer is left, the more a bot values a dear card in its deck.
bots:
  discards: 0.2 * cost * (summer - round)
  table: 0.2 * cost * (summer - round)
