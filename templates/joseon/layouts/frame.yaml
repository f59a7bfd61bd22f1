# 모든 앞면이 함께 쓰는 테두리와 색. 길이는 mm, 글자 크기는 pt입니다.
# The border and colours that every face shares. Lengths are in millimetres, type sizes in points.
format: 1
colors:
  ink: "#1c1a17"
  soft: "#57524a"
  common: {ink: "#1c1a17", color: "#24557a"}
  dark: {ink: "#1c1a17", color: "#3b2a4d"}
  official: {ink: "#1c1a17", color: "#9c2a21"}
  gold: {ink: "#1c1a17", color: "#7a5a12"}
  tint: {ink: "#ececec", color: "#f3e7c9"}
elements:
  - {name: border, shape: rect, left: 3, top: 3, right: 3, bottom: 3, stroke: ink, line: 0.3, radius: 1.5}
  - {name: stamp, stamp: "{id}", left: 5, right: 5, bottom: 3.5, height: 2.2, size: 4.5, align: right, color: soft}
