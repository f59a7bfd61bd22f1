help: {en: "Have bots play, and say what is broken, dull or unfair.", ko: "봇에게 게임을 시켜 보고 막히는 곳, 지루한 곳, 불공평한 곳을 알려 줍니다."}
skill:
  en: The bot that measures skill against luck, such as search:100. By default greedy meets random.
  ko: "실력과 운의 비중을 잴 때 쓸 봇(예: search:100). 적지 않으면 greedy와 random을 맞붙입니다."
report: {en: Write a PDF report with charts., ko: 그래프가 든 PDF 보고서를 만듭니다.}
lang: {en: "The report's language. Default: that of these messages.", ko: 보고서의 언어. 적지 않으면 이 안내와 같은 언어.}
replay: {en: Tell game K move by move. Games count from 1., ko: K번째 판을 한 수씩 보여 줍니다. 첫 판은 1입니다.}
full: {en: "With --json: add every measure and the advice.", ko: --json에 모든 지표와 손볼 곳까지 담습니다.}
duelling: {en: Skill against luck, ko: 실력과 운을 재는 중}
bad-lang:
  en: "There is no report in '{typed}'. Use one of: {known}."
  ko: "'{typed}' 언어로는 보고서를 만들 수 없습니다. 다음 중에서 골라 주세요: {known}."
needs-report:
  en: --lang and --out are for the report. Add --report.
  ko: --lang과 --out은 보고서에 쓰는 옵션입니다. --report를 함께 적어 주세요.
replay-or-report:
  en: --replay tells one game, and --report sums up many. Ask for one at a time.
  ko: --replay는 한 판을 보여 주고 --report는 여러 판을 정리합니다. 하나씩 따로 실행해 주세요.
played:
  en: "{title}: {games} {games|game|games}, {players} {players|player|players}, bots {bots}, seed {seed}"
  ko: "{title}: {players}인 {games}판, 봇 {bots}, 시드 {seed}"
intervals: {en: 95% intervals are in brackets., ko: 괄호 안은 95% 신뢰구간입니다.}
correlation:
  en: "A user's wins are correlation, not cause: whoever is ahead also gets to use more cards."
  ko: 쓴 사람의 승률은 상관관계일 뿐 원인이 아닙니다. 앞서는 사람이 카드도 더 많이 쓰기 마련입니다.
course: {en: How the games went, ko: 게임의 흐름}
spread:
  en: Nine games in ten took {least} to {most} rounds. The median is {median} rounds, or {turns} turns.
  ko: 열 판 중 아홉 판은 {least}~{most}라운드가 걸렸습니다. 중앙값은 {median}라운드({turns}차례)입니다.
seats: {en: "Wins by seat (a fair share is {fair})", ko: "자리별 승률(공평하면 {fair})"}
skill-wins:
  en: "Skill against luck: one {strong} bot among {weak} bots won {share} of {games} further games."
  ko: "실력과 운: {weak} 봇 사이에 {strong} 봇 하나를 앉혀 {games}판을 더 해 보니 승률이 {share}입니다."
advice: {en: Worth acting on, ko: 손볼 만한 곳}
no-advice:
  en: Nothing stands out from the noise. More games would show smaller faults.
  ko: 우연으로 보기 어려운 문제는 나오지 않았습니다. 판 수를 늘리면 더 작은 문제까지 드러납니다.
too-few: {en: These are too few games to advise on., ko: 판 수가 너무 적어 손볼 곳을 가릴 수 없습니다.}
reported: {en: "Report: {file}", ko: "보고서: {file}"}
report-title: {en: Bot report, ko: 봇 게임 보고서}
axis-rounds: {en: rounds, ko: 라운드}
axis-seat: {en: seat, ko: 자리}
axis-played: {en: how much of the game has been played, ko: 게임이 진행된 정도}
score: {en: "final score {mean} ± {sd}", ko: "최종 점수 {mean} ± {sd}"}
