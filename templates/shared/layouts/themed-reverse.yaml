# 테마를 쓰는 덱에서 카드마다 다른 뒷면. 종류의 색은 앞면을 드러내므로 쓰지 않습니다.
# A themed card's own back. It takes no colour from the type, which would give the front away.
format: 1
drawn-for: [63, 88]
fallback: reverse
colors:
  paper: {ink: none, color: "#f6eedb"}
  accent: {ink: black, color: "#8a6a2c"}
elements:
  - {name: ground, shape: rect, fill: paper}
  - {name: picture, picture: "{back_picture}", fit: fill, optional: true, show-if: back_text = ""}
  - name: body
    show-if: back_text != ""
    align: center
    valign: middle
    left: 6
    right: 6
    top: 6
    bottom: 6
    gap: 3.5
    column:
      - {name: inset, picture: "{back_picture}", height: 12, grow: 1, optional: true}
      - &knot {icon: theme-knot, width: 34, height: 3.4, color: accent}
      - {name: text, text: "{back_text}", font: title, size: 17, leading: 1.35}
      - *knot
