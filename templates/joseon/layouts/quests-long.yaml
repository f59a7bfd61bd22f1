# 능력이 긴 방문 카드: 필요한 인재와 보상을 짧게 적습니다. / A quest with long abilities: needs and rewards in brief.
format: 1
extends: quests
remove: [needs, reward]
elements:
  - {name: in-brief, show-if: face.width > 0}
