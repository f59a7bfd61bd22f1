# 카드에 인쇄되는 문구. {cards}, {fame}, {job}은 그 능력에 적힌 값으로 채워집니다.
# The words on the cards. {cards}, {fame} and {job} are filled from the ability; {owner} is its card.
effects:
  take-open:
    ko: 상대 한 명이 오픈한 카드 {cards}장을 골라 내 오픈 카드로 가져옵니다.
    en: Move {cards} open {cards|card|cards} from one opponent to your own open cards.
  take-hand:
    ko: 상대 한 명의 손패에서 {cards}장을 보지 않고 뽑아 내 손에 넣습니다.
    en: Take {cards} {cards|card|cards}, unseen, from one opponent's hand into yours.
  take-treasure:
    ko: 상대 한 명의 보물 {cards}장을 골라 가져옵니다.
    en: Take {cards} {cards|treasure|treasures} of your choice from one opponent.
  take-fame:
    ko: 상대 한 명에게서 명성 {fame}을 빼앗아 옵니다.
    en: Take {fame} fame from one opponent.
  lose-fame:
    ko: 상대 한 명이 명성 {fame}을 잃습니다.
    en: One opponent loses {fame} fame.
  discard-any:
    ko: 상대 한 명의 손패나 오픈 카드 중 내가 정한 {cards}장을 버립니다.
    en: Discard {cards} {cards|card|cards} from one opponent's hand or open cards, as you choose.
  discard-hand:
    ko: 상대 한 명의 손패에서 보지 않고 뽑은 {cards}장을 버립니다.
    en: Discard {cards} {cards|card|cards}, unseen, from one opponent's hand.
  reveal-hand:
    ko: 상대 한 명의 손패에서 {cards}장을 뽑아 그 가문 앞에 오픈합니다.
    en: Pick {cards} {cards|card|cards} from one opponent's hand and lay {cards|it|them} open in that clan.
  draw:
    ko: 손패 한도와 상관없이 인재 카드 {cards}장을 뽑습니다.
    en: Draw {cards} {cards|talent|talents}, even past your hand limit.
  search:
    ko: 인재 더미를 보고 {cards}장을 골라 내 앞에 오픈한 뒤, 더미를 섞습니다.
    en: Search the talent deck for {cards} {cards|card|cards}, lay {cards|it|them} open, then shuffle.
  gain-fame:
    ko: 명성 {fame}을 얻습니다.
    en: Gain {fame} fame.
  any-quest:
    ko: 직업은 따지지 않고 오픈 카드의 장수만 맞춰 의뢰 하나를 처리합니다.
    en: Do a quest with the right number of open cards, whatever their jobs.
  purge:
    ko: 직업 하나를 지목합니다. 모든 상대는 그 직업의 오픈 카드를 전부 버립니다.
    en: Name a job. Every other clan discards all its open cards of that job.
  extra-action:
    ko: 이번 차례에 행동을 {actions}번 더 합니다.
    en: Take {actions} more {actions|action|actions} this turn.
  block:
    ko: 나를 노린 {job}의 능력을 막습니다.
    en: Block a {job} aimed at you.
  wild:
    ko: "{words.groups.official}를 뺀 어느 직업이든 대신합니다. 손에서도, 오픈해서도 쓸 수 있습니다."
    en: Stands for any job but an official, in your hand or open.
  spend-for-fame:
    ko: 손에 든 {owner} {cards}장을 한꺼번에 버리고 명성 {fame}을 얻습니다.
    en: Discard {cards} {owner} {cards|card|cards} from your hand to gain {fame} fame.
  change-job:
    ko: 내 오픈 카드 한 장을 {job}로 바꿉니다.
    en: One of your open cards becomes a {job}.
  hand-limit:
    ko: 손패 한도가 {cards}장 늘어납니다.
    en: Your hand limit is {cards} higher.
  hold-fame:
    ko: 내 명성에 {fame}을 더합니다.
    en: Counts as {fame} fame for you.
  nothing:
    ko: 아무 효과도 없습니다.
    en: It does nothing.
  use-officials:
    ko: "{words.groups.official}의 능력을 쓸 수 있습니다."
    en: You may use the abilities of officials.
  buy-hands:
    ko: 이 면을 고를 때 한 번, 상대들의 손패에서 모두 합쳐 {cards}장을 뽑아 내 앞에 오픈합니다. 이때는 명성을 잃지 않습니다.
    en: >-
      Once, as you choose this side, take {cards} {cards|card|cards} in all from opponents' hands and lay
      {cards|it|them} open as yours. This costs no fame.

groups:
  common: {ko: 일반무사, en: Common}
  dark: {ko: 어둠의무사, en: Dark}
  official: {ko: 임금의신하, en: Official}

# 카드 아래쪽의 안내 / the note at the foot of a card
notes:
  dark:
    ko: 오픈하면 명성 −{dark_cost}
    en: Opening costs {dark_cost} fame
  official:
    ko: "{king}만 사용 · 오픈해도 능력 유지"
    en: "{king} only · also acts when open"
  spent: {ko: 쓰고 나면 버립니다, en: Discard after use}
  marker: {ko: 그 카드 위에 둡니다, en: Lay it on that card}
  kept: {ko: 가지고 있는 동안 적용, en: While you hold it}

labels:
  treasure: {ko: 보물, en: Treasure}
  fame: {ko: 명성, en: Fame}
  needs: {ko: 필요한 인재, en: Needs}
  reward: {ko: 보상, en: Reward}
  blocked-by: {ko: "막는 직업: **{blocked_by}**", en: "Blocked by: **{blocked_by}**"}
  needs-fame: {ko: "명성 {needs_fame} 이상", en: "Needs {needs_fame} fame"}
  crown: {ko: "명성 {crown_fame} 이상인 단독 선두가 가져갑니다", en: "Goes to a sole leader with {crown_fame}+ fame"}
  crown-from: {ko: "명성 {crown_fame}부터 {decks.crown.name}", en: "{decks.crown.name} from {crown_fame} fame"}
  hand: {ko: "손패 {limit}", en: "Hand {limit}"}
  band: {ko: "명성 {span}: 손패 한도 **{limit}장**", en: "Fame {span}: hand limit **{limit}**"}
  clan: {ko: 가문, en: Clan}
  win: {ko: 승리, en: Win}
  turn-over: {ko: "명성 {other_side}는 반대쪽", en: "Turn over for {other_side}"}

rewards:
  fame: {ko: "명성 +{amount}", en: "{amount} fame"}
  treasure: {ko: "보물 {amount}장", en: "{amount} {amount|treasure|treasures}"}

# 요약 카드와 큰 명성판 / the reference card and the large board
reference:
  goal: {ko: "**명성 {win_fame}**에 먼저 이르면 승리", en: "First to **{win_fame} fame** wins"}
  treasures: {ko: "원하면 **보물**을 먼저 씁니다", en: "Use any **treasures** you like"}
  action: {ko: "**행동 하나**를 합니다", en: "Take **one action**"}
  open:
    ko: "**오픈** {words.groups.common} 한 직업, 또는 {words.groups.dark}끼리, {words.groups.official}끼리"
    en: "**Open** one common job, any dark cards, or any officials"
  open-at-a-cost:
    ko: "**오픈** {words.groups.common} 한 직업, {words.groups.official}끼리, 또는 {words.groups.dark}끼리(명성 −{dark_cost})"
    en: "**Open** one common job, officials, or dark cards (−{dark_cost} fame)"
  quest: {ko: "**의뢰** 오픈 카드를 버리고 보상 받기", en: "**Do a quest** with your open cards"}
  ability: {ko: "**능력** 손패 한 장을 버리고 능력 쓰기", en: "**Use an ability** from your hand"}
  draw: {ko: "**손패 한도**까지 채웁니다", en: "Draw up to your **hand limit**"}
  hand: {ko: 손패, en: Hand}
  defence: {ko: "{attacker} ← **{job}**", en: "{attacker} ← **{job}**"}
  defences: {ko: "공격 ← **막는 직업**", en: "Attacker ← **blocker**"}
  crown: {ko: "**{decks.crown.name}** 명성 {crown_fame} 이상 단독 선두", en: "**{decks.crown.name}:** sole leader with {crown_fame}+ fame"}

# 규칙서의 그림 / the rulebook's diagram
figure:
  middle: {ko: 테이블 가운데, en: The middle of the table}
  seat: {ko: 각자의 앞, en: In front of each player}
  open-quests: {ko: "펼친 의뢰 {open_quests}장", en: "{open_quests} open {open_quests|quest|quests}"}
  board: {ko: "명성 {start_fame}에서 시작", en: "Start at {start_fame} fame"}
  hand: {ko: "손패 {start_hand}장", en: "A hand of {start_hand}"}
  open-cards: {ko: 오픈한 카드를 놓을 자리, en: Room for open cards}
  treasures: {ko: 보물을 놓을 자리, en: Room for treasures}
rule-names:
  win_fame: {ko: 승리에 필요한 명성, en: Fame to win}
  start_fame: {ko: 시작 명성, en: Fame at the start}
  start_hand: {ko: 처음 받는 손패, en: Starting hand}
  open_quests: {ko: 펼쳐 두는 의뢰, en: Quests face up}
  actions_per_turn: {ko: 한 차례의 행동 수, en: Actions in a turn}
  dark_cost: {ko: 어둠의무사를 오픈할 때 잃는 명성, en: Fame lost for opening dark cards}
  crown_fame: {ko: 임금/간신 카드에 필요한 명성, en: Fame for the crown}
  spend_officials: {ko: 능력을 쓴 신하를 버림, en: Officials are discarded after use}
  hand_limits: {ko: 손패 한도, en: Hand limits}
  from: {ko: 최소 명성, en: from fame}
  to: {ko: 최대 명성, en: to fame}
  cards: {ko: 장수, en: cards}
