# Words printed on the cards and in the diagrams. For another language, add its code to each entry.
card:
  first: {ko: 새 플레이 파일 시작, en: Starts a new pile}
  last: {ko: 완성! 파일을 치웁니다, en: Finishes the pile}
  joker: {ko: 어떤 숫자로든 냅니다, en: Stands for any number}
figure:
  centre: {ko: 테이블 가운데, en: The middle of the table}
  seat: {ko: 각자의 앞, en: In front of each player}
  draw: {ko: 드로우 덱, en: Draw pile}
  piles: {ko: 플레이 파일, en: Play piles}
  piles-to-come: {ko: 플레이 파일이 놓일 자리, en: Room for play piles}
  stock: {ko: 스톡 파일, en: Stock}
  reserve: {ko: 리저브 파일, en: Reserve}
  hand: {ko: 핸드, en: Hand}
  stock-size: {ko: "**스톡 파일** {rules.stock_size}장", en: "**Stock** of {rules.stock_size}"}
  slots: {ko: "**리저브** 빈칸 {rules.reserve_slots}개", en: "**Reserve:** {rules.reserve_slots} empty {rules.reserve_slots|slot|slots}"}
  hand-size: {ko: "**핸드** {rules.hand_size}장 (나만 봅니다)", en: "**Hand** of {rules.hand_size}, kept hidden"}
