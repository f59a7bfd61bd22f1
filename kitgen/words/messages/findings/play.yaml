cannot-deal:
  en: >-
    Setting up for {players} players takes {needed} cards from '{deck}', which holds {held}.
    Add cards, deal fewer, or lower the most players.
  ko: >-
    {players}명이 시작하려면 '{deck}'에서 {needed}장이 필요한데 {held}장뿐입니다.
    카드를 늘리거나, 나눠 주는 장수나 최대 인원을 줄여 주세요.
not-simulated:
  en: "'{card}' prints, but the engine doesn't know what it does, so bots never use its effect. Where the rules are data, give it steps under 'do'; else try it at the table."
  ko: "'{card}' 카드는 인쇄되지만 엔진이 효과를 알지 못해 봇은 그 효과를 쓰지 않습니다. rules.yaml로 돌아가는 게임이면 카드의 '동작'에 단계를 적고, 아니면 직접 플레이하며 확인해 주세요."
unfinished-games:
  en: >-
    Bots could not finish over 5% of games at tables of {tables}. With {players} players, {unfinished} of {games}
    had no winner, most often because {why}. Change these numbers or the card counts.
  ko: >-
    {tables}인 게임에서 봇이 끝내지 못한 판이 5%를 넘습니다. {players}인 게임은 {games}판 중 {unfinished}판에 승자가 없었습니다.
    가장 흔한 원인: {why}. 규칙의 수치나 카드 장수를 고쳐 주세요.
long-games:
  en: >-
    With {players} players a bot game takes about {rounds} rounds, and this line intends at most {intended}.
    Bring the goal nearer, or raise this number.
  ko: >-
    {players}인 봇 게임이 보통 {rounds}라운드쯤 걸립니다. 이 줄에 적은 목표는 최대 {intended}라운드입니다.
    승리 조건을 낮추거나 이 값을 올려 주세요.
