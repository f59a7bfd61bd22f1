# Each step, or ability, with the sentences that its card gets. test_sentences.py has the game.
- card: {do: draw 2}
  ko: 카드 2장을 뽑습니다.
  en: Draw 2 cards.
- card: {do: draw count of my table}
  ko: 내 앞자리의 카드 1장마다 카드 1장을 뽑습니다.
  en: Draw 1 card for each card in your play area.
- card: {do: draw 1 to market}
  ko: 카드 더미 맨 위에서 카드 1장을 시장에 펼칩니다.
  en: Put the top card of the deck face up into the market.
- card: {do: discard 1}
  ko: 내 손패에서 1장을 골라 버립니다.
  en: Discard 1 card from your hand.
- card: {do: discard 2 at random}
  ko: 내 손패에서 2장을 무작위로 뽑아 버립니다.
  en: Discard 2 cards at random from your hand.
- card: {do: discard my hand}
  ko: 내 손패를 모두 버립니다.
  en: Discard your hand.
- card: {do: discard any}
  ko: 내 손패에서 카드를 원하는 만큼 골라 버립니다.
  en: Discard any number of cards from your hand.
- card: {do: discard up to 2 archers}
  ko: 내 손패에서 궁사 2장까지 골라 버립니다.
  en: Discard up to 2 Archers from your hand.
- card: {target: opponent, do: discard 1 from target's table or target's hand}
  ko: 상대 한 명의 앞자리나 손패에서 1장을 골라(손패에서는 보지 않고) 버립니다.
  en: Discard 1 card of your choice from an opponent's play area or hand (at random, from the hand).
- card: {do: move 1 from my hand to vault}
  ko: 내 손패에서 1장을 골라 내 금고에 뒷면으로 놓습니다.
  en: Put 1 card from your hand face down into your vault.
- card: {do: move 1 from my hand to bottom of deck}
  ko: 내 손패에서 1장을 골라 카드 더미 맨 아래에 놓습니다.
  en: Put 1 card from your hand at the bottom of the deck.
- card: {do: move 1 chosen from deck to my hand; shuffle deck}
  ko: 카드 더미에서 1장을 보고 골라 내 손패로 가져온 뒤 카드 더미를 섞습니다.
  en: Take 1 card of your choice from the deck (look through it) into your hand. Shuffle the deck.
- card: {do: move all from market to box}
  ko: 시장에서 카드를 모두 상자에 넣어 게임에서 뺍니다.
  en: Put all cards from the market into the box, out of the game.
- card: {do: take 1 from market where cost <= my coins}
  ko: 시장에서 비용이 내 동전 이하인 카드 1장을 골라 내 손패로 가져옵니다.
  en: Take 1 card with a cost of at most your coins from the market into your hand.
- card: {do: take 1 from market to my relics where cost >= 3}
  ko: 시장에서 비용이 3 이상인 카드 1장을 골라 내 유물로 가져옵니다.
  en: Take 1 card with a cost of 3 or more from the market and add it to your relics.
- card: {do: take 2 from opponents' hands}
  ko: 상대들의 손패에서 모두 합쳐 2장을 보지 않고 뽑아 내 손패로 가져옵니다.
  en: Take 2 cards in all at random from any opponent's hand.
- card: {target: opponent, do: take 1 from target's hand}
  ko: 상대 한 명의 손패에서 1장을 보지 않고 뽑아 내 손패로 가져옵니다.
  en: Take 1 card at random from an opponent's hand.
- card: {target: opponent, do: give 1 to target}
  ko: 내 손패에서 1장을 골라 상대 한 명에게 줍니다.
  en: Give 1 card from your hand to an opponent.
- card: {target: opponent, do: move 1 from target's hand to target's table}
  ko: 상대 한 명의 손패에서 1장을 보지 않고 뽑아 그 상대의 앞자리에 놓습니다.
  en: Put 1 card at random from an opponent's hand into their play area.
- card: {do: move market with highest cost to my table}
  ko: 시장 중 비용이 가장 높은 카드를 모두 내 앞자리에 놓습니다.
  en: Put the cards in the market with the highest cost into your play area.
- card: {do: deal hand_size}
  ko: 카드 더미에서 모든 플레이어에게 7장(3인 이상이면 5장)씩 나눠 줍니다.
  en: Deal 7 cards (5 with 3 or more players) from the deck to each player.
- card: {do: deal all}
  ko: 카드 더미의 카드를 모든 플레이어에게 1장씩 돌아가며 모두 나눠 줍니다.
  en: Deal out all of the deck, a card at a time, to each player.
- card: {do: fill my hand to 5}
  ko: 카드를 뽑아 내 손패를 5장까지 채웁니다.
  en: Draw until your hand holds 5 cards.
- card: {do: fill market to 4}
  ko: 카드를 뽑아 시장을 4장까지 채웁니다.
  en: Fill the market up to 4 cards from the deck.
- card: {do: play 1 where it is c2}
  ko: 내 손패에서 클로버 2를 버린 카드 더미에 냅니다.
  en: Play the 2 of clubs from your hand to the discard pile.
- card: {do: play 1 to my table where rank = 8 or rank = rank of top of discards or suit = trump}
  ko: 내 손패에서 1장을 골라 내 앞자리에 내고 그 효과를 씁니다. 숫자가 8이거나, 숫자가 버린 카드 더미 맨 위 카드와 같거나, 무늬가 으뜸패와 같은 카드여야 합니다.
  en: Play 1 card from your hand to your play area, for its effect. It must have rank 8, the same rank as the top card of the discard pile, or the same suit as the trump.
- card: {do: play 1 where suit != hearts or night > 0}
  ko: 내 손패에서 하트가 아닌 카드(밤 상태면 제한 없음) 1장을 골라 버린 카드 더미에 내고 그 효과를 씁니다.
  en: Play 1 card from your hand to the discard pile, for its effect. It must not be hearts (or any, if “night” is on).
- card: {do: play top of deck to discards}
  ko: 카드 더미 맨 위 카드를 버리고 그 카드의 효과를 씁니다.
  en: Discard the top card of the deck, then use the effect of that card.
- card: {do: use 1 from my table}
  ko: 내 앞자리에서 1장을 골라 그 효과를 씁니다.
  en: Use the effect of 1 card from your play area.
- card: {do: pay 2 archers; gain 3 points}
  ko: 내 손패에서 궁사 2장을 골라 비용으로 버리고 3점을 얻습니다.
  en: Discard 2 Archers from your hand to gain 3 points.
- card: {do: pay 3 coins; draw 1}
  ko: 동전 3개를 치르고 카드 1장을 뽑습니다.
  en: Pay 3 coins to draw 1 card.
- card: {do: choose 1 from market; pay needs of it; gain reward of it}
  ko: 시장에서 1장을 고르고 내 손패에서 그 카드의 조건에 맞는 카드를 비용으로 버립니다. 모자라는 카드는 만능 카드로 대신할 수 있습니다. 그 카드의 보상을 얻습니다.
  en: Choose 1 card from the market, then, as a cost, discard cards from your hand to meet its needs. Wild cards can make up for any that are missing. Gain that card's reward.
- card: {do: pass hands left}
  ko: 모두 동시에 자기 손패를 왼쪽 사람에게 넘깁니다.
  en: Everyone passes their hand to the player on their left.
- card: {target: opponent, do: swap my hand with target's hand}
  ko: 내 손패와 상대 한 명의 손패를 맞바꿉니다.
  en: Swap your hand for an opponent's hand.
- card: {target: opponent, do: look at target's hand}
  ko: 상대 한 명의 손패를 혼자 봅니다.
  en: Look at an opponent's hand in secret.
- card: {do: look at top 3 of deck}
  ko: 카드 더미 맨 위 3장을 혼자 봅니다.
  en: Look at the top 3 cards of the deck in secret.
- card: {do: show 1 from my hand}
  ko: 내 손패에서 1장을 골라 모두에게 보여 줍니다.
  en: Show 1 card from your hand to everyone.
- card: {target: opponent, do: show my hand to target}
  ko: 내 손패를 상대 한 명에게만 보여 줍니다.
  en: Show your hand to an opponent only.
- card: {do: choose 1 from my table; change it into monk}
  ko: 내 앞자리에서 1장을 고르고 이 카드를 올려 두어 그 카드를 승려로 바꿉니다.
  en: Choose 1 card from your play area, then change it into a Monk by laying this card on it.
- card: {do: choose 1 from my table; flip it}
  ko: 내 앞자리에서 1장을 고르고 그 카드를 뒤집습니다.
  en: Choose 1 card from your play area, then turn it over.
- card: {do: choose 1 from my table; choose side of it}
  ko: 내 앞자리에서 1장을 고르고 그 카드의 어느 면을 위로 할지 고릅니다.
  en: Choose 1 card from your play area, then choose which side of it is up.
- card: {do: gain 1 coins}
  ko: 동전 1개를 얻습니다.
  en: Gain 1 coin.
- card: {do: lose all coins}
  ko: 동전을 모두 잃습니다.
  en: Lose all your coins.
- card: {do: gain 2 * count of archers of my table coins}
  ko: 내 앞자리의 궁사 1장마다 동전 2개를 얻습니다.
  en: Gain 2 coins for each Archer in your play area.
- card: {do: gain bonus of count of my relics points}
  ko: 내 유물 장수에 따른 수(0 → 0, 1 → 1, 2 → 3, 3+ → 6)만큼 점수를 얻습니다.
  en: Gain points equal to a number that goes by the number of cards among your relics (0 → 0, 1 → 1, 2 → 3, 3+ → 6).
- card: {do: "gain highest of (coins, 3) life"}
  ko: 내 동전과 3 중 큰 수만큼 생명력을 얻습니다.
  en: Gain life equal to the higher of your coins and 3.
- card: {do: gain different suit of my hand points}
  ko: 내 손패에 있는 서로 다른 무늬 하나마다 1점을 얻습니다.
  en: Gain 1 point for each different suit in your hand.
- card: {do: gain longest run of rank of my hand points}
  ko: 내 손패에서 숫자가 연속되는 최대 장수만큼 점수를 얻습니다.
  en: Gain points equal to the length of the longest run of ranks in your hand.
- card: {do: gain coins / 2 points}
  ko: 내 동전 2마다 1점을 얻습니다.
  en: Gain 1 point for every 2 coins that you have.
- card: {do: gain 1 passes}
  ko: 연속 패스를 1 늘립니다.
  en: Add 1 to the number of passes in a row.
- card: {do: set passes to 0}
  ko: 연속 패스를 0으로 되돌립니다.
  en: Reset the number of passes in a row to 0.
- card: {target: opponent, do: take 1 coin from target}
  ko: 상대 한 명에게서 동전 1개를 빼앗습니다.
  en: Take 1 coin from an opponent.
- card: {target: opponent, do: give 1 coin to target}
  ko: 상대 한 명에게 동전 1개를 줍니다.
  en: Give 1 coin to an opponent.
- card: {target: opponent, do: target loses 2 life}
  ko: 내가 고른 상대 한 명이 생명력 2를 잃습니다.
  en: An opponent of your choice loses 2 life.
- card: {do: each opponent discards 1; draw 1}
  ko: 모든 상대는 자기 손패에서 1장을 골라 버립니다. 나는 카드 1장을 뽑습니다.
  en: Each opponent discards 1 card from their hand. You draw 1 card.
- card: {do: choose 1 from opponents' table; it gains 2 damage}
  ko: 상대들의 앞자리에서 1장을 고르고 그 카드에 피해 2를 올립니다.
  en: Choose 1 card from any opponent's play area, then put 2 damage on it.
- card: {do: set safe to 1}
  ko: 내 다음 차례까지 보호 상태가 됩니다.
  en: You are safe until your next turn.
- card: {do: set night to 0}
  ko: 밤 상태에서 벗어납니다.
  en: Turn “night” off.
- card: {do: set leader to me}
  ko: 내가 선두가 됩니다.
  en: You become the leader.
- card: {target: opponent, do: set leader to target}
  ko: 내가 고른 상대 한 명이 선두가 됩니다.
  en: An opponent of your choice becomes the leader.
- card: {do: set leader to nobody}
  ko: 선두를 없앱니다.
  en: Clear the leader.
- card: {do: choose suit; set trump to choice}
  ko: 무늬 하나를 말합니다. 말한 무늬가 으뜸패가 됩니다.
  en: Name a suit. That suit becomes the trump.
- card: {do: choose player; target draws 1}
  ko: 플레이어 한 명(자신도 가능)을 고릅니다. 그 플레이어는 카드 1장을 뽑습니다.
  en: Choose any player. They draw 1 card.
- card: {do: choose opponent where safe = 0; look at target's hand}
  ko: 보호 상태가 아닌 상대 한 명을 고르고 그 상대의 손패를 혼자 봅니다.
  en: Choose an opponent who is not safe, then look at their hand in secret.
- card: {do: choose opponent where coins > my coins; take 1 coin from target}
  ko: 동전이 나보다 많은 상대 한 명을 고르고 그 상대에게서 동전 1개를 빼앗습니다.
  en: Choose an opponent with more coins than you, then take 1 coin from them.
- card: {target: opponent, do: guess name; target is out if target's hand has choice}
  ko: 상대 한 명을 고르고 카드의 이름 하나를 말합니다. 그 상대의 손패에 말한 카드가 있으면 그 상대는 탈락합니다.
  en: Choose an opponent, then name a card. If that opponent's hand holds the named card, they are out.
- card: {target: opponent, do: choose rank from my hand; take all from target's hand where rank = choice}
  ko: 상대 한 명을 고르고 내 손패에 있는 카드의 숫자 하나를 말합니다. 그 상대의 손패에서 말한 숫자인 카드를 모두 내 손패로 가져옵니다.
  en: Choose an opponent, then name the rank of a card in your hand. Take all cards with that rank from that opponent's hand.
- card: {do: choose number from 0 to coins; set bid to choice}
  ko: 0부터 내 동전까지의 수 하나를 고르고 내 입찰액을 그 수로 맞춥니다.
  en: Choose a number from 0 to your coins, then set your bid to that number.
- card: {do: roll 6; gain choice coins}
  ko: 6면 주사위를 굴리고 그 수만큼 동전을 얻습니다.
  en: Roll a 6-sided die, then gain coins equal to that number.
- card: {do: may draw 1}
  ko: 카드 1장을 뽑을 수 있습니다.
  en: You may draw 1 card.
- card: {target: opponent, do: target may discard 1}
  ko: 내가 고른 상대 한 명이 자기 손패에서 1장을 골라 버릴 수 있습니다.
  en: An opponent of your choice may discard 1 card from their hand.
- card: {do: {may: [pay 1 coins, draw 2]}}
  ko: 동전 1개를 치르고 카드 2장을 뽑을 수 있습니다.
  en: You may pay 1 coin to draw 2 cards.
- card: {do: {either: [draw 2, gain 2 coins]}}
  ko: "다음 중 하나를 골라 합니다:\n• 카드 2장을 뽑습니다.\n• 동전 2개를 얻습니다."
  en: "Do one of these:\n• Draw 2 cards.\n• Gain 2 coins."
- card: {do: {first: [discard 1 archers, lose 1 life]}}
  ko: 내 손패에서 궁사 1장을 골라 버립니다. 그럴 수 없으면 생명력 1을 잃습니다.
  en: Discard 1 Archer from your hand. If you can't, lose 1 life.
- card: {do: {together: [move 1 from hand to table]}}
  ko: 각자 자기 손패에서 1장을 골라 자기 앞자리에 놓습니다. 모두 몰래 고른 뒤 동시에 공개합니다.
  en: Each player puts 1 card from their hand into their play area. Everyone chooses in secret, and all reveal together.
- card: {do: [{if coins >= 3: [draw 1]}, {else if life < 5: [gain 1 life]}, {else: [gain 1 coins]}]}
  ko: 내 동전이 3 이상이면 카드 1장을 뽑습니다. 그렇지 않고 내 생명력이 5보다 적으면 생명력 1을 얻습니다. 그렇지 않으면 동전 1개를 얻습니다.
  en: If you have 3 or more coins, draw 1 card. Otherwise, if you have less than 5 life, gain 1 life. Otherwise, gain 1 coin.
- card: {do: {repeat 3: [draw 1]}}
  ko: 카드 1장을 뽑기를 3번 반복합니다.
  en: Draw 1 card, 3 times.
- card: {do: {repeat: [{either: [[pay 1 coins, draw 1], stop]}]}}
  ko: "원하면 몇 번이든 다음을 합니다:\n• 동전 1개를 치르고 카드 1장을 뽑습니다."
  en: "You may do this, any number of times:\n• Pay 1 coin to draw 1 card."
- card: {do: {until count of my hand >= 5: [draw 1, lose 1 life]}}
  ko: "내 손패의 카드가 5장 이상이 될 때까지 다음을 반복합니다: 카드 1장을 뽑고 생명력 1을 잃습니다."
  en: "Repeat until there are 5 or more cards in your hand: Draw 1 card, then lose 1 life."
- card: {do: {each player by bid: [take 1 from market]}}
  ko: "각자 입찰액이 높은 순서로(같으면 차례 순서대로) 다음을 합니다: 시장에서 1장을 골라 자기 손패로 가져옵니다."
  en: "Each player, from the highest bid down (ties in turn order), does this: They take 1 card of their choice from the market into their hand."
- card: {do: {each player where coins = 0: [gain 1 coins, draw 1]}}
  ko: 동전이 0인 플레이어는 동전 1개를 얻고 카드 1장을 뽑습니다.
  en: Each player with no coins gains 1 coin, then draws 1 card.
- card: {do: {each card in my table: [it gains 1 damage]}}
  ko: 내 앞자리의 카드 각각에 피해 1을 올립니다.
  en: Put 1 damage on each card in your play area.
- card: {do: player with highest total cost of table wins}
  ko: 앞자리에 있는 카드의 비용 합계가 가장 높은 플레이어(동률이면 모두)가 즉시 승리합니다.
  en: Each player with the highest total cost of the cards in their play area wins at once.
- card: {do: only player with highest coins gains 1 points}
  ko: 동전이 가장 많은 플레이어(동률이면 해당 없음)가 1점을 얻습니다.
  en: The player with the most coins (nobody, in a tie) gains 1 point.
- card: {do: draw 1 if current player's hand is empty}
  ko: 차례인 플레이어의 손패가 없으면 카드 1장을 뽑습니다.
  en: If the current player's hand is empty, draw 1 card.
- card: {do: draw 1 if next player's coins > 2}
  ko: 다음 플레이어의 동전이 2보다 많으면 카드 1장을 뽑습니다.
  en: If the next player has more than 2 coins, draw 1 card.
- card: {do: draw 1 if my relics is empty}
  ko: 내 유물에 카드가 없으면 카드 1장을 뽑습니다.
  en: If you have no relics, draw 1 card.
- card: {do: draw 1 if any opponent's life <= 2}
  ko: 생명력이 2 이하인 상대가 있으면 카드 1장을 뽑습니다.
  en: If any opponent has 2 or less life, draw 1 card.
- card: {do: draw 1 if every hand is empty}
  ko: 모든 플레이어의 손패가 없으면 카드 1장을 뽑습니다.
  en: If every player's hand is empty, draw 1 card.
- card: {do: draw 1 if highest points of players >= 10}
  ko: 점수가 10 이상인 플레이어가 있으면 카드 1장을 뽑습니다.
  en: If any player has 10 or more points, draw 1 card.
- card: {do: draw 1 if pairs of rank of my hand > 0}
  ko: 내 손패에 숫자가 같은 2장 묶음이 있으면 카드 1장을 뽑습니다.
  en: If there is a pair of the same rank in your hand, draw 1 card.
- card: {do: draw 1 if round > 1 and night = 0}
  ko: 2라운드 이후이고 밤 상태가 아니면 카드 1장을 뽑습니다.
  en: If it is round 2 or later and “night” is off, draw 1 card.
- card: {do: "draw 1 if rank of top of discards is 2, 3"}
  ko: 버린 카드 더미 맨 위 카드의 숫자가 2나 3이면 카드 1장을 뽑습니다.
  en: If the rank of the top card of the discard pile is 2 or 3, draw 1 card.
- card: {do: draw 1 if leader is me}
  ko: 내가 선두면 카드 1장을 뽑습니다.
  en: If you are the leader, draw 1 card.
- card: {do: draw 1 if trump is none}
  ko: 으뜸패가 없으면 카드 1장을 뽑습니다.
  en: If there is no trump, draw 1 card.
- card: {do: draw 1 if passes >= 2}
  ko: 연속 패스가 2 이상이면 카드 1장을 뽑습니다.
  en: If there are 2 or more passes in a row, draw 1 card.
- card: {do: draw 1; discard it if suit of it = hearts}
  ko: 카드 1장을 뽑습니다. 그 카드가 하트면 그 카드를 버립니다.
  en: Draw 1 card. If that card is hearts, discard it.
- card: {do: draw 1; gain 1 coins if it is wild}
  ko: 카드 1장을 뽑습니다. 그 카드가 만능 카드면 동전 1개를 얻습니다.
  en: Draw 1 card. If that card is wild, gain 1 coin.
- card: {do: another turn}
  ko: 이 차례가 끝나면 차례를 한 번 더 진행합니다.
  en: Take another turn after this one.
- card: {target: opponent, do: target goes next}
  ko: 내가 고른 상대 한 명이 다음 차례를 진행합니다.
  en: An opponent of your choice takes the next turn.
- card: {do: skip}
  ko: 다음 플레이어의 차례를 건너뜁니다.
  en: Skip the next player's turn.
- card: {do: reverse}
  ko: 차례가 도는 방향을 반대로 바꿉니다.
  en: Reverse the direction of play.
- card: {do: end turn}
  ko: 차례를 마칩니다.
  en: End the turn.
- card: {do: end game}
  ko: 게임을 끝냅니다.
  en: End the game.
- card: {do: win}
  ko: 즉시 승리합니다.
  en: You win at once.
- card: {do: nobody wins}
  ko: 승자 없이 게임을 끝냅니다.
  en: End the game with no winner.
- card: {do: out}
  ko: 탈락합니다.
  en: You are out.
- card: {do: back in}
  ko: 탈락했던 사람도 다시 참가합니다.
  en: Anyone who was out is back in.
- card: {if: coins >= 3, do: draw 2}
  ko: 내 동전이 3 이상인 경우에만 쓸 수 있습니다. 카드 2장을 뽑습니다.
  en: Play this only if you have 3 or more coins. Draw 2 cards.
- card: {cost: discard 1, do: gain 2 life}
  ko: 내 손패에서 1장을 골라 비용으로 버리고 생명력 2를 얻습니다.
  en: Discard 1 card from your hand to gain 2 life.
- card: {while: table, do: raise limit by 1}
  ko: 이 카드가 내 앞자리에 있는 동안 내 손패 한도가 1 늘어납니다.
  en: While this is in your play area, your hand limit is 1 higher.
- card: {while: relics, do: raise coins by 2}
  ko: 이 카드가 내 유물에 있는 동안 내 동전이 2 늘어납니다.
  en: While this is among your relics, you have 2 extra coins.
- card: {while: table, do: opponents lower limit by 1}
  ko: 이 카드가 내 앞자리에 있는 동안 모든 상대의 손패 한도가 1 줄어듭니다.
  en: While this is in your play area, each opponent's hand limit is 1 lower.
- card: {while: market, do: set limit to 3}
  ko: 이 카드가 시장에 있는 동안 모든 플레이어의 손패 한도가 3이 됩니다.
  en: While this is in the market, each player's hand limit is 3.
- card: {while: table, do: set safe to 1}
  ko: 이 카드가 내 앞자리에 있는 동안 나는 보호 상태입니다.
  en: While this is in your play area, you are safe.
- card: {when: turn starts, while: table, do: gain 1 coins}
  ko: 이 카드가 내 앞자리에 있는 동안, 내 차례가 시작될 때 동전 1개를 얻습니다.
  en: While this is in your play area, at the start of your turn, gain 1 coin.
- card: {when: turn ends, while: table, by: anyone, if: my hand is empty, do: draw 1}
  ko: 이 카드가 내 앞자리에 있는 동안, 각 플레이어의 차례가 끝날 때, 내 손패가 없으면 카드 1장을 뽑습니다.
  en: While this is in your play area, at the end of every turn, if your hand is empty, draw 1 card.
- card: {when: round starts, while: table, do: draw 1}
  ko: 이 카드가 내 앞자리에 있는 동안, 라운드가 시작될 때 카드 1장을 뽑습니다.
  en: While this is in your play area, at the start of each round, draw 1 card.
- card: {when: targeted, while: hand, do: [pay this card, cancel]}
  ko: 카드가 나를 노릴 때 내 손패의 이 카드를 버리고 그 효과를 막을 수 있습니다.
  en: When a card targets you, you may discard this card from your hand to cancel that effect.
- card: {when: played, while: table, if: it is archer, do: that player loses 1 life}
  ko: 이 카드가 내 앞자리에 있는 동안, 상대가 궁사를 낼 때 그 플레이어는 생명력 1을 잃습니다.
  en: While this is in your play area, when an opponent plays an Archer, that player loses 1 life.
- card: {when: enters table, do: draw 1}
  ko: 이 카드가 내 앞자리에 들어올 때 카드 1장을 뽑습니다.
  en: When this card enters your play area, draw 1 card.
- card: {when: a card leaves table, while: table, by: opponent, do: gain 1 coins}
  ko: 이 카드가 내 앞자리에 있는 동안, 카드가 상대의 앞자리에서 나갈 때 동전 1개를 얻습니다.
  en: While this is in your play area, when a card leaves an opponent's play area, gain 1 coin.
- card: {when: loses life, while: table, do: [pay 1 coins, draw 1]}
  ko: 이 카드가 내 앞자리에 있는 동안, 내가 생명력을 잃을 때마다 동전 1개를 치르고 카드 1장을 뽑을 수 있습니다.
  en: While this is in your play area, whenever you lose life, you may pay 1 coin to draw 1 card.
- card: {when: gains damage, while: table, do: discard it}
  ko: 이 카드가 내 앞자리에 있는 동안, 내 카드의 피해가 늘어날 때마다 그 카드를 버립니다.
  en: While this is in your play area, whenever one of your cards gains damage, discard that card.
- card: {counts_as: any}
  ko: 어떤 카드든 대신합니다.
  en: Stands for any card.
- card: {counts_as: suit = hearts}
  ko: 하트 카드라면 무엇이든 대신합니다.
  en: Stands for any hearts card.
- card: {scores: 3}
  ko: 3점입니다.
  en: Worth 3 points.
- card: {scores: 2 * count of monks of my table}
  ko: 내 앞자리의 승려 1장마다 2점입니다.
  en: Worth 2 points for each Monk in your play area.
- card: {scores: 8 - count of my hand}
  ko: 8점에 내 손패의 카드 1장마다 −1점을 더한 점수입니다.
  en: Worth 8 points, and −1 point for each card in your hand.
- card: {scores: 5 * (count of monks of my table = 2)}
  ko: 내 앞자리의 승려가 2장이면 5점입니다.
  en: Worth 5 points if there are exactly 2 Monks in your play area.
- card: {scores: sets of suit of my table * 7}
  ko: 내 앞자리에서 모든 무늬를 1장씩 모은 묶음 하나마다 7점입니다.
  en: Worth 7 points for each full set (one of each suit) in your play area.
- card: {do: discard 1 where suit != hearts and cost <= my coins and rank > 2}
  ko: 내 손패에서 1장을 골라 버립니다. 하트가 아니고, 비용이 내 동전 이하이고, 숫자가 2보다 큰 카드여야 합니다.
  en: Discard 1 card from your hand. It must not be hearts, and must have a cost of at most your coins, and must have a rank of more than 2.
