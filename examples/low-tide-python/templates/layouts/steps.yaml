extends: frame
elements:
  - {name: number, text: "{distance}"}
  - {name: note, text: "{words.step}"}
  - top: 28
    width: 33
    height: 33
    align: center
    valign: middle
    grid: [{icon: step, color: line, repeat: distance}]
