# 조선의주인의 다음 판을 만들어 본 예입니다. 원작자의 것이 아니라 이 키트에서 지었고, 달라진 곳마다 ★가 있습니다. docs/joseon-next.ko.md
# A next version of Master of Joseon, as an example: this kit's, not its designer's. ★ marks each change. docs/joseon-next.md
# [원작 source] 원작자가 정한 값 / the designer's own    [키트 ours] 이 키트가 정한 값 / chosen for this kit
format: 1
title: {ko: 조선의주인 다음 판, en: Master of Joseon Next}
version: "0.2"
theme: joseon  # 레이아웃이 없는 새 덱의 모양 / the look of a new deck that has no layout
languages: [ko, en]
engine: rules.yaml
players: {min: 2, max: 5}    # ★ 5
age: 10                      # [키트 ours]
minutes: {min: 30, max: 60}  # [키트 ours] 어림값 / an estimate
rounds: {min: 9, max: 20}    # ★ 6
supplies: {ko: 명성을 표시할 동전이나 단추(한 사람당 하나), en: "A coin or a button for each player, to mark fame"}
credits:
  ko: >-
    조선의주인의 저작권은 원작자에게 있습니다. 이 키트는 원작자가 이름을 밝히지 않고 공개한 테스트판 소개 글을 따랐습니다.
    직업별 장수, 의뢰 대부분, 이야기 글, 보충 규칙, 영어 번역과 다음 판에서 달라진 것은 이 키트에서 지었습니다.
  en: >-
    Master of Joseon (조선의주인) belongs to its designer. This kit follows their public, unsigned description of the
    test version. The number of each job, most quests, the stories, the rulings, the English and all that is new in this version are this kit's own.

rules:
  win_fame: 14            # [원작 source] 이기는 명성 / fame that wins
  start_fame: 0           # [키트 ours] 시작 명성 / fame at the start
  start_hand: 4           # [원작 source] 처음 받는 인재 카드 / talents dealt to each player
  open_quests: 3          # [원작 source] 펼쳐 두는 방문 카드 / quests that lie face up
  actions_per_turn: 2     # ★ 6
  dark_cost: 1            # [원작 source] 어둠의무사를 오픈할 때 잃는 명성 / fame lost for opening dark cards
  crown_fame: 8           # [원작 source] 임금/간신 카드에 필요한 명성 / fame needed for the crown
  spend_officials: false  # [키트 ours] true: 능력을 쓴 신하를 버림 / true discards an official after use
  hand_limits:            # [원작 source] 명성 from~to일 때의 손패 한도 / hand limit at fame from..to
    - {from: 0, to: 2, cards: 4}
    - {from: 3, to: 7, cards: 5}
    - {from: 8, to: 11, cards: 6}
    - {from: 12, cards: 7}

# total: 의도한 장수. 실제 장수와 다르면 알려 줍니다. / The size you intend; you are told when the deck differs.
decks:  # [원작 source]
  talents:
    name: {ko: 인재 카드, en: Talents}
    total: 98  # ★ 1, 2
  quests:
    name: {ko: 방문 카드, en: Quests}
    total: 30
  treasures:
    name: {ko: 보물 카드, en: Treasures}
    total: 12  # ★ 3
  crown:
    name: {ko: 임금/간신 카드, en: Crown}
    total: 1
    two_sided: true
  boards:
    name: {ko: 개인 명성판, en: Fame boards}
    total: 5  # ★ 5
    two_sided: true
  # 여기부터는 [키트 ours]
  reference:
    name: {ko: 요약 카드, en: Reference cards}
  events:  # ★ 4
    name: {ko: 사건 카드, en: Events}
