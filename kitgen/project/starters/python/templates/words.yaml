#ko 카드에 찍히는 낱말과, `kitgen play`에서 카드가 놓인 곳을 부르는 이름입니다.
#en Words printed on the cards, and what `kitgen play` calls the places where cards lie.
strength: {ko: 힘, en: Strength}
zones:
  deck: {ko: 더미, en: Deck}
  hand: {ko: 손패, en: Hand}
  played: {ko: 낸 카드, en: Played}
  won: {ko: 딴 카드, en: Won}
