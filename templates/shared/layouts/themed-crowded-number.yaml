# numbers 테마에서는 모서리의 숫자가 비용이 아니라 값입니다. / In the theme numbers, the corner holds the value and not the cost.
format: 1
extends: themed-crowded
elements:
  - {name: corner, text: "{slot.figure}"}
  - {name: stats, text: "{slot.extra_line}"}
