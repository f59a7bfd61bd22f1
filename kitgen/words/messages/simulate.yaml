help: {en: "Have bots play, and say how the games went.", ko: 봇에게 게임을 시키고 결과를 알려 줍니다.}
players: {en: The number of players., ko: 플레이어 수.}
games: {en: The number of games., ko: 진행할 판 수.}
bots: {en: "A bot for each seat, or one for all.", ko: 자리마다 앉힐 봇. 하나만 적으면 모든 자리에 앉습니다.}
seed: {en: The same seed gives the same games., ko: 시드가 같으면 결과도 같습니다.}
jobs: {en: "Cores to use. Default: all.", ko: 사용할 코어 수. 적지 않으면 전부.}
working: {en: Playing, ko: 게임하는 중}
no-engine:
  en: "{game} has no engine, so bots can't play it."
  ko: "{game} 게임에는 엔진이 없어 봇이 진행할 수 없습니다."
bad-players:
  en: This game is for {least} to {most} players, not {players}.
  ko: 이 게임은 {least}~{most}인용이라 {players}명은 할 수 없습니다.
bad-bots:
  en: Name one bot, or one for each of the {players} seats, not {bots}.
  ko: 봇은 하나만 적거나 자리 수({players}개)만큼 적어 주세요. 지금은 {bots}개입니다.
no-such-bot:
  en: There is no bot '{typed}'. {hint}
  ko: "'{typed}' 봇은 없습니다. {hint}"
played:
  en: "Bots finished {finished} of {games} games. Half took up to {median} turns, and 95% up to {p95}. Wins by seat:"
  ko: "봇이 {games}판 중 {finished}판을 마쳤습니다. 절반은 {median}차례, 95%는 {p95}차례 안에 끝났습니다. 자리별 승률:"
