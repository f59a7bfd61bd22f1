# 조선의주인의 규칙. 고치면 카드, 규칙서, 봇이 함께 바뀝니다. 고치는 예: docs/joseon-next.ko.md, 쓰는 법: docs/rules.ko.md
# The rules of Master of Joseon. Edit them, and cards, rulebooks and bots follow. See docs/joseon-next.md and rules.md.
# ◇ 이 키트의 보충 규칙 / a ruling of this kit's.    지금 규칙을 문장으로 보기 / read it all back: kitgen explain joseon
format: 1
family: joseon  # 카드 그림과 규칙서 / its drawn cards and rulebooks

zones:
  deck: {name: {ko: 인재 더미, en: talent deck}, cards: talents, refill: discards}
  discards: {name: {ko: 버린 인재 더미, en: talent discards}}
  hand:
  open: {name: {ko: 오픈 카드, en: open cards}, per: player}
  quest_deck: {name: {ko: 방문 더미, en: quest deck}, cards: quests, seen_by: nobody, refill: quest_discards}
  quests: {name: {ko: 펼친 의뢰, en: open quests}}
  quest_discards: {name: {ko: 버린 방문 더미, en: quest discards}}
  treasure_deck: {name: {ko: 보물 더미, en: treasure deck}, cards: treasures, seen_by: nobody, refill: treasure_discards}
  treasures: {name: {ko: 보물, en: treasures}, per: player}
  treasure_discards: {name: {ko: 버린 보물 더미, en: treasure discards}}
  court: {name: {ko: 조정, en: court}, cards: crown}  # 아직 주인이 없을 때 / until somebody takes it
  throne: {name: {ko: 왕좌, en: throne}, per: player}

counters:  # _로 시작하면 화면과 규칙서에 보이지 않습니다. / One that starts with _ is shown nowhere.
  fame: {name: {ko: 명성, en: fame}, starts: start_fame}  # ◇ 0 아래로 내려가지 않음 / never below 0
  actions: {name: {ko: 남은 행동, en: actions left}, per: game}
  _paid: {name: {ko: 이번 차례에 치른 대가, en: dark costs paid this turn}, resets: turn}
  _passes: {name: {ko: 행동 없이 지난 차례, en: turns without an action}, per: game}
  _replaced: {name: {ko: 그동안 바꾼 의뢰, en: quests replaced meanwhile}, per: game}

terms:
  hand_limit: {name: {ko: 손패 한도, en: hand limit}, is: hand_limits of fame}
  king: {name: {ko: 왕권, en: royal power}, is: no}
  able: my fame >= needs_fame

setup:
  - deal start_hand
  - move open_quests from quest_deck to quests

turn:
  - set actions to actions_per_turn
  - gain 1 _passes
  - until actions = 0:
      # 보물은 행동하기 전에 쓰고, 행동으로 치지 않습니다. / Treasures come before an action, and cost none.
      - while my treasures is not empty:
          - either:
              - - use 1 from my treasures to treasure_discards
                - settle
              - {name: {ko: 보물 쓰지 않기, en: Use no treasure}, do: stop}
      - first:
          - - either:
                - name: {ko: 오픈하기, en: Open}
                  do:
                    - move 1 from my hand to my open as first
                    - dark-cost if first is dark
                    # 같은 직업끼리. 어둠의무사끼리, 신하끼리는 섞어도 됩니다. / One job, or any dark cards, or any officials.
                    - move: any from my hand to my open
                      where: group = group of first and (group != common or name = name of first or it is wild)
                      text:
                        ko: 같은 분류의 카드를 원하는 만큼 더 오픈합니다. 일반무사는 처음 카드와 직업이 같거나 만능 카드여야 합니다.
                        en: Open any more cards of the same group. A common card must have the first card's job, or be wild.
                - name: {ko: 의뢰 처리하기, en: Do a quest}
                  do:
                    - choose 1 from quests as quest
                    - pay needs of quest from my open
                    - reward
                - name: {ko: 능력 사용하기, en: Use an ability}
                  do: use 1 from my hand to discards where group != official and able
                # ◇ 능력을 쓴 신하는 오픈합니다. / An official who has acted lies open, unless spend_officials.
                - name: {ko: 신하 부리기, en: Use an official}
                  if: king and not spend_officials
                  do: use 1 from my hand or my open to my open where official and able
                - name: {ko: 신하 부리기, en: Use an official}
                  if: king and spend_officials
                  do: use 1 from my hand or my open to discards where official and able
            - lose 1 actions
            - set _passes to 0
            - set _replaced to 0
          # ◇ 할 수 있는 행동이 없을 때만 / Only when no action is possible.
          - {name: {ko: 차례 넘기기, en: Pass}, do: set actions to 0}
      - settle
  - fill my hand to hand_limit
  - if _passes = seats:
      - new-quests

effects:
  # 차례에서 쓰는 절차 / What the turn uses
  dark-cost:  # ◇ 한 차례에 한 번만 / once in a turn
    name: {ko: 어둠의 대가, en: The dark cost}
    if: _paid = 0
    do: [lose dark_cost fame, set _paid to 1]
  reward:
    name: {ko: 보상 받기, en: Take the reward}
    do:
      - gain reward.fame of quest fame
      - move reward.treasure of quest from treasure_deck to my treasures
      - move quest to quest_discards
      - fill quests to open_quests from quest_deck
  settle:  # ◇ 행동이나 보물 하나를 마칠 때마다 / after each action and each treasure
    name: {ko: 승리와 왕좌 확인, en: Look for a winner and a king}
    do:
      - if highest fame of players >= win_fame:
          - player with highest fame wins
      - if highest fame of players >= crown_fame:
          - each (only player with highest fame) where throne is empty:
              - move court and all thrones to their throne
              - choose side of it
              - play it
  new-quests:  # ◇ 모두가 잇달아 넘겼을 때 / after a whole round of passes
    name: {ko: 의뢰 갈기, en: New quests}
    do:
      - note jam
      - set _passes to 0
      - gain count of quests _replaced
      - nobody wins if _replaced >= count of (quests and quest_deck and quest_discards)
      - move quests to quest_discards
      - fill quests to open_quests from quest_deck

  # 카드가 `effect:`로 고르는 효과. {cards}는 그 카드에 적힌 값입니다.
  # What a card names as its `effect:`. {cards} is the value that the card gives.
  take-open:
    with: &cards {cards: {name: 장수, default: 1, least: 1, most: 99}}
    target: opponent
    do: take {cards} from target's open to my open
  take-hand:
    with: *cards
    target: opponent
    do:
      - take {cards} from target's hand
      - bots like 0.05
  take-treasure:
    with: *cards
    target: opponent
    do: take {cards} from target's treasures to my treasures
  take-fame:
    with: &fame {fame: {name: 명성, default: 1, least: 1, most: 100}}
    target: opponent
    do: take {fame} fame from target
  lose-fame:
    with: *fame
    target: opponent
    do: target loses {fame} fame
  discard-any:
    with: *cards
    text:
      ko: 상대 한 명의 카드 {cards}장을 버립니다. 오픈 카드는 골라서, 손패는 보지 않고 뽑습니다.
      en: "Discard {cards} of one opponent's cards: open ones by choice, from their hand unseen."
    target: opponent
    do: discard {cards} from target's open or target's hand
  discard-hand:
    with: *cards
    target: opponent
    do: discard {cards} from target's hand
  reveal-hand:
    with: *cards
    text:
      ko: 상대 한 명의 손패 {cards}장을 보지 않고 뽑아 그 가문이 오픈하게 합니다.
      en: One opponent opens {cards} hand {cards|card|cards} that you pick unseen, at the usual cost.
    target: opponent
    do:
      - move {cards} from target's hand to target's open
      - if: them has dark and dark_cost > 0
        target: [dark-cost]
  draw:
    with: *cards
    text: {ko: "손패 한도와 상관없이 인재 카드 {cards}장을 뽑습니다.", en: "Draw {cards} {cards|talent|talents}, even past your hand limit."}
    do:
      - draw {cards}
      - bots like 0.2
  search:
    with: *cards
    do:
      - move {cards} chosen from deck to my open
      - text: {ko: 어둠의무사를 고르면 명성을 잃습니다., en: Dark ones cost fame as usual.}
        if: them has dark and dark_cost > 0
        do: dark-cost
      - shuffle deck
  gain-fame:
    with: *fame
    do: gain {fame} fame
  any-quest:
    text:
      ko: 직업은 따지지 않고, 이 카드를 뺀 오픈 카드의 장수만 맞춰 의뢰 하나를 처리합니다.
      en: Do a quest with the right number of your other open cards, whatever their jobs.
    do:
      - choose 1 from quests where total needs > 0 as quest
      - pay total needs of quest from my open
      - reward
  purge:
    text:
      ko: 직업 하나를 지목합니다. 모든 상대는 그 직업의 오픈 카드를 전부 버립니다.
      en: Name a job. Every opponent discards all their open cards of that job.
    do:
      - choose name from opponents' open
      - each opponent:
          - discard all from their open where name = choice
  extra-action:
    with: {actions: {name: 행동, default: 1, least: 1, most: 9}}
    text: {ko: "이번 차례에 행동을 {actions}번 더 합니다.", en: "Take {actions} more {actions|action|actions} this turn."}
    do: gain {actions} actions
  block:  # ◇ 신하의 능력은 막지 못합니다. / An official can't be blocked.
    with: &job {job: {name: 직업, card_of: talents}}
    text: {ko: "손에서 버려, 나를 노린 {job}를 막습니다.", en: "Discard this from your hand to block a {job} aimed at you."}
    when: targeted
    while: hand
    if: it is {job} and it is not official and group != official and able
    cost: discard this card
    do: cancel
  wild:
    text:
      ko: 신하를 뺀 어느 직업이든 대신합니다. 손에서는 그 능력을 쓰고, 오픈하면 의뢰에만 씁니다.
      en: "Stands for any job but an official: in your hand for its ability, when open for a quest."
    counts_as: group != official
    if: group != official and able
  spend-for-fame:  # 이 카드도 장수에 듭니다. / The card that is used is one of them.
    with: {<<: [*cards, *fame]}
    text:
      ko: 손에 든 {owner} {cards}장을 한꺼번에 버리고 명성 {fame}을 얻습니다.
      en: Discard {cards} {owner} {cards|card|cards} from your hand to gain {fame} fame.
    cost: discard {cards} - 1 copies
    do: gain {fame} fame
  change-job:
    with: *job
    text: {ko: "내 오픈 카드 한 장을 {job}로 바꿉니다.", en: "One of your open cards becomes a {job}."}
    do:
      - choose 1 from my open
      - change it into {job}
  hand-limit:
    with: *cards
    while: treasures
    do: raise hand_limit by {cards}
  hold-fame:  # ◇ 잃거나 빼앗기지 않습니다. / It can't be lost or taken.
    with: *fame
    while: treasures
    do: raise fame by {fame}
  nothing:
  use-officials:
    text: {ko: "{words.groups.official}의 능력을 쓸 수 있습니다.", en: You may use the abilities of officials.}
    while: throne
    do: set king to yes
  buy-hands:
    with: *cards
    text:
      ko: 이 면을 고를 때 한 번, 상대들의 손패에서 모두 합쳐 {cards}장을 보지 않고 뽑아 내 앞에 오픈합니다. 이때는 명성을 잃지 않습니다.
      en: >-
        Once, as you choose this side, take {cards} {cards|card|cards} in all, unseen, from opponents' hands and lay
        {cards|it|them} open as yours. This costs no fame.
    do: take {cards} from opponents' hands to my open

score: fame

# 봇이 치는 값. 명성 1이 1입니다. / What things are worth to bots, where 1 fame is 1.
bots:
  hand: 0.05 + 0.6 * wild
  open: 0.2 + 0.35 * wild
  treasures: 0.4
  throne: (side = king) * count of (my hand and my open)(official)
  actions: 1

names:
  quest: {ko: 그 의뢰, en: quest}
  first: {ko: 처음 오픈한 카드, en: first card}
  name: {ko: 직업, en: job}
  common: {ko: 일반무사, en: common}
  dark: {ko: 어둠의무사, en: dark}
  official: {ko: 임금의신하, en: official}
  reward.fame: {ko: 보상 명성, en: reward in fame}
  reward.treasure: {ko: 보상 보물, en: reward in treasures}

# 여기부터는 game.yaml과 카드 파일에 적을 수 있는 것 / From here on: what game.yaml and the card files may hold
rules:
  win_fame: {name: {ko: 승리 명성}, least: 1, most: 100}
  start_fame: {name: {ko: 시작 명성}, default: 0, most: 100}
  start_hand: {name: {ko: 시작 손패}, most: 99}
  open_quests: {name: {ko: 공개 방문}, least: 1, most: 1000}
  actions_per_turn: {name: {ko: 행동 수, en: actions a turn}, default: 1, least: 1, most: 9}
  dark_cost: {name: {ko: 어둠의 대가}, most: 100}
  crown_fame: {name: {ko: 왕위 명성}, most: 1000}
  spend_officials: {name: {ko: 관리 소모}, default: no}
  hand_limits: {name: {ko: 손패 한도}, rows: {cards: {least: 1, most: 99}}}
fields:
  talents:
    group: {name: {ko: 분류}, one_of: [common, dark, official], default: common}
    needs_fame: {name: {ko: 필요 명성, en: fame needed}, default: 0, most: 1000}
    flavor: &flavor {name: {ko: 대사}, holds: text}
  quests:
    needs: {name: {ko: 필요}, also: 조건, counts_of: talents}
    reward: {name: {ko: 보상}, parts: {fame: {name: 명성, most: 100}, treasure: {name: 보물, most: 99}}}
  treasures: {flavor: *flavor}
  crown: {side: {name: {ko: 면}, holds: word, one_of: [king, traitor]}, flavor: *flavor}
  boards:
for_show: [quests.text, boards, reference, chips, large-boards]
reference: no  # 이 게임은 요약 카드가 따로 있습니다. / It has its own reference card.
levers:
  {length: win_fame, seats: start_hand, luck: open_quests, lead: hand_limits, choice: hand_limits, jam: open_quests,
   chose: crown_fame, shown: needs}
