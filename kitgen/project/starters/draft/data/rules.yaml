#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다.
#en Where cards lie.
zones:  #= 구역:
  deck: {cards: cards}  #= 덱: {카드: cards}
  hand:  #= 손패:
  sky: {name: {ko: 밤하늘, en: sky}, per: player}  #= 밤하늘: {단위: 플레이어}

#ko 한 라운드가 하룻밤입니다. 모두 동시에 고르므로 차례는 없습니다.
#en A round is one night. All pick at once, so there are no turns.
round:  #= 라운드:
  - deal hand_size  #= hand_size만큼 나눠 주기
  - until every hand is empty:  #= 모든 손패가 빌 때까지:
      - together:  #= 동시에:
          - play 1 to my sky  #= 1장을 내 밤하늘에 내기
      - pass hands left  #= 손패를 왼쪽으로 넘기기

end: round = nights  #= 종료: 라운드 = nights

#ko 카드마다 몇 점인지는 cards.yaml에 있습니다.
#en cards.yaml says what each card scores.
score: total scores of my sky  #= 점수: 내 밤하늘의 득점 합

#ko 봇은 당장 오를 점수를 압니다. 나중에 빛을 볼 카드만 여기서 일러 줍니다.
#en A bot knows what a card scores now. This tells it of cards that pay off later.
bots:  #= 봇:
  sky: 2 * (name = meteor) + 2 * (name = nebula) + 2 * (name = twin)  #= 밤하늘: 2 * (이름 = 별똥별) + 2 * (이름 = 은하수) + 2 * (이름 = 쌍둥이별)
