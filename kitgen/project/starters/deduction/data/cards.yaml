#ko 카드에 찍힐 문장은 target(대상)과 do(동작)를 보고 kitgen이 씁니다. value는 동틀 녘에 겨루는 값입니다.
#en kitgen writes each card's sentence from `target` and `do`. `value` is what counts at dawn.
- id: broom
  name: {ko: 빗자루, en: Broom}
  count: 4
  value: 1
  type: seek
  picture: art/broom.svg
  target: opponent where cover = 0  #= target: 은신이 0인 상대
  do:
    - guess name  #= 이름을 추측하기
    - if target's hand has choice:  #= 대상의 손패에 고른 것이 있으면:
        - gain 2 gold  #= 금화 2를 얻기
        - target discards their hand  #= 대상이 자기 손패를 버리기
        - target draws 1  #= 대상이 1장 뽑기

- id: lantern
  name: {ko: 초롱, en: Lantern}
  count: 3
  value: 2
  type: seek
  picture: art/lantern.svg
  target: opponent where cover = 0  #= target: 은신이 0인 상대
  do: [look at target's hand, another turn]  #= do: [대상의 손패를 보기, 한 번 더 하기]

- id: hat
  name: {ko: 삿갓, en: Straw hat}
  count: 2
  value: 3
  type: hide
  picture: art/hat.svg
  do: gain 1 cover  #= do: 은신 1을 얻기

- id: sandal
  name: {ko: 짚신, en: Odd sandal}
  count: 2
  value: 4
  type: trick
  picture: art/sandal.svg
  target: opponent where cover = 0  #= target: 은신이 0인 상대
  do: swap my hand with target's hand  #= do: 내 손패와 대상의 손패를 맞바꾸기

- id: scales
  name: {ko: 저울, en: Scales}
  count: 2
  value: 5
  type: seek
  picture: art/scales.svg
  target: opponent where cover = 0  #= target: 은신이 0인 상대
  do:
    - show my hand to target  #= 내 손패를 대상에게 보여 주기
    - look at target's hand  #= 대상의 손패를 보기
    - gain 2 gold if my worth > target's worth  #= 내 몸값 > 대상의 몸값이면 금화 2를 얻기

- id: jar
  name: {ko: 항아리, en: Jar}
  count: 2
  value: 6
  type: hide
  picture: art/jar.svg
  do: [draw 1, move 1 from my hand to bottom of deck]  #= do: [1장 뽑기, 내 손패에서 1장을 덱 맨 아래에 놓기]

- id: club
  name: {ko: 도깨비방망이, en: Goblin club}
  count: 1
  value: 7
  type: trick
  picture: art/club.svg
  do: gain 2 gold  #= do: 금화 2를 얻기
