#ko 상품의 값이 곧 점수입니다.
#en A prize scores its value.
- {id: prize-1, value: 1, type: reward}
- {id: prize-2, value: 2, type: reward}
- {id: prize-3, value: 3, type: reward}
- {id: prize-4, value: 4, type: reward}
- {id: prize-5, value: 5, type: reward}
- {id: prize-6, value: 6, type: reward}
- {id: prize-7, value: 7, type: reward}
- {id: prize-8, value: 8, type: reward}
- {id: prize-9, value: 9, type: reward}
- {id: prize-10, value: 10, type: reward}
- {id: prize-11, value: 11, type: reward}
- {id: prize-12, value: 12, type: reward}
- {id: prize-13, value: 13, type: reward}
