help: {en: "Play in the terminal, against bots or each other.", ko: 터미널에서 봇과 겨루거나 여럿이 번갈아 플레이합니다.}
players: {en: "The number of seats. Default: 3, or the nearest that the game allows.", ko: "플레이어 수. 적지 않으면 3명, 안 되면 그에 가장 가까운 인원."}
people: {en: "People who share the keyboard. Default: 1.", ko: 키보드를 번갈아 쓸 사람 수. 적지 않으면 1명.}
bots:
  en: "One bot for all other seats, or every seat in order, with 'me' for a person: greedy,me,search."
  ko: "나머지 자리에 앉힐 봇. 자리마다 정하려면 greedy,me,search처럼 차례대로 적고 사람 자리에는 'me'를 씁니다."
seed: {en: "The same seed gives the same deal. Default: a new one.", ko: 시드가 같으면 같은 패를 받습니다. 적지 않으면 매번 새로 섞습니다.}
lang: {en: The language to play in., ko: 플레이할 언어.}
no-engine:
  en: "{game} has no rules that kitgen can play by. Print it with 'kitgen build', or give it an 'engine'."
  ko: "{game} 게임에는 kitgen이 진행할 규칙이 없습니다. 'kitgen build'로 인쇄해서 해 보거나 'engine'을 정해 주세요."
bad-seats:
  en: --players, --people and --bots don't add up. Name every seat with --bots alone, as in --bots me,greedy,me.
  ko: --players, --people, --bots의 인원이 서로 맞지 않습니다. --bots me,greedy,me처럼 --bots만으로 자리를 정해 보세요.

start:
  en: "{title}, for {players}, seed {seed}. Type a move's number, or ? for help."
  ko: "{title}, {players}인 게임, 시드 {seed}. 할 행동의 번호를 입력하세요. 도움말은 ?입니다."
commands:
  en: |-
    NUMBER  make that move
    c NAME  read a card; c alone reads your hand
    t       the whole table; a pile's top card is its last
    h       a hint from the search bot
    u       take back the last move
    s       stop, or start again, being asked out of turn
    q       quit
  ko: |-
    번호    그 행동을 합니다
    c 이름  카드를 읽습니다. c만 치면 내 손의 카드를 모두 읽습니다
    t       테이블 전체를 봅니다. 더미는 맨 오른쪽이 맨 위 카드입니다
    h       search 봇에게 힌트를 얻습니다
    u       한 수 무릅니다
    s       남의 차례에 끼어들지 묻는 것을 끄거나 켭니다
    q       그만둡니다
prompt: {en: "Your move (1-{most}, h hint, u undo, ? help) >", ko: "행동 선택 (1-{most}, h 힌트, u 무르기, ? 도움말) >"}
prompt-only: {en: "Enter for {usual} >", ko: "Enter를 누르면 {usual}번 >"}
prompt-waive:
  en: "Step in? (Enter for {usual}, s to stop asking, t for the table) >"
  ko: "끼어들까요? (Enter는 {usual}번, s 그만 묻기, t 테이블) >"
hand-over:
  en: Pass the keyboard to seat {seat}. Everyone else, look away. Enter when ready >
  ko: "{seat}번 자리가 고를 차례입니다. 다른 사람은 화면을 보지 마세요. 준비되면 Enter >"
after: {en: "Enter to leave, or u to undo >", ko: "Enter를 누르면 끝납니다. 무르려면 u >"}

turn: {en: "\n---- Turn {turn} ----", ko: "\n---- {turn}번째 차례 ----"}
middle: {en: The table, ko: 테이블 가운데}
bot: {en: "Seat {seat} ({bot})", ko: "{seat}번({bot})"}
you: {en: "Seat {seat} (you)", ko: "{seat}번(나)"}
person: {en: "Seat {seat}", ko: "{seat}번"}
seat: {en: "seat {number}", ko: "{number}번 플레이어"}
scored: {en: "{who}, score {score}", ko: "{who} {score}점"}
cards: {en: "{count} {count|card|cards}", ko: "{count}장"}
bare-move: {en: "Move {move}", ko: "행동 {move}"}
secret: {en: (a move that you can't see), ko: (보이지 않는 행동)}
score-moved: {en: "seat {seat}: {was} → {now}", ko: "{seat}번 {was} → {now}점"}
gained: {en: "you get {cards}", ko: "내가 얻은 카드: {cards}"}
lost: {en: "you lose {cards}", ko: "내가 잃은 카드: {cards}"}

hint: {en: "The search bot would choose {number}) {move}", ko: "search 봇의 선택: {number}) {move}"}
undone: {en: Taken back., ko: 한 수 물렀습니다.}
nothing-to-undo: {en: There is no move to take back., ko: 무를 수가 없습니다. 아직 아무 행동도 하지 않았습니다.}
skipping: {en: You won't be asked out of turn. Type s to be asked again., ko: 이제 남의 차례에는 묻지 않습니다. 다시 s를 치면 묻습니다.}
asking: {en: You will be asked out of turn again., ko: 남의 차례에도 다시 묻습니다.}
pick-a-number: {en: "Type a number from 1 to {most}, or ? for help.", ko: "1부터 {most}까지의 번호를 입력하세요. 도움말은 ?입니다."}
no-such-card: {en: "'{typed}' is no command or card. {hint}", ko: "'{typed}'에 해당하는 명령이나 카드가 없습니다. {hint}"}
see-help: {en: "Type ? for help.", ko: "도움말은 ?입니다."}
name-a-card: {en: Type c and a card's name., ko: c 뒤에 카드 이름을 적어 주세요.}

won: {en: "Won after {turns} turns by: {who}", ko: "{turns}차례 만에 끝났습니다. 승자: {who}"}
stuck: {en: "Nobody wins: {why}.", ko: "승자 없이 끝났습니다. {why}."}
no-winner: {en: The game ends with no winner., ko: 승자 없이 끝났습니다.}
left: {en: "For the same deal again, add --seed {seed}.", ko: "같은 패로 다시 하려면 --seed {seed} 옵션을 붙이세요."}
