# 명성 칩의 뒷면 / the back of a fame chip
format: 1
extends: palette
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: blossom, icon: fame, width: 50%, height: 50%, color: ink, wash: wash}
