# ★ 4 사건 카드. 펼쳐져 있는 한 라운드 동안 모두에게 적용됩니다. / Events. Each holds for everyone, for the round that it lies face up.
- {id: harvest, name: {ko: 풍년, en: Good Harvest}, count: 2, while: event, do: raise hand_limit by 1}
- {id: drought, name: {ko: 가뭄, en: Drought}, count: 2, while: event, do: lower hand_limit by 1}
- {id: market-day, name: {ko: 장날, en: Market Day}, count: 2, while: event, do: raise actions_per_turn by 1}
- {id: new-moon, name: {ko: 그믐밤, en: Moonless Night}, count: 2, while: event, do: set dark_cost to 0}
