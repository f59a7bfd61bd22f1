#ko 봇은 이 규칙대로 게임하고, 규칙서도 여기서 만들어집니다. 고친 뒤에는 `kitgen explain @NAME@` 명령으로 읽어 보세요.
#en Bots play by these rules, and the rulebook is written from them. After a change, read `kitgen explain @NAME@`.
format: 1

#ko 카드가 놓이는 곳입니다. 누가 낸 카드인지 알 수 있게 각자 자기 앞에 냅니다.
#en Where cards lie. Everyone plays in front of themselves, so that it is clear whose card wins.
zones:
  deck: {cards: cards}
  hand:
  table: {per: player}
  won: {name: {ko: 딴 카드 더미, en: trick pile}, per: player}

counters:
  led: {name: {ko: 선 무늬, en: suit led}, per: game, holds: suit, resets: round}

#ko 자주 쓰는 값에 이름을 붙입니다.
#en Names for amounts that the rules use.
terms:
  taken: {name: {ko: 받은 벌점, en: penalty taken}, is: total penalty of my won}
  force: {name: {ko: 트릭 세기, en: trick strength}, is: total strength of my table(suit = led)}

setup:
  - deal 13
  - player where hand has clubs-2 goes next

#ko 한 라운드가 한 트릭입니다.
#en A round is one trick.
round:
  - turns
  - player with highest force:
      - take all tables to their won
      - go next

#ko 위에서부터 보아, 낼 카드가 있는 첫 줄을 따릅니다.
#en Of the lines under `first`, the first one that lets you play a card holds.
turn:
  - if all tables is empty:
      - first:
          - play 1 to my table where it is clubs-2
          - play 1 to my table where suit != hearts or total penalty of all won > 0
          - play 1 to my table
      - set led to suit of card in my table
  - else:
      - first:
          - play 1 to my table where suit = led
          - play 1 to my table where round > 1 or penalty = 0
          - play 1 to my table

end: every hand is empty
score:
  - if taken = 26: 26
  - if any opponent's taken = 26: 0
  - else: 26 - taken

names:
  strength: {ko: 세기, en: strength}
  penalty: {ko: 벌점, en: penalty}

#ko 봇은 트릭을 딸 것 같으면 낮은 카드를, 아니면 높고 벌점이 큰 카드를 내려고 합니다.
#en A bot plays low where its card might win the trick, and else gets rid of high cards and penalties.
bots:
  table: (strength + penalty) * (1 - 2 * (all tables is empty or suit = led and strength > highest force of players))
