no-numbers:
  en: "This deck holds no number card. Give each card its number as its id, as in 'id: 1', and a count above 0."
  ko: "이 덱에는 숫자 카드가 한 장도 없습니다. 'id: 1'처럼 id에 숫자를 적고 count를 1 이상으로 해 주세요."
gap-no-ones:
  en: The deck has no {number}, and every pile starts with one. Raise this count above 0.
  ko: 플레이 파일은 {number}로 시작하는데 덱에 한 장도 없습니다. count를 1 이상으로 올려 주세요.
gap-no-copies:
  en: The deck has no {number}, so every pile stops below it. Raise this count above 0.
  ko: 덱에 {number}이 한 장도 없어 플레이 파일이 모두 그 앞에서 멈춥니다. count를 1 이상으로 올려 주세요.
gap-no-card:
  en: "The run skips {numbers}, so no pile can reach {above}. Add a card with 'id: {number}', or mend this id."
  ko: "숫자 {numbers}이 빠져 있어 플레이 파일이 {above}까지 이어지지 않습니다. id가 {number}인 카드를 더하거나 이 id를 고쳐 주세요."
text-not-played:
  en: The text of '{card}' is printed, but bots play the card as if it had none. Try it with people, or delete the text.
  ko: "'{card}' 카드의 글은 인쇄되지만 봇은 글이 없는 카드로 보고 플레이합니다. 사람끼리 해 보며 확인하거나 글을 지워 주세요."
second-number:
  en: "'{field}' says {typed}, but this card is printed and played as its id, {number}. Change the id, and delete '{field}'."
  ko: "'{field}' 항목에는 {typed}이 적혀 있지만, 카드의 숫자는 id인 {number}입니다. 숫자는 id에서 바꾸고 '{field}' 항목은 지워 주세요."
no-jokers:
  en: Jokers are wild, but there is none. Give the deck 'jokers' some cards, or set jokers_wild to false.
  ko: 조커를 쓰도록 되어 있는데 조커가 한 장도 없습니다. jokers 덱에 카드를 넣거나 jokers_wild를 false로 바꿔 주세요.
marked-jokers:
  en: Jokers and number cards differ in '{field}', so a joker can be told from behind. Give both decks the same.
  ko: 조커와 숫자 카드의 '{field}' 값이 달라 뒷면만 보고도 조커를 알 수 있습니다. 두 덱에 같은 값을 적어 주세요.
