extends: frame
elements:
  - {name: disc, fill: foam}
  - {name: number, text: "{safe}", color: sea}
  - {name: note, text: "{words.tide}"}
  - {icon: wave, top: 26, width: 33, height: 33, color: sea}
