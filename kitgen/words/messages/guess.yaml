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
hidden-rows:
  en: "{file}: hidden rows were read too (row {rows}). A count of 0 leaves a card out."
  ko: "{file}: 숨긴 행도 읽었습니다({rows}행). 카드를 빼려면 장수를 0으로 적어 주세요."
card-list:
  en: "{file}: the cards were taken from under '{key}'; the rest of the file is not printed."
  ko: "{file}: '{key}' 아래를 카드 목록으로 읽었습니다. 파일의 나머지 부분은 인쇄하지 않습니다."
unlisted:
  en: "{file}: not printed, because 'decks' in game.yaml does not list it."
  ko: "{file}: game.yaml의 'decks'에 없어서 인쇄하지 않습니다."
