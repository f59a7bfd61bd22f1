# 규칙서의 카드 읽는 법. talent와 quest는 카드입니다. / The rulebook's anatomy of a `talent` and a `quest`.
format: 1
elements:
  - {card: "{talent}", left: 6, width: 40, top: 0, height: 56}
  - {card: "{quest}", left: 54, width: 40, top: 0, height: 56}
  - &pin {monogram: "1", left: 43, top: 3.5, width: 5, height: 5, fill: black, color: white}
  - {<<: *pin, monogram: "2", left: 2.5, top: 7}
  - {<<: *pin, monogram: "3", left: 2.5, top: 37}
  - {<<: *pin, monogram: "4", left: 2.5, top: 48.5}
  - {<<: *pin, monogram: "5", left: 91.5, top: 36}
  - {<<: *pin, monogram: "6", left: 91.5, top: 46.5}
