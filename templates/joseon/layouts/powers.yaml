# 능력의 이름과 문장 / each ability's name and sentence
format: 1
elements:
  - gap: 1.2
    column:
      - repeat: powers
        gap: 0.4
        column:
          - show-if: name
            gap: 1
            size: 12.5
            leading: 1.15
            color: accent
            row:
              - {icon: block, show-if: cancels, width: 4, height: 4}
              - {text: "{name}", font: title}
              - {use: emblem, repeat: stops, width: 5.5, height: 5}
          - {text: "{sentence}", size: 9.5, leading: 1.3}
      - {text: "{flavor}", font: title, size: 8.5, leading: 1.25, color: soft}
