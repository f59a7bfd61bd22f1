# 카드 크기의 명성판. 칸이 많아지면 칸에는 숫자만 남습니다.
# The card-sized fame board. On a long track the spaces hold only their numbers.
format: 1
extends: frame
elements:
  - name: body
    left: 4.8
    top: 4.6
    right: 4.8
    bottom: 5.6
    gap: 1.2
    color: ink
    column:
      - name: heading
        gap: 1
        row:
          - {icon: fame, width: 5, height: 5, color: seal, wash: wash}
          - {text: "{name}", font: title, size: 13, color: accent, grow: 1, lines: 1}
          - {text: "{words.labels.turn-over}", size: 8, color: soft, show-if: cells > 12}
          # 아홉 칸이면 빈자리가 없습니다. / Nine spaces leave no spare one for this note.
          - {text: "{words.labels.turn-over}", size: 8, color: soft, show-if: cells = 9}
      - name: track
        grow: 1
        gap: 0.8
        align: center
        grid:
          - repeat: track
            group:
              - {use: cell}
              - valign: middle
                leading: 1.1
                column:
                  - {text: "{fame}", font: title, size: 24, lines: 1, show-if: cells <= 9}
                  - {text: "{fame}", font: title, size: 15, lines: 1, show-if: cells > 9}
                  - {text: "{words.labels.hand}", size: 8, show-if: [cells <= 20, limited, not wins]}
                  - {text: "{words.labels.win}", size: 9, bold: true, show-if: [cells <= 20, wins]}
              - {icon: king, show-if: [crowns, cells <= 9, fame < 10], right: 0.4, top: 0.7, width: 30%, height: 28%, wash: wash}
          - {text: "{words.labels.turn-over}", size: 8, leading: 1.2, color: soft, show-if: [cells <= 12, cells != 9]}
      - name: limits
        size: 8.5
        leading: 1.25
        align: center
        column:
          - {repeat: bands, text: "{words.labels.band}"}
          - {repeat: track, show-if: crowns, gap: 0.8, row: [{icon: king, wash: wash}, {text: "{words.labels.crown-from}"}]}
      - {name: text, text: "{text}", size: 8}
