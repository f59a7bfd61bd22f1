# numbers 테마에서 숫자 아래에 놓이는 글 / the words under the number, in the theme numbers
format: 1
elements:
  - name: caption
    fill: light
    stroke: accent
    line: 0.25
    radius: 2
    padding: [1.6, 1.6]
    gap: 0.8
    align: center
    balance: true
    leading: 1.25
    color: ink
    column:
      - {text: "{slot.caption}", size: 13, bold: true, leading: 1.1, color: accent}
      - {text: "{slot.caption_type}", size: 8.5, bold: true, color: soft}
      - {text: "{slot.text}", show-if: slot.length != long, size: 9.5}
      - {text: "{slot.text}", show-if: slot.length = long, size: 9, align: left}
      - {text: "{slot.extra_line}", size: 10}
      - {fields: own, size: 8.5}
      - {text: "{slot.flavor}", font: title, size: 8.3, color: soft}
