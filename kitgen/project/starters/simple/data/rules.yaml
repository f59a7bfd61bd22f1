#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다.
#en Where cards lie.
zones:
  deck: {cards: cards, refill: discards}
  hand:
  discards:

#ko 플레이어마다 세는 수치입니다.
#en What is counted for each player.
counters:
  warmth: {name: {ko: 온기, en: warmth}, starts: start_warmth}

setup:
  - deal hand_size

#ko 마지막까지 남은 사람이 이깁니다.
#en The last player left wins.
turn:
  - play 1
  - fill my hand to hand_size
  - each player where warmth = 0:
      - discard their hand
      - out

#ko 봇이 무엇을 얼마나 값지게 여길지 적습니다.
#en What things are worth to a bot.
bots:
  warmth: 1
