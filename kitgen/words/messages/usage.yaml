no-such-game:
  en: "'{typed}' is not a game under data/, a folder with game.yaml, or a card file. {hint}"
  ko: "'{typed}' 게임을 찾지 못했습니다. data/ 아래의 게임 이름, game.yaml이 든 폴더, 카드 파일 가운데 하나를 적어 주세요. {hint}"
