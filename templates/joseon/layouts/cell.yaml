# 명성판의 한 칸. 손패 한도가 바뀔 때마다 바탕색이 바뀝니다.
# One space of a fame track. The shading changes wherever the hand limit does.
format: 1
elements:
  - {shape: rect, fill: light, stroke: accent, radius: 1.2, show-if: [not shaded, not wins]}
  - {shape: rect, fill: tint, stroke: accent, radius: 1.2, show-if: [shaded, not wins]}
  - {shape: rect, fill: wash, stroke: seal, line: 0.8, radius: 1.2, show-if: wins}
