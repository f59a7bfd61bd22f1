#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다. 한 장을 몰래 빼 두므로 카드를 다 세어도 확신할 수는 없습니다.
#en Where cards lie. One is put aside unseen, so that counting cards never makes you quite sure.
zones:  #= 구역:
  deck: {cards: cards}  #= 덱: {카드: cards}
  hand:  #= 손패:
  discards:  #= 버린 카드 더미:
  attic: {name: {ko: 다락, en: attic}, seen_by: nobody}  #= 다락: {공개: 아무도}

#ko 은신은 내 차례가 돌아오면 풀립니다.
#en Cover lasts until your next turn.
counters:  #= 수치:
  gold: {name: {ko: 금화, en: gold}}  #= 금화:
  cover: {name: {ko: 은신, en: cover}, resets: my turn}  #= 은신: {초기화: 내 차례}

terms:  #= 용어:
  worth: {name: {ko: 몸값, en: worth}, is: total value of my hand}  #= 몸값: {이름: 몸값, 값: 내 손패의 값 합}

#ko 한 라운드가 하룻밤입니다. 더미가 떨어지면 동이 틉니다.
#en A round is one night. Dawn comes when the deck runs out.
round:  #= 라운드:
  - shuffle deck  #= 덱을 섞기
  - move 1 from deck to attic  #= 덱에서 1장을 다락에 놓기
  - deal 1  #= 1장씩 나눠 주기
  - turns until deck is empty  #= 덱이 빌 때까지 차례 진행
  - each player shows their hand  #= 각자 자기 손패를 공개하기
  - players with highest worth gain dawn_gold gold  #= 몸값이 가장 높은 플레이어가 금화를 dawn_gold만큼 얻기
  - move all hands and discards and attic to deck  #= 모든 손패와 버린 카드 더미와 다락을 덱에 넣기
  - only player with lowest gold goes next  #= 금화가 가장 낮은 단독 플레이어가 시작하기

turn:  #= 차례:
  - draw 1  #= 1장 뽑기
  - play 1  #= 1장 내기

end: any player's gold >= goal  #= 종료: 어느 플레이어의 금화 >= goal
score: gold  #= 점수: 금화

#ko 봇은 동틀 녘이 가까울수록 값진 카드를 남기려고 합니다.
#en The nearer the dawn, the more a bot likes to keep a card of high value.
bots:  #= 봇:
  hand: value * (0.1 + 0.3 * (count of deck < 2 * seats))  #= 손패: 값 * (0.1 + 0.3 * (덱의 장수 < 2 * 인원수))
  cover: 0.4  #= 은신: 0.4
