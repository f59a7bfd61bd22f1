bounds:
  en: a number such as 3, or a range such as 1-5 or 3+
  ko: 3 같은 수나 1-5, 3+ 같은 범위
like: {en: "something like '{example}'", ko: "'{example}' 같은 꼴"}
exactly: {en: "exactly {number}", ko: "정확히 {number}"}
between: {en: "{least} to {most}", ko: "{least}~{most}"}
at-least: {en: "at least {number}", ko: "{number} 이상"}
at-most: {en: "at most {number}", ko: "{number} 이하"}
narrowed: {en: "{cards} ({field}: {value})", ko: "{cards}({field}: {value})"}
holding: {en: "{wanted} of '{cards}'", ko: "'{cards}' {wanted}"}
why: {en: " ({why})", ko: " ({why})"}

no-deck:
  en: There is no deck '{typed}'. {hint}
  ko: "'{typed}' 덱은 없습니다. {hint}"
no-field:
  en: None of these cards has a field '{typed}'. {hint}
  ko: "'{typed}' 항목이 있는 카드가 없습니다. {hint}"
no-value:
  en: No card has '{typed}' as its '{field}'. {hint}
  ko: "'{field}' 값이 '{typed}'인 카드가 없습니다. {hint}"
no-card:
  en: No card has the id or name '{typed}'. {hint} To pick cards by a field, write field=value.
  ko: id나 이름이 '{typed}'인 카드가 없습니다. {hint} 항목의 값으로 고르려면 '항목=값'처럼 적습니다.
no-match:
  en: No printed card is among {cards}. Change 'where', or take the check out.
  ko: "{cards}에 해당하는 카드가 한 장도 인쇄되지 않습니다. 'where'를 고치거나 이 검사를 지워 주세요."
range-of-words:
  en: A range can't pick by '{field}', which is '{typed}' at {place}. List the values instead.
  ko: "{place}의 '{field}' 값('{typed}')이 수가 아니어서 범위로는 고를 수 없습니다. 값을 하나씩 적어 주세요."
no-amount:
  en: "'{typed}' is neither a number nor an entry of 'rules'. {hint}"
  ko: "'{typed}' 부분은 수도 아니고 'rules'에 있는 이름도 아닙니다. {hint}"
rule-no-number:
  en: "'{rule}' under 'rules' is not a number. Write one there."
  ko: "'rules'의 '{rule}' 값이 수가 아닙니다. 수로 고쳐 주세요."
rule-lacks-size:
  en: "'{rule}' under 'rules' has no number for {players} players. Add '{players}: …' to it."
  ko: "'rules'의 '{rule}' 항목에 {players}명일 때의 값이 없습니다. '{players}: …'를 넣어 주세요."
not-whole:
  en: "{typed} is not a number of cards. Write a whole number, 0 or more."
  ko: 카드 장수는 0 이상의 정수로 적어 주세요(적은 값 {typed}).
backwards:
  en: The range from {least} to {most} runs backwards. Put the smaller number first.
  ko: 범위({least}~{most})가 거꾸로입니다. 작은 수를 앞에 적어 주세요.
same-alone:
  en: "'same' compares groups, and there are not two. Add 'by: FIELD', with a field in which the cards differ."
  ko: "'same'은 묶음끼리 견주는데 묶음이 둘도 되지 않습니다. 카드마다 값이 다른 항목을 'by: 항목'으로 적어 주세요."
no-table:
  en: "There is no table size to deal for. Give the game 'players', with a 'min' and a 'max' that take in the check's."
  ko: "검사할 인원수가 없습니다. 게임의 'players'에 'min'과 'max'를 적고, 검사의 인원수도 그 안에 들게 해 주세요."
no-chance:
  en: A chance lies between 0% and 100%. Write each number with its sign, as in 30%+ or 20%-40%.
  ko: 확률은 0%와 100% 사이입니다. 30%+, 20%-40%처럼 수마다 %를 붙여 주세요.
overdrawn:
  en: Draw at most {most} {most|card|cards}, not {draw}.
  ko: "{draw}장은 뽑을 수 없습니다. {most}장까지만 적어 주세요."
too-many-cases:
  en: There are too many cases to count. Use fewer conditions, or draw fewer cards.
  ko: 경우의 수가 너무 많아 셀 수 없습니다. 조건이나 뽑는 장수를 줄여 주세요.
