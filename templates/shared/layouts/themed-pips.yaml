# 트럼프 카드의 무늬 배열 / the pips of a playing card
format: 1
elements:
  - &pip {icon: "{slot.mark}", top: 40%, width: 33%, height: 20%, show-if: slot.pips = 3 or slot.pips = 5 or slot.pips = 9}
  - {icon: "{slot.mark}", width: 84%, height: 50%, show-if: slot.pips = 1}
  - {<<: *pip, left: 0, top: 0, show-if: slot.pips >= 4}
  - {<<: *pip, right: 0, top: 0, show-if: slot.pips >= 4}
  - {<<: *pip, top: 0, show-if: slot.pips = 2..3}
  - {<<: *pip, left: 0, top: 80%, rotate: 180, show-if: slot.pips >= 4}
  - {<<: *pip, right: 0, top: 80%, rotate: 180, show-if: slot.pips >= 4}
  - {<<: *pip, top: 80%, rotate: 180, show-if: slot.pips = 2..3}
  - {<<: *pip, left: 0, top: 40%, show-if: slot.pips = 6..8}
  - {<<: *pip, left: 0, top: 26.6%, show-if: slot.pips >= 9}
  - {<<: *pip, left: 0, top: 53.4%, rotate: 180, show-if: slot.pips >= 9}
  - {<<: *pip, right: 0, top: 40%, show-if: slot.pips = 6..8}
  - {<<: *pip, right: 0, top: 26.6%, show-if: slot.pips >= 9}
  - {<<: *pip, right: 0, top: 53.4%, rotate: 180, show-if: slot.pips >= 9}
  - {<<: *pip, top: 20%, show-if: slot.pips = 7..8}
  - {<<: *pip, top: 60%, rotate: 180, show-if: slot.pips = 8}
  - {<<: *pip, top: 13.4%, show-if: slot.pips = 10}
  - {<<: *pip, top: 66.6%, rotate: 180, show-if: slot.pips = 10}
