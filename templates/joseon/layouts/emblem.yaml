# 직업과 보물의 그림. 카드에 emblem을 적었으면 그 아이콘, 아니면 id와 이름이 같은 아이콘, 그것도 없으면 이름을 새긴 패입니다.
# A job's or treasure's emblem: the icon that its `emblem` names, else the one named like its id, else a seal with its name.
format: 1
elements:
  - {icon: "{emblem}", show-if: emblem, color: ink, wash: wash}
  # 패가 가리는 기본 그림도 id 줄의 글자에 반영되므로 빼면 카드를 다시 뽑게 됩니다.
  # The plain icon, which the seal covers, is part of the id line's letters: without it, released cards would be reprinted.
  - &usual {icon: ["{usual_emblem}", "{plain_emblem}"], show-if: [not emblem, plain_emblem != treasure], color: ink, wash: wash}
  # 보물 상자는 모서리가 패 밖으로 나오지 않게 줄입니다. / Smaller, so that the seal covers the corners of the plain chest.
  - {<<: *usual, show-if: [not emblem, plain_emblem = treasure], left: 5%, top: 5%, width: 90%, height: 90%}
  - &seal {monogram: "{job}", show-if: [not emblem, job], letters: 2, unless-icon: "{usual_emblem}", font: title, color: ink, fill: wash, stroke: ink, line: 0.35}
  - {<<: *seal, monogram: "{name}", show-if: [not emblem, not job]}
