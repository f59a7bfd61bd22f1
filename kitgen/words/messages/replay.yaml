title:
  en: "{title}: game {number} of seed {seed}, {players} {players|player|players}, bots {bots}"
  ko: "{title}: 시드 {seed}의 {number}번째 판, {players}인, 봇 {bots}"
pile: {en: "{pile}: {cards}", ko: "{pile}: {cards}"}
own-pile: {en: "Seat {seat}, {pile}: {cards}", ko: "{seat}번 자리 {pile}: {cards}"}
empty: {en: none, ko: 없음}
round: {en: "Round {round}", ko: "{round}라운드"}
move: {en: "Seat {seat}: {move}", ko: "{seat}번 자리: {move}"}
forced: {en: "Seat {seat}: {move} (no choice)", ko: "{seat}번 자리: {move} (다른 수 없음)"}
plain-move: {en: "move {move}", ko: "{move}번 수"}
drawn: {en: "Seat {seat} gets: {cards}", ko: "{seat}번 자리가 받은 카드: {cards}"}
shown: {en: "Turned up: {cards}", ko: "새로 펼친 카드: {cards}"}
removed: {en: "Taken away: {cards}", ko: "치운 카드: {cards}"}
reshuffle: {en: A deck is shuffled anew., ko: 더미를 다시 섞습니다.}
jam: {en: Play has jammed., ko: 진행이 막혔습니다.}
scores: {en: "Scores {scores}", ko: "점수 {scores}"}
won: {en: "Seat {seats} wins after {turns} turns.", ko: "{turns}차례 만에 {seats}번 자리가 이겼습니다."}
tie: {en: "Seats {seats} share the win after {turns} turns.", ko: "{turns}차례 만에 {seats}번 자리가 함께 이겼습니다."}
unfinished: {en: "Nobody has won after {turns} turns. {why}", ko: "{turns}차례가 지나도록 승부가 나지 않았습니다. {why}"}
