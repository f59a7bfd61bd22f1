# 능력의 이름과 문장 / each ability's name and sentence
format: 1
elements:
  - gap: 2
    column:
      - repeat: powers
        gap: 0.6
        column:
          - {text: "{name}", size: 11.5, bold: true}
          - {text: "{sentence}", size: 9.5}
      - {text: "{flavor}", size: 8.5, color: soft}
