encoding:
  en: "{file}: read as {encoding}, which gives '{sample}'."
  ko: "{file}: {encoding} 인코딩으로 읽었습니다(예: '{sample}')."
delimiter:
  en: "{file}: columns were split at {delimiter}."
  ko: "{file}: {delimiter} 기준으로 열을 나눴습니다."
comma: {en: commas, ko: 쉼표}
semicolon: {en: semicolons, ko: 쌍반점(;)}
tab: {en: tabs, ko: 탭}
bar: {en: vertical bars, ko: 세로줄(|)}
sheet:
  en: "{file}: read the sheet '{sheet}', and not {others}. 'sheet:' in game.yaml names another."
  ko: "{file}: '{sheet}' 시트를 읽었습니다. 다른 시트({others})를 쓰려면 game.yaml의 'sheet:'에 적어 주세요."
header:
  en: "{file}: row {row} was taken as the names of the columns."
  ko: "{file}: {row}행을 열 이름으로 읽었습니다."
fields:
  en: "{file}: read {pairs}."
  ko: "{file}: 항목을 이렇게 읽었습니다: {pairs}."
pair:
  en: "'{typed}' as {field}"
  ko: "'{typed}' → {field}"
no-count:
  en: "{file}: no column gives the count, so each row is one card."
  ko: "{file}: 장수를 적은 열이 없어 한 행을 한 장으로 읽었습니다."
empty-counts:
  en: "{file}: an empty count was taken as 1 (row {rows})."
  ko: "{file}: 비어 있는 장수는 1장으로 읽었습니다({rows}행)."
skipped:
  en: "{file}: totals and remarks are not cards (row {rows})."
  ko: "{file}: 합계와 메모는 카드로 치지 않았습니다({rows}행)."
headings:
  en: "{file}: these were taken for headings, each over a group of cards: {headings}. If one is a card, give it a count."
  ko: "{file}: 다음은 카드 묶음의 소제목으로 읽었습니다: {headings}. 카드라면 수량을 적어 주세요."
types:
  en: "{file}: row {rows} names the columns' types, and is no card."
  ko: "{file}: {rows}행은 열의 자료형이라 카드로 치지 않았습니다."
hidden-rows:
  en: "{file}: hidden rows were read too (row {rows}). A count of 0 leaves a card out."
  ko: "{file}: 숨긴 행도 읽었습니다({rows}행). 카드를 빼려면 장수를 0으로 적어 주세요."
pasted:
  en: "{file}: the pictures in the sheet go on their rows' cards (row {rows})."
  ko: "{file}: 시트에 넣은 그림을 그 행의 카드에 실었습니다({rows}행)."
pictures-above:
  en: "{file}: a picture above the table is no card's (row {rows})."
  ko: "{file}: 표 위쪽에 있는 그림은 카드에 싣지 않았습니다({rows}행)."
unread-picture:
  en: It is only a link, or of a kind that kitgen can't draw. Insert it as a PNG or JPEG.
  ko: 연결만 해 둔 그림이거나 kitgen이 그릴 수 없는 형식입니다. PNG나 JPEG로 다시 넣어 주세요.
second-picture:
  en: This card has a picture already. Delete one, or move it to its own card's row.
  ko: 이 카드에는 이미 그림이 있습니다. 하나를 지우거나 제 카드의 행으로 옮겨 주세요.
cardless-picture:
  en: It lies over no card. Move it onto its card's row.
  ko: 어느 카드의 행에도 놓여 있지 않습니다. 카드가 있는 행으로 옮겨 주세요.
markup:
  en: "{file}: other tools' markup does what it meant, and is not printed: {marks}"
  ko: "{file}: 다른 프로그램의 서식 표시는 글자 그대로 찍지 않고 뜻대로 적용했습니다: {marks}"
steering:
  en: "{file}: these seem to steer another program, and stay off the cards: {fields}. A layout of your own can still show them."
  ko: "{file}: 다음 항목은 다른 프로그램용 설정으로 보여 카드에 싣지 않았습니다: {fields}. 레이아웃을 직접 만들면 쓸 수 있습니다."
back:
  en: "{file}: the cards have backs of their own, so both sides are printed."
  ko: "{file}: 카드마다 뒷면이 따로 있어 앞뒷면을 모두 인쇄합니다."
unlisted:
  en: "{file}: not printed, because 'decks' in game.yaml does not list it."
  ko: "{file}: game.yaml의 'decks'에 없어서 인쇄하지 않습니다."
