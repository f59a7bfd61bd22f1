# 개인 명성판. 칸은 game.yaml의 win_fame과 hand_limits에 맞춰 그려집니다. 장수는 원작의 값입니다.
# Fame boards. The track is drawn from win_fame and hand_limits in game.yaml. The count is the source's.
- id: board
  name: {ko: 명성판, en: Fame Board}
  count: 5  # ★ 5
