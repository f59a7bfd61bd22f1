# A number card's corner, as it shows in a fanned hand.
format: 1
elements:
  - {text: "{number}", top: 0, height: 11, size: 28, bold: true, leading: 1, align: center, valign: middle, lines: 1}
  - {shape: rect, show-if: underlined, top: 10.6, width: 6, height: 0.9, fill: mark}
