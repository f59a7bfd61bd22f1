# 큰 명성판: 명성 트랙 전체와 차례 요약을 한 면에 담습니다.
# The large fame board: the whole track and the turn on one side.
format: 1
extends: frame
colors:
  hue: common
  hue-sky: common-sky
  hue-land: common-land
elements:
  - {name: corner, icon: corner, left: 4.2, top: 4.2, width: 10, height: 10, color: accent}
  - {name: other-corner, icon: corner, right: 4.2, top: 4.2, width: 10, height: 10, rotate: 90, color: accent}
  - name: body
    left: 7
    top: 6
    right: 7
    bottom: 6
    gap: 2.5
    color: ink
    column:
      - name: heading
        padding: [0, 9]
        gap: 4
        row:
          - {text: "{name}", font: title, size: 24, leading: 1.2, color: accent, lines: 1}
          - {text: "{goal}", size: 12, grow: 1}
          - {gap: 1, valign: bottom, row: [{text: "{words.labels.clan}", size: 10}, {width: 30, height: 5, group: [{shape: line, bottom: 0, height: 0.2}]}]}
      - name: track
        grow: 1
        gap: 1.4
        align: center
        grid:
          - repeat: track
            group:
              - {use: cell}
              - valign: middle
                leading: 1.1
                column:
                  - {text: "{fame}", font: title, size: 34, lines: 1, show-if: cells <= 21}
                  - {text: "{fame}", font: title, size: 18, lines: 1, show-if: cells > 21}
                  - {text: "{words.labels.hand}", size: 10, show-if: [cells <= 60, limited, not wins]}
                  - {text: "{words.labels.win}", size: 11, bold: true, show-if: [cells <= 60, wins]}
              - {icon: king, show-if: [crowns, cells <= 15], right: 2%, top: 6%, width: 28%, height: 44%, wash: wash}
              - {icon: fame, show-if: [wins, cells <= 15], left: 4%, top: 7%, width: 20%, height: 28%, color: seal}
      - name: foot
        gap: 6
        size: 9
        leading: 1.2
        valign: top
        row:
          - {name: turn, use: turn-brief, grow: 3}
          - grow: 2
            gap: 2
            column:
              - {name: limits, use: limits, show-if: [usual_limits, all_bands <= 5], size: 11}
              - {name: crown, show-if: usual_crown, gap: 1.2, row: [{icon: king, width: 7, height: 7, wash: wash}, {text: "{words.reference.crown}"}]}
              - {name: text, text: "{text}"}
