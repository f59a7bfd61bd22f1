no-such-game:
  en: "'{typed}' is not a game under data/, a folder with game.yaml, or a card file. {hint}"
  ko: "'{typed}' 게임을 찾지 못했습니다. data/ 아래의 게임 이름, game.yaml이 든 폴더, 카드 파일 가운데 하나를 적어 주세요. {hint}"
no-such-card:
  en: "--only: no card or deck to print has the id '{typed}'. {hint}"
  ko: "--only: id가 '{typed}'인 카드나 덱이 없습니다. {hint}"
no-such-deck:
  en: "--with: no deck has the id '{typed}'. {hint}"
  ko: "--with: id가 '{typed}'인 덱이 없습니다. {hint}"
no-such-language:
  en: "{game} has no language '{lang}'. It has: {languages}."
  ko: "{game} 게임에는 '{lang}' 언어가 없습니다. 고를 수 있는 언어: {languages}."
bad-offset:
  en: "--back-offset takes two numbers of millimetres from -{most} to {most}, such as 1.5,-2; '{typed}' is not that."
  ko: "--back-offset에는 1.5,-2처럼 -{most}부터 {most}까지의 밀리미터 값 두 개를 적어 주세요(적은 값: '{typed}')."
