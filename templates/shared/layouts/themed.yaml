# 모든 테마의 바탕: 색과 칸. 63 × 88 mm를 기준으로 그렸고, 다른 크기에서는 그에 맞게 커지거나 작아집니다.
# What every theme starts from: its colours and slots. It is drawn for 63 × 88 mm, and scales to any other size.
format: 1
drawn-for: [63, 88]
slots: true
colors:
  ink: {ink: black, color: "#1e1a17"}
  soft: {ink: "#444444", color: "#5c5349"}
  paper: {ink: none, color: "#fcf8ee"}
  light: {ink: white, color: "#fffdf7"}
  gilt: {ink: black, color: "#e9cd8a"}
  # 카드의 종류에 따라 달라지는 색 / These follow the card's type.
  accent: {ink: black, color: "{slot.deep}"}
  ground: {ink: none, color: "{slot.color}"}
  on-ground: {ink: black, color: "{slot.on}"}
  shade: {ink: none, color: "{slot.shade}"}
  mid: {ink: white, color: "{slot.mid}"}
  tint: {ink: none, color: "{slot.tint}"}
  solid: {ink: white, color: "{slot.deep}"}
  on-solid: {ink: black, color: white}
  keyline: {ink: black, color: none}
