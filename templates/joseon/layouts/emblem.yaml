# 직업과 보물의 그림. 카드에 emblem을 적었으면 그 아이콘, 아니면 id와 이름이 같은 아이콘, 그것도 없으면 기본 그림입니다.
# A job's or treasure's emblem: the icon that its `emblem` names, else the one named like its id, else a plain one.
format: 1
elements:
  - {icon: "{emblem}", show-if: emblem, color: ink, wash: wash}
  - {icon: ["{usual_emblem}", "{plain_emblem}"], show-if: not emblem, color: ink, wash: wash}
