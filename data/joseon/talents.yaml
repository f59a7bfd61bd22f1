# 인재 카드. 카드의 문장은 effect와 그 옆의 숫자로 만들어집니다. effect 목록: docs/joseon.ko.md
# Talents. A card's sentence is made from its effect and the numbers beside it. All effects: docs/joseon.md
# count(장수)는 이 키트가 정한 값, 나머지 숫자는 원작의 값입니다. / Each count is ours; the other numbers are the source's.

# 일반무사 / common
- id: martial-artist
  name: {ko: 무도가, en: Martial Artist}
  group: common
  count: 10
  abilities:
    - {name: {ko: 굴복, en: Subdue}, effect: take-open, cards: 1}

- id: swordsman
  name: {ko: 검객, en: Swordsman}
  group: common
  count: 11
  abilities:
    - {name: {ko: 불침, en: Vigil}, effect: block, job: assassin}

- id: archer
  name: {ko: 궁사, en: Archer}
  group: common
  count: 11
  abilities:
    - {name: {ko: 방범, en: Night Watch}, effect: block, job: thief}

- id: monk
  name: {ko: 승려, en: Monk}
  group: common
  count: 9
  abilities:
    - {name: {ko: 방첩, en: Unmask}, effect: block, job: spy}

- id: scholar
  name: {ko: 선비, en: Scholar}
  group: common
  count: 9
  abilities:
    - {name: {ko: 설득, en: Persuade}, effect: take-hand, cards: 1}

- id: storyteller
  name: {ko: 재담꾼, en: Storyteller}
  group: common
  count: 5
  abilities:
    - {name: {ko: 유언비어, en: Rumour}, effect: lose-fame, fame: 1}
    - {name: {ko: 해명, en: Rebuttal}, effect: block, job: storyteller}

- id: lowborn
  name: {ko: 천민, en: Lowborn}
  group: common
  count: 12
  abilities:
    - {name: {ko: 면천, en: Emancipation}, effect: spend-for-fame, cards: 3, fame: 1}

- id: wanderer
  name: {ko: 떠돌이무사, en: Wanderer}
  group: common
  count: 5
  abilities:
    - {name: {ko: 만능, en: Any Trade}, effect: wild}

# 어둠의무사 / dark
- id: thief
  name: {ko: 도둑, en: Thief}
  group: dark
  count: 3
  abilities:
    - {name: {ko: 투절, en: Theft}, effect: take-treasure, cards: 1}

- id: assassin
  name: {ko: 자객, en: Assassin}
  group: dark
  count: 5
  abilities:
    - {name: {ko: 암살, en: Assassination}, effect: discard-any, cards: 1}

- id: spy
  name: {ko: 간자, en: Spy}
  group: dark
  count: 4
  abilities:
    - {name: {ko: 첩보, en: Espionage}, effect: reveal-hand, cards: 2}

# 임금의신하 / officials. needs_fame: 능력을 쓰는 데 필요한 명성 / the fame needed to use the ability
- id: executioner
  name: {ko: 망나니, en: Executioner}
  group: official
  count: 1
  needs_fame: 7
  abilities:
    - {name: {ko: 참수, en: Beheading}, effect: discard-hand, cards: 1}

- id: general
  name: {ko: 훈련대장, en: General}
  group: official
  count: 1
  needs_fame: 8
  abilities:
    - {name: {ko: 강제징병, en: Conscription}, effect: draw, cards: 3}

- id: corrupt-official
  name: {ko: 탐관오리, en: Corrupt Official}
  group: official
  count: 1
  needs_fame: 9
  abilities:
    - {name: {ko: 뇌물, en: Bribe}, effect: any-quest}

- id: minister
  name: {ko: 이조판서, en: Minister}
  group: official
  count: 1
  needs_fame: 10
  abilities:
    - {name: {ko: 인사, en: Appointment}, effect: search, cards: 2}

- id: inspector
  name: {ko: 암행어사, en: Secret Inspector}
  group: official
  count: 1
  needs_fame: 11
  abilities:
    - {name: {ko: 비리, en: Scandal}, effect: take-fame, fame: 1}

- id: judge
  name: {ko: 판의금부사, en: High Judge}
  group: official
  count: 1
  needs_fame: 12
  abilities:
    - {name: {ko: 역모, en: Treason}, effect: purge}
