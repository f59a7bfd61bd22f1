help:
  en: Move a deck to an Excel workbook, a CSV or YAML, with no card changed. The old file is kept.
  ko: 카드 내용은 그대로 두고 덱을 엑셀 통합 문서나 CSV, YAML로 옮깁니다. 원래 파일은 보관합니다.
to: {en: The format to move it to., ko: 옮길 형식입니다.}
which: {en: The deck. A lone card file needs none., ko: 옮길 덱입니다. 카드 파일 하나뿐이라면 적지 않아도 됩니다.}
encoding:
  en: "The card files' encoding, such as cp949 or gbk. Default: worked out."
  ko: 카드 파일의 인코딩입니다(cp949, gbk 등). 적지 않으면 알아서 판단합니다.
no-encoding:
  en: There is no encoding '{typed}'. Write {wanted}.
  ko: "'{typed}' 인코딩은 없습니다. {wanted}을 적어 주세요."
done:
  en: "{count} {count|card is|cards are} now in {file}. Edit that file from here on."
  ko: 카드 {count}종을 {file} 파일로 옮겼습니다. 이제부터는 이 파일을 고쳐 주세요.
kept:
  en: The old file is kept as {file}, which kitgen doesn't read.
  ko: 원래 파일은 {file} 이름으로 보관했습니다. kitgen은 이 파일을 읽지 않습니다.
game-file:
  en: "{file} now names the new file. It is kept as it was in {kept}."
  ko: "{file}의 'file:' 항목을 새 파일로 고쳤습니다. 고치기 전 내용은 {kept} 파일에 있습니다."
pictures:
  en: "{count} {count|picture|pictures} from the workbook {count|is|are} now in {folder}."
  ko: 통합 문서에 들어 있던 그림 {count}장은 {folder} 폴더에 꺼내 두었습니다.
reordered:
  en: "Columns have one order, so these cards show their own fields in another than before: {cards}."
  ko: "열의 순서는 하나뿐이라 다음 카드는 항목이 전과 다른 순서로 나옵니다: {cards}."
lost-comments:
  en: "Only in the old file: its comments (line {lines})."
  ko: "주석은 옮기지 못해 원래 파일에만 남아 있습니다({lines}번째 줄)."
lost-anchors:
  en: What cards shared through &name and *name is now written out on each of them.
  ko: "&이름과 *이름으로 함께 쓰던 내용은 카드마다 풀어서 적었습니다."
lost-formulas:
  en: "Only in the old file: formulas (their results are carried over), colours, widths and comments."
  ko: 수식은 계산 결과만 옮겼습니다. 수식과 색, 열 너비, 메모는 원래 파일에만 남아 있습니다.
lost-notes:
  en: "Only in the old file: what is not a card, such as titles, notes, totals and other sheets."
  ko: 제목, 메모, 합계, 다른 시트처럼 카드가 아닌 내용은 원래 파일에만 남아 있습니다.
bundled:
  en: "'{game}' is kitgen's own copy. Run 'kitgen init' first, which gives you one to edit."
  ko: "'{game}' 게임은 kitgen에 들어 있는 원본입니다. 먼저 'kitgen init'을 실행해 고칠 수 있는 사본을 만들어 주세요."
already:
  en: The deck is in {file} already.
  ko: 이 덱은 이미 {file} 파일에 들어 있습니다.
in-the-way:
  en: "{file} is there already, and kitgen won't write over it. Move it away or rename it."
  ko: "{file} 파일이 이미 있어 덮어쓰지 않았습니다. 그 파일을 옮기거나 이름을 바꿔 주세요."
shared:
  en: "Other decks are in {file} too, and it is named after '{deck}'. Rename it, and name it under 'file:' for each of its decks."
  ko: "{file} 파일은 이름이 '{deck}' 덱과 같은데 다른 덱도 함께 들어 있습니다. 파일 이름을 바꾸고, 그 파일을 쓰는 덱마다 'file:'에 새 이름을 적어 주세요."
file-line:
  en: "{place} must change, and kitgen can't do that safely. Write it on one line, as 'file: {file}'."
  ko: "{place} 줄을 고쳐야 하는데 안전하게 고칠 수 없습니다. 'file: {file}' 꼴로 한 줄에 적어 주세요."
deck: {en: "{problem} {hint}", ko: "{problem} {hint}"}
no-deck: {en: "There is no deck '{typed}'.", ko: "'{typed}' 덱은 없습니다."}
which-deck: {en: Name the deck to move., ko: 옮길 덱을 적어 주세요.}
