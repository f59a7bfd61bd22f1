# Piles.
stock: {en: Stock, ko: 스톡 파일}
stock-top: {en: Top of the stock, ko: 스톡 파일 맨 위}
hand: {en: Hand, ko: 핸드}
reserve: {en: "Reserve {slot}", ko: "리저브 파일 {slot}"}
play-pile: {en: "Play pile at {number}", ko: "{number}까지 쌓인 플레이 파일"}
set-aside: {en: Finished piles, ko: 치워 둔 파일}
draw-pile: {en: Draw pile, ko: 드로우 덱}

# The table at a glance.
play-tops: {en: "Play piles at: {tops}", ko: "플레이 파일: {tops}"}
no-piles: {en: No play pile yet, ko: 플레이 파일 없음}
wanted: {en: "Playable: {numbers}", ko: "낼 수 있는 수: {numbers}"}
stock-left: {en: "Stock: {card} on top, {count} left", ko: "스톡 파일: 맨 위 {card}, {count}장 남음"}
slot: {en: "[{cards}]", ko: "[{cards}]"}
reserves: {en: "Reserve, top last: {slots}", ko: "리저브(오른쪽이 맨 위): {slots}"}
locked: {en: "Reserve, locked until full: {slots}", ko: "리저브(다 채울 때까지 잠김): {slots}"}
shown: {en: "Seen in hand: {cards}", ko: "공개된 핸드: {cards}"}

# Moves.
from-stock: {en: the stock, ko: 스톡 파일}
from-hand: {en: the hand, ko: 핸드}
from-reserve: {en: "reserve {slot}", ko: "{slot}번 리저브 파일"}
play:
  en: Play a {card} from {source}
  ko: "{source}에서 {card}을 냅니다"
play-joker:
  en: Play a {card} from {source} as a {number}
  ko: "{source}에서 {card}를 {number} 대신 냅니다"
fill:
  en: Lay a {card} in the empty reserve slot {slot}
  ko: 비어 있는 {slot}번 리저브 칸에 {card}을 내려놓습니다
cover:
  en: Lay a {card} on the {under} of reserve {slot}
  ko: "{slot}번 리저브 파일의 {under} 위에 {card}을 내려놓습니다"
stop: {en: Play no more cards, ko: 카드를 더 내지 않습니다}
end: {en: End the turn without laying a card, ko: 카드를 내려놓지 않고 차례를 마칩니다}
pass: {en: Make no call, ko: 외치지 않고 넘어갑니다}
call-order:
  en: Call "Flinch!" for passing over the stock
  ko: 스톡 파일을 먼저 내지 않았다며 "프린치!"를 외칩니다
call-hidden:
  en: Call "Flinch!" for a hidden 1
  ko: 1을 숨겼다며 "프린치!"를 외칩니다

# Why a game did not end.
stuck-deal:
  en: there are too few cards to deal
  ko: 나누어 줄 카드가 모자랍니다
stuck-no-pile:
  en: no 1 can be reached to start a pile
  ko: 플레이 파일을 시작할 1이 나오지 않습니다
stuck-waiting:
  en: every pile waits for a {number}
  ko: 모든 플레이 파일이 {number}을 기다립니다
stuck-lacking:
  en: piles wait for a {number}, and the deck has none
  ko: 플레이 파일이 {number}을 기다리는데 덱에 한 장도 없습니다
stuck-in-stocks:
  en: every card that the piles wait for is buried in a stock
  ko: 플레이 파일에 필요한 카드가 모두 스톡 파일 속에 묻혀 있습니다
stuck-out-of-reach:
  en: the cards that the piles wait for are locked in reserves, with too few cards left to open them
  ko: 필요한 카드가 리저브 파일에 묶여 있는데, 남은 카드가 모자라 꺼낼 수 없습니다
