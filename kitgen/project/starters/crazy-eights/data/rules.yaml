#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다.
#en Where cards lie.
zones:  #= 구역:
  deck: {cards: cards}  #= 덱: {카드: cards}
  hand:  #= 손패:
  discards:  #= 버린 카드 더미:

#ko 수치에는 숫자 대신 무늬를 담을 수도 있습니다.
#en A counter can hold a suit in place of a number.
counters:  #= 수치:
  called: {name: {ko: 따라 낼 무늬, en: suit to follow}, per: game, holds: suit}  #= 따라 낼 무늬: {단위: 게임, 내용: suit}
  draws: {name: {ko: 뽑은 횟수, en: draws}, per: game, resets: turn}  #= 뽑은 횟수: {단위: 게임, 초기화: 차례}
  passes: {name: {ko: 연속 패스 횟수, en: passes in a row}, per: game}  #= 연속 패스 횟수: {단위: 게임}

setup:  #= 준비:
  - deal hand_size  #= hand_size만큼 나눠 주기
  - move 1 from deck to discards  #= 덱에서 1장을 버린 카드 더미에 놓기
  - while rank of top of discards = 8:  #= 버린 카드 더미 맨 위 카드의 숫자가 8인 동안:
      - move discards to deck  #= 버린 카드 더미를 덱에 넣기
      - shuffle deck  #= 덱을 섞기
      - move 1 from deck to discards  #= 덱에서 1장을 버린 카드 더미에 놓기
  - set called to suit of top of discards  #= 따라 낼 무늬를 버린 카드 더미 맨 위 카드의 무늬로 정하기

#ko 카드를 내거나 패스할 때까지 고르기를 되풀이합니다.
#en You choose again and again, until you play or pass.
turn:  #= 차례:
  - repeat:  #= 반복:
      - either:  #= 하나 고르기:
          - name: {ko: 내기, en: Play}  #= 이름: {ko: 내기, en: Play}
            do:  #= 동작:
              - play 1 where rank = 8 or rank = rank of top of discards or suit = called  #= (숫자 = 8 또는 숫자 = 버린 카드 더미 맨 위 카드의 숫자 또는 무늬 = 따라 낼 무늬)인 카드 1장을 내기
              - set called to suit of it  #= 따라 낼 무늬를 그 카드의 무늬로 정하기
              - if rank of it = 8:  #= 그 카드의 숫자가 8이면:
                  - choose suit  #= 무늬를 고르기
                  - set called to choice  #= 따라 낼 무늬를 고른 것으로 정하기
                  - bots like count of my hand(suit = choice)  #= 봇 선호 내 손패(무늬 = 고른 것)의 장수
              - set passes to 0  #= 연속 패스 횟수를 0으로 정하기
              - end turn  #= 차례 마치기
          - name: {ko: 뽑기, en: Draw}  #= 이름: {ko: 뽑기, en: Draw}
            if: draws < max_draws  #= 조건: 뽑은 횟수 < max_draws
            do: [draw 1, raise draws by 1]  #= 동작: [1장 뽑기, 뽑은 횟수를 1 올리기]
          - name: {ko: 패스, en: Pass}  #= 이름: {ko: 패스, en: Pass}
            if: draws = max_draws or deck is empty  #= 조건: 뽑은 횟수 = max_draws 또는 덱이 비었음
            do: [raise passes by 1 if deck is empty, end turn]  #= 동작: [덱이 비었으면 연속 패스 횟수를 1 올리기, 차례 마치기]

end:  #= 종료:
  - any hand is empty  #= 어느 손패가 비었음
  - passes > seats  #= 연속 패스 횟수 > 인원수
score: 0 - total penalty of my hand  #= 점수: 0 - 내 손패의 벌점 합

names:  #= 이름들:
  penalty: {ko: 벌점, en: penalty}
