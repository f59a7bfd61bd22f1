help:
  en: Check the game, have bots play it, and write the PDFs.
  ko: 게임을 검사하고, 봇에게 시켜 본 다음, PDF를 만듭니다.
paper: {en: The paper size., ko: 용지 크기.}
sides:
  en: "How backs are printed: not at all, on the reverse (long or short edge), folded over, or after all the fronts."
  ko: "뒷면 인쇄 방식: 앞면만, 양면(긴 쪽·짧은 쪽으로 넘김), 접어 붙이기, 앞면 다음에 뒷면 몰아서."
style: {en: "Light on ink, or in colour.", ko: 잉크를 아끼는 흑백(ink) 또는 컬러(color).}
bleed: {en: Colour past the cut on every side., ko: 재단선 바깥까지 더 칠하는 폭(도련).}
gap: {en: Space between cards., ko: 카드 사이의 간격.}
back-offset:
  en: Move the backs right and down by these millimetres, as 'kitgen calibrate' shows. Never applied to the kit.
  ko: 뒷면을 오른쪽과 아래로 옮길 거리(mm). 'kitgen calibrate'로 잽니다. 보내는 키트에는 적용하지 않습니다.
only:
  en: Put only these cards or decks on the card sheets. The kit stays whole.
  ko: 카드 인쇄 파일에 이 카드나 덱만 넣습니다. 키트에는 전부 들어갑니다.
with: {en: Print these optional decks too., ko: 추가 구성물인 덱도 함께 인쇄합니다.}
since:
  en: Print only what has changed since this release, with a list of what to take out and put in.
  ko: 이 릴리스 이후에 바뀐 것만 인쇄합니다. 뺄 카드와 넣을 카드의 목록이 함께 나옵니다.
box: {en: Add a tuck box sized from the deck., ko: 카드 분량에 맞춘 접이식 상자 도안을 덧붙입니다.}
watch: {en: "Build again at every save, until Ctrl+C.", ko: 파일을 저장할 때마다 다시 만듭니다. Ctrl+C로 끝냅니다.}
open: {en: Open the card sheets in your PDF viewer., ko: 다 만들면 인쇄할 파일을 PDF 뷰어로 엽니다.}
not-opened:
  en: No PDF viewer would open {file}. Open it yourself; any browser can.
  ko: "{file} 파일을 열 PDF 뷰어를 찾지 못했습니다. 직접 열어 주세요. 웹 브라우저로도 열립니다."
no-sim: {en: Skip the bot games., ko: 봇 게임을 건너뜁니다.}
force: {en: Print even a game that can't be played to its end., ko: 끝까지 진행되지 않는 게임도 인쇄합니다.}
working: {en: Building, ko: 만드는 중}
stopped:
  en: "{game} was not printed. Mend the errors above and build again; the last output is untouched."
  ko: "{game}: 인쇄 파일을 만들지 않았습니다. 위의 오류를 고치고 다시 실행하세요. 전에 만든 파일은 그대로 있습니다."
could-force:
  en: "{game} was not printed, as it can't be played to its end. Mend that, or add --force to print it as it is."
  ko: "{game}: 게임이 끝까지 진행되지 않아 인쇄 파일을 만들지 않았습니다. 이대로 인쇄하려면 --force를 붙이세요."
no-engine:
  en: "Not played: this game has no engine, so nothing shows that it can be played to its end."
  ko: 엔진이 없는 게임이라 봇에게 시켜 보지 못했습니다. 끝까지 진행되는지는 확인하지 않았습니다.
not-played: {en: Not played by bots this time., ko: 이번에는 봇 게임을 하지 않았습니다.}
sizes: {en: "{least} to {most}", ko: "{least}~{most}"}
played:
  en: Bots finished {finished} of {games} games, at tables of {tables}.
  ko: 봇이 {tables}인 게임 {games}판 중 {finished}판을 끝까지 마쳤습니다.
cards-file: {en: "Print:", ko: "인쇄할 파일:"}
rules-file: {en: "Rules:", ko: "규칙서:"}
kit-file: {en: "Send:", ko: "보낼 파일:"}
print-fronts:
  en: "{cards} {cards|card|cards} on {sheets} {sheets|sheet|sheets} of {paper}, at 100%"
  ko: 카드 {cards}장, {paper} {sheets}장(배율 100%)
print-duplex:
  en: "{cards} {cards|card|cards} on {sheets} {sheets|sheet|sheets} of {paper}, at 100%, flipped on the long edge"
  ko: 카드 {cards}장, {paper} {sheets}장(배율 100%, 양면·긴 쪽으로 넘김)
print-duplex-short:
  en: "{cards} {cards|card|cards} on {sheets} {sheets|sheet|sheets} of {paper}, at 100%, flipped on the short edge"
  ko: 카드 {cards}장, {paper} {sheets}장(배율 100%, 양면·짧은 쪽으로 넘김)
print-fold:
  en: "{cards} {cards|card|cards} on {sheets} {sheets|sheet|sheets} of {paper}, at 100%, to fold and glue"
  ko: 카드 {cards}장, {paper} {sheets}장(배율 100%, 접어 붙이기)
print-split:
  en: "{cards} {cards|card|cards} on {sheets} {sheets|sheet|sheets} of {paper}, at 100%; the backs follow page {sheets}"
  ko: 카드 {cards}장, {paper} {sheets}장(배율 100%, {sheets}쪽 다음부터 뒷면)
pages: {en: "{pages} {pages|page|pages}", ko: "{pages}쪽"}
kit-size: {en: "everything in one file, {megabytes} MB", ko: "전부 한 파일에, {megabytes} MB"}
patch-size: {en: "the list and the sheets in one file, {megabytes} MB", ko: "교체 목록과 카드를 한 파일에, {megabytes} MB"}
patch:
  en: "{lang}: since '{name}', take out {taken} {taken|card|cards} and put in {put}."
  ko: "{lang}: '{name}' 릴리스에서 카드 {taken}장을 빼고 {put}장을 넣습니다."
patch-of-rules:
  en: "{lang}: no card to print since '{name}'. The kit lists the changes."
  ko: "{lang}: '{name}' 릴리스에서 새로 인쇄할 카드는 없습니다. 바뀐 점은 보낼 파일에 적었습니다."
no-patch:
  en: "{lang}: nothing has changed for the testers since '{name}', so there is nothing to print or send."
  ko: "{lang}: '{name}' 릴리스에서 카드도 규칙도 바뀌지 않았습니다. 뽑거나 보낼 것이 없습니다."
per-sheet:
  en: With this bleed and gap a sheet holds {cards} {cards|card|cards}, since cards are never shrunk.
  ko: 카드 크기는 줄이지 않으므로, 이 도련과 간격으로는 한 장에 카드가 {cards}장 들어갑니다.
offset-applied:
  en: The backs are moved for your printer in the card sheets only, not in the kit.
  ko: 뒷면 위치 보정은 인쇄할 파일에만 적용했습니다. 보낼 파일은 그대로입니다.
offset-unused:
  en: --back-offset did nothing, since no backs are printed on the reverse. Use it with --sides duplex.
  ko: 종이 뒷면에 인쇄하지 않으므로 --back-offset은 적용되지 않았습니다. --sides duplex와 함께 쓰세요.
older-files:
  en: "From an earlier build, and perhaps out of date: {files}"
  ko: "전에 만든 파일이라 지금 내용과 다를 수 있습니다: {files}"
