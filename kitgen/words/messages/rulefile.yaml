# What is said while a game whose rules are data is played.
react: {ko: "지금 쓸 수 있는 카드가 있다면 쓰시겠습니까?", en: "Will you react, if you can?"}
no-reaction: {ko: "그냥 넘어가기", en: "Let it happen"}
use: {ko: "쓰기", en: "Use"}
done: {ko: "그만하기", en: "No more"}
decline: {ko: "하지 않기", en: "Don't"}
choose: {ko: "하나를 고르세요.", en: "Choose one."}
move: {ko: "{verb}: {what}", en: "{verb}: {what}"}
aside: {ko: "{what}({asides})", en: "{what} ({asides})"}
blind: {ko: "{pile}에서 보지 않고 1장", en: "a card from {pile}, unseen"}
theirs: {ko: "{who}의 {thing}", en: "{who}'s {thing}"}
standing-for: {ko: "{card}({other} 대신)", en: "{card} as {other}"}
its-power: {ko: "{card}의 {power}", en: "{card}, {power}"}
nobody: {ko: "없음", en: "nobody"}
out: {ko: "탈락", en: "Out"}
gauge: {ko: "{name} {value}", en: "{name} {value}"}
list: {ko: "{items}", en: "{items}"}
laid: {ko: "{source}에서 {cards}을 {to}에 놓았습니다.", en: "Moved {cards} from {source} to {to}."}
took: {ko: "{source}에서 {cards}을 {to}로 가져왔습니다.", en: "Took {cards} from {source} to {to}."}
counted: {ko: "{counter} {before} → {after}", en: "{counter} {before} → {after}"}
switched-on: {ko: "{counter} 상태가 되었습니다.", en: "{counter}: on"}
switched-off: {ko: "{counter} 상태에서 벗어났습니다.", en: "{counter}: off"}
marked: {ko: "{card}의 {counter}: {after}", en: "{counter} on {card}: {after}"}
set: {ko: "{counter}: {after}", en: "{counter}: {after}"}
refilled: {ko: "버린 카드를 섞어 {pile}를 새로 만들었습니다.", en: "Shuffled a new {pile}."}
showed: {ko: "{pile}에서 {cards}을 공개했습니다.", en: "Showed {cards} from {pile}."}
looked: {ko: "{pile}에서 {cards}을 보았습니다.", en: "Looked at {cards} in {pile}."}
became: {ko: "{card}이 {now}로 바뀌었습니다.", en: "{card} became {now}."}
used: {ko: "{what}을 썼습니다.", en: "Used {what}."}
chose: {ko: "{what}을 골랐습니다.", en: "Chose {what}."}
sealed: {ko: "몰래 골랐습니다.", en: "Chose in secret."}
knocked-out: {ko: "탈락했습니다.", en: "Is out."}
cancelled: {ko: "막았습니다.", en: "Stopped it."}
stalemate: {ko: "규칙에 따라 승자 없이 끝남", en: "the rules ended it with no winner"}
never-ends: {ko: "{rounds}라운드가 지나도록 끝나지 않음(끝나는 조건: {ends})", en: "it had not ended after {rounds} rounds (it ends at {ends})"}

# Faults in play
endless-loop:
  ko: "한 차례에 {most}번을 되풀이해도 이 반복이 끝나지 않습니다. 조건이 언젠가 맞도록 고치거나, 카드가 떨어졌을 때 멈추게 하세요."
  en: "This loop had not ended after {most} rounds in one turn. See that its condition can come true, or stop it when the cards run out."
endless-chain:
  ko: "능력이 서로를 끝없이 발동시킵니다. 조건(if)을 붙여 멈추게 하세요."
  en: "Abilities set each other off without end. Give one an 'if' that stops it."
no-move:
  ko: "여기서 플레이어가 할 수 있는 일이 없습니다. '가능한 첫 번째:' 아래에 넣고 마지막에 '넘기기'를 두거나, '원하면:' 아래에 넣으세요."
  en: "A player has no move here. Put it under 'first:' with 'pass' as the last option, or under 'may:'."
drew-lot: {ko: "무작위로 {what}이 나왔습니다.", en: "Chance gave {what}."}

# Mends for a name with no translation
add-name: {ko: "여기에 name을 두고, 그 안에 ko와 en을 모두 적어 주세요.", en: "Give it a 'name' with both 'ko' and 'en'."}
add-names: {ko: "names 아래에 '{id}' 항목을 두고, ko와 en을 모두 적어 주세요.", en: "Under 'names', give '{id}' both 'ko' and 'en'."}
