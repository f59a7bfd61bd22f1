unknown-job:
  en: There is no job '{typed}' among the talents. {hint}
  ko: 인재 카드 중에 id가 '{typed}'인 직업이 없습니다. {hint}
unknown-effect:
  en: This deck's cards can't have the effect '{typed}'. {hint}
  ko: 이 덱의 카드에는 '{typed}' 효과를 쓸 수 없습니다. {hint}
quest-needs-too-many:
  en: "'{quest}' needs {job} x{needed}, but the deck holds {held}. Ask for fewer, or raise that job's count."
  ko: "'{quest}'에는 {job} {needed}장이 필요한데 덱에는 {held}장 들어 있습니다. 조건을 낮추거나 그 직업의 count를 늘려 주세요."
no-quest-possible:
  en: >-
    No quest can be done: every one, starting with '{quest}', needs cards that the talent deck can't supply.
    Lower their needs, or raise those jobs' counts.
  ko: >-
    처리할 수 있는 의뢰가 하나도 없습니다. '{quest}'를 비롯한 모든 의뢰가 인재 덱으로는 채울 수 없는 조건입니다.
    needs를 낮추거나 해당 직업의 count를 늘려 주세요.
hand-limit-gap:
  en: No row gives the hand limit at fame {fame}. Start each row one above the last one's 'to', and leave 'to' out of the top row.
  ko: 명성이 {fame}일 때의 손패 한도가 없습니다. 각 줄의 from을 앞줄의 to보다 1 크게 맞추고, 마지막 줄에서는 to를 빼 주세요.
hand-limit-overlap:
  en: Two rows give the hand limit at fame {fame}. Start this row one above the last one's 'to'.
  ko: 명성이 {fame}일 때의 손패 한도가 두 줄에 겹쳐 있습니다. 이 줄의 from을 앞줄의 to보다 1 크게 맞춰 주세요.
hand-limit-backwards:
  en: This row runs from {low} down to {high}. Make 'to' at least as large as 'from'.
  ko: 이 줄은 from({low})이 to({high})보다 큽니다. to를 from 이상으로 고쳐 주세요.
too-few-quests:
  en: "{needed} quests are to lie open, but the deck holds {held}. Lower open_quests, or add quests."
  ko: 의뢰를 {needed}장 펼쳐야 하는데 덱에는 {held}장뿐입니다. open_quests를 줄이거나 의뢰를 더 넣어 주세요.
too-few-boards:
  en: "{players} players need a board each, but the deck holds {held}. Raise the count to {players}, or lower players.max."
  ko: "{players}명이 하려면 명성판도 {players}장 있어야 하는데 {held}장뿐입니다. count를 {players}로 늘리거나 players의 max를 줄여 주세요."
won-at-start:
  en: Everyone starts with {start} fame, and {win} wins. Set start_fame below win_fame.
  ko: 명성 {win}이면 이기는데 모두 명성 {start}로 시작합니다. start_fame을 win_fame보다 작게 고쳐 주세요.
never-acts:
  en: "{card} needs {needed} fame to act, but the game is won at {win}. Lower needs_fame, or raise win_fame."
  ko: "{card}는 명성이 {needed} 이상이어야 능력을 쓰는데, 게임은 명성 {win}에서 끝납니다. needs_fame을 낮추거나 win_fame을 높여 주세요."
crown-out-of-reach:
  en: The crown needs {needed} fame, but the game is won at {win}, so no official ever acts. Lower crown_fame, or raise win_fame.
  ko: 임금/간신 카드는 명성 {needed}부터 얻는데 게임은 명성 {win}에서 끝나, 신하가 나설 일이 없습니다. crown_fame을 낮추거나 win_fame을 높여 주세요.
no-king:
  en: "No crown in play has 'effect: use-officials', so these can never act: {cards}. Give that effect to a side of the crown, with a count of 1."
  ko: "'effect: use-officials'가 있는 임금/간신 카드가 없어 {cards}는 능력을 쓸 수 없습니다. 카드의 한 면에 이 효과를 넣고 count를 1로 해 주세요."
nothing-to-block:
  en: >-
    {card} blocks {job}, which is not in the deck or can't be blocked. Name a common or dark job
    whose ability is aimed at one opponent.
  ko: >-
    {card}가 막는다는 {job}는 덱에 없거나 막을 수 없는 직업입니다. 일반무사나 어둠의무사 가운데
    상대 한 명을 노리는 직업을 적어 주세요.
number-contradicts:
  en: The text of '{card}' says {typed}, but its '{field}' is {real}, and that is what is played. Make the two agree.
  ko: "'{card}'의 글에는 {typed}라고 적혀 있지만 실제로 적용되는 '{field}' 값은 {real}입니다. 둘을 맞춰 주세요."
too-few-references:
  en: "{players} players need a reference card each, but the deck holds {held}. Take 'count' out, and there will be one each."
  ko: "{players}명이 하는 게임인데 요약 카드는 {held}장뿐입니다. count 줄을 지우면 인원수만큼 인쇄합니다."
no-treasure:
  en: "There are no treasures, but '{quest}' pays in them ({count} such in all). Give those quests another reward, or put treasures back."
  ko: "보물 카드가 한 장도 없는데 '{quest}' 등 의뢰 {count}종이 보물을 보상으로 줍니다. 보상을 바꾸거나 보물을 다시 넣어 주세요."
same-job-name:
  en: "'{id}' and '{other}' are both called {job}. Players would take them for one job, and quests take them for two. Rename one, or add up their counts."
  ko: "'{id}'와 '{other}'의 이름이 똑같이 {job}입니다. 플레이어에게는 한 직업으로 보이지만 의뢰에서는 다른 직업으로 칩니다. 이름을 바꾸거나 count를 합쳐 하나로 만들어 주세요."
story-names-other-job:
  en: "The story of '{quest}' names {job}, whom it doesn't need. Make the story and 'needs' agree."
  ko: "'{quest}'의 이야기에는 {job}가 나오는데 needs에는 없습니다. 이야기와 needs를 맞춰 주세요."
sentence-behind:
  en: "The steps of '{effect}' have changed, and this sentence is still printed. Delete it to have one made from the steps, or write the new one as their 'text:' in rules.yaml."
  ko: "'{effect}'의 동작이 바뀌었는데 예전 문장이 그대로 인쇄됩니다. 이 문장을 지우면 동작에서 새로 만듭니다. 직접 쓰려면 rules.yaml에서 그 동작의 text에 적어 주세요."
boards-behind:
  en: The boards show the hand limits of 'hand_limits' in game.yaml, which is no longer all that this term is. Change that table instead, or add a card or an effect that raises hand_limit.
  ko: 명성판에는 game.yaml의 hand_limits가 그대로 인쇄되는데, 여기의 손패 한도는 그와 다릅니다. hand_limits 표를 고치거나, 손패 한도를 늘리는 카드를 넣어 주세요.
track-behind:
  en: This rule goes by {needed} fame, and the boards' track ends at {last}. Set win_fame in game.yaml to {needed}, and write win_fame here.
  ko: 이 규칙대로라면 명성을 {needed}까지 세어야 하는데, 명성판에는 칸이 {last}까지만 있습니다. game.yaml의 win_fame을 {needed}로 고치고, 여기에는 win_fame이라고 적어 주세요.
name-behind:
  en: "Sentences made from the rules say '{name}', and the boards and rulebooks '{printed}'. Change that word in words.yaml and the rulebooks too ('kitgen init' copies them to templates/joseon)."
  ko: "규칙에서 만든 문장에는 '{name}', 명성판과 규칙서에는 '{printed}'로 인쇄됩니다. words.yaml과 규칙서의 낱말도 함께 바꿔 주세요(kitgen init이 templates/joseon에 복사해 줍니다)."
rulebook-behind:
  en: >-
    The rules have changed, and this rulebook takes nothing from them, so it may tell the old ones. If it is a copy of
    kitgen's, move it away, with the words.yaml and layouts beside it: today's follow the rules. Else add passage("turn") to it.
  ko: >-
    규칙이 바뀌었는데 이 규칙서는 바뀐 규칙을 가져오지 않아 예전 규칙이 실릴 수 있습니다. kitgen의 규칙서를 복사한 것이라면
    옆의 words.yaml, layouts와 함께 다른 곳으로 옮겨 주세요. 지금의 기본 규칙서는 규칙을 따라갑니다. 직접 쓴 것이라면 passage("turn")을 넣어 주세요.
family-needs:
  en: >-
    This family's cards and rulebooks are drawn from {names}, which these rules no longer declare as they did. Put that back
    (a deck can stay with counts of 0), or delete 'family:' to have plain cards and a rulebook made from the rules alone.
  ko: >-
    이 게임의 카드 그림과 규칙서에는 {names} 항목이 필요한데, 지워졌거나 종류가 바뀌었습니다. 원래대로 되돌리거나(쓰지 않을 덱은 count를 0으로),
    family 줄을 지워 기본 카드와 자동 규칙서를 쓰세요.
