groups:
  en: "{file}: the cards lie in groups: {groups}."
  ko: "{file}: 카드가 다음과 같이 묶여 있습니다: {groups}."
group:
  en: "{name} ({count})"
  ko: "{name}({count}종)"
listed:
  en: "{file}: read {count} {count|card|cards}, from line {line} on."
  ko: "{file}: {line}번째 줄부터 카드 {count}종을 읽었습니다."
keyed:
  en: "{file}: a key such as '{example}' was taken as a card's name."
  ko: "{file}: '{example}'처럼 쌍점 앞에 적은 말을 카드 이름으로 읽었습니다."
by-id:
  en: "{file}: a key such as '{example}' was taken as a card's id."
  ko: "{file}: '{example}'처럼 쌍점 앞에 적은 말을 카드의 id로 읽었습니다."
pair:
  en: "{file}: a key such as '{example}' was taken as a card's name, and what follows as its text."
  ko: "{file}: '{example}'처럼 쌍점 앞에 적은 말을 카드 이름으로, 그 뒤를 효과로 읽었습니다."
words:
  en: "{file}: a line such as '{example}' was taken as a card."
  ko: "{file}: '{example}' 같은 줄 하나를 카드 한 장으로 읽었습니다."
left:
  en: "{file}: these are not cards, and are not printed: {keys}."
  ko: "{file}: 다음 항목은 카드가 아니어서 인쇄하지 않습니다: {keys}."
# The two readings of a doubt: the one that was taken, then the other, each with what settles it.
left-out:
  en: >-
    '{key}' was taken as notes on the game, and is not printed; if so, call it '_{key}'.
    It could be cards too; if so, call it '{key} cards'.
  ko: >-
    '{key}' 항목을 게임 정보로 읽어 인쇄하지 않습니다. 맞다면 이름을 '_{key}'로 바꿔 주세요.
    인쇄할 카드라면 '{key} 카드'로 바꿔 주세요.
group-or-card:
  en: >-
    This was taken as a group, with its cards under '{key}'; if so, write 'deck:' for its name and leave out its figures.
    It could be one card too; if so, call '{key}' something else, such as 'includes'.
  ko: >-
    '{key}' 아래에 카드가 든 묶음으로 읽었습니다. 맞다면 묶음 이름을 '덱:'으로 적고 수치 항목은 빼 주세요.
    이것이 카드 한 장이라면 '{key}' 항목의 이름을 '구성'처럼 바꿔 주세요.
card-or-group:
  en: >-
    This was taken as one card, with a field '{key}'; if so, call that something else, such as 'includes'.
    It could be a group of cards too; if so, write 'deck:' for its name and leave out its figures.
  ko: >-
    '{key}' 항목이 있는 카드 한 장으로 읽었습니다. 맞다면 그 항목의 이름을 '구성'처럼 바꿔 주세요.
    여러 카드의 묶음이라면 묶음 이름을 '덱:'으로 적고 수치 항목은 빼 주세요.
amount:
  en: >-
    '{key}' was taken as a card, and the number as its copies; if so, write '{key}: {count: …}'.
    The number could be printed on the card too; if so, write '{key}: {value: …}'.
  ko: >-
    '{key}' 뒤의 숫자를 그 카드의 장수로 읽었습니다. 맞다면 '{key}: {수량: …}' 꼴로 적어 주세요.
    카드에 인쇄할 숫자라면 '{key}: {점수: …}' 꼴로 적어 주세요.
lines:
  en: >-
    '{key}' was taken as one card, and its list as the lines of its text; if so, put a line 'text:' above the list.
    It could be a group with a card for each item too; if so, put a line 'cards:' there.
  ko: >-
    '{key}' 아래의 목록을 카드 한 장의 글로 읽었습니다. 맞다면 목록 위에 '효과:' 줄을 넣어 주세요.
    목록의 항목 하나하나가 카드라면 그 자리에 '카드:' 줄을 넣어 주세요.
row:
  en: >-
    The list that starts with '{key}' was taken as one card; if so, put a first list such as '- [name, text]' above it.
    Each of its items could be a card too; if so, give it a name, as in '- cards: […]'.
  ko: >-
    '{key}' 항목으로 시작하는 목록을 카드 한 장으로 읽었습니다. 맞다면 맨 위에 '- [이름, 효과]' 같은 줄을 넣어 주세요.
    항목 하나하나가 카드라면 '- 카드: […]' 꼴로 적어 주세요.
sides:
  en: >-
    '{key}' was taken as one card with several parts; if so, give it a line 'name: {key}'.
    It could be a group with a card for each part too; if so, put a line 'cards:' above the parts.
  ko: >-
    '{key}' 항목을 여러 부분으로 된 카드 한 장으로 읽었습니다. 맞다면 '이름: {key}' 줄을 넣어 주세요.
    부분 하나하나가 카드라면 그 위에 '카드:' 줄을 넣어 주세요.
