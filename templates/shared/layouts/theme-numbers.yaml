# 큰 숫자와 무늬. 트럼프의 무늬와 숫자가 있으면 트럼프 카드가 됩니다.
# Big numbers and suits. A standard suit and rank make a playing card.
format: 1
extends: themed
fallback: themed-crowded-number
colors:
  # 흑백 인쇄에서 붉은 무늬는 회색이 됩니다. / In ink, the red suits are grey.
  suit: {ink: "pips-{slot.suit}", color: "{slot.color}"}
  pips-heart: "#6e6e6e"
  pips-diamond: "#6e6e6e"
  other: black
  index: on-ground
elements:
  - {name: ground, shape: rect, show-if: not slot.suit, fill: ground}
  - {name: halo, icon: theme-halo, show-if: [not slot.suit, style = color], fit: fill, color: "#ffffff16", wash: white}
  - name: playing-card
    show-if: slot.suit
    color: suit
    group:
      - {name: rank, use: themed-index, left: 3, top: 4, width: 9.6, height: 16}
      - {name: rank-turned, use: themed-index, right: 3, bottom: 4, width: 9.6, height: 16, rotate: 180}
      - left: 13.4
        right: 13.4
        top: 9
        bottom: 9
        gap: 2
        column:
          - height: 22
            grow: 1
            group:
              - {name: pips, use: themed-pips, show-if: [slot.pips, not slot.has.picture], top: 2%, bottom: 2%}
              - name: court
                show-if: [slot.court, not slot.has.picture]
                fill: {ink: none, color: "#fdf6e3"}
                stroke: suit
                line: 0.3
                radius: 1.5
                group:
                  - {icon: "theme-{slot.court}", left: 0.5, right: 0.5, top: 2, bottom: 2, wash: {ink: white, color: "#f0c75e"}}
                  - {icon: "{slot.mark}", left: 1.5, top: 1.5, width: 5.5, height: 5.5}
                  - {icon: "{slot.mark}", right: 1.5, bottom: 1.5, width: 5.5, height: 5.5, rotate: 180}
              - {name: portrait, picture: "{slot.picture}", fit: auto, radius: 1.5, optional: true}
          - {use: themed-caption, show-if: slot.has.caption}
  - name: number-card
    show-if: not slot.suit
    color: on-ground
    group:
      - {name: index, use: themed-index, left: 3.4, top: 4, width: 11, height: 17}
      - {name: index-turned, use: themed-index, show-if: not slot.has.caption, right: 3.4, bottom: 4, width: 11, height: 17, rotate: 180}
      - {name: index-right, use: themed-index, show-if: slot.has.caption, right: 3.4, top: 4, width: 11, height: 17}
      - left: 4.6
        right: 4.6
        top: 6
        bottom: 6
        gap: 2
        column:
          - height: 19
            grow: 1
            group:
              - name: disc
                show-if: not slot.has.picture
                left: 10%
                right: 10%
                top: 6%
                bottom: 6%
                color: accent
                group:
                  - {name: medal, icon: theme-medal, wash: light}
                  - {name: figure, monogram: "{slot.figure}", letters: 6, width: 83%, height: 83%, bold: true}
                  - {use: themed-emblem, show-if: not slot.has.figure}
              - {name: picture, picture: "{slot.picture}", left: 10.5, right: 10.5, fit: auto, radius: 2, optional: true}
          - {use: themed-caption, show-if: slot.has.caption}
  - {name: stamp, stamp: "{id}", show-if: slot.suit, left: 5, width: 60%, bottom: 3, height: 2.2, size: 4.8, leading: 1.1, valign: middle, color: "#777777"}
  - {name: number-stamp, stamp: "{id}", show-if: not slot.suit, left: 5, width: 60%, bottom: 3, height: 2.2, size: 4.8, leading: 1.1, valign: middle, color: on-ground}
