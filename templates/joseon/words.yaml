# 카드에 인쇄되는 문구. 능력의 문장은 data/joseon/rules.yaml의 효과에서 만들어집니다.
# The words on the cards. An ability's sentence comes from its effect in data/joseon/rules.yaml.
groups:
  common: {ko: 일반무사, en: Common}
  dark: {ko: 어둠의무사, en: Dark}
  official: {ko: 임금의신하, en: Official}

# 카드 아래쪽의 안내 / the note at the foot of a card
notes:
  dark:
    ko: 오픈하면 몇 장이든 명성 −{dark_cost}
    en: Opening any number costs {dark_cost} fame
  official:
    ko: "{king}만 사용 · 쓴 뒤 오픈해 두고 또 사용"
    en: "{king} only · stays open, and acts again"
  official-spent:
    ko: "{king}만, 오픈해서도 사용 · 쓰면 버림"
    en: "{king} only · from hand or open, once"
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
  band: {ko: "명성 {reach}: 손패 한도 **{limit}장**", en: "Fame {reach}: hand limit **{limit}**"}
  clan: {ko: 가문, en: Clan}
  win: {ko: 승리, en: Win}
  turn-over: {ko: "명성 {other_side}는 반대쪽", en: "Turn over for {other_side}"}

rewards:
  fame: {ko: "명성 +{amount}", en: "{amount} fame"}
  treasure: {ko: "보물 {amount}장", en: "{amount} {amount|treasure|treasures}"}

# 게임이 끝나는 조건이 여럿일 때, 각 조건의 머리말 / where the game can end in several ways, what each starts with
ends:
  fame:
    ko: "행동이나 보물 하나를 마쳤을 때 **명성이 {win_fame} 이상**인 가문은 곧바로 승리합니다."
    en: "A clan wins as soon as an action or a treasure leaves it with **{win_fame} fame or more.**"
  setup: {ko: 게임 준비 중, en: In the set-up}
  round: {ko: 라운드 진행 중, en: In each round}
  turn: {ko: 내 차례 중, en: In your turn}

# 요약 카드와 큰 명성판 / the reference card and the large board
reference:
  goal: {ko: "**명성 {win_fame}**에 먼저 이르면 승리", en: "First to **{win_fame} fame** wins"}
  goal-and-more:
    ko: "**명성 {win_fame}**이면 승리 · 다른 종료 조건은 규칙서"
    en: "**{win_fame} fame** wins; the rulebook has other ways to end"
  other-goal: {ko: 승리 조건은 규칙서 참고, en: The rulebook says who wins}
  treasures: {ko: "원하면 **보물**을 먼저 씁니다", en: "Use any **treasures** you like"}
  action: {ko: "**행동 하나**를 합니다", en: "Take **one action**"}
  actions: {ko: "**행동 {actions_per_turn}번**을 합니다", en: "Take **{actions_per_turn} actions**"}
  open:
    ko: "**오픈** {words.groups.common} 한 직업, 또는 {words.groups.dark}끼리, {words.groups.official}끼리"
    en: "**Open** one common job, any dark cards, or any officials"
  open-at-a-cost:
    ko: "**오픈** {words.groups.common} 한 직업, {words.groups.official}끼리, 또는 {words.groups.dark}끼리(명성 −{dark_cost})"
    en: "**Open** one common job, officials, or dark cards (−{dark_cost} fame)"
  quest: {ko: "**의뢰** 오픈 카드를 버리고 보상 받기", en: "**Do a quest** with your open cards"}
  ability: {ko: "**능력** 손패 한 장을 버리고 능력 쓰기", en: "**Use an ability:** discard a hand card"}
  official: {ko: "**신하** {king}만 사용, 쓴 뒤 오픈", en: "**Use an official** ({king}); it stays open"}
  official-spent: {ko: "**신하** {king}만 사용, 쓴 뒤 버림", en: "**Use an official** ({king}); discard it"}
  draw: {ko: "**손패 한도**까지 채웁니다", en: "Draw up to your **hand limit**"}
  # rules.yaml에 새로 넣거나 고친 단계 / a step that is new or changed in rules.yaml
  named: {ko: "**{name}** {line}", en: "**{name}:** {line}"}
  unnamed: "{line}"
  each-action: {ko: "행동마다: {line}", en: "With each action: {line}"}
  named-elsewhere: {ko: "**{name}** 규칙서 참고", en: "**{name}:** see the rulebook"}
  elsewhere: {ko: 규칙서의 ‘차례 진행’ 참고, en: See “Your turn” in the rulebook}
  round: {ko: 라운드마다, en: Each round}
  always: {ko: 언제나, en: At any time}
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
