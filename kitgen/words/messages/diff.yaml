help: {en: Say what has changed since a release., ko: 릴리스를 기록한 뒤로 무엇이 바뀌었는지 알려 줍니다.}
name: {en: The release to compare with., ko: 비교할 릴리스의 이름.}
same:
  en: "{title}: nothing has changed since '{name}'."
  ko: "{title}: '{name}' 릴리스에서 바뀐 것이 없습니다."
heading:
  en: "{title}: changes since '{name}'"
  ko: "{title}: '{name}' 릴리스에서 바뀐 점"
version: {en: "Version {old} → {new}", ko: "버전 {old} → {new}"}
rules: {en: Rules, ko: 규칙}
rulebook: {en: Reworded in the rulebook, ko: 규칙서에서 고친 부분}
indirect:
  en: Not edited, but printed differently through a rule, another card, a picture or a template
  ko: 직접 고치지 않았지만 규칙, 다른 카드, 그림, 템플릿 때문에 내용이 달라진 카드
backs:
  en: The shared back differs, so a patch with backs (--sides) reprints the whole deck
  ko: "공통 뒷면이 달라진 덱(--sides로 뒷면까지 뽑으면 덱 전체를 다시 인쇄합니다)"
deck-added: {en: This deck is new., ko: 새로 생긴 덱입니다.}
deck-removed: {en: This deck is gone., ko: 없어진 덱입니다.}
added: {en: "{card}: added, {count} {count|copy|copies}", ko: "{card}: {count}장 추가"}
removed: {en: "{card}: removed, {count} {count|copy|copies}", ko: "{card}: {count}장 삭제"}
recounted: {en: "{card}: {old} → {new} {new|copy|copies}", ko: "{card}: {old}장 → {new}장"}
none: {en: (none), ko: (없음)}
swap:
  en: "{lang}: testers take out {taken} {taken|card|cards} and put in {put}."
  ko: "{lang}: 카드 {taken}장을 빼고 {put}장을 넣으면 됩니다."
no-swap: {en: "{lang}: the printed cards stay as they are.", ko: "{lang}: 뽑아 둔 카드를 그대로 쓰면 됩니다."}
next:
  en: "To make the patch kit: kitgen build {game} --since {name}"
  ko: "패치 키트 만들기: kitgen build {game} --since {name}"
reworded: {en: "{new} (It was: {old})", ko: "{new} (바뀌기 전: {old})"}
new-step: {en: "New: {new}", ko: "새 규칙: {new}"}
gone-step: {en: "No longer: {old}", ko: "없어진 규칙: {old}"}
behind: {en: "(After: {behind})", ko: "(앞 문장: {behind})"}
