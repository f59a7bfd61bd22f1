# id가 곧 카드의 숫자이고 count는 장수입니다. 지금 값은 모두 원작 그대로입니다.
# 맨 아래에 `- {id: 16, count: 9}`를 더하면 16까지 쌓는 게임이 됩니다.
# The id is the card's number, and count is its copies. All of these are the source's.
# Add `- {id: 16, count: 9}` at the end, and piles run to 16.
- {id: 1, count: 9}
- {id: 2, count: 9}
- {id: 3, count: 9}
- {id: 4, count: 9}
- {id: 5, count: 9}
- {id: 6, count: 9}
- {id: 7, count: 9}
- {id: 8, count: 9}
- {id: 9, count: 9}
- {id: 10, count: 9}
- {id: 11, count: 9}
- {id: 12, count: 9}
- {id: 13, count: 9}
- {id: 14, count: 9}
- {id: 15, count: 9}
