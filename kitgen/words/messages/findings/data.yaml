bad-value:
  en: "'{field}' can't be '{typed}'. Write {wanted}."
  ko: "'{field}' 항목에는 '{typed}' 값을 쓸 수 없습니다. {wanted}를 적어 주세요."
bad-translation:
  en: >-
    '{field}' must be plain text, or one text for each language, but '{typed}' is not a language with its text.
    If the text holds a comma, a colon or braces, put it in quotes.
  ko: >-
    '{field}' 항목에는 글을 바로 적거나 언어별로 하나씩 적어야 하는데, '{typed}' 부분은 그렇게 읽히지 않습니다.
    글에 쉼표나 쌍점, 중괄호가 들어 있다면 따옴표로 감싸 주세요.
unknown-choice:
  en: "'{field}' can't be '{typed}'. {hint}"
  ko: "'{field}' 항목에는 '{typed}' 값을 쓸 수 없습니다. {hint}"
unknown-field:
  en: There is no field '{typed}' here. {hint}
  ko: 여기에는 '{typed}' 항목이 없습니다. {hint}
misspelt-field:
  en: "'{typed}' was taken as a field of your own. Did you mean '{meant}'?"
  ko: "'{typed}' 항목을 직접 만든 항목으로 읽었습니다. 혹시 '{meant}' 아닌가요?"
missing-field:
  en: "'{field}' is missing. Add a line '{field}: …'."
  ko: "'{field}' 항목이 빠졌습니다. '{field}: …' 줄을 넣어 주세요."
unknown-card:
  en: No card has the id '{typed}'. {hint}
  ko: id가 '{typed}'인 카드가 없습니다. {hint}
endless-text:
  en: "{typed} leads back to itself, or grows without end. Write the words out instead."
  ko: "{typed} 부분이 자기 자신을 가리키거나 끝없이 길어집니다. 내용을 직접 적어 주세요."
duplicate-id:
  en: The id '{id}' is already used on line {line}. Give one of the two cards another id.
  ko: id '{id}' 값은 {line}번째 줄에서 이미 썼습니다. 둘 중 한 카드의 id를 바꿔 주세요.
missing-translation:
  en: "'{text}' has no '{lang}' text, so it prints as it is. {mend}"
  ko: "'{text}'에 '{lang}' 번역이 없어 그대로 인쇄됩니다. {mend}"
deck-total:
  en: The deck '{deck}' holds {count} {count|card|cards}, but its total says {total}. If that is meant, write {count} here.
  ko: "'{deck}' 덱은 {count}장인데 total에는 {total}장으로 적혀 있습니다. 일부러 바꿨다면 여기도 {count}로 고쳐 주세요."
missing-deck:
  en: The deck '{deck}' has no file. Put {deck}.yaml beside game.yaml, or take the deck off the list.
  ko: "'{deck}' 덱의 파일이 없습니다. game.yaml 옆에 {deck}.yaml 파일을 만들거나 덱 목록에서 지워 주세요."
needed-deck:
  en: The engine '{engine}' needs a deck '{deck}'. Add it under 'decks'.
  ko: "'{engine}' 엔진에는 '{deck}' 덱이 있어야 합니다. 'decks' 아래에 넣어 주세요."
unknown-engine:
  en: There is no engine '{typed}'. {hint}
  ko: "'{typed}' 엔진은 없습니다. {hint}"
newer-format:
  en: This game is in format {format}, and this kitgen reads up to format {known}. Install a newer kitgen.
  ko: 이 게임의 형식은 {format}인데, 지금 쓰는 kitgen은 형식 {known}까지만 읽습니다. 새 버전을 설치해 주세요.
bad-players:
  en: "'min' is {min}, which is more than 'max', {max}. Swap them."
  ko: 최소 인원({min}명)이 최대 인원({max}명)보다 많습니다. 두 값을 맞바꿔 주세요.
no-cards:
  en: "There are no cards here. Start each card with a line such as '- name: Guard'."
  ko: "카드가 한 장도 없습니다. 카드마다 '- name: 포졸' 같은 줄로 시작해 주세요."
misspelt-count:
  en: "'{typed}' was taken as a field of your own, so only one copy prints. If it is the number of copies, write '{meant}'."
  ko: "'{typed}' 항목을 직접 만든 항목으로 읽어 한 장만 인쇄합니다. 장수를 뜻했다면 '{meant}' 또는 '수량'으로 고쳐 주세요."
two-counts:
  en: "More than one of these could be the number of copies: {names}. Which is it? Call that one 'count', and rename or delete the rest."
  ko: "장수로 읽을 수 있는 항목이 여럿입니다: {names}. 어느 쪽이 장수인가요? 그 하나만 '수량'으로 두고 나머지는 이름을 바꾸거나 지워 주세요."
guessed-count:
  en: "'{typed}' was taken as the number of copies. If it is, call it 'count'; if not, add a 'count'."
  ko: "'{typed}' 항목을 장수로 읽었습니다. 맞다면 이름을 '수량'으로 바꾸고, 아니라면 '수량' 항목을 따로 넣어 주세요."
possible-count:
  en: "'{typed}' was not taken as the number of copies, so each card prints once. If it is, call it 'count'; if not, add a 'count'."
  ko: "'{typed}' 항목을 장수로 읽지 않아 카드마다 한 장씩 인쇄합니다. 장수가 맞다면 이름을 '수량'으로 바꾸고, 아니라면 '수량' 항목을 따로 넣어 주세요."
empty-count:
  en: "'{field}' is empty, so one copy prints. Write the number, or 0 to leave the card out."
  ko: "'{field}' 항목이 비어 있어 한 장만 인쇄합니다. 장수를 적거나, 카드를 빼려면 0을 적어 주세요."
given-twice:
  en: "'{field}' is given twice for this card, under different names. Delete one."
  ko: "이 카드에 '{field}' 항목이 다른 이름으로 두 번 적혀 있습니다. 하나를 지워 주세요."
nameless-card:
  en: This prints as a card of its own, with no name. Give it one; or, if it belongs to the card above, join it to that (in YAML, take away its '-').
  ko: 이름 없는 카드로 따로 인쇄됩니다. 이름을 적어 주세요. 위 카드의 일부라면 그 카드에 합쳐 주세요(YAML에서는 앞의 '-'를 지웁니다).
name-or-amount:
  en: "'{typed}' is a card's name, but could also be a name and a number. Put a colon before the number of cards."
  ko: "'{typed}' 부분은 카드 이름으로도, 이름과 장수로도 읽힙니다. '이름: 장수'처럼 쌍점을 넣어 적어 주세요."
shared-name:
  en: "Several cards are called '{typed}'. Write the id of the one that is meant: {ids}."
  ko: "이름이 '{typed}'인 카드가 여럿입니다. 어느 카드인지 id로 적어 주세요: {ids}."
possible-field:
  en: "'{typed}' was taken as a field of your own. If it is the card's {field}, call it '{field}', or add 'guess: true' to game.yaml."
  ko: "'{typed}' 항목을 직접 만든 항목으로 읽었습니다. 카드의 {field} 항목이 맞다면 이름을 '{field}'로 바꾸거나 game.yaml에 'guess: true' 줄을 넣어 주세요."
