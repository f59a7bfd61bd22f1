help:
  en: Start a game of your own in data/NAME, which bots can play at once. Overwrites nothing.
  ko: data/NAME에 봇이 바로 해 볼 수 있는 새 게임을 만듭니다. 이미 있는 파일은 덮어쓰지 않습니다.
name: {en: "The game's name, which also names its folders.", ko: 게임 이름. 폴더 이름으로도 쓰입니다.}
from:
  en: "A starter: simple (the default), crazy-eights, hearts, goofspiel, deduction, deck-builder, draft, or python for rules in Python. Or any game, to make a variant of it."
  ko: "바탕으로 삼을 견본: simple(기본), crazy-eights, hearts, goofspiel, deduction(추리), deck-builder(덱 빌딩), draft(드래프트), python(파이썬 규칙). 다른 게임을 적으면 그 게임의 변형판을 만듭니다."
lang: {en: "Keep only this language. Default: both.", ko: 이 언어만 남깁니다. 적지 않으면 두 언어 모두.}
made: {en: "Made {name}:", ko: "{name} 게임을 만들었습니다."}
next:
  en: |-
    Next: 'kitgen build {name}' makes the PDFs. Then change a card, and build again.
    'kitgen preview {name}' shows the cards in your browser while you edit.
  ko: |-
    이제 'kitgen build {name}' 명령으로 PDF를 만들어 보세요. 그다음 카드를 고치고 다시 실행하면 됩니다.
    'kitgen preview {name}' 명령을 켜 두면 고친 카드를 브라우저에서 바로 볼 수 있습니다.
others:
  en: "For another kind of game, add --from and one of: crazy-eights, hearts, goofspiel, deduction, deck-builder, draft."
  ko: "다른 종류의 게임으로 시작하려면 --from 뒤에 견본을 적으세요: crazy-eights, hearts, goofspiel, deduction, deck-builder, draft"
rules-file: {en: "the rules, for the bots and the rulebook", ko: 봇과 규칙서가 따르는 규칙}
game-file: {en: "title, players, the numbers of the rules", ko: "제목, 인원, 규칙의 수치"}
cards-file: {en: the cards, ko: 카드 목록}
py-file: {en: rules for bots (switched off for now), ko: 봇이 따를 규칙(지금은 꺼져 있음)}
layout-file: {en: how the cards look, ko: 카드 모양}
svg-file: {en: drawings, ko: 그림}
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
no-such-start:
  en: "There is no starter or game called '{typed}'. Choose from: {known}. {hint}"
  ko: "'{typed}'이라는 견본이나 게임은 없습니다. 고를 수 있는 것: {known}. {hint}"
