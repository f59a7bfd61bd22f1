# 이름이 붙은 숫자들의 띠 / a band of numbers, each with its name
format: 1
elements:
  - name: band
    fill: {ink: "#eeeeee", color: "{slot.tint}"}
    padding: [0.8, 1]
    align: center
    leading: 1.05
    column:
      - show-if: slot.stats <= 3
        gap: 2.6
        row: &stats
          - repeat: slot.stats
            gap: 1
            row:
              - {text: "{label}", size: 8, color: ink}
              - {text: "{value}", size: 14, bold: true, lines: 1, color: accent}
      - {show-if: slot.stats = 4, columns: 2, gap: 0.5, grid: *stats}
      - {show-if: slot.stats > 4, columns: 3, gap: 0.5, grid: *stats}
