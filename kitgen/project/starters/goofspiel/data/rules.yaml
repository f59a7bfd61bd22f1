#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다. 손패에 입찰 카드를 적으면 각자 한 벌씩 받습니다.
#en Where cards lie. With `cards` on the hand, each player gets a set.
zones:
  deck: {cards: prizes}
  hand: {cards: bids}
  stand: {name: {ko: 진열대, en: stand}}
  table: {per: player}
  vault: {name: {ko: 금고, en: vault}, per: player}
  discards:

terms:
  bid: {name: {ko: 입찰액, en: bid}, is: total value of my table}

#ko 모두 동시에 움직이므로 차례는 없고 라운드만 있습니다.
#en All act at once, so there are rounds and no turns.
round:
  - move 1 from deck to stand
  - together:
      - play 1 to my table
  #ko 가장 높은 입찰액이 같으면 아무도 가져가지 못합니다.
  #en In a tie for the highest bid, nobody takes it.
  - only player with highest bid takes stand to their vault
  - discard stand and all tables

end: deck is empty
score: total value of my vault

#ko 봇은 상품과 같거나 조금 높은 카드를 내려고 합니다.
#en A bot likes to bid the prize's value, or a little more.
bots:
  table: 0 - highest of (0, total value of stand - value, value - total value of stand - 3)
