# 큰 명성판. 카드 크기의 명성판 대신 씁니다. 칸은 game.yaml의 win_fame과 hand_limits에 맞춰 그려집니다.
# Large fame boards, in place of the card-sized ones. The track is drawn from win_fame and hand_limits in game.yaml.
- id: large-board
  name: {ko: 명성판, en: Fame Board}
