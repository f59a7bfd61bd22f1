# numbers 테마의 모서리. 손에 펼쳐 들었을 때 보이는 부분입니다. / A corner of the theme numbers, as a fanned hand shows it.
format: 1
elements:
  - gap: 0.5
    align: center
    column:
      - {text: "{slot.figure}", height: 7.8, size: 22, bold: true, leading: 1, valign: middle, lines: 1}
      - {shape: rect, show-if: slot.underlined, width: 4.4, height: 0.7, fill: index}
      - width: 5.4
        height: 5.4
        group:
          - {icon: "{slot.mark}"}
          - {text: "{slot.sign}", size: 9, leading: 1, valign: middle, color: "#00000000"}  # unseen, for whoever searches or listens
