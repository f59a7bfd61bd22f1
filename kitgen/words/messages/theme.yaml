help:
  en: "The look of every deck that has no layout of its own: classic, full-art, numbers, words, joseon or plain."
  ko: "레이아웃이 따로 없는 덱에 쓸 테마입니다. classic, full-art, numbers, words, joseon, plain 중에서 고릅니다."
chosen:
  en: "Took the theme '{theme}', which suits these fields. For another, add --theme and one of: {others}."
  ko: "카드의 항목에 어울리는 '{theme}' 테마를 골랐습니다. 바꾸려면 --theme 뒤에 다음 중 하나를 적으세요: {others}"
released:
  en: "Kept the theme '{theme}' of the release '{name}', so that new cards match those already cut. --theme picks another."
  ko: "이미 잘라 둔 카드와 섞어 쓸 수 있도록 '{name}' 릴리스의 '{theme}' 테마를 그대로 씁니다. 바꾸려면 --theme 옵션을 쓰세요."
own-layouts:
  en: "These decks keep their own layouts, and don't take the theme '{theme}': {decks}."
  ko: "레이아웃이 따로 있는 다음 덱에는 '{theme}' 테마를 적용하지 않았습니다: {decks}"
unknown:
  en: "There is no theme '{typed}'. {hint}"
  ko: "'{typed}' 테마는 없습니다. {hint}"
hue:
  en: 'a colour in quotes such as "#b33a2b", or one of {names}'
  ko: '"#b33a2b"처럼 따옴표로 감싼 색이나 {names} 중 하나'
more-room:
  en: "give it more room at {layout}"
  ko: "{layout}에서 칸을 넓혀 주세요"
larger-card:
  en: "give its deck a larger size in game.yaml, such as 'size: 70x120'"
  ko: "game.yaml에서 덱의 크기를 'size: 70x120'처럼 키워 주세요"
larger-lone-card:
  en: "split it over two cards. For larger cards, put this file into a folder with a game.yaml that says 'decks: {entry}'"
  ko: "카드 두 장으로 나누어 주세요. 카드를 키우려면 이 파일과 같은 폴더에 game.yaml을 만들어 'decks: {entry}'처럼 적고, 그 폴더로 'kitgen build'를 실행하세요"
keep:
  en: "To print this look, build with --theme {theme}, or write 'theme: {theme}' in game.yaml."
  ko: "이 모양으로 인쇄하려면 --theme {theme} 옵션을 붙여 만들거나 game.yaml에 'theme: {theme}' 줄을 넣으세요."
