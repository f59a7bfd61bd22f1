format: 1
zones:
  deck: {cards: cards, refill: discards}
  hand:
  discards:
counters:
  points: 0
setup:
  - deal 3
round:
  - turns
turn:
  - draw 1
  - play 1
effects:
  feast: gain 2 points
end: round = 3
score: points
bots:
  hand: 0.1
