#ko 카드에 찍힐 문장은 대상과 동작을 보고 kitgen이 씁니다. value는 동틀 녘에 겨루는 값입니다.
#en kitgen writes each card's sentence from `target` and `do`. `value` is what counts at dawn.
- id: broom
  name: {ko: 빗자루, en: Broom}
  count: 4
  value: 1
  type: seek
  picture: art/broom.svg
  target: opponent where cover = 0
  do:
    - guess name
    - if target's hand has choice:
        - gain 2 gold
        - target discards their hand
        - target draws 1

- id: lantern
  name: {ko: 초롱, en: Lantern}
  count: 3
  value: 2
  type: seek
  picture: art/lantern.svg
  target: opponent where cover = 0
  do: [look at target's hand, another turn]

- id: hat
  name: {ko: 삿갓, en: Straw hat}
  count: 2
  value: 3
  type: hide
  picture: art/hat.svg
  do: set cover to 1

- id: sandal
  name: {ko: 짚신, en: Odd sandal}
  count: 2
  value: 4
  type: trick
  picture: art/sandal.svg
  target: opponent where cover = 0
  do: swap my hand with target's hand

- id: scales
  name: {ko: 저울, en: Scales}
  count: 2
  value: 5
  type: seek
  picture: art/scales.svg
  target: opponent where cover = 0
  do:
    - show my hand to target
    - look at target's hand
    - gain 2 gold if my worth > target's worth

- id: jar
  name: {ko: 항아리, en: Jar}
  count: 2
  value: 6
  type: hide
  picture: art/jar.svg
  do: [draw 1, move 1 from my hand to bottom of deck]

- id: club
  name: {ko: 도깨비방망이, en: Goblin club}
  count: 1
  value: 7
  type: trick
  picture: art/club.svg
  do: gain 2 gold
