file:
  en: The file is larger than {most} MB. Split it, or take out what is not cards.
  ko: 파일이 {most}MB보다 큽니다. 파일을 나누거나 카드가 아닌 내용을 빼 주세요.
unzipped:
  en: Unpacked, the workbook is larger than {most} MB. Copy the cards into a new workbook.
  ko: 압축을 풀면 {most}MB가 넘는 통합 문서입니다. 카드만 새 통합 문서에 옮겨 주세요.
values:
  en: The file holds more than {most} values. Split it into several decks.
  ko: 한 파일에 든 값이 {most}개를 넘습니다. 여러 덱으로 나눠 주세요.
rows:
  en: The file has more than {most} rows or cards. Take out those that are not needed.
  ko: 한 파일에 든 행이나 카드가 {most}개를 넘습니다. 필요 없는 것은 지워 주세요.
aliases:
  en: With every *name written out, the file would hold more than {most} values, or too much text. Repeat less.
  ko: "*이름으로 불러온 내용을 모두 펼치면 값이 {most}개를 넘거나 글이 너무 많아집니다. 불러오는 횟수를 줄여 주세요."
letters:
  en: One value is longer than {most} characters. Look for a quotation mark that was never closed.
  ko: 값 하나가 {most}자를 넘습니다. 닫지 않은 따옴표가 없는지 살펴 주세요.
depth:
  en: Lists and fields lie more than {most} deep inside one another. Look for brackets that were never closed.
  ko: 목록과 항목이 {most}겹 넘게 겹쳐 있습니다. 닫지 않은 괄호가 없는지 살펴 주세요.
columns:
  en: There are more than {most} columns or fields. Take out those that the cards don't need.
  ko: 열이나 항목이 {most}개를 넘습니다. 카드에 필요 없는 것은 지워 주세요.
cards:
  en: With this card the game has more than {most} cards, copies included. Lower the counts.
  ko: 이 카드까지 세면 게임 전체가 {most}장을 넘습니다. 장수를 줄여 주세요.
