#ko 네 사람이 한 벌씩 나눠 가집니다.
#en A set for each of four players.
- {id: bid-1, value: 1, type: offer, count: 4}
- {id: bid-2, value: 2, type: offer, count: 4}
- {id: bid-3, value: 3, type: offer, count: 4}
- {id: bid-4, value: 4, type: offer, count: 4}
- {id: bid-5, value: 5, type: offer, count: 4}
- {id: bid-6, value: 6, type: offer, count: 4}
- {id: bid-7, value: 7, type: offer, count: 4}
- {id: bid-8, value: 8, type: offer, count: 4}
- {id: bid-9, value: 9, type: offer, count: 4}
- {id: bid-10, value: 10, type: offer, count: 4}
- {id: bid-11, value: 11, type: offer, count: 4}
- {id: bid-12, value: 12, type: offer, count: 4}
- {id: bid-13, value: 13, type: offer, count: 4}
