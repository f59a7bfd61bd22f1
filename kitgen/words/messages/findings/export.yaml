shop-size:
  en: "The deck '{deck}' ({size}) was not exported: of {shop}'s sizes, kitgen has only poker and poker-us. Give the deck one of those, or print it with 'kitgen build'."
  ko: "'{deck}' 덱({size})은 내보내지 않았습니다. {shop} 주문용으로 만들 수 있는 규격은 poker와 poker-us뿐입니다. 덱의 size를 바꾸거나 'kitgen build'로 직접 인쇄하세요."
