finished: {en: Games that ended with a winner, ko: 승부가 난 판}
decided: {en: Games that were won or lost, ko: 승패가 난 판}
won: {en: Games that the players won, ko: 플레이어들이 이긴 판}
rounds: {en: Rounds in a game, ko: 평균 라운드 수}
ties: {en: Shared wins, ko: 공동 우승}
lead-changes: {en: Lead changes in a game, ko: 한 판에 선두가 바뀐 횟수}
half-leader-wins: {en: The leader at halfway wins, ko: 중반 선두의 승률}
comebacks: {en: Comebacks from last place at halfway, ko: 중반 꼴찌가 역전한 판}
no-choice: {en: Turns with no real choice, ko: 고를 것이 없는 차례}
options: {en: Options at a decision, ko: 결정할 때의 선택지 수}
reshuffles: {en: Reshuffles in a game, ko: 한 판에 더미를 다시 섞은 횟수}
jammed: {en: Games with a jam, ko: 진행이 막힌 적이 있는 판}
taken: {en: "Games in which it is taken", ko: "누군가 차지한 판"}
taken-round: {en: "Round when first taken", ko: "처음 차지한 라운드"}
takings: {en: "Times taken in a game", ko: "한 판에 차지한 횟수"}
first-taker-wins: {en: "The first to take it wins", ko: "처음 차지한 사람의 승률"}
last-taker-wins: {en: "The last to take it wins", ko: "마지막에 차지한 사람의 승률"}
a-side: {en: A side, ko: 진영}
side-chosen: {en: "{side}: share of the choices", ko: "{side}: 고른 비율"}
side-wins: {en: "{side}: whoever chose it wins", ko: "{side}: 고른 사람의 승률"}
seat: {en: "Seat {seat} wins", ko: "{seat}번 자리 승률"}
score: {en: "Seat {seat}'s final score", ko: "{seat}번 자리 최종 점수"}
of: {en: "{subject}: {measure}", ko: "{subject}: {measure}"}
drawn: {en: Drawn a game, ko: 판당 뽑힌 횟수}
used: {en: Used a game, ko: 판당 쓰인 횟수}
activated: {en: Its ability, ko: 능력을 쓴 횟수}
paid: {en: Paid for others, ko: 비용으로 낸 횟수}
dead: {en: Dead in hand, ko: 손에 묵은 비율}
user-wins: {en: Its user wins, ko: 쓴 사람의 승률}
shown: {en: Shown a game, ko: 판당 나온 횟수}
hangs: {en: Rounds hanging, ko: 머문 라운드}
done: {en: Taken or done, ko: 가져가거나 쓴 비율}
having: {en: "the cards of '{deck}' that have {field}", ko: "'{deck}' 덱에서 {field} 값이 있는 카드"}
alike: {en: "the cards of '{deck}' whose {field} is {value}", ko: "'{deck}' 덱에서 {field} 값이 '{value}'인 카드"}
lacking: {en: "the cards of '{deck}' that have no {field}", ko: "'{deck}' 덱에서 {field} 값이 없는 카드"}
