# 인재, 보물, 임금/간신 카드의 틀: 위에 이름, 가운데 그림, 아래에 능력. 글이 길어지면 그림이 줄어듭니다.
# What talents, treasures and the crown share: name, picture, abilities. Longer text takes its room from the picture.
format: 1
extends: frame
elements:
  - name: body
    left: 3
    top: 3
    right: 3
    bottom: 5.2
    color: ink
    column:
      - name: top
        height: 17
        grow: 1
        group:
          - {name: sky, shape: rect, fill: sky}
          - {name: scenery, icon: scene-common, top: 14.5, fit: fill, valign: bottom, color: accent, wash: land}
          - name: art
            top: 15.5
            bottom: 1.5
            left: 9
            right: 9
            show-if: not picture
            group:
              - {name: moon, icon: moon, color: accent, wash: light}
              - {name: emblem, use: emblem, width: 72%, height: 72%}
          - {name: picture, picture: "{picture}", top: 15.5, fit: auto}
          - name: heading
            left: 14.5
            right: 2
            top: 0.8
            height: 14.2
            valign: middle
            leading: 1.15
            column:
              - {name: title, text: "{name}", font: title, size: 21, color: accent, height: 9.4, valign: middle}
              - {name: kind, text: "{group_name}", size: 8.5, bold: true}
      - {name: horizon, shape: line, stroke: accent, line: 0.5}
      - name: words
        group:
          - {name: least, group: [], height: 24}
          - name: paragraphs
            padding: [1.4, 2.2]
            gap: 1.2
            valign: spread
            column:
              - {name: powers, use: powers}
              - name: notes
                size: 8
                leading: 1.25
                gap: 0.3
                column:
                  - {name: note, text: "{note}"}
