kitgen:
  en: Print-and-play card sheets, rulebooks and bot games, all from one set of data. Start with 'kitgen build'.
  ko: 데이터 하나로 인쇄용 카드와 규칙서를 만들고 봇에게 게임을 시켜 봅니다. 먼저 'kitgen build'를 실행해 보세요.
version: {en: Show the version., ko: 버전을 보여 줍니다.}
game:
  en: A name under data/, a folder with game.yaml, or one card file.
  ko: data/ 아래의 게임 이름, game.yaml이 든 폴더, 또는 카드 파일 하나.
games:
  en: "Names under data/, folders with game.yaml, or card files. Default: every game."
  ko: data/ 아래의 게임 이름, game.yaml이 든 폴더, 또는 카드 파일. 적지 않으면 모든 게임.
allow-code:
  en: Let the game's own Python file run. Only for a game that you trust.
  ko: 게임에 딸린 파이썬 파일을 실행하도록 허락합니다. 믿을 수 있는 게임에만 쓰세요.
json: {en: Give the result as JSON., ko: 결과를 JSON으로 내보냅니다.}
lang:
  en: "The language to print. Default: every language that the game has."
  ko: 인쇄할 언어. 적지 않으면 게임에 있는 모든 언어.
out:
  en: "Write to DIR/<game>/. Default: output."
  ko: 저장할 폴더. 그 안에 게임마다 폴더가 생깁니다. 기본값은 output입니다.
error: {en: error, ko: 오류}
warning: {en: warning, ko: 주의}
more-alike:
  en: "... and {count} more of [{code}]. 'kitgen check --json' lists them all."
  ko: "... [{code}] 항목이 {count}건 더 있습니다. 모두 보려면 'kitgen check --json'을 실행하세요."
progress:
  en: "{label}: {done} of {total}, about {left} left"
  ko: "{label}: {done}/{total}, 남은 시간 약 {left}"
interrupted:
  en: Stopped. Files from earlier runs are as they were.
  ko: 중단했습니다. 전에 만든 파일은 그대로 있습니다.
output-full:
  en: The disk is full, so the result could not be written out. Free some space and run this again.
  ko: 디스크가 가득 차서 결과를 끝까지 쓰지 못했습니다. 공간을 비우고 다시 실행해 주세요.
crashed:
  en: "kitgen ran into a fault of its own ({fault}). Your files are untouched. To report it, set KITGEN_DEBUG=1 and run again."
  ko: "kitgen 내부에서 문제가 생겼습니다({fault}). 작업하던 파일은 그대로입니다. 제보하려면 KITGEN_DEBUG=1로 설정하고 다시 실행해 주세요."
