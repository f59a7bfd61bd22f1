all-lost: {en: everyone lost, ko: 모두 패배함}
no-winner:
  en: the game stopped with no winner, or had none after {rounds} rounds
  ko: 승자 없이 멈추거나 {rounds}라운드가 지나도 끝나지 않습니다
