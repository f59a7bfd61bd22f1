#ko cost는 사는 값, points는 곳간에 넣었을 때의 점수입니다. 카드에 찍힐 문장은 do에 적은 동작을 보고 kitgen이 씁니다.
#en `cost` is its price, and `points` its score in your store. kitgen writes its sentence from the steps after `do`.
- id: scout
  name: {ko: 정찰벌, en: Scout}
  count: 6
  type: bee
  cost: 2
  points: 2
  picture: art/scout.svg
  do: [gain 1 nectar, draw 1]  #= do: [꿀 1을 얻기, 1장 뽑기]

- id: clover
  name: {ko: 토끼풀, en: Clover}
  count: 7
  type: flower
  cost: 3
  points: 3
  picture: art/clover.svg
  do: gain 2 nectar  #= do: 꿀 2를 얻기

- id: dancer
  name: {ko: 춤꾼벌, en: Dancer}
  count: 5
  type: bee
  cost: 3
  points: 3
  picture: art/dancer.svg
  do: [draw 1, gain count of my table(type = flower) nectar]  #= do: [1장 뽑기, 꿀을 내 앞자리(종류 = 꽃)의 장수만큼 얻기]

- id: nurse
  name: {ko: 살림벌, en: Housekeeper}
  count: 4
  type: bee
  cost: 3
  points: 3
  picture: art/nurse.svg
  do: may move 1 from my hand to my store  #= do: 원하면 내 손패에서 1장을 내 곳간에 넣기

- id: sunflower
  name: {ko: 해바라기, en: Sunflower}
  count: 6
  type: flower
  cost: 5
  points: 5
  picture: art/sunflower.svg
  do: gain 3 nectar  #= do: 꿀 3을 얻기

- id: comb
  name: {ko: 벌집꿀, en: Honeycomb}
  count: 6
  type: treat
  cost: 4
  points: 7
  picture: art/comb.svg

- id: queen
  name: {ko: 여왕벌, en: Queen}
  count: 4
  type: bee
  cost: 7
  points: 7
  picture: art/queen.svg
  do: [gain 2 nectar, draw 2]  #= do: [꿀 2를 얻기, 2장 뽑기]
