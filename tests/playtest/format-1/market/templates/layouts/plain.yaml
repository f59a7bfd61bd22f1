elements:
  - {text: "{name}", left: 4, right: 4, top: 4, size: 14}
  - {text: "{text}", left: 4, right: 4, top: 20, size: 10}
  - {stamp: "{id}", left: 4, right: 4, bottom: 3, height: 2.5, size: 5}
