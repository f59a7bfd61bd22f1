# Words printed on the cards and in the diagrams. For another language, add its code to each entry.
card:
  first: {ko: 새 플레이 파일 시작, en: Starts a new pile}
  last: {ko: 완성! 파일을 치웁니다, en: Finishes the pile}
  joker: {ko: 어떤 숫자로든 냅니다, en: Stands for any number}
reference:
  goal: {ko: "**스톡 파일**을 먼저 비우면 승리", en: "Empty your **stock** to win"}
  play: {ko: "1. 카드 내기 (1 → {decks.numbers.cards.1.run})", en: "1. Play cards, 1 → {decks.numbers.cards.1.run}"}
  stock: {ko: "**스톡** 낼 수 있으면 반드시 먼저", en: "**Stock** first, whenever it fits"}
  hand:
    ko: "**핸드** 다 쓰면 {rules.hand_size}장 뽑고 계속"
    en: "**Hand** empty? Draw {rules.hand_size}, play on"
  reserve:
    ko: "**리저브** {rules.reserve_slots}칸이 모두 차 있을 때만"
    en: "**Reserve** only with {rules.reserve_slots} {rules.reserve_slots|slot|slots} filled"
  ones: {ko: "낼 수 있는 **1**은 반드시 냅니다", en: "You must play every **1** you can"}
  joker: {ko: "**조커**는 어떤 숫자로든", en: "A **joker** is any number"}
  lay: {ko: 2. 리저브에 한 장 내려놓기, en: 2. Lay a card in reserve}
  slots: {ko: "빈칸부터. 모두 찼으면 생략 가능", en: "Empty slots first. All full? Optional."}
  call: {ko: "“프린치!”", en: "“Flinch!”"}
  fouls:
    ko: "**순서 위반**(스톡을 건너뜀)이나 **1 숨기기** 때 외칩니다. 맞으면 스톡 {rules.penalty_cards}장을 넘기고, 틀리면 받습니다. 순서 위반을 잡으면 차례도 가져옵니다."
    en: >-
      Call a **skipped stock** or a **hidden 1**. Right: give {rules.penalty_cards} stock
      {rules.penalty_cards|card|cards}. Wrong: take {rules.penalty_cards}. Catch a skipped stock, and it's your turn.
figure:
  centre: {ko: 테이블 가운데, en: The middle of the table}
  seat: {ko: 각자의 앞, en: In front of each player}
  draw: {ko: 드로우 덱, en: Draw pile}
  piles: {ko: 플레이 파일, en: Play piles}
  piles-to-come: {ko: 플레이 파일이 놓일 자리, en: Room for play piles}
  stock: {ko: 스톡 파일, en: Stock}
  reserve: {ko: 리저브 파일, en: Reserve}
  hand: {ko: 핸드, en: Hand}
  stock-size: {ko: "**스톡 파일** {rules.stock_size}장", en: "**Stock** of {rules.stock_size}"}
  slots: {ko: "**리저브** 빈칸 {rules.reserve_slots}개", en: "**Reserve:** {rules.reserve_slots} empty {rules.reserve_slots|slot|slots}"}
  hand-size: {ko: "**핸드** {rules.hand_size}장 (나만 봅니다)", en: "**Hand** of {rules.hand_size}, kept hidden"}
rule-names:
  stock_size: {ko: 스톡 파일 장수, en: Cards in a stock}
  hand_size: {ko: 핸드 장수, en: Cards in a hand}
  reserve_slots: {ko: 리저브 칸 수, en: Reserve slots}
  penalty_cards: {ko: “프린치!” 한 번에 넘기는 장수, en: Cards that a call moves}
  players_per_set: {ko: 카드 한 벌로 할 수 있는 인원, en: Players for one set of cards}
  jokers_wild: {ko: 조커 사용, en: Jokers are wild}
form:
  scores: {ko: 스톡 파일에 남은 장수(차례 순서대로), en: "Cards left in each stock, in turn order"}
