colors:
  line: "#23313a"
  sea: {ink: "#23313a", color: "#17607f"}
  foam: {ink: "#eeeeee", color: "#d5ebf2"}
  sand: {ink: "#eeeeee", color: "#f2e4c6"}
  shell: {ink: white, color: "#f6d9a0"}
  crab: {ink: white, color: "#f0937a"}
  octopus: {ink: white, color: "#d3aed6"}
  other: {ink: white, color: "#b9c2b0"}
elements:
  - {shape: rect, left: 3, right: 3, top: 3, bottom: 3, stroke: line, line: 0.35, radius: 2.5}
  - {name: disc, shape: ellipse, top: 22, width: 45, height: 45, fill: sand}
  - {name: number, text: "", left: 5, top: 4.5, width: 15, height: 14, size: 30, bold: true, leading: 1.1, align: center, valign: middle, color: line}
  - {name: title, text: "{name}", left: 20, right: 6.5, top: 4.5, height: 14, font: title, size: 17, lines: 1, align: right, valign: middle, color: line}
  - {name: note, text: "", left: 5, right: 5, top: 70, height: 10, size: 10, align: center, valign: middle, color: line}
  - {stamp: "{id}", left: 5, right: 5.5, bottom: 3.6, height: 2.5, size: 5, align: right, color: "#666666"}
