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
# What a theme calls the four suits.
suits:
  spade: {ko: 스페이드, en: Spades}
  heart: {ko: 하트, en: Hearts}
  diamond: {ko: 다이아몬드, en: Diamonds}
  club: {ko: 클럽, en: Clubs}
form:
  scores: {ko: 최종 점수(차례 순서대로), en: "Final scores, in turn order"}
