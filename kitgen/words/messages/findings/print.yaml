text-overflow:
  en: "'{card}' ({lang}) doesn't fit its card, even in the smallest type. Shorten the text, or {mend}."
  ko: "'{card}'({lang}) 카드는 글자를 가장 작게 줄여도 내용이 넘칩니다. 글을 줄이거나 {mend}."
figure-overflow:
  en: "'{text}' doesn't fit here, even in the smallest type. Shorten it, or give this element more room."
  ko: "'{text}' 부분은 글자를 가장 작게 줄여도 넘칩니다. 글을 줄이거나 이 요소의 칸을 넓혀 주세요."
fields-left-off:
  en: "'{card}' has more fields than a card holds. Left off: {fields}. Shorten them, or use a larger size."
  ko: "'{card}' 카드에 항목이 다 들어가지 않아 일부를 뺐습니다: {fields}. 내용을 줄이거나 더 큰 카드를 써 주세요."
ability-not-shown:
  en: >-
    What '{card}' does is played, but the layout '{layout}' doesn't print it. If that layout is a copy of kitgen's, move it
    away, and any copied rulebooks too. Else have it show the card's 'text', or the 'sentence' of each of its 'abilities'.
    If the card says it in other words or in icons, write those as the ability's 'text'.
  ko: >-
    '{card}' 카드의 능력은 게임에 적용되는데 '{layout}' 레이아웃에는 인쇄되지 않습니다. kitgen의 레이아웃을 복사한 것이라면
    복사한 규칙서와 함께 다른 곳으로 옮겨 주세요. 직접 만든 것이라면 카드의 text나 abilities의 sentence를 넣어 주세요. 카드에 다른 말이나 기호로
    적어 두었다면 그것을 능력의 text에 적으면 됩니다.
field-not-shown:
  en: >-
    '{field}' is printed nowhere, since the layout '{layout}' doesn't show it.
    Add it to the layout, or call it '_{field}' if it is a private note.
  ko: >-
    '{layout}' 레이아웃에 '{field}' 항목이 없어 인쇄되지 않습니다.
    레이아웃에 넣어 주세요. 혼자 보는 메모라면 이름을 '_{field}'로 바꾸면 됩니다.
unknown-layout:
  en: There is no layout '{typed}'. {hint}
  ko: "'{typed}' 레이아웃은 없습니다. {hint}"
layout-loop:
  en: The layout '{typed}' leads back to itself. Take this line out, or name another layout.
  ko: "'{typed}' 레이아웃이 자기 자신을 다시 부릅니다. 이 줄을 지우거나 다른 레이아웃을 적어 주세요."
layout-too-large:
  en: This makes more than {most} elements on one card, or nests deeper than {depth}. Repeat less, and check that no layout uses itself.
  ko: 카드 한 장의 요소가 {most}개를 넘거나 {depth}단계보다 깊이 겹칩니다. 반복을 줄이고, 자기 자신을 쓰는 레이아웃이 없는지 살펴 주세요.
element-kind:
  en: "An element needs exactly one of: {kinds}. Start each element with '- '."
  ko: "요소마다 다음 중 하나만 있어야 합니다: {kinds}. 새 요소는 '- '로 시작해 주세요."
unknown-element:
  en: The extended layout has no element named '{typed}'. {hint}
  ko: 물려받은 레이아웃에 이름이 '{typed}'인 요소가 없습니다. {hint}
unknown-placeholder:
  en: No card has a field '{typed}'. {hint}
  ko: "'{typed}' 항목이 있는 카드가 없습니다. {hint}"
unknown-colour:
  en: "'{typed}' is no colour. Write one in quotes, such as \"#b33a2b\", or a name. {hint}"
  ko: "'{typed}' 값은 색이 아닙니다. \"#b33a2b\"처럼 따옴표로 감싸 적거나 색 이름을 써 주세요. {hint}"
unknown-icon:
  en: There is no icon '{typed}'. Put {typed}.svg or {typed}.png into the templates' icons/ folder. {hint}
  ko: "'{typed}' 아이콘이 없습니다. 템플릿의 icons/ 폴더에 {typed}.svg나 {typed}.png 파일을 넣어 주세요. {hint}"
missing-picture:
  en: The picture '{typed}' is not there. Put it beside the card file, or mend its name.
  ko: "'{typed}' 그림 파일이 없습니다. 카드 파일 옆에 넣거나 이름을 고쳐 주세요."
outside-workspace:
  en: "'{typed}' lies outside the game's folders, so it is not read. Copy the file into the game's folder."
  ko: "'{typed}' 파일은 게임 폴더 바깥에 있어 읽지 않습니다. 게임 폴더 안으로 복사해 주세요."
card-too-large:
  en: A card of '{deck}', {width} × {height} mm with its bleed added, doesn't fit the paper. Choose a smaller size.
  ko: "'{deck}' 덱의 카드({width} × {height} mm)는 도련을 더하면 용지에 들어가지 않습니다. 더 작은 크기를 골라 주세요."
too-large-to-fold:
  en: Both sides of a card of '{deck}' ({width} × {height} mm) don't fit one sheet. Print with --sides duplex, or choose a smaller size.
  ko: "'{deck}' 덱의 카드({width} × {height} mm)는 앞뒷면이 한 장에 들어가지 않습니다. --sides duplex로 인쇄하거나 더 작은 크기를 골라 주세요."
bad-template:
  en: "This line of the template fails: {reason}. Check its names and its brackets."
  ko: "템플릿의 이 줄을 처리하지 못했습니다: {reason}. 이름과 괄호가 맞는지 살펴 주세요."
unknown-in-template:
  en: "The template asks for '{typed}', which the game's data doesn't have here. Mend the spelling, or add it to the data."
  ko: "템플릿에 적힌 '{typed}'을 게임 데이터에서 찾을 수 없습니다. 철자를 고치거나 데이터에 그 항목을 추가해 주세요."
endless-template:
  en: This template makes more than a rulebook can hold ({most} characters), or never ends. Check its loops.
  ko: 이 템플릿은 끝나지 않거나 규칙서에 담을 수 있는 분량({most}자)보다 많은 내용을 만듭니다. 반복문을 살펴 주세요.
missing-rulebook:
  en: There is no rulebook in '{lang}'. Copy this file to rules.{lang}.md, and translate it.
  ko: "'{lang}' 규칙서가 없습니다. 이 파일을 rules.{lang}.md로 복사해 번역해 주세요."
box-too-large:
  en: A tuck box for cards of {width} × {height} mm doesn't fit one sheet. Build without --box.
  ko: "{width} × {height} mm 카드의 상자는 한 장에 들어가지 않습니다. --box를 빼고 실행해 주세요."
