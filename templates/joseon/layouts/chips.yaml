# 명성 칩. 값이 1보다 큰 칩은 테두리와 색이 다릅니다.
# A fame chip. One that is worth more than a single point has another rim and colour.
format: 1
extends: palette
colors:
  low: {ink: none, color: common}
  high: {ink: none, color: official}
elements:
  - {name: ground, shape: rect, fill: low, show-if: fame <= 1}
  - {name: high-ground, shape: rect, fill: high, show-if: fame > 1}
  - {name: blossom, icon: blossom, width: 86%, height: 86%, color: ink, wash: light, show-if: fame <= 1}
  - {name: high-blossom, icon: double-blossom, width: 86%, height: 86%, color: ink, wash: wash, show-if: fame > 1}
  - name: body
    width: 52%
    height: 52%
    align: center
    valign: middle
    leading: 1
    color: ink
    column:
      - {name: worth, text: "{fame}", size: 24, bold: true, lines: 1}
      - {name: title, text: "{name}", size: 8, bold: true}
