#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 더미와 버린 카드 더미를 각자 따로 가집니다. 더미가 떨어지면 버린 카드를 섞어 다시 만듭니다.
#en Everyone has a deck and discards of their own. An empty deck is made anew from the discards.
zones:  #= 구역:
  deck: {per: player, cards: hive, refill: discards}  #= 덱: {단위: 플레이어, 카드: hive, 보충: 버린 카드 더미}
  hand:  #= 손패:
  table: {per: player}  #= 앞자리: {단위: 플레이어}
  discards: {per: player}  #= 버린 카드 더미: {단위: 플레이어}
  store: {name: {ko: 곳간, en: store}, per: player}  #= 곳간: {단위: 플레이어}
  supply: {name: {ko: 들판 더미, en: meadow deck}, cards: finds, seen_by: nobody}  #= 들판 더미: {카드: finds, 공개: 아무도}
  meadow: {name: {ko: 들판, en: meadow}}  #= 들판:

#ko 남은 꿀은 차례가 끝나면 사라집니다.
#en Nectar that isn't spent is gone after the turn.
counters:  #= 수치:
  nectar: {name: {ko: 꿀, en: nectar}, resets: turn}  #= 꿀: {초기화: 차례}

setup:  #= 준비:
  - fill meadow to meadow_size from supply  #= 들판 더미에서 들판을 meadow_size까지 채우기
  - each player draws hand_size  #= 각자 hand_size만큼 뽑기

round:  #= 라운드:
  - turns  #= 차례 진행

turn:  #= 차례:
  - until my hand is empty:  #= 내 손패가 빌 때까지:
      - play 1 to my table  #= 1장을 내 앞자리에 내기
  - repeat:  #= 반복:
      - either:  #= 하나 고르기:
          - name: {ko: 사기, en: Buy}  #= 이름: {ko: 사기, en: Buy}
            do:  #= 동작:
              - take 1 from meadow to my discards where cost <= my nectar  #= 들판에서 비용이 내 꿀 이하인 카드 1장을 내 버린 카드 더미로 가져오기
              - lose cost of it nectar  #= 꿀을 그 카드의 비용만큼 잃기
              - fill meadow to meadow_size from supply  #= 들판 더미에서 들판을 meadow_size까지 채우기
          - name: {ko: 곳간에 넣기, en: Store}  #= 이름: {ko: 곳간에 넣기, en: Store}
            do: [pay store_cost nectar, move 1 from my table to my store]  #= 동작: [꿀을 store_cost만큼 치르기, 내 앞자리에서 1장을 내 곳간에 넣기]
          - name: {ko: 그만하기, en: Stop}  #= 이름: {ko: 그만하기, en: Stop}
            do: stop  #= 동작: 그만
  - discard my table  #= 내 앞자리를 버리기
  - draw hand_size  #= hand_size만큼 뽑기

end: round = summer  #= 종료: 라운드 = summer
score: total points of my store  #= 점수: 내 곳간의 점수 합

#ko 봇은 여름이 많이 남았을수록 일하는 비싼 카드를 덱에 두려고 합니다.
#en The more of the summer is left, the more a bot likes to keep a dear card at work.
bots:  #= 봇:
  discards: 0.5 * points + 0.2 * cost * (summer - round - 2) * (type != treat)  #= 버린 카드 더미: 0.5 * 점수 + 0.2 * 비용 * (summer - 라운드 - 2) * (종류 != 별미)
  table: 0.5 * points + 0.2 * cost * (summer - round - 2) * (type != treat)  #= 앞자리: 0.5 * 점수 + 0.2 * 비용 * (summer - 라운드 - 2) * (종류 != 별미)
