box: {en: Box, ko: 상자}

# How the game got there
seed: {en: "seed {seed}, game {number}, ", ko: "시드 {seed}, {number}번째 판, "}
at-start: {en: " ({seed}{players} players, before the first move)", ko: " ({seed}{players}인, 첫 수를 두기 전)"}
after-moves: {en: " ({seed}{players} players; moves: {moves})", ko: " ({seed}{players}인. 둔 수: {moves})"}
earlier: {en: "[{count} earlier]", ko: "[앞의 {count}수 생략]"}
imagined: {en: "[from here, a deal that a bot imagined]", ko: "[여기부터는 봇이 가정해 본 판]"}

# What went wrong
raised: {en: "Python says: {fault}", ko: "파이썬이 알린 오류: {fault}"}
syntax:
  en: "This isn't valid Python ({reason}). Check the indent, colons and brackets, here and on the line above."
  ko: "파이썬 문법에 맞지 않습니다({reason}). 이 줄과 윗줄의 들여쓰기, 쌍점(:), 괄호를 확인해 주세요."
endless:
  en: The code goes round and round and never comes back. Check what should end this loop.
  ko: 같은 부분을 끝없이 되풀이합니다. 반복이 끝나는 조건을 확인해 주세요.
exit:
  en: It tries to end the program. To end a game, call self.end() or set to_move to OVER.
  ko: 프로그램을 종료하려고 합니다. 게임을 끝내려면 self.end()를 부르거나 to_move를 OVER로 바꿔 주세요.
input:
  en: It waits for the keyboard. Offer the choice in legal(), and 'kitgen play' will ask.
  ko: 키보드 입력을 기다립니다. 선택지를 legal()에 넣으면 'kitgen play'가 대신 물어봅니다.
not-in-data:
  en: "It asks for '{typed}', which the data ({place}) doesn't have. {hint}"
  ko: "데이터({place})에 '{typed}' 항목이 없습니다. {hint}"
too-few:
  en: "It deals {wanted} from '{zone}', which holds {held}. Add cards, deal fewer, or see first whether enough are left."
  ko: "'{zone}'에서 {wanted}장을 나눠 주려는데 {held}장뿐입니다. 카드를 늘리거나, 덜 나눠 주거나, 남은 장수를 먼저 확인해 주세요."
not-in-zone:
  en: "It takes {card} from '{zone}', which holds no such card."
  ko: "'{zone}'에 없는 카드({card})를 꺼내려고 합니다."
not-a-card:
  en: "'{zone}' holds {got}, which is not a card of this game."
  ko: "'{zone}'에 이 게임의 카드가 아닌 것({got})이 들어 있습니다."
no-winners:
  en: Nothing says who won. Give the class scores() or winners().
  ko: 누가 이겼는지 알 수 없습니다. 클래스에 scores()나 winners()를 넣어 주세요.
no-move:
  en: legal() gives no move, though the game isn't over. Offer a pass, skip that seat, or end the game.
  ko: 게임이 끝나지 않았는데 legal()에 둘 수 있는 수가 없습니다. 패스를 넣거나, 그 자리를 건너뛰거나, 게임을 끝내 주세요.
unsteady:
  en: A move that legal() gave is gone in a position that looks the same to the mover. 'kitgen check --allow-code' tells why.
  ko: 두는 사람이 보기에 똑같은 상황인데 legal()에 있던 수가 사라졌습니다. 'kitgen check --allow-code'로 원인을 확인해 주세요.
illegal:
  en: "The bot '{bot}' chose {got}, which is not among the legal moves {legal}."
  ko: "'{bot}' 봇이 둘 수 없는 수({got})를 골랐습니다. 둘 수 있는 수: {legal}."
bad-seat:
  en: "to_move is {got}; it must be a seat from 0 to {last}, or OVER."
  ko: "to_move에는 0부터 {last}까지의 자리 번호나 OVER가 들어가야 합니다(지금 값: {got})."
bad-turns:
  en: "turns is {got}; it must count the turns so far, from 0."
  ko: "turns에는 지금까지 지난 차례 수가 0부터 들어가야 합니다(지금 값: {got})."
lacks:
  en: "{name} lacks these methods: {methods}. A class that extends Tabletop needs only legal and apply of them."
  ko: "{name}에 필요한 메서드가 없습니다: {methods}. Tabletop을 상속하면 legal과 apply만 쓰면 됩니다."
no-class:
  en: "The file needs one class with legal() and apply(), or else RULES = Ruleset(...). It has {count} such classes."
  ko: "legal()과 apply()가 있는 클래스가 꼭 하나 있거나 RULES = Ruleset(...)이 있어야 합니다. 지금은 그런 클래스가 {count}개입니다."
wrong-answer:
  en: "{name} gives {got}; it must give {expected}."
  ko: "{name}의 값이 잘못되었습니다({got}). 필요한 값: {expected}."
moves: {en: "a list of moves, each a card, a word, a whole number or a tuple of those", ko: "수의 리스트(수 하나는 카드, 문자열, 정수 또는 이것들의 튜플)"}
seats: {en: "a list of seats, counted from 0", ko: 0부터 세는 자리 번호의 리스트}
numbers: {en: a list with one number for each seat, ko: 자리마다 숫자 하나씩 든 리스트}
words: {en: "a string, or a dict with one for each language", ko: 문자열 또는 언어별 문자열이 든 딕셔너리}
piles: {en: "a list of Pile(name, owner, cards, seen_by)", ko: "Pile(name, owner, cards, seen_by)의 리스트"}
glance: {en: "a list of piles, and of pairs (seat or None, words)", ko: "Pile 또는 (자리 번호나 None, 문구) 쌍의 리스트"}
waiver: {en: "a move, or None", ko: 수 하나 또는 None}
levers: {en: a dict of strings, ko: 문자열로 된 딕셔너리}
log: {en: a list of Event, ko: Event의 리스트}
gesture: {en: "a Gesture(verb, card, source, target, seat)", ko: "Gesture(verb, card, source, target, seat)"}
known: {en: "for each pile, a list of cards and None", ko: 더미마다 카드 또는 None이 든 리스트}
gauges: {en: "a list of Gauge(name, owner, value)", ko: "Gauge(name, owner, value)의 리스트"}
chronicle: {en: "a list of Happening(seat, words, secret, knowers)", ko: "Happening(seat, words, secret, knowers)의 리스트"}
twin: {en: a new state of the same class, ko: 같은 클래스의 새 객체}
ruleset: {en: "a Ruleset, whose bots and examples are dicts", ko: Ruleset(bots와 examples는 딕셔너리)}
schema: {en: "a Schema of kinds, such as Whole()", ko: Whole() 같은 값 종류로 이루어진 Schema}
plain: {en: "plain values, not this file's own classes or functions", ko: 이 파일에서 만든 클래스나 함수가 아닌 일반 값}
findings: {en: "findings, such as warning(\"own-check\", card.place(), text=...)", ko: "warning(\"own-check\", card.place(), text=...) 같은 검사 결과"}
game: {en: a Game, ko: Game}
example: {en: a dict or None, ko: 딕셔너리 또는 None}

# What the conformance check saw
vanished: {en: "Cards vanished: {cards}.", ko: "카드가 사라졌습니다: {cards}."}
appeared: {en: "Cards came from nowhere, or lie in two places: {cards}.", ko: "없던 카드가 생겼거나 한 카드가 두 곳에 있습니다: {cards}."}
shares:
  en: Playing on what {name}() gave changed the original game.
  ko: "{name}()로 만든 사본에서 수를 두었더니 원래 게임까지 바뀌었습니다."
differs:
  en: What copy() gave does not play on as the original does.
  ko: copy()로 만든 사본이 원래 게임과 다르게 진행됩니다.
method-peeks:
  en: "{name}() gives another answer once the cards that this seat can't see are dealt anew, so it tells of them."
  ko: "이 자리에서 보이지 않는 카드만 바꿨는데 {name}()의 결과가 달라집니다. 가려진 정보가 새고 있습니다."
bot-peeks:
  en: "The bot '{name}' chooses another move once the cards that it can't see are dealt anew, so it looks at them."
  ko: "보이지 않는 카드만 바꿨는데 '{name}' 봇이 다른 수를 고릅니다. 봇이 가려진 카드를 엿보고 있습니다."
resample-keeps:
  en: "resample() leaves hidden cards of '{zone}' as they are, so the search bot knows them. Deal them anew, or mark the pile as seen by all."
  ko: "resample()이 '{zone}'의 가려진 카드를 그대로 두어 search 봇이 그 내용을 알게 됩니다. 새로 섞어 나누거나, 모두가 보는 곳으로 표시해 주세요."
resample-keeps-chance:
  en: resample() keeps the game's generator as it is, so the search bot knows every shuffle and roll to come. Seed it anew from rng.
  ko: resample()이 난수 생성기를 그대로 두어 search 봇이 앞으로 나올 운을 미리 알게 됩니다. rng로 시드를 새로 정해 주세요.
resample-changes:
  en: resample() changes what this seat can see. It may only exchange hidden cards.
  ko: resample()이 이 자리에서 보이는 것까지 바꿉니다. 가려진 카드끼리만 맞바꿔야 합니다.
