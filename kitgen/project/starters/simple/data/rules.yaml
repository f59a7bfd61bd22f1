#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다.
#en Where cards lie.
zones:  #= 구역:
  deck: {cards: cards, refill: discards}  #= 덱: {카드: cards, 보충: 버린 카드 더미}
  hand:  #= 손패:
  discards:  #= 버린 카드 더미:

#ko 플레이어마다 세는 수치입니다.
#en What is counted for each player.
counters:  #= 수치:
  warmth: {name: {ko: 온기, en: warmth}, starts: start_warmth}  #= 온기: {시작: start_warmth}

setup:  #= 준비:
  - deal hand_size  #= hand_size만큼 나눠 주기
  - first player loses 1 warmth  #= 시작 플레이어가 온기 1을 잃기

#ko 마지막까지 남은 사람이 이깁니다.
#en The last player left wins.
turn:  #= 차례:
  - play 1  #= 1장 내기
  - fill my hand to hand_size  #= 내 손패를 hand_size까지 채우기
  - each player where warmth = 0:  #= 온기가 0인 플레이어마다:
      - discard their hand  #= 자기 손패를 버리기
      - out  #= 탈락

#ko 봇이 무엇을 얼마나 값지게 여길지 적습니다.
#en What things are worth to a bot.
bots:  #= 봇:
  warmth: 1  #= 온기: 1
