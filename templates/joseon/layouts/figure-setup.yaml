# 규칙서의 준비 그림. quests, crown, board는 카드 목록입니다.
# The rulebook's set-up diagram. `quests`, `crown` and `board` are lists of cards.
format: 1
colors:
  mat: "#f3f1ec"
  faint: "#666666"
elements:
  - {shape: rect, top: 0, height: 43, fill: mat, radius: 3}
  - {text: "{words.figure.middle}", left: 3, top: 1.5, width: 50%, height: 5, size: 8, color: faint}
  - left: 3
    right: 3
    top: 7
    height: 35
    gap: 3
    align: center
    valign: top
    size: 8.5
    row:
      - {width: 22, gap: 1.5, column: [{card: talents, height: 26}, {text: "{decks.talents.name}"}]}
      - {width: 22, gap: 1.5, column: [{card: quests, height: 26}, {text: "{decks.quests.name}"}]}
      - grow: 1
        gap: 1.5
        column:
          - {height: 26, gap: 0.8, grid: [{card: "{item}", repeat: quests}]}
          - {text: "{words.figure.open-quests}"}
      - {width: 22, gap: 1.5, column: [{card: treasures, height: 26}, {text: "{decks.treasures.name}"}]}
      - {repeat: crown, width: 24, gap: 1.5, column: [{card: "{item}", height: 26}, {text: "{decks.crown.name}"}]}

  - {shape: rect, top: 45, bottom: 0, fill: mat, radius: 3}
  - {text: "{words.figure.seat}", left: 3, top: 46.5, width: 50%, height: 5, size: 8, color: faint}
  - left: 3
    right: 3
    top: 52
    height: 33
    gap: 4
    align: center
    valign: top
    size: 8.5
    row:
      - {repeat: board, width: 28, gap: 1.5, column: [{card: "{item}", height: 26}, {text: "{words.figure.board}"}]}
      - grow: 1
        gap: 1.5
        column:
          - {height: 26, gap: 0.6, grid: [{card: talents, repeat: start_hand}]}
          - {text: "{words.figure.hand}"}
      - width: 38
        gap: 1.5
        column: [{shape: rect, height: 26, stroke: faint, dash: 1, radius: 1}, {text: "{words.figure.open-cards}"}]
      - width: 29
        gap: 1.5
        column: [{shape: rect, height: 26, stroke: faint, dash: 1, radius: 1}, {text: "{words.figure.treasures}"}]
