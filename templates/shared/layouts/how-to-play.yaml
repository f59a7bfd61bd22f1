# 규칙에서 만들어지는 요약 카드. 글이 많이 들어가도록 제목은 작게, 여백은 좁게 둡니다.
# The reference card that is made from a game's rules. Its title and margins are small, to leave room for words.
format: 1
drawn-for: [63, 88]
colors:
  ink: {ink: black, color: "#1e1a17"}
  band: {ink: "#e8e8e8", color: "#3b342d"}
  on-band: {ink: black, color: "#fffdf7"}
  paper: {ink: none, color: "#fcf8ee"}
elements:
  - {name: ground, shape: rect, fill: paper}
  - {name: band, shape: rect, top: 0, height: 8.2, fill: band}
  - {name: title, text: "{name}", left: 4, right: 4, top: 3, height: 4.6, size: 10, bold: true, leading: 1.1, lines: 1, valign: middle, color: on-band}
  - {name: text, text: "{text}", left: 4, right: 4, top: 9, bottom: 3.2, size: 10, leading: 1.2, align: left, color: ink}
  - {name: stamp, stamp: "{id}", left: 34, right: 4, top: 4.2, height: 2.2, size: 4.8, leading: 1.1, valign: middle, align: right, color: on-band}
