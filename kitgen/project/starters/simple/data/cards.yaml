#ko '- '마다 카드가 한 종류씩 시작됩니다. count는 장수입니다. 카드에 찍힐 문장은 동작을 보고 kitgen이 씁니다.
#en Each '- ' starts a card, and count is its number of copies. kitgen writes its sentence from the steps after `do`.
- id: snowball
  name: {ko: 눈덩이, en: Snowball}
  count: 11
  type: throw
  picture: art/snowball.svg
  target: opponent
  do: target loses 2 warmth

- id: avalanche
  name: {ko: 지붕 눈사태, en: Roof slide}
  count: 4
  type: throw
  picture: art/roof.svg
  do: [each opponent loses 3 warmth, lose 1 warmth]

- id: cocoa
  name: {ko: 코코아, en: Cocoa}
  count: 4
  type: rest
  picture: art/cocoa.svg
  do: gain 2 warmth

- id: mittens
  name: {ko: 털장갑, en: Mittens}
  count: 4
  type: rest
  picture: art/mitten.svg
  do: [gain 1 warmth, another turn]

#ko 시점을 적은 카드는 남의 차례에 끼어들어 씁니다.
#en A card with `when` is used in someone else's turn.
- id: snowman
  name: {ko: 눈사람, en: Snowman}
  count: 4
  type: cover
  picture: art/snowman.svg
  when: targeted
  while: hand
  do: [pay this card, cancel]
