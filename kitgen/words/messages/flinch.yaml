# Piles.
stock: {en: Stock, ko: 스톡 파일}
new-pile: {en: New pile, ko: 새 파일}
hand: {en: Hand, ko: 핸드}
reserve: {en: "Reserve {slot}", ko: "리저브 {slot}"}
play-pile: {en: "Pile at {number}", ko: "플레이 파일 {number}"}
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

verb-play: {en: Play, ko: 내기}
verb-lay: {en: Lay, ko: 내려놓기}
playable: {en: Playable, ko: 낼 수 있는 수}
reserve-locked: {en: Reserve locked, ko: 리저브 잠김}

# What a seat is asked.
ask-one: {en: You start with your 1., ko: 1을 내면서 시작하세요.}
ask-play: {en: "Play a card to the middle, or stop.", ko: 가운데에 카드를 내거나 그만 내세요.}
ask-lay: {en: Lay a card on your reserve to end the turn., ko: 리저브에 한 장을 내려놓고 차례를 마치세요.}
ask-call: {en: "Call \"Flinch!\" on {seat}?", ko: "{seat}에게 \"프린치!\"를 외칠까요?"}

# What happens.
dealer-asks: {en: "The dealer asks: \"Who has a 1?\"", ko: "딜러가 묻습니다. \"1 있는 사람?\""}
no-ones: {en: "Nobody has one, so all lay their hands on their reserves and draw anew.", ko: 아무도 없어서 모두 핸드를 리저브에 내려놓고 새로 뽑습니다.}
has-one: {en: Has a 1, ko: 1이 있다고 답합니다}
has-one-starts: {en: "Has a 1, and starts", ko: 1이 있어서 먼저 시작합니다}
turns-up: {en: "Turns up a {card}; {count} left in the stock", ko: "스톡 파일에서 {card}이 나왔습니다({count}장 남음)"}
draws: {en: "Draws {count} {count|card|cards}", ko: "핸드를 {count}장 새로 뽑습니다"}
draws-these: {en: "Draws {cards}", ko: "핸드를 새로 뽑습니다: {cards}"}
pile-done: {en: "A pile has reached {number}, and is set aside.", ko: "{number}까지 쌓인 파일을 치웁니다."}
reshuffled: {en: The finished piles are shuffled into the draw pile., ko: 치워 둔 파일을 섞어 드로우 덱을 채웁니다.}
swept: {en: "Play has jammed, so the covered reserve cards are shuffled into the draw pile.", ko: 진행이 막혀 리저브에 깔린 카드를 섞어 드로우 덱을 채웁니다.}
shows-hand: {en: "Shows the hand: {cards}", ko: "핸드를 공개합니다: {cards}"}
shows-no-hand: {en: Has no hand to show, ko: 공개할 핸드가 없습니다}
call-right:
  en: "The call is right: {giver} puts {count} stock {count|card|cards} under the stock of {taker}."
  ko: "맞았습니다. {giver}의 스톡 파일 {count}장이 {taker}의 스톡 파일 밑으로 갑니다."
call-wrong:
  en: "The call is wrong: {giver} puts {count} stock {count|card|cards} under the stock of {taker}."
  ko: "틀렸습니다. {giver}의 스톡 파일 {count}장이 {taker}의 스톡 파일 밑으로 갑니다."
takes-turn: {en: "Takes over the turn, and the wrong move is taken back", ko: 잘못된 행동을 되돌리고 차례를 가져옵니다}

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
