# 모든 앞면의 바탕, 테두리와 id 줄. 길이는 mm, 글자 크기는 pt입니다.
# The ground, border and id line of every face. Lengths are in millimetres, type sizes in points.
format: 1
extends: palette
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: border, shape: rect, left: 2.8, top: 2.8, right: 2.8, bottom: 2.8, fill: paper, stroke: accent, line: 0.35}
  - {name: stamp, stamp: "{id}", left: 5, right: 5, bottom: 3.2, height: 2, size: 4.5, align: right, color: soft}
