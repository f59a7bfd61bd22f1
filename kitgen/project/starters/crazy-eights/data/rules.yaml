#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다.
#en Where cards lie.
zones:
  deck: {cards: cards}
  hand:
  discards:

#ko 수치에는 숫자 대신 무늬를 담을 수도 있습니다.
#en A counter can hold a suit in place of a number.
counters:
  called: {name: {ko: 따라 낼 무늬, en: suit to follow}, per: game, holds: suit}
  draws: {name: {ko: 이번 차례에 뽑은 횟수, en: number of draws}, per: game, resets: turn}
  passes: {name: {ko: 연속 패스 횟수, en: number of passes in a row}, per: game}

setup:
  - deal hand_size
  - move 1 from deck to discards
  - while rank of top of discards = 8:
      - move discards to deck
      - shuffle deck
      - move 1 from deck to discards
  - set called to suit of top of discards

#ko 카드를 내거나 패스할 때까지 고르기를 되풀이합니다.
#en You choose again and again, until you play or pass.
turn:
  - repeat:
      - either:
          - name: {ko: 내기, en: Play}
            do:
              - play 1 where rank = 8 or rank = rank of top of discards or suit = called
              - set called to suit of it
              - if rank of it = 8:
                  - choose suit
                  - set called to choice
                  - bots like count of my hand(suit = choice)
              - set passes to 0
              - end turn
          - name: {ko: 뽑기, en: Draw}
            if: draws < max_draws
            do: [draw 1, gain 1 draws]
          - name: {ko: 패스, en: Pass}
            if: draws = max_draws or deck is empty
            do: [gain 1 passes if deck is empty, end turn]

end:
  - any hand is empty
  - passes > seats
score: 0 - total penalty of my hand

names:
  penalty: {ko: 벌점, en: penalty}
