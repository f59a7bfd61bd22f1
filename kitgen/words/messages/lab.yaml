players: {en: "The number of players. Default: 4, or the nearest that the game allows.", ko: "플레이어 수. 적지 않으면 4명, 안 되면 그에 가장 가까운 인원."}
games: {en: The number of games., ko: 진행할 판 수.}
bots: {en: "A bot for each seat, or one for all: random, greedy, search.", ko: "자리마다 앉힐 봇(random, greedy, search). 하나만 적으면 모든 자리에 앉습니다."}
seed: {en: The same seed gives the same games., ko: 시드가 같으면 결과도 같습니다.}
jobs: {en: "Cores to use. Default: all.", ko: 사용할 코어 수. 적지 않으면 전부.}
scheduler: {en: Play on the workers of this Dask scheduler., ko: 이 Dask 스케줄러의 워커에서 게임을 진행합니다.}
set:
  en: Change a value for this run only, as in rules.NAME=12 or DECK.CARD.count=5. May be repeated.
  ko: "파일은 그대로 두고 이번에만 값을 바꿉니다. 예: rules.이름=12, 덱.카드.count=5. 여러 번 쓸 수 있습니다."
playing: {en: Playing, ko: 게임하는 중}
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
bad-edit:
  en: "'{typed}' needs a name, = and a value, as in rules.NAME=12 or DECK.CARD.count=5."
  ko: "'{typed}': rules.이름=12 또는 덱.카드.count=5처럼 이름과 값을 =로 이어 적어 주세요."
no-setting:
  en: "{name}: the game has no '{typed}' there. {hint}"
  ko: "{name}: '{typed}' 항목이 없습니다. {hint}"
not-one-value:
  en: "{name} holds several values. Name one of them, as in {example}."
  ko: "{name}에는 값이 여럿 들어 있습니다. {example}처럼 하나를 골라 주세요."
refused-edit:
  en: "The game can't be played with {edits}.\n{place}: {why}"
  ko: "이렇게 바꾸면 게임을 진행할 수 없습니다: {edits}\n{place}: {why}"
so-far:
  en: Stopped early. These are the results of the first {done} of {total} games.
  ko: 도중에 멈췄습니다. {total}판 가운데 처음 {done}판의 결과입니다.
workers-lost:
  en: The workers were lost before the end. Run the command again, with fewer --jobs if memory ran out.
  ko: 끝나기 전에 워커와 연결이 끊겼습니다. 다시 실행해 주세요. 메모리가 모자랐다면 --jobs를 줄이세요.
no-dask:
  en: "--scheduler needs Dask. Install it with: pip install \"dask[distributed]\""
  ko: "--scheduler를 쓰려면 Dask가 필요합니다. 설치 명령: pip install \"dask[distributed]\""
no-scheduler:
  en: "No Dask scheduler answers at {address} ({reason}). Start one with 'dask scheduler', and give the address that it prints."
  ko: "{address} 주소에서 Dask 스케줄러가 응답하지 않습니다({reason}). 'dask scheduler'를 실행하고 거기 나오는 주소를 적어 주세요."
no-workers:
  en: "The scheduler has no workers. Start some with: dask worker {address} --nworkers=-1 --nthreads 1"
  ko: "스케줄러에 워커가 없습니다. 워커 실행 명령: dask worker {address} --nworkers=-1 --nthreads 1"
other-version:
  en: "These workers lack kitgen {version}: {workers}. Install it there, and start them again."
  ko: "다음 워커에 kitgen {version} 버전이 없습니다: {workers}. 설치한 뒤 워커를 다시 실행해 주세요."
not-playtests:
  en: "Bot games are not playtests: they show what to watch for when people play."
  ko: 봇 게임은 플레이테스트가 아닙니다. 사람과 해 볼 때 무엇을 눈여겨볼지 알려 줄 뿐입니다.
