# 보물 카드. 효과와 숫자는 모두 원작의 것이고, 분청사기 말고는 flavor(꾸밈 글)를 이 키트에서 지었습니다.
# Treasures. Every effect and number is the source's; each flavor line but the Buncheong Ware's is ours.
- id: golden-calf
  name: {ko: 금송아지, en: Golden Calf}
  abilities:
    - {effect: draw, cards: 3}
  flavor:
    ko: 금붙이 소문에 문객이 줄을 선다.
    en: Word of gold brings a queue to the gate.

- id: buddha-statue
  name: {ko: 동조여래입상, en: Bronze Buddha}
  abilities:
    - {effect: hand-limit, cards: 1}
  flavor:
    ko: 너그러운 집에 사람이 머문다.
    en: People stay where the house is kind.

- id: royal-seal
  name: {ko: 세종금보, en: Royal Seal}
  abilities:
    - {effect: hold-fame, fame: 1}
  flavor:
    ko: 성군의 이름은 금보다 무겁다.
    en: A great king's name outweighs the gold.

- id: buncheong-ware
  name: {ko: 분청사기, en: Buncheong Ware}
  abilities:
    - {effect: nothing}
  flavor:
    ko: 그저 아름답다.  # [원작 source] 원작자의 농담 / the designer's own joke
    en: It is simply beautiful.

- id: ginseng
  name: {ko: 천종산삼, en: Wild Ginseng}
  abilities:
    - {effect: extra-action, actions: 1}
  flavor:
    ko: 한 뿌리면 밤길 백 리가 가뿐하다.
    en: One root, and the night road seems short.

- id: sword
  name: {ko: 전어도, en: Royal Sword}
  abilities:
    - {effect: change-job, job: swordsman}
  flavor:
    ko: 나라를 연 칼이 새 주인을 가르친다.
    en: The blade that won a throne teaches its bearer.

- id: taekkyeon-manual
  name: {ko: 탁견희, en: Taekkyeon Manual}
  abilities:
    - {effect: change-job, job: martial-artist}
  flavor:
    ko: 춤인 줄 알았더니 발길질이더라.
    en: It looks like a dance until the kick lands.

- id: horn-bow
  name: {ko: 백각궁, en: White Horn Bow}
  abilities:
    - {effect: change-job, job: archer}
  flavor:
    ko: 시위를 당기면 과녁이 다가온다.
    en: Draw the string and the target comes closer.

- id: sutra
  name: {ko: 언해불전, en: Hangul Sutra}
  abilities:
    - {effect: change-job, job: monk}
  flavor:
    ko: 우리글로 읽으니 비로소 뜻이 트인다.
    en: In one's own tongue, it makes sense at last.

- id: classics
  name: {ko: 사서삼경, en: Confucian Classics}
  abilities:
    - {effect: change-job, job: scholar}
  flavor:
    ko: 백 번 읽으면 뜻이 절로 드러난다.
    en: By the hundredth reading, it explains itself.
