# 조커는 언제나 인쇄되지만, game.yaml의 jokers_wild가 true일 때만 게임에 넣습니다.
# Jokers are always printed, but are played only when jokers_wild is true in game.yaml.
- id: joker
  name: {ko: 조커, en: Joker}
  count: 9  # [원작 source]
