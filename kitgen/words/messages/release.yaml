help:
  en: Record the game as you are sending it, so that later you can reprint only what changed.
  ko: 지금 보내는 게임을 기록해 둡니다. 나중에 바뀐 카드만 다시 뽑을 수 있습니다.
name: {en: "A name for the release, such as first or 0.2.", ko: "릴리스 이름. 예: 1차, 0.2"}
force: {en: Replace a release of that name., ko: 같은 이름의 릴리스가 있으면 덮어씁니다.}
bad-name:
  en: "'{typed}' can't name a release. Use up to 50 letters and digits, with . - _ + or a space between them, such as first or 0.2."
  ko: "릴리스 이름으로 쓸 수 없습니다: '{typed}'. 1차, 0.2처럼 글자와 숫자로 50자까지 적어 주세요. 중간에는 . - _ +와 빈칸도 쓸 수 있습니다."
unknown:
  en: "{game} has no release '{typed}'. {hint}"
  ko: "{game} 게임에는 '{typed}' 릴리스가 없습니다. {hint}"
none-yet:
  en: "None has been recorded yet. When you send a kit, run: kitgen release {game} {name}"
  ko: "아직 기록한 릴리스가 없습니다. 키트를 보낼 때 실행하세요: kitgen release {game} {name}"
exists:
  en: "The release '{name}' is already recorded in {file}, and was left as it is. Choose another name, or add --force to replace it."
  ko: "'{name}' 릴리스가 이미 있어서 그대로 두었습니다({file}). 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요."
stopped:
  en: "{game} was not released. Mend the errors above first."
  ko: "{game}: 릴리스를 기록하지 않았습니다. 위의 오류부터 고쳐 주세요."
done:
  en: "Recorded {title} as '{name}', {cards} {cards|card|cards}: {file}"
  ko: "{title}, 카드 {cards}장을 '{name}' 릴리스로 기록했습니다: {file}"
next:
  en: "After your next edits, 'kitgen diff {game} {name}' says what changed, and 'kitgen build {game} --since {name}' prints it."
  ko: "게임을 고친 뒤 'kitgen diff {game} {name}' 명령으로 바뀐 점을 보고, 'kitgen build {game} --since {name}' 명령으로 바뀐 카드만 뽑으세요."
same-version:
  en: "The release '{other}' has the same version. Change 'version' in game.yaml before you send a new kit, so that feedback on the two can be told apart."
  ko: "'{other}' 릴리스와 버전이 같습니다. 새 키트를 보내기 전에 game.yaml의 version을 바꿔 두면 설문을 버전별로 나눠 볼 수 있습니다."
