bad-rule:
  ko: "규칙을 읽을 수 없습니다. {reason}"
  en: "{reason}"
word-as-name:
  ko: "'{name}'은 규칙을 적을 때도 쓰는 낱말이라 헷갈릴 수 있습니다. 이 낱말이 든 줄에서 오류가 났다면 이름을 바꾸세요."
  en: "'{name}' is also a word of the rules language. If a line with that word is refused, choose another name here."
mixed-discards:
  ko: "여기서 버리는 '{card}' 카드는 '{pile}'로 가서 나중에 '{deck}'에 섞입니다. 어디에 놓을지 적어 주세요."
  en: "'{card}' is discarded here to the {pile}, and so will be shuffled into the {deck}. Say where it goes, with 'to'."
never-happens:
  ko: "일어날 수 없는 규칙입니다. {reason}"
  en: "{reason}"
unplayed-deck:
  ko: "'{deck}' 덱은 인쇄되지만 봇은 쓰지 않습니다. 규칙에서 구역의 'cards:'에 {id}을 넣거나, 쓰지 않는 덱이라면 'for_show:'에 적으세요."
  en: "The deck '{deck}' is printed, but bots never play it. In the rules, give {id} to a zone's 'cards:'; if it isn't meant to be played, list it under 'for_show:'."
unplayed-field:
  ko: "'{field}' 값은 카드에 인쇄되지만 어느 규칙도 쓰지 않습니다. 규칙에서 쓰거나, 꾸밈이라면 'for_show:'에 {deck}.{field}을 적으세요."
  en: "'{field}' is printed on cards, but no rule reads it. Use it in the rules; if it is only for show, list {deck}.{field} under 'for_show:'."
unplayed-rule:
  ko: "'{name}'을 쓰는 규칙이 없어서, 값을 바꿔도 게임은 그대로입니다. 규칙에서 쓰거나 지우세요. {hint}"
  en: "No rule reads '{name}', so changing it changes nothing. Use it in the rules, or delete it. {hint}"
played-not-printed:
  ko: "규칙은 '{deck}' 덱을 쓰는데 키트에는 들어가지 않습니다. 'optional'을 지우세요."
  en: "The rules use the deck '{deck}', but the kit leaves it out. Delete 'optional'."
hidden-options:
  ko: "여기서 고를 수 있는 것이 '{zone}'의 보이지 않는 카드에 따라 달라져, 봇이 그 카드를 엿보게 됩니다. 먼저 그 카드를 보게 하거나, 조건을 고른 뒤의 동작으로 옮기세요."
  en: "What can be chosen here hangs on unseen cards in '{zone}', which tells bots what they are. Have the player look at them first, or move the condition to a step after the choice."
