format: 1

zones:
  deck: {name: {ko: 갯것 더미, en: catch deck}, cards: catches}
  sea: {name: {ko: 밀물 더미, en: tide deck}, cards: tides, seen_by: nobody}
  hand: {cards: steps}
  flat: {name: {ko: 갯벌, en: flat}}
  shore: {name: {ko: 물가, en: shore}}
  path: {name: {ko: 길, en: path}, per: player}
  basket: {name: {ko: 바구니, en: basket}, per: player}
  discards:

counters:
  leader: {name: {ko: 선두, en: leader}, per: game, holds: player, resets: round}

terms:
  distance: {name: {ko: 거리, en: distance}, is: total value of my path}
  stews: {name: {ko: 해물탕 수, en: stews}, is: sets of type of my basket(type != junk)}
  haul: {name: {ko: 수확, en: haul}, is: total points of my basket + stew_bonus * stews}

round:
  - move seats from deck to flat
  - together:
      - play 1 to my path
  - move 1 from sea to shore
  - each player where distance > value of top of shore:
      - discard their path
  - until every path is empty:
      - choose (players with highest distance) with lowest haul at random
      - target takes 1 from flat to their basket
      - target discards their path
      - set leader to target if leader = nobody
  - leader takes flat to their basket

end: round = last_round
score: haul

bots:
  path: (value <= 5) * (1 + (value >= 3) * (total points of flat - 2 * seats))
