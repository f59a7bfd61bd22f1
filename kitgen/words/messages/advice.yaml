# Each piece of advice is what was seen, and under NAME-mend what to try. {lever} is the entry to edit.
the-rules: {en: the numbers under rules, ko: rules의 수치}
the-steps: {en: the numbers in the rules, ko: 규칙의 수치}
this-card: {en: this card, ko: 이 카드}
unfinished:
  en: Only {share} of the games ended with a winner.
  ko: 승부가 난 판이 {share}뿐입니다.
unfinished-mend:
  en: "See one with --replay {number}, then look at {lever}. In that game: {why}"
  ko: "--replay {number} 옵션으로 한 판을 보고 나서 {lever} 항목을 살펴보세요. 그 판이 끝나지 않은 까닭: {why}"
long:
  en: A game takes {rounds} rounds, and you intend at most {intended}.
  ko: 한 판에 {rounds}라운드가 걸립니다. 의도한 길이는 {intended}라운드 이하입니다.
long-mend: &length
  en: Change {lever}. 'kitgen tune' can find the value.
  ko: "{lever} 값을 바꿔 보세요. 알맞은 값은 'kitgen tune'으로 찾을 수 있습니다."
short:
  en: A game takes {rounds} rounds, and you intend at least {intended}.
  ko: 한 판이 {rounds}라운드 만에 끝납니다. 의도한 길이는 {intended}라운드 이상입니다.
short-mend: *length
seat:
  en: Seat {seat} wins {share} of the games, where a fair share is {fair}.
  ko: "{seat}번 자리의 승률이 {share}입니다. 공평하다면 {fair}여야 합니다."
seat-mend:
  en: Try other values of {lever} with 'kitgen tune', or give the weaker seats a head start.
  ko: "'kitgen tune'으로 {lever} 값을 바꿔 보거나, 불리한 자리에 시작 보너스를 주세요."
dead-quest:
  en: "'{card}' is taken or done only {share} of the times that it comes up."
  ko: "'{card}' 카드는 펼쳐져도 가져가거나 쓰는 비율이 {share}에 그칩니다."
dead-quest-mend: &ease
  en: "Make it easier to get by editing {lever}, or make it worth more."
  ko: "{lever} 쪽을 고쳐 얻기 쉽게 하거나, 값어치를 올려 보세요."
slow-quest:
  en: "'{card}' hangs for {rounds} rounds, where most of its deck wait about {usual}."
  ko: "'{card}' 카드가 {rounds}라운드나 자리를 차지합니다. 같은 덱의 다른 카드는 {usual}라운드쯤입니다."
slow-quest-mend: *ease
unused-card:
  en: "'{card}' is drawn {drawn} times a game, but used only {used} times."
  ko: "'{card}' 카드는 판당 {drawn}번 뽑히지만 {used}번밖에 쓰이지 않습니다."
unused-card-mend: &fewer
  en: "Give it more to do, or put in fewer by editing {lever}."
  ko: "쓸 곳을 늘리거나 장수({lever})를 줄여 보세요."
dead-card:
  en: "Of the '{card}' cards drawn, {share} stay in a hand to the end."
  ko: "뽑힌 '{card}' 카드의 {share}가 끝까지 손에 묵습니다."
dead-card-mend: *fewer
luck:
  en: "Skill hardly counts: one {strong} bot among {weak} bots wins {share}, and luck alone would give {fair}."
  ko: "실력이 승부를 거의 가르지 못합니다. {weak} 봇 사이에 앉은 {strong} 봇의 승률이 {share}인데, 운만으로도 {fair}는 나옵니다."
luck-mend:
  en: Give the players more to choose between, starting with {lever}.
  ko: "{lever}부터 손보아 판단할 거리를 늘려 보세요."
runaway:
  en: Whoever leads at halfway wins {share} of the games.
  ko: 중반에 앞선 사람이 그대로 이기는 비율이 {share}입니다.
runaway-mend:
  en: Help those behind to catch up, starting with {lever}.
  ko: "{lever}부터 손보아 뒤처진 사람이 따라잡을 길을 열어 주세요."
no-choice:
  en: In {share} of the turns there is only one thing to do.
  ko: 전체 차례의 {share}는 할 수 있는 일이 하나뿐입니다.
no-choice-mend:
  en: Try more generous values of {lever}, and see the effect with 'kitgen compare'.
  ko: "{lever} 값을 넉넉하게 바꾸고 'kitgen compare'로 효과를 확인해 보세요."
jams:
  en: Play jams at least once in {share} of the games.
  ko: 진행이 한 번 이상 막히는 판이 {share}입니다.
jams-mend:
  en: Try other values of {lever}, and see the effect with 'kitgen compare'.
  ko: "{lever} 값을 바꾸고 'kitgen compare'로 효과를 확인해 보세요."
settled:
  en: "{taken}: the first to take it wins {share} of the games."
  ko: "{taken}: 처음 차지한 사람의 승률이 {share}입니다."
settled-mend:
  en: It may only mark whoever was winning anyway. Change {lever} with 'kitgen compare' to find out.
  ko: "어차피 이길 사람이 먼저 차지한 것일 수도 있습니다. 'kitgen compare'로 {lever} 값을 바꿔 확인해 보세요."
unchosen:
  en: The bots choose '{side}' only {share} of the time.
  ko: "봇이 '{side}' 쪽을 고르는 비율이 {share}에 그칩니다."
unchosen-mend:
  en: That may be the bots' own taste. If people shun it too, make it stronger.
  ko: 봇의 버릇일 수도 있습니다. 사람도 고르지 않는다면 능력을 키워 주세요.
shared-wins:
  en: The win is shared in {share} of the games.
  ko: 공동 우승으로 끝나는 판이 {share}입니다.
shared-wins-mend:
  en: "Add a way to break ties ('ties:' in rules.yaml), or spread the scores further apart, starting with {lever}."
  ko: "동점을 가리는 규칙(rules.yaml의 '동점:')을 넣거나, {lever}부터 손보아 점수 차가 벌어지게 해 보세요."
trap:
  en: "Whoever uses {group} ({cards}) wins only {share}, where a fair share is {fair}."
  ko: "{group}({cards})를 쓴 사람의 승률이 {share}에 그칩니다. 공평하다면 {fair}입니다."
trap-mend:
  en: They may be a trap, or just what those who are behind turn to. Make them worth more, and see with 'kitgen compare'.
  ko: 쓰면 손해인 카드일 수도, 뒤처진 사람이 찾는 카드일 수도 있습니다. 값어치를 올리고 'kitgen compare'로 확인해 보세요.
only-ability: {en: "The ability of '{card}'", ko: "'{card}' 카드의 능력"}
named-ability: {en: "The ability '{name}' of '{card}'", ko: "'{card}' 카드의 '{name}' 능력"}
numbered-ability: {en: "Ability {name} of '{card}'", ko: "'{card}' 카드의 {name}번째 능력"}
rare-ability:
  en: "{ability} was used {times} {times|time|times} in {games} games."
  ko: "{ability}은 {games}판 동안 {times}번 쓰였습니다."
rare-ability-mend:
  en: Loosen its condition or make it stronger. Bots may also miss a use that people would find.
  ko: 조건을 풀거나 효과를 키워 보세요. 사람이라면 찾아낼 쓰임새를 봇이 놓치는 것일 수도 있습니다.
too-hard:
  en: The players win only {share} of the games.
  ko: 플레이어들이 이기는 판이 {share}에 그칩니다.
too-hard-mend: &difficulty
  en: Bots make no plans together, so people may win more. Change {lever} with 'kitgen tune --target "won 40% to 60%"'.
  ko: 봇은 서로 의논하지 못하니 사람은 더 자주 이길 수 있습니다. 난이도를 바꾸려면 'kitgen tune --target "won 40~60%"'로 {lever}를 맞춰 보세요.
too-easy:
  en: The players win {share} of the games.
  ko: 플레이어들이 이기는 판이 {share}나 됩니다.
too-easy-mend: *difficulty
