help:
  en: |-
    Give the exact chance of a draw.

    At least 2 archers in the first 4 cards: kitgen odds GAME archer:2+ --draw 4
  ko: |-
    원하는 카드를 뽑을 확률을 정확히 계산합니다.

    처음 4장에 궁사가 2장 이상 들 확률: kitgen odds GAME 궁사:2+ --draw 4
wants:
  en: "Cards and how many of them: archer:2+ (at least), spy:0-1 (at most), group=dark:2 (exactly). All must hold."
  ko: "카드와 장수. 궁사:2+(이상), 간자:0-1(이하), group=dark:2(정확히). 여럿을 적으면 모두 맞아야 합니다."
draw:
  en: "Cards drawn: a number, a range such as 4-8, or an entry of 'rules'. Default: 1-10."
  ko: "뽑는 장수. 수나 4-8 같은 범위, 'rules'에 있는 이름. 적지 않으면 1-10."
deck:
  en: "The deck, or several shuffled together. Default: the one that has the cards."
  ko: 뽑을 덱. 여럿을 적으면 함께 섞습니다. 적지 않으면 그 카드가 든 덱.
which-deck:
  en: "These cards are in more than one deck: {decks}. Say with --deck which to draw from, or to shuffle together."
  ko: "이 카드들은 여러 덱({decks})에 걸쳐 있습니다. 어느 덱에서 뽑을지, 또는 어느 덱을 함께 섞을지 --deck으로 정해 주세요."
from:
  en: "From {decks} ({count} {count|card|cards}), shuffled, the chance of:"
  ko: "{decks} {count}장을 섞어 뽑을 때, 다음과 같이 나올 확률:"
condition:
  en: "  {cards}: {wanted} ({copies} in the deck)"
  ko: "  {cards}: {wanted} (덱에 {copies}장)"
drawn: {en: drawn, ko: 뽑는 장수}
chance: {en: chance, ko: 확률}
one-in: {en: "about 1 in {times}", ko: "약 {times}번에 한 번"}
