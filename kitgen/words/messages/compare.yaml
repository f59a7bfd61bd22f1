help:
  en: Have bots play two versions of a game, and say what changed and what is only noise.
  ko: 두 버전을 봇에게 시켜 보고, 정말 달라진 것과 우연한 차이를 가려 줍니다.
first:
  en: "The game before the edit: a name, a folder, or GAME@RELEASE."
  ko: "고치기 전의 게임: 게임 이름, 폴더, 또는 게임@릴리스."
second:
  en: "The game after the edit. Default: A, with the changes of --set."
  ko: 고친 뒤의 게임. 적지 않으면 A에 --set을 적용한 것.
release: {en: Take A as it was in this release., ko: A를 이 릴리스 때의 내용으로 읽습니다.}
other-seed:
  en: Play B on this seed, to see what chance alone does.
  ko: B만 이 시드로 진행합니다. 우연만으로 얼마나 차이가 나는지 볼 때 씁니다.
nothing:
  en: "Say what to compare {game} with: a second game, --set NAME=VALUE, or --release NAME."
  ko: "{game} 게임을 무엇과 비교할지 적어 주세요: 다른 게임, --set 이름=값, 또는 --release 이름."
no-shared-table:
  en: The two games have no number of players in common.
  ko: 두 게임을 같은 인원으로 할 수 없어 비교하지 못합니다.
played:
  en: "{games} {games|game|games} on each side with the same seed, {players} {players|player|players}, bots {bots}"
  ko: "같은 시드로 양쪽 {games}판씩, {players}인, 봇 {bots}"
played-apart:
  en: "{games} {games|game|games} on each side with different seeds, {players} {players|player|players}, bots {bots}"
  ko: "서로 다른 시드로 양쪽 {games}판씩, {players}인, 봇 {bots}"
identical:
  en: Nothing changed. Every figure is the same on both sides, so no difference between them touched these games.
  ko: 달라진 것이 없습니다. 모든 수치가 양쪽에서 똑같으니, 두 버전의 차이는 이번 게임들에 영향을 주지 않았습니다.
changed: {en: Changed, ko: 달라진 것}
changed-cards: {en: "Changed, of the cards (clearest first)", ko: 달라진 카드(뚜렷한 순서)}
noise: {en: Within the noise, ko: 우연으로 볼 수 있는 차이}
change: {en: Change, ko: 차이}
points: {en: "{value} points ({low} to {high})", ko: "{value}%p ({low} ~ {high})"}
amount: {en: "{value} ({low} to {high})", ko: "{value} ({low} ~ {high})"}
more-cards:
  en: "... and {count} more. --json lists them all."
  ko: "... 이 밖에 {count}개가 더 있습니다. 모두 보려면 --json을 쓰세요."
quiet-cards:
  en: "... and {count} {count|figure|figures} of single cards."
  ko: "... 카드별 수치 {count}개도 여기에 듭니다."
only-in: {en: "Only in {side}: {cards}", ko: "{side}에만 있는 카드: {cards}"}
verdict:
  en: "{count} of {total} figures changed by more than chance explains."
  ko: 수치 {total}개 가운데 {count}개가 우연으로 보기 어려울 만큼 달라졌습니다.
only-noise:
  en: No change stands out from the noise. A small one may still be there, and more --games would show it.
  ko: 우연으로 보기 어려운 차이는 없습니다. 작은 차이가 숨어 있을 수는 있으니, 확인하려면 --games를 늘려 보세요.
method:
  en: A and B have 95% intervals. Those of the changes are wider, so that fewer than 1 comparison in 20 raises any false alarm.
  ko: A와 B의 괄호는 95% 신뢰구간입니다. 차이의 구간은 더 넓게 잡아서, 하나라도 잘못 짚는 일이 스무 번에 한 번이 안 됩니다.
unplayed:
  en: "The deck '{deck}' differs between A and B, but the bots never drew or used its cards, so no figure here speaks of it. 'kitgen check' may say why."
  ko: "'{deck}' 덱은 A와 B가 다르지만, 봇이 그 카드를 뽑거나 쓴 적이 없어 이 비교에는 들어 있지 않습니다. 까닭은 'kitgen check'로 확인해 보세요."
