help:
  en: Search numbers of the game for a target, and print the edit to make. Changes no file.
  ko: 목표에 맞는 수치를 찾아 어디를 어떻게 고칠지 알려 줍니다. 파일은 바꾸지 않습니다.
vary:
  en: A value to search, as in rules.NAME=10..16 or DECK.CARD.count=4,6,8. May be repeated.
  ko: "바꿔 볼 값. 예: rules.이름=10..16, 덱.카드.count=4,6,8. 여러 번 쓸 수 있습니다."
target:
  en: "As in \"about 25 rounds, seats even\". Default: the rounds of game.yaml, and even seats."
  ko: "목표. 예: \"약 25라운드, 자리 균등\". 적지 않으면 game.yaml의 rounds와 자리 균등."
players: {en: "The table sizes that must all meet the target, as in 2,3,4.", ko: "목표를 맞춰야 하는 인원. 예: 2,3,4."}
games: {en: Games on which the best is confirmed. The search scales with it., ko: 찾은 값을 확인할 판 수. 탐색하는 판 수도 여기에 비례합니다.}
searching: {en: Searching, ko: 찾는 중}
confirming: {en: Confirming, ko: 확인하는 중}
nothing-to-vary:
  en: Say which numbers to search, as in --vary rules.NAME=10..16.
  ko: --vary rules.이름=10..16처럼 바꿔 볼 수치를 적어 주세요.
bad-vary:
  en: "'{typed}' needs whole numbers as in {name}=3..6, or a list as in {name}=2,4,8, with at most {most} values."
  ko: "'{typed}': {name}=3..6처럼 정수 범위를 적거나 {name}=2,4,8처럼 나열해 주세요. 값은 {most}개까지 됩니다."
bad-players:
  en: "--players takes numbers, as in 4 or 2,3,4, not '{typed}'."
  ko: "--players에는 4 또는 2,3,4처럼 인원을 적어 주세요. 지금은 '{typed}'입니다."
bad-target:
  en: "The target '{typed}' is not understood. Write \"about 25 rounds\", \"20-35 rounds\", \"seats even\", \"no dead quests\", or a measure as in \"comebacks at least 20%\". The measures: {measures}."
  ko: "'{typed}' 목표를 알아듣지 못했습니다. \"약 25라운드\", \"20~35라운드\", \"자리 균등\", \"죽은 의뢰 없음\"처럼 적거나, \"comebacks 20% 이상\"처럼 지표를 적어 주세요. 쓸 수 있는 지표: {measures}."
searched:
  en: "{title}: tried {tried} {tried|setting|settings} in {games} games."
  ko: "{title}: {tried}가지 조합으로 모두 {games}판을 해 보았습니다."
refused:
  en: "Left out {count} that the game refuses. {why}"
  ko: "진행할 수 없는 {count}가지는 뺐습니다. {why}"
confirmed:
  en: These figures are from {games} fresh games that the search never saw. 95% intervals are in brackets.
  ko: 아래 수치는 찾을 때 쓰지 않은 새 게임 {games}판으로 확인한 것입니다. 괄호 안은 95% 신뢰구간입니다.
unconfirmed-games:
  en: These figures are from the search's own {games} games. 95% intervals are in brackets.
  ko: 아래 수치는 찾는 동안 진행한 {games}판의 결과입니다. 괄호 안은 95% 신뢰구간입니다.
table: {en: "{players} {players|player|players}", ko: "{players}인"}
goal: {en: Target, ko: 목표}
now: {en: Now, ko: 지금}
edited: {en: After the edit, ko: 고친 뒤}
is-met: {en: met, ko: 달성}
is-likely: {en: probably met, ko: 아마 달성}
is-unlikely: {en: probably missed, ko: 아마 미달}
is-missed: {en: missed, ko: 미달}
met: {en: The target is met., ko: 목표를 이룹니다.}
likely:
  en: The target is probably met. More --games would make sure.
  ko: 목표를 이루는 것으로 보입니다. 확실히 하려면 --games를 늘려 보세요.
unlikely:
  en: The target is probably missed, narrowly. More --games would make sure.
  ko: 목표에 조금 못 미치는 것으로 보입니다. 확실히 하려면 --games를 늘려 보세요.
missed:
  en: The target is missed, and this is the nearest found. Widen --vary, or vary other numbers.
  ko: 목표에 이르지 못했고, 찾은 것 중에는 이것이 가장 가깝습니다. --vary의 범위를 넓히거나 다른 수치를 바꿔 보세요.
unconfirmed:
  en: Stopped early. This is the best so far, and it is not confirmed.
  ko: 도중에 멈췄습니다. 지금까지 찾은 것 중 가장 나은 값이며, 확인은 거치지 않았습니다.
make-edit: {en: "The edit to make (no file was changed):", ko: "이렇게 고치세요(파일은 바꾸지 않았습니다)."}
no-edit:
  en: "No edit to make: nothing that was tried does better than the game as it is."
  ko: 고칠 것이 없습니다. 해 본 조합 가운데 지금보다 나은 것이 없었습니다.
change: {en: "{name}: {old} → {new}", ko: "{name}: {old} → {new}"}
add: {en: "{name}: add it, as {new}", ko: "{name}: 새로 적기, 값은 {new}"}
