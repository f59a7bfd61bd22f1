# 모든 카드가 함께 쓰는 색. ink는 기본 인쇄의 색, color는 --style color의 색입니다.
# The colours of every card: `ink` for the default print, `color` for --style color.
format: 1
colors:
  ink: {ink: black, color: "#211b16"}
  soft: {ink: "#444444", color: "#5a4f42"}
  paper: {ink: none, color: "#fbf5e4"}
  light: {ink: white, color: "#fffdf6"}
  tint: {ink: "#eeeeee", color: "#f1e3bf"}
  wash: {ink: white, color: "#efc873"}
  seal: {ink: black, color: "#a3271d"}

  # 갈래마다 짙은 색, 하늘색, 풍경색 / for each kind of card: its deep colour, its sky and its scenery
  common: "#1f5560"
  common-sky: "#d3e6df"
  common-land: "#97c2b2"
  dark: "#2e2547"
  dark-sky: "#b9b2d3"
  dark-land: "#8c82b0"
  official: "#96261e"
  official-sky: "#f6d9c4"
  official-land: "#e9a88a"
  treasure: "#75520f"
  treasure-sky: "#f7e5ae"
  treasure-land: "#efc873"
  wood: "#5b3d26"
  wood-sky: "#e9dcc0"
  wood-land: "#b9b4a8"

  # 레이아웃마다 이 셋을 바꿔 색을 고릅니다. / A layout picks its kind by changing these three.
  hue: wood
  hue-sky: wood-sky
  hue-land: wood-land

  accent: {ink: black, color: hue}
  ground: {ink: none, color: hue}
  sky: {ink: none, color: hue-sky}
  land: {ink: white, color: hue-land}
