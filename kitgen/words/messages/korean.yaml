which-cards:
  en: "Say which cards: '그 카드를 버리기' for the one just named, or '1장 버리기' for one from the hand."
  ko: "어느 카드인지 적어 주세요. 방금 말한 카드라면 '그 카드를 버리기', 손패에서 고른다면 '1장 버리기'처럼 씁니다."
if-done:
  en: "A step can't be a condition. For a price, write '1장을 치르고 …할 수 있습니다'; for this or that, '…하거나 …하기'."
  ko: "동작은 조건이 될 수 없습니다. 대가를 치르는 것이라면 '1장을 치르고 동전 3을 얻을 수 있습니다', 둘 중 하나라면 '1장을 버리거나 생명력 1을 잃기'처럼 적으세요."
