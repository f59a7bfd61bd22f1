#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다. 한 장을 몰래 빼 두므로 카드를 다 세어도 확신할 수는 없습니다.
#en Where cards lie. One is put aside unseen, so that counting cards never makes you quite sure.
zones:
  deck: {cards: cards}
  hand:
  discards:
  attic: {name: {ko: 다락, en: attic}, seen_by: nobody}

#ko 은신은 내 차례가 돌아오면 풀립니다.
#en Cover lasts until your next turn.
counters:
  gold: {name: {ko: 금화, en: gold}}
  cover: {name: {ko: 은신, en: cover}, most: 1, resets: my turn}

terms:
  worth: {name: {ko: 몸값, en: worth}, is: total value of my hand}

#ko 한 라운드가 하룻밤입니다. 더미가 떨어지면 동이 틉니다.
#en A round is one night. Dawn comes when the deck runs out.
round:
  - shuffle deck
  - move 1 from deck to attic
  - deal 1
  - turns until deck is empty
  - each player shows their hand
  - players with highest worth gain dawn_gold gold
  - each player loses all cover
  - move all hands and discards and attic to deck

turn:
  - draw 1
  - play 1

end: any player's gold >= goal
score: gold

#ko 봇은 동틀 녘이 가까울수록 값진 카드를 남기려고 합니다.
#en The nearer the dawn, the more a bot likes to keep a card of high value.
bots:
  hand: value * (0.1 + 0.3 * (count of deck < 2 * seats))
  cover: 0.4
