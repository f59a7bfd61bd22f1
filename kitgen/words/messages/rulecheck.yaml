# What is wrong with a file of rules, and how to mend it.
unknown-name: {ko: "'{typed}'이 무엇인지 알 수 없습니다. {hint}", en: "'{typed}' names nothing here. {hint}"}
declare-it:
  ko: 구역(zones), 수치(counters), 용어(terms), game.yaml의 rules, 카드의 항목이나 이름 가운데 하나여야 합니다.
  en: It should be a zone, a counter, a term, one of game.yaml's rules, or a card's field or name.
unknown-value: {ko: "여기에는 '{typed}'을 쓸 수 없습니다. {hint}", en: "'{typed}' can't stand here. {hint}"}
unknown-verb: {ko: "'{typed}'에는 동작을 나타내는 말이 없습니다. 줄을 다음 중 하나로 끝내세요: {verbs}.", en: "'{typed}' has no verb that kitgen knows. Use one of: {verbs}."}
unknown-verb-near: {ko: "'{typed}'은 모르는 동작입니다. 혹시 '{meant}' 아닌가요?", en: "'{typed}' is no verb that kitgen knows. Did you mean '{meant}'?"}
no-such-value: {ko: "{field} 값이 '{typed}'인 카드가 없습니다. {hint}", en: "No card's {field} is '{typed}'. {hint}"}
no-such-deck: {ko: "'{typed}'이라는 덱이나 카드가 없습니다. {hint}", en: "There is no deck or card '{typed}'. {hint}"}
no-such-part: {ko: "{owner}에는 '{typed}'이 없습니다.", en: "'{typed}' can't be asked of {owner}."}
wrong-type: {ko: "{want}이 와야 할 자리에 {have}이 있습니다. {hint}", en: "This needs {want}, and is given {have}. {hint}"}
a-number: {ko: 수, en: "a number"}
a-truth: {ko: "조건", en: "a condition"}
a-word: {ko: "낱말", en: "a word"}
a-card: {ko: "카드 한 장", en: "one card"}
a-cards: {ko: "카드 여러 장", en: "several cards"}
a-player: {ko: "플레이어 한 명", en: "one player"}
a-players: {ko: "플레이어 여러 명", en: "several players"}
a-values: {ko: "여러 개의 값", en: "several values"}
a-counts: {ko: "이름과 장수의 목록", en: "a list of names and numbers"}
total-or-top:
  ko: "'…의 점수 합', '…의 점수 최댓값', '…의 맨 위의 점수'처럼 어느 값인지 적으세요."
  en: "Say which: 'total points of …', 'highest points of …' or 'points of top of …'."
not-all-numbers:
  ko: "{place}의 {field} 값 '{typed}'은 수가 아닙니다. 크기를 견주려면 수만 담은 항목을 따로 두세요."
  en: "The {field} at {place} is '{typed}', which is no number. To compare by size, give the cards a field that holds numbers only."
which-field: {ko: "'{typed}'은 여러 항목({fields})에 나옵니다. '항목 = {typed}'처럼 항목을 밝히세요.", en: "'{typed}' is a value of several fields ({fields}). Say which, as in 'field = {typed}'."}
which-card: {ko: "어느 카드인지 알 수 없습니다. '그 카드의 …'나 '…의 맨 위의 …'처럼 적으세요.", en: "Which card is meant? Write '… of it' or '… of top of …'."}
of-what: {ko: "무엇의 '{typed}'인지 빠졌습니다.", en: "Say what '{typed}' is of, as in '{typed} of my hand'."}
who: {ko: "여기서는 누구의 차례도 아닙니다. '각자:' 아래에 넣거나, '시작 플레이어가 …'처럼 누가 하는지 적으세요.", en: "It is nobody's turn here. Put the step under 'each player:', or say who does it, as in 'first player draws 1'."}
whose: {ko: "'{name}'은 플레이어마다 있습니다. 누구의 것인지 적거나 '각자:' 아래에 넣으세요.", en: "Each player has their own '{name}'. Say whose, or put the step under 'each player:'."}
shared: {ko: "'{name}'은 플레이어의 것이 아닙니다. 주인을 빼거나, 선언에 'per: player'를 적으세요.", en: "'{name}' is no player's own. Leave the owner out, or declare it with 'per: player'."}
nothing-yet: {ko: "'{typed}'이 가리킬 것이 아직 없습니다. 위에서 먼저 고르거나 옮기세요.", en: "'{typed}' has nothing to refer to yet. Choose or move something in a step above."}
no-this: {ko: "'{typed}'은 카드에 적힌 동작에서만 쓸 수 있습니다.", en: "'{typed}' can be used only in a card's own steps."}
has-what: {ko: "'대상의 동전 >= 3'처럼 적으세요.", en: "Write it as 'target has 3 coins', or as 'target's hand has …'."}
circle: {ko: "'{name}'이 자기 자신을 쓰거나 너무 깊이 겹쳐 있습니다. 되풀이하려면 '반복:'을 쓰세요.", en: "'{name}' uses itself, or lies too deep inside others. To do something again, use 'repeat:'."}
table-of-what: {ko: "'{name}'은 표입니다. '명성의 {name}'처럼 무엇으로 찾을지 적으세요.", en: "'{name}' is a table. Say what to look up, as in '{name} of my fame'."}
no-table: {ko: "'{name}'은 표가 아니라 값 하나입니다.", en: "'{name}' is one value, not a table."}
bad-table: {ko: "game.yaml의 '{name}'은 수만 담은 표여야 합니다. 예: [1, 3, 6]", en: "'{name}' in game.yaml must be a table of numbers only, such as [1, 3, 6]."}
no-mapping: {ko: "여기에는 '이름: 값' 꼴의 항목이 와야 합니다.", en: "This must be entries of the form 'name: value'."}
no-kind: {ko: "기본값은 수, 예/아니오, 낱말 중 하나여야 합니다.", en: "A default is a number, yes or no, or a word."}
fixed-number: {ko: "여기에는 게임 중에 변하지 않는 수가 와야 합니다.", en: "This must be a number that doesn't change in play."}
card-starts: {ko: "카드의 수치는 언제나 0에서 시작합니다. 'starts'를 지우세요.", en: "A card's counter always starts at 0. Delete 'starts'."}
bad-refill: {ko: "더미는 다른 구역으로만 보충할 수 있고, 공용 더미는 공용 구역으로만 보충합니다.", en: "A zone is refilled from another zone, and a shared one from a shared one."}
starts-twice: {ko: "'{card}' 카드가 두 구역에서 시작합니다. 한 곳에만 적으세요.", en: "'{card}' starts in two zones. Name it in one only."}
uneven-share: {ko: "'{card}' {count}장을 {players}명에게 똑같이 나눌 수 없습니다. 장수를 {players}의 배수로 맞추세요.", en: "{count} of '{card}' can't be shared equally among {players} players. Make the count a multiple of {players}."}
no-steps: {ko: "이 줄 끝에 ':'을 붙이고, 그 아래에 들여 써서 동작을 적으세요.", en: "End this line with ':', and put its steps under it, indented."}
steps-under: {ko: "'{typed}' 아래에는 동작을 넣을 수 없습니다. ':'을 지우고 들여쓰기를 맞추세요.", en: "'{typed}' takes no steps under it. Delete the ':', and line the steps up with it."}
second-key: {ko: "'{typed}'은 위 동작의 일부가 아닙니다. 다음 동작이라면 앞에 '- '를 붙이세요. {hint}", en: "'{typed}' is no part of the step above. If it is the next step, begin it with '- '. {hint}"}
else-alone: {ko: "'아니면'은 조건 바로 다음에 와야 합니다.", en: "'else' must come straight after an 'if'."}
no-from: {ko: "카드를 어디에서 가져오는지 적으세요. 예: '덱에서 2장을 시장에 펼치기', '모든 손패와 버린 카드 더미를 덱에 섞기'", en: "Say where the cards come from, with 'from'; or name their zones, as in 'all hands and discards'."}
no-to: {ko: "카드를 어디로 보내는지 적으세요('…로').", en: "Say where the cards go, with 'to'."}
no-pile: {ko: "여기에는 구역 하나가 와야 합니다. 예: '내 손패'", en: "This must be one zone, such as 'my hand'."}
no-counter: {ko: "바꿀 수치가 없습니다. 'counters:'에 선언한 것을 적으세요. 예: '동전 2 얻기'", en: "Name one of 'counters:' here, as in 'gain 2 coins' or 'gain 2 * count of my hand coins'."}
no-to-value: {ko: "무엇으로 정할지 적으세요. 예: '행동을 1로 정하기'", en: "Say what to set it to, as in 'set actions to 1'."}
only-set: {ko: "'{name}'은 수가 아니어서 정하기만 할 수 있습니다.", en: "'{name}' holds no number, so it can only be set."}
between-players: {ko: "수치는 플레이어 한 명과만 주고받을 수 있습니다. 먼저 한 명을 고르세요.", en: "A counter passes from one player to one player. Choose one first, or use 'each'."}
deal-plainly: {ko: "여럿에게 나눠 줄 때는 구역 하나에서 조건 없이 나눕니다. 그 밖에는 '각자:' 아래에 적으세요.", en: "Cards are dealt from one zone, with no 'where'. For anything else, use 'each player:'."}
play-blind: {ko: "볼 수 없는 카드는 바로 낼 수 없습니다. 먼저 옮긴 뒤 '그 카드 내기'로 적으세요.", en: "A card that can't be seen can't be chosen to play. Move it first, then 'play it'."}
choose-one: {ko: "고르기는 한 장씩만 합니다. 여러 장이면 '옮기기'에 장수를 적으세요.", en: "'choose' picks one card. For several, give 'move' a number."}
choose-unseen: {ko: "볼 수 없는 카드는 고를 수 없습니다. '무작위로'를 붙이거나, 보고 고르려면 '골라'를 붙이세요.", en: "These cards can't be seen. Add 'at random', or 'chosen' to look through them."}
target-what: {ko: "대상은 플레이어나 카드여야 합니다.", en: "A target is a player or a card."}
swap-what: {ko: "'A와 B를 맞바꾸기'처럼 구역 둘이나 카드 둘을 적으세요.", en: "Name two zones or two cards: 'swap A with B'."}
pass-what: {ko: "'손패를 왼쪽으로 넘기기'처럼 적으세요. 몇 장만 넘기려면 '동시에:' 아래에서 다른 구역으로 옮긴 뒤 그 구역을 넘기세요.", en: "Write it as 'pass hands left'. To pass some cards only, move them to another zone under 'together:', and pass that."}
change-into: {ko: "어느 카드로 바꿀지 이름을 적으세요. 예: '그 카드를 궁사로 바꾸기'", en: "Name the card that it becomes, as in 'change it into archer'."}
unpayable: {ko: "{field}의 '{typed}'은 수치도 카드도 아닙니다. 모두 수치이거나 모두 카드여야 합니다.", en: "'{typed}' in {field} is neither a counter nor a card. They must all be the one, or all the other."}
nothing-sealed: {ko: "'동시에:'의 첫 동작은 플레이어가 무언가를 고르는 것이어야 합니다. 아니라면 '각자:'를 쓰세요.", en: "The first step under 'together:' must be a player's choice. Otherwise use 'each player:'."}
turns-where: {ko: "'차례 진행'은 'round:' 안에서만 쓰고, 'turn:'이 있어야 합니다.", en: "'turns' belongs in 'round:', and needs a 'turn:'."}
no-turn: {ko: "여기서는 끝낼 차례가 없습니다.", en: "There is no turn to end here."}
cancel-what: {ko: "막기는 시점이 '공격받을 때'나 '카드를 낼 때'인 능력에서만 씁니다.", en: "'cancel' needs 'when: targeted' or 'when: played'."}
cannot-last:
  ko: "'while'만 있고 'when'이 없는 능력은 지속 효과입니다. 수치나 용어, 규칙의 수를 늘리거나 줄이거나 정할 수만 있고, 조건은 'if:'에 적습니다."
  en: "With 'while' and no 'when', an effect lasts. It can only raise, lower or set a counter, a term or a rule, and its condition goes in 'if:'."
when-where: {ko: "카드가 어느 구역에 있을 때인지 'while:'에 적으세요. 예: 'while: hand'", en: "Say with 'while:' which zone the card must be in, as in 'while: hand'."}
wild-by-fields: {ko: "여기 조건에는 카드의 항목과 이름만 쓸 수 있습니다.", en: "This condition can use only the cards' fields and names."}
always-when: {ko: "상시 규칙에는 'when:'과 'do:'가 있어야 합니다.", en: "A rule under 'always:' needs a 'when:' and a 'do:'."}
only-on-cards: {ko: "'{name}'은 시점이나 위치, 비용이 있는 효과라서 카드의 'effect:'로만 쓸 수 있습니다.", en: "'{name}' has a 'when', 'while' or 'cost', so it can only be a card's 'effect:'."}
value-missing: {ko: "'{name}'에는 '{value}' 값이 필요합니다.", en: "'{name}' needs a value for '{value}'."}
no-play: {ko: "'turn:'이나 'round:'가 없어서 할 일이 없습니다.", en: "There is nothing to play: add a 'turn:' or a 'round:'."}
no-turns: {ko: "라운드 안에 '차례 진행'이 없어서 'turn:'이 쓰이지 않습니다.", en: "'turn:' is never played. Add the step 'turns' to the round."}
no-end: {ko: "게임이 끝나지 않습니다. 'end:'를 적거나 '승리', '탈락' 동작을 넣으세요.", en: "Nothing ends the game. Add an 'end:', or a step 'win' or 'out'."}
no-score: {ko: "게임이 끝났을 때 누가 이기는지 'score:'에 적으세요.", en: "Say with 'score:' who wins when the game ends."}
idle-part:
  ko: "이 동작에는 '{part}' 부분을 쓸 수 없습니다. 지우거나 따로 한 줄로 적으세요."
  en: "This step has no use for '{part}'. Delete that, or make it a step of its own."
part-from: {ko: "{typed}에서", en: "from {typed}"}
part-to: {ko: "{typed}로", en: "to {typed}"}
part-by: {ko: "{typed}만큼", en: "by {typed}"}
part-as: {ko: "→ {typed}", en: "as {typed}"}
part-where: {ko: "{typed}", en: "where {typed}"}
part-random: {ko: "무작위로", en: "at random"}
part-chosen: {ko: "골라", en: "chosen"}
part-some: {ko: "…장 이상", en: "… or more"}
part-same: {ko: "같은 {typed}", en: "of the same {typed}"}
part-different: {ko: "서로 다른 {typed}", en: "of different {typed}"}
part-run: {ko: "{typed}이 연속인", en: "in a run of {typed}"}
part-up-to: {ko: "최대", en: "up to"}
part-any-number: {ko: "원하는 만큼", en: "any number"}
no-round:
  ko: "준비 중에는 끝낼 라운드가 없습니다."
  en: "There is no round to end in the set-up."
one-card:
  ko: "여기에는 '그 카드'처럼 카드 한 장이 와야 합니다. 먼저 고르거나, '…의 카드마다:' 아래에 적으세요."
  en: "This must be one card, such as 'it'. Choose one first, or put the step under 'each card in …:'."
number-range:
  ko: "수는 0 이상에서 작은 쪽부터 적고, {most}가지까지 고를 수 있습니다."
  en: "The numbers go up from 0 or more, and there can be {most} of them at most."
cards-and-from:
  ko: "카드를 바로 가리킬 때는 '…에서'를 빼세요. 장수를 뜻했다면 '…의 장수'로 적으세요."
  en: "Where the cards themselves are named, leave out 'from'. For their number, write 'count of …'."
look-first:
  ko: "먼저 그 카드들을 보거나 옮긴 뒤 '그 카드들에서'로 고르세요."
  en: "First look at those cards, or move them; then take 'from them'."
show-one:
  ko: "골라서 보여 줄 장수는 {most} 이하의 정해진 수여야 합니다. 아니라면 '무작위로'를 붙이거나, 앞면이 보이는 구역으로 옮기세요."
  en: "The number of cards that are picked to be shown is fixed, and {most} at most. Otherwise add 'at random', or move them to a face-up zone."
on-a-card:
  ko: "'{name}'은 카드에 올리는 수치입니다. '그 카드가 …'처럼 카드를 적으세요."
  en: "'{name}' is counted on cards. Name a card, as in 'it gains …'."
card-acts:
  ko: "카드는 자기 수치만 얻거나 잃을 수 있습니다. 플레이어를 뜻했다면 '그 카드의 주인이 …'로 적으세요."
  en: "A card can only gain or lose a card's counter. For its player, write 'owner of it …'."
lasts-for-whom:
  ko: "지속 효과는 나, 상대, 모두에게만 걸 수 있습니다. 예: '상대가 한도 1 잃기'"
  en: "A lasting effect is for you, for opponents or for players, as in 'opponents lose 1 limit'."
skip-whom:
  ko: "'건너뛰기'는 언제나 다음 플레이어의 차례를 건너뜁니다. 누구인지는 적지 마세요."
  en: "'skip' always skips the next player's turn, and takes no name. For another, use a counter, and 'end turn if …'."
half-a-test:
  ko: "'{typed}'만으로는 조건이 되지 않습니다. 양쪽 모두 온전한 조건으로 적으세요."
  en: "'{typed}' alone is no condition. Write both sides out in full, as in 'cost != 1 and cost != 2'."
one-amount:
  ko: "경우를 나눈 목록에서는 '아니면'이 맨 끝에 옵니다. 값을 더하는 목록이라면 이 줄과 위아래 줄에서 '…면' 뒤의 ':'을 지우세요. 예: '손패가 비었으면 3점'"
  en: "In a list of cases, 'else' comes last. In a list of amounts to add, write '3 if …', with no ':'."
own-entry:
  ko: "만능 능력('counts_as')에는 '{key}'을 함께 쓸 수 없습니다. 'abilities:' 아래에 따로 적으세요."
  en: "'counts_as' can't share an ability with '{key}'. Give each its own entry under 'abilities:'."
nothing-to-do:
  ko: "'{key}'만 있고 할 일이 없습니다. 'do:'에 동작을 적으세요."
  en: "There is a '{key}', but nothing to do. Put the steps in 'do:'."
by-what:
  ko: "'by'는 누구의 일에 반응하는지를 정합니다. 'when:'을 적거나 'by'를 지우세요."
  en: "'by' says whose event it must be. Add a 'when:', or delete 'by'."
by-whom:
  ko: "이 능력은 그 일이 일어난 사람에게 적용되므로 'by'를 쓸 수 없습니다. 지우세요."
  en: "This acts for whoever the event happens to, so 'by' has no say. Delete it."
while-and-itself:
  ko: "이 카드 자신이 드나드는 때라서 'while'을 쓸 수 없습니다. 다른 카드를 뜻했다면 '카드가 …에 들어올 때'로 적으세요."
  en: "This event is about the card itself, so 'while' has no say. For other cards, write 'a card enters …'."
once-a-card:
  ko: "한 카드에 '{key}'은 하나만 둘 수 있습니다. 하나로 합치세요."
  en: "A card can have only one '{key}'. Join them into one."
out-of-bounds:
  ko: "'{name}'의 시작 값과 최소, 최대가 서로 맞지 않습니다."
  en: "'{name}' must start between its 'least' and its 'most'."
card-holds:
  ko: "카드의 수치에는 플레이어를 담을 수 없습니다. '그 카드의 주인'을 쓰세요."
  en: "A card's counter can't hold a player. Use 'owner of it'."
seen-by-others:
  ko: "주인만 못 보는 구역은 '공개: 아무도'로 두고, 카드를 놓은 뒤에 '상대에게 보여 주기'를 적으세요."
  en: "For cards that only their owner can't see, write 'seen_by: nobody', and after each is laid 'show it to opponents'."
name-taken:
  ko: "'{name}'은 이미 다른 구역이나 수치의 이름입니다. 다른 이름을 쓰세요."
  en: "'{name}' already names a zone or a counter. Choose another name."
list-or-where:
  ko: "'{typed}'은 여기에 쓸 수 없습니다. 덱과 카드를 쉼표로 나열하고, 일부를 빼려면 조건을 붙이세요."
  en: "'{typed}' can't stand here. List decks and cards with commas; to leave some out, add 'where …'."
which-player:
  ko: "어느 '{typed}'인지 알 수 없습니다. 한 명을 고른다면 '상대 한 명', 모두라면 '모든 상대'나 '각자'로 적으세요."
  en: "Which {typed}? Choose one first and write 'target', or for all of them write 'each {typed}'."
part-even-out: {ko: "탈락했어도", en: "even if out"}
than-what:
  ko: "상대의 무엇과 견줄지 적으세요. 예: '내 동전이 모든 상대의 동전보다 많으면'"
  en: "Say what of the opponent's it is compared with, as in 'my coins > every opponent's coins'."
count-each:
  ko: "여러 종류를 셀 때는 하나씩 세어 더하세요. 예: '내 손패의 궁사 장수 + 내 손패의 검객 장수'"
  en: "Count each kind, and add them, as in 'archers of my hand + monks of my hand'."
own-hand:
  ko: "내 손패를 두고 하는 말로 읽힙니다. 다른 사람의 손패라면 '대상의 손패'처럼 누구 것인지 적으세요."
  en: "This is read as your own hand. For another's, say whose, as in 'target's hand'."
top-or-search:
  ko: "맨 위 카드만 보려면 '맨 위 카드를 보기' 다음 줄에서 조건을 따지세요. 더미를 뒤지려면 '맨 위'를 빼세요."
  en: "To test only the top card, 'look at top of …' first, and then test it. To search the pile, leave out 'top of'."
while-one:
  ko: "'위치'에는 구역 하나만 적습니다. 여러 곳에서 통하는 효과는 '능력'에 구역마다 하나씩 적으세요."
  en: "'while' takes one zone. For several, give the card one entry of 'abilities' for each."
from-each:
  ko: "한 사람씩 따로 하려면 '상대마다:' 아래에 적으세요. 예: '손패에서 무작위로 1장을 내 손패로 옮기기'. 모두 합쳐 1장이면 '상대들의 손패에서'라고 적습니다."
  en: "To do this for each, put it under 'each opponent:', as in 'move 1 at random from their hand to my hand'."
each-zone:
  ko: "플레이어마다라면 '각자:'로, 카드마다라면 '내 {name}의 카드마다:'로 적으세요."
  en: "Write 'each player:', or 'each card in my {name}:'."
like-itself:
  ko: "카드의 '{field}' 값을 그 카드 자신과 견주고 있습니다. '… 맨 위 카드의 {field}'처럼 견줄 카드를 적으세요."
  en: "This compares each card's {field} with its own. Name the other card, as in '{field} of top of …'."
say-box:
  ko: "카드는 '그 카드를 버리기'로 버리고, '그 카드를 상자에 넣기'로 게임에서 뺍니다."
  en: "Write 'discard it', or 'move it to box' for a card that leaves the game. For a counter, write 'lose 1 coin'."
say-gain:
  ko: "수치는 '판돈을 1 늘리기'나 '판돈을 1 줄이기'로, 카드는 '그 카드를 내 손패로 옮기기'로 적으세요."
  en: "For a counter, write 'raise pot by 1' or 'lower pot by 1'. For a card, write 'move it to my hand'."
one-sided:
  ko: "뒤집기는 양면 카드에만 씁니다. 더미의 카드를 보이려면 '덱에서 1장을 바닥에 펼치기'처럼 적으세요."
  en: "'flip' is for two-sided cards. To turn one up from a pile, write 'show top of deck' or 'move 1 from deck to table'."
who-picks:
  ko: "여기서는 누구의 차례도 아니어서 카드를 고를 사람이 없습니다. '무작위로'를 붙이거나, '각자:' 아래에 넣거나, '시작 플레이어가 …'처럼 누가 하는지 적으세요."
  en: "It is nobody's turn here, so nobody picks the cards. Add 'at random', put the step under 'each player:', or say who does it, as in 'first player draws 1'."
random-place:
  ko: "'무작위로'는 어느 카드인지를 정할 뿐, 놓을 자리를 정하지 않습니다. '그 카드를 덱에 섞기'로 적으세요."
  en: "'at random' says which cards, and not where they go. Write 'shuffle it into deck'."
show-where:
  ko: "카드는 플레이어에게 보여 줍니다. 구역에 펼치려면 '덱에서 1장을 시장에 펼치기'처럼 적으세요."
  en: "Cards are shown to players. To turn one up into a zone, write 'move 1 from deck to …'."
deal-counter:
  ko: "나눠 줄 수 있는 것은 카드뿐입니다. 수치는 '대상이 {typed} 얻기'나 '대상이 {typed} 잃기'로 적으세요."
  en: "Only cards are dealt. Write 'target gains {typed}', or 'target loses {typed}'."
between-counts:
  ko: "1부터가 아닌 장수의 범위는 두 줄로 적으세요. 2~4장이라면 먼저 '2장 내기', 이어서 '최대 2장 내기'입니다."
  en: "A range of cards that doesn't start at 1 takes two steps: for 2 to 4, 'move 2 …' and then 'move up to 2 …'."
two-kinds:
  ko: "한 단계에는 한 종류만 적습니다. '궁사 1장을 버리고 승려 1장을 버리기'처럼 나누세요. 둘 다 있어야 한다면 앞에 '손패에 궁사와 승려가 모두 있으면'을 붙이세요."
  en: "A step takes one kind of card. Write 'discard 1 archer and discard 1 monk'; if both are needed, begin with 'if my hand has archer and monk,'."
how-many:
  ko: "몇 장인지 적으세요. '시장의 카드를 모두', '시장에서 1장', '시장 맨 위 카드'처럼 씁니다."
  en: "Say how many, as in 'all from market', '1 from market' or 'top of market'."
them-is-one:
  ko: "'그 카드들'은 방금 옮긴 한 장을 가리킵니다. 남은 카드라면 '나머지에서'로 적으세요."
  en: "'them' is now the one card that was just moved. For the others, write 'from the rest'."
seen-or-hand:
  ko: "방금 본 카드에서 고른다면 '그중'을, 손패에서 고른다면 '내 손패에서'를 붙이세요."
  en: "Add 'from them' for the cards that were just seen, or 'from my hand'."
rest-or-hand:
  ko: "보고 남은 카드에서 고른다면 '나머지에서'를, 손패에서 고른다면 '내 손패에서'를 붙이세요."
  en: "Add 'from the rest' for what is left of the cards that were seen, or 'from my hand'."
card-or-counter:
  ko: "'{typed}'는 카드 이름이면서 수치 이름입니다. 카드라면 \"{typed}\"처럼 큰따옴표로 묶고, 수치라면 '{counter}'로 적으세요."
  en: "'{typed}' could be the card or the counter. Write \"{typed}\" in double quotes for the card, or '{counter}' for the counter."
as-many:
  ko: "'{typed}'로는 수를 알 수 없습니다. '그 카드들의 장수'처럼 수를 적으세요."
  en: "'{typed}' doesn't give an amount. Name one, as in 'draw count of them'."
as-only-names:
  ko: "'{typed}'는 이름을 붙일 뿐입니다. 카드에 없는 이름을 붙이세요. 다른 카드로 치려면 '그 카드를 …로 바꾸기', 비용이라면 '치르기'로 적습니다."
  en: "'{typed}' would only give it a name. Use one word that is no card's. To count it as another card, write 'change it into …'; for a cost, 'pay'."
all-kept:
  ko: "그 카드들은 이미 손패에 있어 모두 갖게 됩니다. '나머지는 버립니다'처럼 남은 카드를 어떻게 할지 적으세요."
  en: "Those cards are in the hand already, so all are kept. Say where the others go, as in 'discard the rest'."
rest-of-what:
  ko: "무엇의 나머지인지 알 수 없습니다. 위에서 '더미 맨 위 3장을 보고 그중 1장을 가져오기'처럼 일부를 먼저 고르세요."
  en: "The rest of what? Take some of several cards first, as in 'look at top 3 of deck' and 'take 1 of them'."
pick-alike:
  ko: "{field}이 같거나 다르거나 연속인 카드는 볼 수 있는 카드 가운데서 2장 이상 고를 때만 씁니다. 한 가지를 모두 옮기려면 먼저 '{field} 고르기'를 적으세요."
  en: "Cards of the same {field}, of different ones or in a run are 2 or more that a player sees and picks. For all of one, write 'choose {field}' first."
one-sealed:
  ko: "'동시에:'는 첫 한 장만 숨겨 줍니다. 여러 장이면 '공개: 주인'인 각자의 구역에 놓은 뒤 '각자:' 아래에서 펼치세요. 숨길 필요가 없으면 '각자:'를 쓰세요."
  en: "'together:' seals only the first card. For several, move them to a zone of each player's with 'seen_by: owner', and on from there under 'each player:'. If there is no secret, use 'each player:'."
all-from-where:
  ko: "어디에서 모두 가져오는지 적으세요. 예: '판돈에서 동전을 모두 가져오기'"
  en: "Say where they all come from, as in 'take all coins from pot'."
swap-which:
  ko: "맞바꿀 카드를 먼저 고르세요. 예: '손패에서 1장 고르기 -> 내놓을 패', '시장에서 1장 고르기', '내놓을 패와 그 카드를 맞바꾸기'"
  en: "Choose the cards first: 'choose 1 from my hand as offer', 'choose 1 from market', 'swap offer with it'."
if-of-what:
  ko: "조건이나 '…마다'가 어디까지 걸리는지 알 수 없습니다. 괄호로 묶거나, 더할 값을 '- '로 한 줄씩 적으세요."
  en: "It isn't clear how much the 'if' or 'for each' covers. Put that in brackets, or list the amounts to add, one to a line."
counted-where:
  ko: "어디에 있는 {name}을 세는지 적으세요. 예: '내 앞자리의 {name}'"
  en: "Say where they are counted, as in '{name} of my table'."
rounds-need-round:
  ko: "라운드가 끝날 때 게임을 끝내려면 '라운드: 차례 진행하기'를 적으세요."
  en: "To end after a whole round, add 'round: turns'."
bare-counter:
  ko: "'{name}'만으로는 조건이 분명하지 않습니다. '{name}이 3 이상이거나 …'처럼 양쪽을 다 적으세요."
  en: "'{name}' alone would mean 1 or more. Write both sides out in full, as in '{name} > 3 or …'."
never-spent:
  ko: "이 지속 효과로 늘어난 {name}은 치르거나 잃을 수 없습니다. 쓸 수 있게 하려면 '시점'을 적어 그때 얻게 하세요. 견주는 데만 쓸 값이라면 용어를 늘리세요."
  en: "What this lasting effect adds to {name} can't be paid or lost. To give some that can, gain it at a 'when:'. For a bonus that is only compared, raise a term."
by-twice:
  ko: "시점과 주체가 서로 다른 사람을 가리킵니다. 주체를 지우세요."
  en: "'when' and 'by' name different players. Delete 'by'."
whose-event:
  ko: "이 능력은 그 일이 일어난 사람에게 적용됩니다. 시점에서 누구인지를 빼세요."
  en: "This acts for whoever the event happens to. Leave the player out of its 'when'."
at-game-end:
  ko: "끝날 때의 점수는 카드의 '득점'에 적습니다. 끝나기 전에 할 일은 차례나 라운드 끝에 '덱이 비었으면:' 같은 조건과 함께 적고 '게임 끝내기'로 마치세요."
  en: "What a card is worth at the end goes in its 'scores'. Put any last steps at the end of the turn or round, under an 'if …:' that closes with 'end game'."
one-players-counter:
  ko: "한 번에 한 사람의 수치만 바꿀 수 있습니다. '상대 한 명의 생명력을 1 줄이기'나 '모든 상대가 생명력 1 잃기'로 적으세요."
  en: "This changes one player's counter. Write 'an opponent loses 1 life', or 'each opponent loses 1 life'."
unknown-event:
  ko: "여기에는 '{typed}'을 쓸 수 없습니다. {hint} 다른 때에 힘을 보태는 카드라면, 규칙의 그 자리에서 용어를 쓰고 카드가 그 용어를 늘리게 하세요."
  en: "'{typed}' can't stand here. {hint} For a card that adds to any other step, have that step read a term, which the card raises."
each-or-together:
  ko: "두 구역을 합쳐서 따지려면 '(내 손패와 내 앞자리)'처럼 괄호로 묶고, 따로 따지려면 조건을 각각 다 적으세요."
  en: "For both zones together, use brackets, as in '(my hand and my table)'. For each, write both conditions out in full."
any-or-every:
  ko: "'어느 상대의 …'인지 '모든 상대의 …'인지 밝히세요."
  en: "Say which is meant: 'any opponent' or 'every opponent'."
take-from-whom:
  ko: "고른 사람의 것이라면 '대상에게서'를 붙이고, 아니라면 '얻기'로 적으세요."
  en: "Add 'from target' if it is theirs. Otherwise write 'gain'."

# Limits
too-large: {ko: "규칙이 너무 크거나 깊이 겹쳐 있습니다. 효과와 용어가 서로를 여러 번 쓰지 않게 줄이세요.", en: "The rules are too large, or nested too deep. Have effects and terms use each other less."}
too-deep: {ko: "동작이 {most}겹보다 깊이 겹쳐 있습니다.", en: "Steps are nested more than {most} deep."}
too-many: {ko: "{what}이 {most}개를 넘습니다.", en: "There are more than {most} {what}."}
too-many-steps: {ko: "효과를 풀어 쓴 동작이 {most}개를 넘습니다.", en: "With every effect written out, there are more than {most} steps."}
too-many-searches: {ko: "여러 카드나 플레이어를 살피는 조건이 {most}겹을 넘습니다.", en: "Tests of many cards or players are nested more than {most} deep."}

# What can never happen
never-in-play: {ko: "'{card}' 카드는 어느 구역에서도 시작하지 않습니다. 구역의 'cards:'에 넣으세요.", en: "'{card}' starts in no zone. Add it to a zone's 'cards:'."}
never-turned: {ko: "'{card}' 면은 나올 일이 없습니다. 카드를 뒤집거나 면을 고르는 동작이 없습니다.", en: "The side '{card}' never comes up: no step flips a card or chooses a side."}
never-holds: {ko: "'{card}' 카드의 능력은 조건이 맞을 수 없거나, 맞기 전에 게임이 끝납니다. 조건을 낮추세요.", en: "What '{card}' needs can never hold, or the game is won first. Ease the condition."}
never-scored: {ko: "'{card}' 카드의 득점을 세는 곳이 없습니다. 'score:'에 '내 구역의 득점 합'을 넣으세요.", en: "Nothing counts what '{card}' scores. Put 'total scores of my …' into 'score:'."}
never-there: {ko: "'{card}' 카드는 '{zone}'에 놓일 일이 없어 능력이 쓰이지 않습니다.", en: "'{card}' never gets into '{zone}', so its ability never works."}
never-played: {ko: "'{card}' 카드의 동작은 실행되지 않습니다. 이 카드를 '내기'나 '쓰기'로 내는 규칙이 없습니다('옮기기'는 효과를 일으키지 않습니다).", en: "The steps of '{card}' are never done: no 'play' or 'use' can take this card ('move' sets off no effect)."}
never-answers: {ko: "'{card}' 카드가 반응할 일이 없습니다. 조건에 맞으면서 상대를 노리는(target) 카드가 없습니다.", en: "'{card}' has nothing to react to: no card that fits its condition has a 'target', or is played."}
never-stands: {ko: "'{card}' 카드가 대신할 수 있는 카드가 없습니다.", en: "There is no card that '{card}' can stand for."}
after-the-end: {ko: "바로 위 동작에서 끝나므로 이 동작은 실행되지 않습니다.", en: "The step above ends things, so this one is never done."}
never-true: {ko: "이 조건은 맞을 수 없습니다.", en: "This condition can never hold."}
no-such-cards: {ko: "조건에 맞는 카드가 '{zone}'에 놓일 일이 없습니다.", en: "No card that fits ever lies in '{zone}'."}
always-empty: {ko: "'{zone}'에는 카드가 놓일 일이 없습니다. 구역의 'cards:'와 장수를 확인하세요.", en: "No card ever lies in '{zone}'. Look at the zone's 'cards:', and at the counts."}
never-changes: {ko: "'{name}'은 읽기만 하고 바꾸는 동작이 없습니다.", en: "'{name}' is read, but no step ever changes it."}
never-set-off:
  ko: "이 시점을 일으키는 동작이 없어 실행되지 않습니다. 'when:'을 확인하세요."
  en: "No step causes this event, so this is never done. Look at its 'when:'."
never-used:
  ko: "'{name}' 효과를 쓰는 카드나 동작이 없습니다."
  en: "No card or step uses the effect '{name}'."
score-unused:
  ko: "점수로 승부가 나는 일이 없습니다. 탈락하지 않고 마지막에 남은 사람이 승리합니다. 점수로 가리려면 '종료:'를 적고 라운드 끝에 '모두 복귀하기'를 넣으세요. 아니라면 '점수:'를 지우세요."
  en: "The score never decides: the last player who is not out wins. To go by the score, add an 'end:', and 'back in' at the end of the round. Otherwise delete 'score:'."
never-read: {ko: "이 효과가 바꾸는 '{name}'을 쓰는 규칙이 없습니다.", en: "This changes '{name}', which no rule reads."}
