code-not-allowed:
  en: >-
    This game was not played: its rules are a Python program, {file}, which runs only with --allow-code.
    Add that if you wrote the file or trust who did; a program can do anything on your computer.
  ko: >-
    봇 게임을 하지 않았습니다. 이 게임의 규칙은 파이썬 프로그램({file})이어서 --allow-code를 붙여야만 실행됩니다.
    프로그램은 컴퓨터에서 무슨 일이든 할 수 있으니, 직접 썼거나 믿을 만한 사람이 쓴 파일일 때만 붙여 주세요.
rules-elsewhere:
  en: "'{typed}' does not lie beside game.yaml. Put the file itself in the game's folder, and give only its name."
  ko: "'{typed}' 파일이 game.yaml과 같은 폴더에 있지 않습니다. 파일을 게임 폴더에 직접 넣고 파일 이름만 적어 주세요."
missing-rules:
  en: "There is no file '{typed}' beside game.yaml. Put it there, or delete this line. {hint}"
  ko: "game.yaml이 있는 폴더에 '{typed}' 파일이 없습니다. 파일을 넣거나 이 줄을 지워 주세요. {hint}"
rules-fault:
  en: "The rules stopped here. {what}{story}"
  ko: "규칙 파일이 이 줄에서 멈췄습니다. {what}{story}"
rules-print:
  en: "This line prints. Its first lines go to standard error, and the rest nowhere. Delete it when you are done.{story}"
  ko: "이 줄에서 화면에 글을 출력합니다. 앞부분만 표준 오류로 내보내고 나머지는 버립니다. 확인이 끝나면 지워 주세요.{story}"
lost-cards:
  en: "{what} Every card must lie in exactly one zone or pile: move cards with give() and deal(), to the box if they leave the game.{story}"
  ko: "{what} 카드는 저마다 꼭 한 곳에 있어야 합니다. give()나 deal()로 옮기고, 게임에서 빠지는 카드는 box로 보내 주세요.{story}"
peeking:
  en: "{what} Until that is mended, figures from bot games can't be trusted.{story}"
  ko: "{what} 고치기 전에는 봇 게임의 수치를 믿을 수 없습니다.{story}"
shallow-copy:
  en: "{what} Copy every list, dict and generator that changes in play; copy.deepcopy does.{story}"
  ko: "{what} 게임 중에 바뀌는 리스트, 딕셔너리, 난수 생성기는 모두 복사해야 합니다. copy.deepcopy를 쓰면 됩니다.{story}"
unseeded-chance:
  en: >-
    The same seed and moves gave another game, so no result can be repeated. Take chance only from the generator
    that you are given (self.rng, or a bot's rng), and keep nothing from one game to the next.{story}
  ko: >-
    시드와 수가 같은데도 게임이 다르게 흘러가서 결과를 재현할 수 없습니다. 난수는 넘겨받은 생성기(self.rng, 봇은 rng)에서만 뽑고,
    앞 판의 값을 다음 판에 남기지 마세요.{story}
own-check:
  en: "The game's own check says: {text}"
  ko: "게임 자체 검사: {text}"
