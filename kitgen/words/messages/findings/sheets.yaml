empty-table:
  en: "There are no cards here. Name the columns in the first row, such as name, count and text, and give each card a row below."
  ko: 카드가 한 장도 없습니다. 첫 행에 이름, 수량, 효과 같은 열 이름을 적고 그 아래에 카드를 한 행씩 적어 주세요.
no-header:
  en: "This row looks like a card, not like the names of the columns: {names}. So nothing says how many of each to print. Add a row above it, such as name, count, text."
  ko: "이 행은 열 이름이 아니라 카드로 보입니다: {names}. 열 이름이 없으면 카드마다 몇 장인지 알 수 없습니다. 그 위에 이름, 수량, 효과 같은 열 이름을 한 행 넣어 주세요."
unsure-header:
  en: "This row was taken as the names of the columns, and is not printed: {names}. Call one column 'name' or 'text', in a new row if this is a card."
  ko: "이 행을 열 이름으로 읽어 인쇄하지 않습니다: {names}. 열 하나의 이름을 '이름'이나 '효과'로 적어 주세요. 이 행이 카드라면 위에 열 이름 행을 넣어 주세요."
above-header:
  en: "'{typed}' stands above the names of the columns (row {row}), so it is not printed. If it is a card, move it below them."
  ko: "'{typed}' 행은 열 이름({row}행)보다 위에 있어 인쇄하지 않습니다. 카드라면 그 아래로 옮겨 주세요."
second-header:
  en: Another table starts here, with other columns than row {row}. Give it a sheet or a file of its own, or the same columns.
  ko: 여기서 {row}행과 열 구성이 다른 표가 새로 시작됩니다. 다른 시트나 파일로 옮기거나 열을 똑같이 맞춰 주세요.
duplicate-column:
  en: Two columns are called '{typed}', so the later one prints as '{name}'. Give it a name of its own.
  ko: "'{typed}' 열이 둘이라 뒤의 열은 '{name}' 항목으로 인쇄합니다. 다른 이름을 붙여 주세요."
unnamed-column:
  en: Column {column} has no name in row {row}, so '{typed}' is not printed. Name the column; a name that starts with _ keeps it off the cards.
  ko: "{column}열은 {row}행에 이름이 없어 '{typed}' 칸을 인쇄하지 않습니다. 열 이름을 적어 주세요. _로 시작하는 이름을 붙이면 카드에 나오지 않습니다."
extra-cells:
  en: "This row has more cells than there are columns. Put the text that holds '{mark}' in double quotes, or name another column.\n    typed:  {typed}\n    mended: {mended}"
  ko: "이 행은 칸이 열 이름보다 많습니다. '{mark}' 기호가 든 글을 큰따옴표로 감싸거나 열 이름을 더 적어 주세요.\n    지금 줄: {typed}\n    고친 줄: {mended}"
unclosed-cell:
  en: "A cell starts with a double quote that is not closed. End the cell with one, and type any inside it twice: {typed}"
  ko: "큰따옴표로 시작한 칸이 닫히지 않았습니다. 칸 끝에 큰따옴표를 붙이고, 글 속의 큰따옴표는 두 번씩 적어 주세요: {typed}"
rows-in-cell:
  en: "Cell {cell} seems to have taken in the rows below it, such as '{typed}'. Look for a double quote that was not closed."
  ko: "{cell} 칸에 '{typed}' 같은 아래 행이 딸려 들어간 것 같습니다. 닫지 않은 큰따옴표가 없는지 살펴 주세요."
not-a-card:
  en: "'{typed}' was taken for a note, and is not printed. If it is a card, give it a name and a count; if not, start it with '※' or '# '."
  ko: "'{typed}' 행은 메모로 보여 인쇄하지 않습니다. 카드라면 이름과 수량을 적고, 메모가 맞다면 앞에 '※'나 '# '를 붙여 주세요."
lone-cell:
  en: "'{typed}' is alone in its row, and prints as one card. If it is a heading or a note, start it with '※' or '# '; if it is a card, give it a count."
  ko: "'{typed}' 한 칸만 적힌 행도 카드 한 장으로 인쇄합니다. 소제목이나 메모라면 앞에 '※'나 '# '를 붙이고, 카드라면 수량을 적어 주세요."
merged-cell:
  en: "Cell {cell} is merged with the one above, so this row is a card of its own with '{typed}' too. Unmerge them, and give each card one row."
  ko: "{cell} 칸이 위 칸과 병합되어 있어 이 행도 '{typed}' 값을 가진 별도의 카드로 읽었습니다. 병합을 풀고 카드마다 한 행씩 적어 주세요."
cell-error:
  en: "Cell {cell} holds the error {typed}. Mend its formula. If it is text that starts with +, - or =, type ' in front of it."
  ko: "{cell} 칸에 {typed} 오류가 들어 있습니다. 수식을 고쳐 주세요. +, -, =로 시작하는 글이라면 맨 앞에 '를 붙여 입력해 주세요."
unsaved-formula:
  en: Cell {cell} holds a formula whose result was not saved. Open the workbook in Excel or LibreOffice, and save it again.
  ko: "{cell} 칸의 수식에 계산 결과가 저장되어 있지 않습니다. 엑셀이나 LibreOffice에서 열어 다시 저장해 주세요."
cell-date:
  en: "Cell {cell} is a date or a time, and prints as '{typed}'. Excel makes one of 1/2, 1-2 or 2:1. Type it again with ' in front."
  ko: "{cell} 칸이 날짜나 시각이어서 '{typed}'처럼 인쇄됩니다. 엑셀은 1/2, 1-2, 2:1을 날짜나 시각으로 바꿉니다. 맨 앞에 '를 붙여 다시 입력해 주세요."
cell-format:
  en: "Cell {cell} prints as '{typed}', which may not be what its number format shows. Type it again as it should print, with ' in front."
  ko: "{cell} 칸은 '{typed}'처럼 인쇄되어 셀 서식으로 보이는 모양과 다를 수 있습니다. 맨 앞에 '를 붙여 인쇄할 모양 그대로 입력해 주세요."
unknown-sheet:
  en: The workbook has no sheet '{typed}'. {hint}
  ko: 통합 문서에 '{typed}' 시트가 없습니다. {hint}
maybe-total:
  en: "'{typed}' prints as a card, though it could be the total of the rows above. If it is a total, call it 'Subtotal'."
  ko: "'{typed}' 행은 위 행들의 합계일 수도 있지만 카드로 인쇄합니다. 합계라면 '소계'로 고쳐 주세요."
pasted-picture:
  en: A picture at this row is not printed. {why}
  ko: 이 행에 있는 그림은 인쇄하지 않습니다. {why}
xls-pictures:
  en: The pictures in an .xls file are not read. Save it as .xlsx, and they go on their rows' cards.
  ko: .xls 파일에 든 그림은 읽지 못합니다. .xlsx로 저장하면 그림이 그 행의 카드에 실립니다.
