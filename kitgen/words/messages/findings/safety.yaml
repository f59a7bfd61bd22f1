template-include:
  en: A template can't bring in another file. Copy the text into this one; for a part that repeats, write a macro.
  ko: 템플릿에서는 다른 파일을 불러올 수 없습니다. 내용을 이 파일에 옮겨 적고, 되풀이되는 부분은 macro로 만들어 주세요.
cards-in-cards:
  en: This shows too many cards, or cards within cards too deeply. Show fewer, or only their names.
  ko: 카드 그림이 너무 많거나, 카드 속의 카드가 너무 깊이 이어집니다. 수를 줄이거나 이름만 적어 주세요.
