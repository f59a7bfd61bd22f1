# 게임이 끝나는 다른 조건까지 적을 자리가 없을 때 / Where there is no room to list the other ways to end
format: 1
extends: reference
fallback: reference-brief
remove: [limits, defences]
elements:
  - {name: goal, text: "{goal}"}
