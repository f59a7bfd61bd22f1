# Words that kitgen prints around the cards. A game's own words.yaml can change them, or add a language.
sheet:
  actual-size:
    ko: 실제 크기(100%)로 인쇄하세요. 왼쪽 자는 {mm} mm입니다.
    en: Print at actual size (100%). This ruler is {mm} mm.
  fold: {ko: 점선은 접는 선입니다., en: Fold on the dashes.}
  backs: {ko: 뒷면, en: backs}
  cards: {ko: 카드, en: Cards}
  rules: {ko: 규칙서, en: Rules}
  kit: {ko: 인쇄용 키트, en: Print-and-play kit}
box:
  name: {ko: "카드 {cards}장이 들어가는 상자", en: "Tuck box for {cards} {cards|card|cards}"}
  advice: {ko: "실선은 자르고, 점선은 접고, 좁은 날개에 풀칠하세요.", en: "Cut solid lines, fold dashes, glue the narrow tab."}
  players: {ko: "{game.players.min}~{game.players.max}명", en: "{game.players.min}–{game.players.max} players"}
  minutes: {ko: "{game.minutes.min}~{game.minutes.max}분", en: "{game.minutes.min}–{game.minutes.max} minutes"}
calibrate:
  title: {ko: 양면 인쇄 위치 맞추기, en: Lining up the backs}
rule-names:
  players: {ko: 인원, en: Players}
truth:
  "true": {ko: 예, en: "yes"}
  "false": {ko: 아니요, en: "no"}
# What a theme calls fields that were typed in English, unless `fields:` names them; and the four suits.
usual-fields:
  cost: {ko: 비용, en: Cost}
  price: {ko: 가격, en: Price}
  mana: {ko: 마나, en: Mana}
  value: {ko: 값, en: Value}
  points: {ko: 점수, en: Points}
  score: {ko: 점수, en: Score}
  rank: {ko: 숫자, en: Rank}
  level: {ko: 레벨, en: Level}
  tier: {ko: 등급, en: Tier}
  rarity: {ko: 희귀도, en: Rarity}
  attack: {ko: 공격, en: Attack}
  defense: {ko: 방어, en: Defense}
  defence: {ko: 방어, en: Defence}
  armor: {ko: 방어구, en: Armor}
  armour: {ko: 방어구, en: Armour}
  damage: {ko: 피해, en: Damage}
  health: {ko: 체력, en: Health}
  life: {ko: 생명력, en: Life}
  stamina: {ko: 지구력, en: Stamina}
  energy: {ko: 기력, en: Energy}
  power: {ko: 힘, en: Power}
  strength: {ko: 근력, en: Strength}
  toughness: {ko: 방어력, en: Toughness}
  agility: {ko: 민첩, en: Agility}
  intelligence: {ko: 지능, en: Intelligence}
  magic: {ko: 마력, en: Magic}
  luck: {ko: 운, en: Luck}
  speed: {ko: 속도, en: Speed}
  move: {ko: 이동, en: Move}
  movement: {ko: 이동, en: Movement}
  range: {ko: 사거리, en: Range}
  weight: {ko: 무게, en: Weight}
  coins: {ko: 동전, en: Coins}
  gold: {ko: 금화, en: Gold}
  reward: {ko: 보상, en: Reward}
  type: {ko: 종류, en: Type}
  class: {ko: 직업, en: Class}
  faction: {ko: 진영, en: Faction}
  element: {ko: 속성, en: Element}
  ability: {ko: 능력, en: Ability}
  effect: {ko: 효과, en: Effect}
  condition: {ko: 조건, en: Condition}
  target: {ko: 대상, en: Target}
suits:
  spade: {ko: 스페이드, en: Spades}
  heart: {ko: 하트, en: Hearts}
  diamond: {ko: 다이아몬드, en: Diamonds}
  club: {ko: 클럽, en: Clubs}
form:
  scores: {ko: 최종 점수(차례 순서대로), en: "Final scores, in turn order"}
