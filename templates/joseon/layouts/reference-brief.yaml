# 그래도 넘칠 때 / Where even that is too long
format: 1
extends: reference
remove: [limits, defences]
elements:
  - {name: goal, text: "{goal}"}
  - {name: turn, use: turn-brief}
