help: {ko: 규칙과 카드의 효과를 엔진이 실제로 진행하는 대로 문장으로 보여 줍니다., en: "Say the rules and every card's effect in sentences, as the engine will play them."}
not-data:
  ko: "'{game}'의 규칙은 rules.yaml로 적은 것이 아니어서 풀어 보일 수 없습니다. 규칙서는 `kitgen build`로 만드세요."
  en: "The rules of '{game}' are not in a rules.yaml, so they can't be read back. `kitgen build` writes its rulebook."
zones: {ko: 카드를 놓는 곳, en: Where cards lie}
counters: {ko: 기록할 것, en: What to keep track of}
terms: {ko: 용어, en: Terms}
setup: {ko: 게임 준비, en: Set-up}
round: {ko: 라운드 진행, en: A round}
turn: {ko: 차례 진행, en: A turn}
effects: {ko: 세부 절차, en: Procedures}
always: {ko: 언제나 적용되는 규칙, en: At any time}
general: {ko: 공통 규칙, en: General rules}
end: {ko: 게임 종료와 승리, en: The end of the game}
printed: {ko: "(카드에 적힌 글: {text})", en: "(The card says: {text})"}
not-played: {ko: "글만 있고, 엔진은 아무것도 하지 않습니다.", en: "It is only words, and the engine does nothing."}
own: {ko: "(대신 인쇄되는 글: {text})", en: "(Printed instead: {text})"}
