# 조선의주인 풍: 한지, 깃발, 산 위에 뜬 달 / in the manner of 조선의주인: paper, a banner, and the moon over mountains
format: 1
extends: themed
fallback: themed-crowded
colors:
  paper: {ink: none, color: "#fbf5e4"}
  ground: {ink: none, color: "{slot.dusk}"}
  accent: {ink: black, color: "{slot.dusk}"}
  seal: {ink: black, color: "#a3271d"}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: border, shape: rect, left: 2.8, top: 2.8, right: 2.8, bottom: 2.8, fill: paper, stroke: accent, line: 0.35}
  - name: body
    left: 3
    top: 3
    right: 3
    bottom: 5.2
    color: ink
    column:
      - name: heading
        fill: tint
        row:
          - {name: beside-banner, group: [], show-if: slot.has.banner, width: 14, height: 15}
          - {name: margin, group: [], show-if: not slot.has.banner, width: 8, height: 15}
          - name: titles
            show-if: slot.has.banner
            grow: 1
            padding: [1.2, 0]
            leading: 1.15
            column: &titles
              - {text: "{slot.name}", font: title, size: 19, lines: 2, color: accent}
              - {text: "{slot.type}", size: 8.5, bold: true}
          - {name: centred-titles, show-if: not slot.has.banner, grow: 1, padding: [1.2, 0], leading: 1.15, align: center, column: *titles}
          - {group: [], show-if: slot.has.banner, width: 1.5, height: 1}
          - {group: [], show-if: not slot.has.banner, width: 8, height: 1}
      - &art
        name: art
        show-if: slot.shape != wide
        height: 14
        grow: 1
        fill: tint
        color: accent
        group:
          - name: scene
            show-if: not slot.has.picture
            group:
              - {icon: theme-peaks, show-if: slot.scene <= 2, bottom: 0, height: 48%, fit: fill, valign: bottom, wash: mid}
              - {icon: theme-billows, show-if: slot.scene > 2, bottom: 0, height: 20, fit: fill, valign: bottom, wash: mid}
              - {icon: theme-cloud, right: 2, top: 14%, width: 13, height: 5.6, wash: light}
              - {icon: theme-cloud, left: 3, top: 46%, width: 11, height: 4.8, wash: light}
              - name: moon
                top: 2%
                bottom: 8%
                width: 58%
                group:
                  - {icon: theme-moon, wash: light}
                  - {use: themed-emblem}
          - {name: picture, picture: "{slot.picture}", fit: auto, optional: true}
      - {name: horizon, show-if: slot.shape != wide, shape: line, stroke: accent, line: 0.5}
      - name: words
        show-if: [slot.has.words, slot.shape != wide]
        group:
          - {name: least, show-if: slot.shape = tall, group: [], height: 22}
          - &paragraphs
            name: paragraphs
            padding: [1.6, 2.4]
            gap: 1.2
            valign: middle
            align: center
            balance: true
            column:
              - {name: text, text: "{slot.text}", show-if: slot.length != long, size: 9.8, leading: 1.32}
              - {name: long-text, text: "{slot.text}", show-if: slot.length = long, size: 9.2, leading: 1.3, align: left}
              - {name: fields, fields: own, size: 8.5, leading: 1.3}
              - {name: flavor, text: "{slot.flavor}", font: title, size: 8.5, leading: 1.25, color: soft}
      - {name: knot, icon: theme-knot, show-if: [not slot.has.words, slot.shape = tall], height: 7, padding: [2, 10], color: seal}
      - name: side-by-side
        show-if: slot.shape = wide
        height: 14
        grow: 1
        row:
          - {<<: *art, show-if: slot.shape = wide, height: 100%}
          - {<<: *paragraphs, show-if: slot.has.words, width: 54%}
      - {name: shore, show-if: slot.shape = wide, shape: line, stroke: accent, line: 0.3}
      - {name: stats, use: themed-stats, show-if: slot.stats}
  - name: banner
    show-if: slot.has.banner
    left: 2.8
    top: 2.8
    width: 12
    height: 23
    color: accent
    group:
      - {shape: polygon, points: [[0, 0], [100, 0], [100, 100], [50, 89], [0, 100]], fill: light, stroke: accent, line: 0.35}
      - top: 1
        height: 19
        gap: 0.8
        align: center
        valign: middle
        column:
          - {name: corner, text: "{slot.corner}", width: 10.5, font: title, size: 24, leading: 1, lines: 1, color: seal}
          - {name: mark, icon: "{slot.mark}", width: 6.4, height: 6.4}
  - {name: fret, icon: theme-fret, show-if: not slot.has.banner, left: 4, top: 4, width: 6.5, height: 6.5, color: accent}
  - {name: fret-turned, icon: theme-fret, show-if: not slot.has.banner, right: 4, top: 4, width: 6.5, height: 6.5, rotate: 90, color: accent}
  - {name: stamp, stamp: "{id}", left: 5, right: 5, bottom: 3.1, height: 2.1, size: 4.8, leading: 1.1, valign: middle, align: right, color: soft}
