#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다. 누가 낸 카드인지 알 수 있게 각자 자기 앞에 냅니다.
#en Where cards lie. Everyone plays in front of themselves, so that it is clear whose card wins.
zones:  #= 구역:
  deck: {cards: cards}  #= 덱: {카드: cards}
  hand:  #= 손패:
  table: {per: player}  #= 앞자리: {단위: 플레이어}
  won: {name: {ko: 딴 카드 더미, en: trick pile}, per: player}  #= 딴 카드 더미: {단위: 플레이어}

counters:  #= 수치:
  led: {name: {ko: 선 무늬, en: suit led}, per: game, holds: suit, resets: round}  #= 선 무늬: {단위: 게임, 내용: suit, 초기화: 라운드}

#ko 자주 쓰는 값에 이름을 붙입니다.
#en Names for amounts that the rules use.
terms:  #= 용어:
  taken: {name: {ko: 받은 벌점, en: penalty taken}, is: total penalty of my won}  #= 받은 벌점: {이름: 받은 벌점, 값: 내 딴 카드 더미의 벌점 합}
  force: {name: {ko: 트릭 세기, en: trick strength}, is: total _strength of my table(suit = led)}  #= 트릭 세기: {이름: 트릭 세기, 값: 내 앞자리(무늬 = 선 무늬)의 세기 합}

setup:  #= 준비:
  - deal 13  #= 13장씩 나눠 주기
  - player where hand has clubs-2 goes next  #= 손패에 clubs-2가 있는 플레이어가 시작하기

#ko 한 라운드가 한 트릭입니다.
#en A round is one trick.
round:  #= 라운드:
  - turns  #= 차례 진행
  - player with highest force:  #= 트릭 세기가 가장 높은 플레이어마다:
      - take all tables to their won  #= 모든 앞자리를 자기 딴 카드 더미로 가져오기
      - go next  #= 시작하기

#ko 위에서부터 보아, 낼 카드가 있는 첫 줄을 따릅니다.
#en Of the lines under `first`, the first one that lets you play a card holds.
turn:  #= 차례:
  - if all tables is empty:  #= 모든 앞자리가 비었으면:
      - first:  #= 가능한 첫 번째:
          - play 1 to my table where it is clubs-2  #= clubs-2 1장을 내 앞자리에 내기
          - play 1 to my table where suit != hearts or any player's taken > 0  #= (무늬 != 하트 또는 어느 플레이어의 받은 벌점 > 0)인 카드 1장을 내 앞자리에 내기
          - play 1 to my table  #= 1장을 내 앞자리에 내기
      - set led to suit of card in my table  #= 선 무늬를 내 앞자리의 카드의 무늬로 정하기
  - else:  #= 아니면:
      - first:  #= 가능한 첫 번째:
          - play 1 to my table where suit = led  #= 무늬가 선 무늬인 카드 1장을 내 앞자리에 내기
          - play 1 to my table where round > 1 or penalty = 0  #= (라운드 > 1 또는 벌점 = 0)인 카드 1장을 내 앞자리에 내기
          - play 1 to my table  #= 1장을 내 앞자리에 내기

end: every hand is empty  #= 종료: 모든 손패가 비었음
score:  #= 점수:
  - if taken = 26: 26  #= 받은 벌점이 26이면: 26
  - if any opponent's taken = 26: 0  #= 어느 상대의 받은 벌점이 26이면: 0
  - else: 26 - taken  #= 아니면: 26 - 받은 벌점

names:  #= 이름들:
  _strength: {ko: 세기, en: strength}
  penalty: {ko: 벌점, en: penalty}

#ko 봇은 트릭을 딸 것 같으면 낮은 카드를, 아니면 높고 벌점이 큰 카드를 내려고 합니다.
#en A bot plays low where its card might win the trick, and else gets rid of high cards and penalties.
bots:  #= 봇:
  table: (_strength + penalty) * (1 - 2 * (all tables is empty or suit = led and _strength > highest force of players))  #= 앞자리: (세기 + 벌점) * (1 - 2 * (모든 앞자리가 비었음 또는 무늬 = 선 무늬 그리고 세기 > 플레이어의 트릭 세기 최댓값))
