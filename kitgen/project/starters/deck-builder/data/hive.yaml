#ko 네 사람이 똑같이 나눠 가집니다. 한 사람에 일벌 5장, 민들레 2장입니다.
#en These are shared among four players: 5 workers and 2 dandelions each.
- id: worker
  name: {ko: 일벌, en: Worker}
  count: 20
  type: bee
  points: 1
  picture: art/worker.svg
  do: gain 1 nectar  #= do: 꿀 1을 얻기

- id: dandelion
  name: {ko: 민들레, en: Dandelion}
  count: 8
  type: flower
  points: 1
  picture: art/dandelion.svg
  do: gain 1 nectar  #= do: 꿀 1을 얻기
