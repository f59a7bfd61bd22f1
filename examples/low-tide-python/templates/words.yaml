stew:
  ko: ":shell: :crab: :octopus: 해물탕 **+{stew_bonus}점**"
  en: ":shell: :crab: :octopus: make a stew: **+{stew_bonus}**"
junk: {ko: 해물탕에 넣을 수 없습니다., en: No good in a stew.}
step: {ko: 멀리 나간 사람부터 고릅니다., en: The farthest picks first.}
tide:
  ko: "**{safe}걸음**까지는 무사합니다."
  en: Safe up to **step {safe}**.
zones:
  catches: {ko: 갯것 더미, en: Catch deck}
  tides: {ko: 밀물 더미, en: Tide deck}
  flat: {ko: 갯벌, en: The flat}
  past: {ko: 지나간 밀물, en: Past tides}
  hand: {ko: 손패, en: Hand}
  bid: {ko: 엎어 둔 걸음, en: Step face down}
  walked: {ko: 쓴 걸음, en: Steps taken}
  basket: {ko: 바구니, en: Basket}
