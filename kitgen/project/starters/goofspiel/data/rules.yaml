#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다. 손패에 입찰 카드를 적으면 각자 한 벌씩 받습니다.
#en Where cards lie. With `cards` on the hand, each player gets a set.
zones:  #= 구역:
  deck: {cards: prizes}  #= 덱: {카드: prizes}
  hand: {cards: bids}  #= 손패: {카드: bids}
  stand: {name: {ko: 진열대, en: stand}}  #= 진열대:
  table: {per: player}  #= 앞자리: {단위: 플레이어}
  vault: {name: {ko: 금고, en: vault}, per: player}  #= 금고: {단위: 플레이어}
  discards:  #= 버린 카드 더미:

terms:  #= 용어:
  bid: {name: {ko: 입찰액, en: bid}, is: total value of my table}  #= 입찰액: {이름: 입찰액, 값: 내 앞자리의 값 합}

#ko 모두 동시에 움직이므로 차례는 없고 라운드만 있습니다.
#en All act at once, so there are rounds and no turns.
round:  #= 라운드:
  - move 1 from deck to stand  #= 덱에서 1장을 진열대에 펼치기
  - together:  #= 동시에:
      - play 1 to my table  #= 1장을 내 앞자리에 내기
  #ko 가장 높은 입찰액이 같으면 아무도 가져가지 못합니다.
  #en In a tie for the highest bid, nobody takes it.
  - only player with highest bid takes stand to their vault  #= 입찰액이 가장 높은 단독 플레이어가 진열대를 자기 금고로 가져오기
  - discard stand and all tables  #= 진열대와 모든 앞자리를 버리기

end: deck is empty  #= 종료: 덱이 비었음
score: total value of my vault  #= 점수: 내 금고의 값 합

#ko 봇은 상품과 같거나 조금 높은 카드를 내려고 합니다.
#en A bot likes to bid the prize's value, or a little more.
bots:  #= 봇:
  table: 0 - highest of (0, total value of stand - value, value - total value of stand - 3)  #= 앞자리: 0 - (0, 진열대의 값 합 - 값, 값 - 진열대의 값 합 - 3)의 최댓값
