help:
  en: Start a game of your own, in data/NAME and templates/NAME. Overwrites nothing.
  ko: data/NAME과 templates/NAME에 새 게임을 만듭니다. 이미 있는 파일은 덮어쓰지 않습니다.
name: {en: "The game's name, which also names its folders.", ko: 게임 이름. 폴더 이름으로도 쓰입니다.}
from:
  en: Start a variant of this game, with its cards, looks and engine.
  ko: 이 게임의 카드와 모양, 엔진을 그대로 가져와 변형판을 만듭니다.
lang: {en: "Keep only this language. Default: both.", ko: 이 언어만 남깁니다. 적지 않으면 두 언어 모두.}
made: {en: "Made {name}:", ko: "{name} 게임을 만들었습니다."}
next:
  en: |-
    Next: 'kitgen build {name}' makes the PDFs. Then change a card, and build again.
    'kitgen preview {name}' shows the cards in your browser while you edit.
  ko: |-
    이제 'kitgen build {name}' 명령으로 PDF를 만들어 보세요. 그다음 카드를 고치고 다시 실행하면 됩니다.
    'kitgen preview {name}' 명령을 켜 두면 고친 카드를 브라우저에서 바로 볼 수 있습니다.
game-file: {en: "title, players, the numbers of the rules", ko: "제목, 인원, 규칙의 수치"}
cards-file: {en: the cards, ko: 카드 목록}
py-file: {en: rules for bots (switched off for now), ko: 봇이 따를 규칙(지금은 꺼져 있음)}
layout-file: {en: how the cards look, ko: 카드 모양}
svg-file: {en: an icon, ko: 아이콘}
md-file: {en: the rulebook, ko: 규칙서}
words-file: {en: labels, ko: 카드와 화면에 쓰는 낱말}
data-folder: {en: the cards and the numbers of the rules, ko: 카드와 규칙의 수치}
templates-folder: {en: layouts and rulebooks, ko: 카드 모양과 규칙서}
bad-name:
  en: "'{typed}' can't name a folder everywhere. Use up to {most} letters and digits, with -, _ or spaces between them. The title in game.yaml can be anything."
  ko: "'{typed}'은 폴더 이름으로 쓰기 어렵습니다. 글자와 숫자로 {most}자 안에서 짓고, 사이에는 -, _, 띄어쓰기만 넣어 주세요. 제목은 game.yaml에서 자유롭게 바꿀 수 있습니다."
reserved-name:
  en: "kitgen or Windows keeps the name '{typed}' for itself. Choose another."
  ko: "'{typed}'은 kitgen이나 Windows가 따로 쓰는 이름입니다. 다른 이름을 골라 주세요."
bundled-name:
  en: "'{typed}' is a bundled game. 'kitgen init' copies it for editing; for a variant, give another name and --from {typed}."
  ko: "'{typed}'은 기본 게임의 이름입니다. 그대로 고쳐 쓰려면 'kitgen init'을 실행하고, 변형판을 만들려면 다른 이름에 --from {typed} 옵션을 붙여 주세요."
exists:
  en: "{path} is already there, and was left as it is. Choose another name."
  ko: "{path} 폴더가 이미 있어서 그대로 두었습니다. 다른 이름을 골라 주세요."
no-such-language:
  en: "There is no text in '{lang}' to start from. Choose from: {languages}. You can add a language afterwards."
  ko: "'{lang}' 언어로 된 글은 없습니다. 고를 수 있는 언어: {languages}. 다른 언어는 나중에 더할 수 있습니다."
not-a-game:
  en: "--from needs a game with a game.yaml, and {typed} is none."
  ko: "--from에는 game.yaml이 있는 게임을 적어 주세요(적은 값: {typed})."
