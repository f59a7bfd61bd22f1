help:
  en: Play in a browser with the printed faces, against bots or with friends.
  ko: 인쇄될 카드 그대로 브라우저에서 플레이합니다. 봇과 겨루거나 친구를 부를 수 있습니다.
share:
  en: Let people on the same network take seats, by a link or a QR code.
  ko: 같은 네트워크(와이파이)에 있는 사람이 링크나 QR 코드로 참가할 수 있게 합니다.
public-url:
  en: The address of a tunnel to this computer, for friends elsewhere.
  ko: 멀리 있는 친구가 접속할 터널의 주소.
new: {en: "Deal a new game, though the last one is not over.", ko: 지난 판이 끝나지 않았어도 새 판을 시작합니다.}
resume: {en: Go on with the saved game of this number., ko: 이 번호로 저장된 판을 이어서 합니다.}
bad-url:
  en: "--public-url takes an address with no path, as in https://my-table.example.com, not '{typed}'."
  ko: "--public-url에는 https://my-table.example.com처럼 뒤에 경로가 없는 주소를 적어 주세요. 지금은 '{typed}'입니다."
serving: {en: "Table: {url}", ko: "테이블: {url}"}
invitation: {en: "For the others: {url}", ko: "초대 링크: {url}"}
alone:
  en: Only this computer can see it. Ctrl-C stops, and the same command goes on with the game.
  ko: 이 컴퓨터에서만 볼 수 있습니다. Ctrl+C로 끄고, 같은 명령을 다시 실행하면 이어서 합니다.
shared:
  en: The first link is your own seat, so don't pass it on. Ctrl-C stops, and the same command goes on with the game.
  ko: 첫 번째 링크는 내 자리이니 남에게 보내지 마세요. Ctrl+C로 끄고, 같은 명령을 다시 실행하면 이어서 합니다.
no-network:
  en: This computer is on no network, so nobody else can reach the table. Connect it, and start again.
  ko: 이 컴퓨터가 네트워크에 연결되어 있지 않아 다른 사람이 들어올 수 없습니다. 연결한 뒤 다시 실행하세요.
resumed:
  en: Going on with game {number}, from turn {turn}. --new deals a new one.
  ko: "{number}번 판을 {turn}번째 차례부터 이어서 합니다. 새로 하려면 --new를 붙이세요."
old-data:
  en: The files have changed since it was dealt. It keeps the cards and numbers of its deal, and the next game takes your edits.
  ko: 그사이 파일이 바뀌었습니다. 이 판은 시작할 때의 카드와 수치로 끝까지 하고, 고친 내용은 다음 판부터 반영됩니다.
other-rules:
  en: "Game {number} can't go on, as the rules no longer play its moves the same way. It is kept in {file}: with the old rules back, --resume {number} goes on with it."
  ko: "규칙이 바뀌어 {number}번 판을 이어서 할 수 없습니다. 기록은 {file}에 그대로 있으니, 규칙을 되돌린 뒤 --resume {number}로 이어서 하세요."
damaged: {en: "{file} is damaged, and is left as it is.", ko: "{file} 파일이 손상되어 읽지 않고 그대로 둡니다."}
newer: {en: "{file} is from a later kitgen. Update kitgen to open it.", ko: "{file} 파일은 더 새로운 kitgen으로 저장했습니다. kitgen을 업데이트하세요."}
no-such-game: {en: "There is no saved game {number} in {folder}.", ko: "{folder}에 {number}번 판이 없습니다."}
taken-over:
  en: Another kitgen has gone on with this game, so this one is now saved as game {number}.
  ko: 다른 kitgen이 같은 판을 진행하고 있어, 이 판은 {number}번으로 따로 저장합니다.

# Names at the table.
bot: {en: "Bot {number}", ko: "봇 {number}"}
player: {en: "Player {number}", ko: "플레이어 {number}"}
score-moved: {en: "{who}: {was} → {now}", ko: "{who}: {was} → {now}점"}

# Why a message from a page changed nothing.
unclear: {en: The table didn't understand that. Reload the page., ko: 알 수 없는 요청입니다. 페이지를 새로 고쳐 주세요.}
no-seat: {en: You have no seat here. Open the link that the host gave you., ko: 이 테이블에 자리가 없습니다. 방장이 보낸 초대 링크로 들어와 주세요.}
full: {en: Every seat is taken. The host can free one., ko: 빈자리가 없습니다. 방장이 자리를 비워 주면 앉을 수 있습니다.}
name-taken: {en: Someone here has that name already., ko: 같은 이름을 쓰는 사람이 이미 있습니다.}
host-only: {en: Only the host can do that., ko: 방장만 할 수 있습니다.}
alone-only: {en: That is only for a game against bots alone., ko: 혼자 봇과 겨룰 때만 쓸 수 있습니다.}
not-now: {en: That can't be done at this point of the game., ko: 지금은 할 수 없습니다.}
doubled: {en: That move has been made already., ko: 이미 반영된 행동입니다.}
stale: {en: "The game has moved on, so nothing was done. Choose again.", ko: 그사이 상황이 바뀌어 반영하지 않았습니다. 다시 골라 주세요.}
out-of-turn: {en: It is not your turn., ko: 지금은 내 차례가 아닙니다.}
no-such-move: {en: That is not one of your moves., ko: 지금 할 수 있는 행동이 아닙니다.}
too-fast: {en: Too much at once. Wait a moment., ko: 요청이 너무 잦습니다. 잠시 뒤에 다시 해 주세요.}
cannot-deal:
  en: "No new game can be dealt from the files as they are: {place}: {why}"
  ko: "지금 파일로는 새 판을 시작할 수 없습니다. {place}: {why}"
fault:
  en: The rules have run into a fault, which kitgen's window shows. The game is saved up to the move before it.
  ko: 규칙을 진행하다 오류가 났습니다. 자세한 내용은 kitgen을 실행한 창에 있습니다. 오류 직전까지는 저장되어 있습니다.
unsaved:
  en: The game can't be saved just now; kitgen's window says why. Play can go on.
  ko: 지금 게임을 저장할 수 없습니다. 이유는 kitgen을 실행한 창에 있습니다. 플레이는 계속할 수 있습니다.
