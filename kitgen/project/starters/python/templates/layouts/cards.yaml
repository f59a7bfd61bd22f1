#ko cards 덱의 모양입니다. 길이는 mm, 글자 크기는 pt이고, {name} 자리에는 카드의 그 항목이 들어갑니다.
#ko `kitgen preview @NAME@` 명령을 켜 두면 고칠 때마다 바로 볼 수 있습니다.
#en How the deck `cards` looks. Lengths are in mm and type sizes in pt; {name} is that field of the card.
#en `kitgen preview @NAME@` shows each change as you save it.
colors:
  #ko ink는 기본 인쇄에, color는 --style color에 쓰입니다.
  #en ink is for the default style, and color for --style color.
  accent: {ink: black, color: "#2e6b4a"}
elements:
  - {shape: rect, left: 3, right: 3, top: 3, bottom: 3, stroke: accent, line: 0.4, radius: 2}
  - left: 6
    right: 6
    top: 5.5
    bottom: 7
    gap: 2
    align: center
    column:
      - {text: "{name}", font: title, size: 20, color: accent}
      - {shape: line, stroke: accent, line: 0.2}
      - grow: 1
        valign: middle
        column:
          - {text: "{words.strength}", size: 10}
          - {text: "{strength}", size: 54, bold: true, leading: 1.1, color: accent}
      #ko 점수만큼 icons/gem.svg를 그립니다.
      #en Draws icons/gem.svg once for each point.
      - height: 7
        gap: 1
        row: [{icon: gem, width: 6, height: 6, color: accent, repeat: points}]
      - {text: "{text}", size: 9.5, height: 12, valign: middle}
  - {stamp: "{id}", left: 5, right: 5, bottom: 3.6, height: 2.5, size: 5, align: right, color: "#666666"}
