# The words of the preview's page, which fills in the values itself.
title: {en: Preview, ko: 미리 보기}
cards: {en: Cards, ko: 카드}
sheets: {en: Sheets, ko: 인쇄용지}
rules: {en: Rulebook, ko: 규칙서}
findings: {en: Findings, ko: 검사 결과}
game: {en: Game, ko: 게임}
language: {en: Language, ko: 언어}
theme: {en: Theme, ko: 테마}
own-theme: {en: "Theme: as built", ko: "테마: 현재 설정"}
style: {en: Style, ko: 색}
ink: {en: Ink-saving, ko: 흑백}
color: {en: Colour, ko: 컬러}
search: {en: Find a card, ko: 카드 찾기}
no-match: {en: No card has that name or id., ko: 그런 이름이나 id의 카드가 없습니다.}
no-cards: {en: There are no cards to show yet., ko: 아직 보여 줄 카드가 없습니다.}
deck: {en: "{cards} {cards|card|cards} · {width} × {height} mm", ko: "{cards}장 · {width} × {height}mm"}
optional: {en: optional, ko: 추가 구성물}
back: {en: Back, ko: 뒷면}
back-of: {en: "{name} (back)", ko: "{name} (뒷면)"}
faulty: {en: "Error: not as saved", ko: 오류로 반영 안 됨}
page: {en: "Page {page} of {pages}", ko: "{page} / {pages}쪽"}
open-pdf: {en: Open as PDF, ko: PDF로 열기}
no-sheets: {en: This game has no cards to print., ko: 인쇄할 카드가 없습니다.}
no-rules: {en: This game has no rulebook in this language., ko: 이 언어로 된 규칙서가 없습니다.}
printing-working: {en: Setting the pages…, ko: 쪽을 짜는 중…}
printing-failed:
  en: Nothing can be printed until the errors are mended. Any pages below are from before them.
  ko: 오류를 고쳐야 인쇄할 수 있습니다. 아래에 쪽이 보인다면 오류가 생기기 전의 것입니다.
broken:
  en: Mend this and save. Until then, the cards below are the last good ones.
  ko: 고쳐서 저장해 주세요. 그때까지는 오류가 생기기 전의 카드를 보여 줍니다.
unread: {en: Mend this and save. The cards appear then., ko: 고쳐서 저장하면 카드가 나타납니다.}
pdf-waits: {en: The PDF is offered once the checks are done., ko: 검사가 끝나면 PDF를 열 수 있습니다.}
pdf-refused: {en: "There is no PDF until the errors are mended, as 'kitgen build' would write none.", ko: "오류가 남아 있으면 'kitgen build'도 PDF를 만들지 않습니다. 먼저 오류를 고쳐 주세요."}
mend: {en: "Mend this before you print.", ko: 인쇄하기 전에 고쳐 주세요.}
more: {en: "… and {count} more", ko: "… 외 {count}건"}
error: {en: Error, ko: 오류}
warning: {en: Warning, ko: 주의}
checking: {en: Still checking…, ko: 검사하는 중…}
clean: {en: Nothing to mend, ko: 고칠 곳 없음}
found:
  en: "{errors} {errors|error|errors}, {warnings} {warnings|warning|warnings}"
  ko: 오류 {errors}건, 주의 {warnings}건
offline:
  en: The preview has stopped, so this page no longer follows your saves. Run 'kitgen preview' again.
  ko: 미리 보기가 꺼져 있어 저장해도 화면이 바뀌지 않습니다. 'kitgen preview'를 다시 실행해 주세요.
