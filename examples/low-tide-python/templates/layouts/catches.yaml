extends: frame
elements:
  - {name: number, text: "{points}"}
  - {name: note, text: "{words.stew}", show-if: kind != junk}
  - {text: "{words.junk}", top: 70, height: 10, size: 10, align: center, valign: middle, color: line, show-if: kind = junk}
  - {icon: "{kind}", top: 26.5, width: 36, height: 36, color: line, wash: "{kind}"}
