#ko '- '마다 카드가 한 종류씩 시작됩니다. count는 장수입니다. 카드에 찍힐 문장은 do에 적은 동작을 보고 kitgen이 씁니다.
#en Each '- ' starts a card, and count is its number of copies. kitgen writes its sentence from the steps after `do`.
- id: snowball
  name: {ko: 눈덩이, en: Snowball}
  count: 11
  type: throw
  picture: art/snowball.svg
  target: opponent  #= target: 상대
  do: target loses 2 warmth  #= do: 대상이 온기 2를 잃기

- id: avalanche
  name: {ko: 지붕 눈사태, en: Roof slide}
  count: 4
  type: throw
  picture: art/roof.svg
  do: [each opponent loses 3 warmth, lose 1 warmth]  #= do: [모든 상대가 온기 3을 잃기, 온기 1을 잃기]

- id: cocoa
  name: {ko: 코코아, en: Cocoa}
  count: 4
  type: rest
  picture: art/cocoa.svg
  do: gain 2 warmth  #= do: 온기 2를 얻기

- id: mittens
  name: {ko: 털장갑, en: Mittens}
  count: 4
  type: rest
  picture: art/mitten.svg
  do: [gain 1 warmth, another turn]  #= do: [온기 1을 얻기, 한 번 더 하기]

#ko when을 적은 카드는 남의 차례에 끼어들어 씁니다.
#en A card with `when` is used in someone else's turn.
- id: snowman
  name: {ko: 눈사람, en: Snowman}
  count: 4
  type: cover
  picture: art/snowman.svg
  when: targeted  #= when: 대상이 될 때
  while: hand  #= while: 손패
  do: [pay this card, cancel]  #= do: [이 카드를 치르기, 막기]
