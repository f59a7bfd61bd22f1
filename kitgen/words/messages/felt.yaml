# The words of the table's page, which fills in the values itself.
other-language: {en: 한국어, ko: English}
log: {en: Log, ko: 기록}
rules: {en: Rulebook, ko: 규칙서}
menu: {en: Menu, ko: 메뉴}
close: {en: Close, ko: 닫기}
cancel: {en: Cancel, ko: 취소}
choose: {en: Choose this card, ko: 이 카드 고르기}
here: {en: Here, ko: 여기로}
undo: {en: Undo, ko: 무르기}
hint: {en: Hint, ko: 힌트}
hinted: {en: Hint, ko: 추천}
enlarge: {en: "Enlarge {name}", ko: "{name} 크게 보기"}
look-here: {en: Point at a card to read it here., ko: 카드에 마우스를 올리면 여기에 크게 보입니다.}
middle: {en: The middle of the table, ko: 테이블 가운데}
you: {en: you, ko: 나}
host: {en: host, ko: 방장}
stand-in: {en: "bot: {bot}", ko: "봇 {bot}"}
points: {en: "{points} {points|pt|pts}", ko: "{points}점"}
pile: {en: "{name}, {count} {count|card|cards}", ko: "{name} {count}장"}
swept: {en: "{name}, just taken from here", ko: "방금 걷어 간 {name}"}
face-down: {en: Face down, ko: 뒷면}
top-first: {en: The top card comes first., ko: 맨 위 카드부터 보여 줍니다.}
turn: {en: "Turn {turn}", ko: "{turn}번째 차례"}
earlier: {en: "{count} earlier {count|line|lines} not shown", ko: "앞의 기록 {count}줄은 생략"}
your-move: {en: Your move, ko: 내 차례입니다}
waiting: {en: "Waiting for {name}…", ko: "{name} 고르는 중…"}
going-on: {en: Play goes on…, ko: 진행 중…}
touch-a-card: {en: Choose a card that glows., ko: 빛나는 카드를 눌러 보세요.}
offline: {en: The connection is lost. The game is saved; trying again…, ko: 연결이 끊어졌습니다. 게임은 저장되어 있습니다. 다시 연결하는 중…}
setting-rules: {en: Setting the rulebook…, ko: 규칙서를 만드는 중…}
no-rules: {en: "There is no rulebook to show. 'kitgen check' tells if it has an error.", ko: "보여 줄 규칙서가 없습니다. 규칙서에 오류가 있는지는 'kitgen check'로 알 수 있습니다."}
open-pdf: {en: Open as PDF, ko: PDF로 열기}
page: {en: "Page {page} of {pages}", ko: "{page} / {pages}쪽"}

# Taking seats.
welcome: {en: You are invited to the table., ko: 테이블에 초대받았습니다.}
name: {en: Your name, ko: 내 이름}
sit: {en: Take a seat, ko: 자리에 앉기}
full: {en: Every seat is taken. The host can free one., ko: 빈자리가 없습니다. 방장이 자리를 비워 주면 앉을 수 있습니다.}
seats: {en: Seats, ko: 자리}
empty-seat: {en: "Free; otherwise a bot ({bot}) plays", ko: "빈자리 · 아무도 없으면 봇({bot})이 앉습니다"}
invite: {en: Invite, ko: 초대}
invite-how: {en: "Send the link, or let them scan the code.", ko: 링크를 보내거나 휴대폰 카메라로 QR 코드를 찍게 하세요.}
other-addresses: {en: "If that doesn't open, try another address", ko: 열리지 않으면 다른 주소로}
qr-code: {en: QR code of the invitation, ko: 초대 링크의 QR 코드}
copy: {en: Copy, ko: 복사}
copied: {en: Copied, ko: 복사했습니다}
free: {en: Free this seat, ko: 자리 비우기}
free-sure:
  en: "Free the seat of {name}? A bot plays there until someone opens the invitation."
  ko: "{name} 님의 자리를 비울까요? 누군가 초대 링크로 들어올 때까지 봇이 대신합니다."
deal: {en: Deal, ko: 게임 시작}
host-deals: {en: Waiting for the host to deal…, ko: 방장이 시작하기를 기다리는 중…}

# The menu.
pace: {en: The bots' pace, ko: 봇 속도}
pace-slow: {en: Slow, ko: 느리게}
pace-usual: {en: Usual, ko: 보통}
pace-quick: {en: Quick, ko: 빠르게}
pace-none: {en: At once, ko: 바로}
waive: {en: "Always say no when I am asked whether to step in", ko: 끼어들지 물으면 항상 넘기기}
sort: {en: Sort my hand, ko: 손패 정렬하기}
again: {en: New game, ko: 새 판}
again-sure: {en: Leave this game and deal a new one?, ko: 이 판을 그만두고 새 판을 시작할까요?}
again-unanswered: {en: Not everyone has sent their answers. Deal a new game all the same?, ko: 아직 설문을 보내지 않은 사람이 있습니다. 그래도 새 판을 시작할까요?}
keys:
  en: "Keys: ← → go through the choices, Enter chooses, Esc goes back, Z enlarges, U undoes, H hints."
  ko: "키보드: ← → 선택지 이동, Enter 고르기, Esc 취소, Z 크게 보기, U 무르기, H 힌트"

# The end.
you-won: {en: You win!, ko: 이겼습니다!}
won: {en: "{names} {count|wins|win}", ko: "승자 {count}명: {names}"}
one-won: {en: "{name} wins", ko: "{name} 승리"}
nobody-won: {en: Nobody wins, ko: 승자 없이 끝났습니다}
game-facts: {en: "Game {game} · {turns} {turns|turn|turns} · seed {seed}", ko: "{game}번 판 · {turns}차례 · 시드 {seed}"}
result: {en: Result and questions, ko: 결과와 설문}
see-table: {en: See the table, ko: 테이블 보기}
how-was-it: {en: How was it?, ko: 어떠셨나요?}
how-was-it-why: {en: Your answers go to the designer. Any may stay empty., ko: 답은 디자이너에게 전달됩니다. 쓰고 싶은 것만 써도 됩니다.}
send: {en: Send, ko: 보내기}
sent: {en: "Sent. Thank you!", ko: 보냈습니다. 고맙습니다!}
