#ko scores는 게임이 끝날 때 그 카드 한 장이 받는 점수이고, do는 낼 때 하는 일입니다. 문장은 kitgen이 씁니다.
#en `scores` is what each such card scores at the end, and `do` what it does when played. kitgen writes the sentences.
- id: bright
  name: {ko: 샛별, en: Bright star}
  count: 10
  type: star
  picture: art/bright.svg
  scores: 3

- id: twin
  name: {ko: 쌍둥이별, en: Twin star}
  count: 8
  type: star
  picture: art/twin.svg
  scores: 5 * (count of my sky(name = twin) = 2)  #= scores: 5 * (내 밤하늘(이름 = 쌍둥이별)의 장수 = 2)

- id: meteor
  name: {ko: 별똥별, en: Meteor}
  count: 12
  type: wanderer
  picture: art/meteor.svg
  scores: count of my sky(name = meteor)  #= scores: 내 밤하늘(이름 = 별똥별)의 장수

- id: moon
  name: {ko: 보름달, en: Full moon}
  count: 6
  type: wanderer
  picture: art/moon.svg
  scores: 8 - count of my sky(type = star)  #= scores: 8 - 내 밤하늘(종류 = 별)의 장수

- id: nebula
  name: {ko: 은하수, en: Milky Way}
  count: 6
  type: glow
  picture: art/nebula.svg
  scores: count of my sky(type = star)  #= scores: 내 밤하늘(종류 = 별)의 장수

- id: aurora
  name: {ko: 오로라, en: Aurora}
  count: 6
  type: glow
  picture: art/aurora.svg
  scores: different type of my sky  #= scores: 내 밤하늘의 종류 가짓수

- id: telescope
  name: {ko: 망원경, en: Telescope}
  count: 6
  type: tool
  picture: art/telescope.svg
  do: move 1 from deck to my sky  #= do: 덱에서 1장을 내 밤하늘에 놓기
