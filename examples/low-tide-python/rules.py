from kitgen.rules import Tabletop

STEW = ("shell", "crab", "octopus")


class LowTide(Tabletop):
    def setup(self):
        self.catches = self.zone("catches", "catches", seen_by="nobody")
        self.tides = self.zone("tides", "tides", seen_by="nobody")
        self.flat = self.zone("flat")
        self.past = self.zone("past")
        self.hands = self.zones("hand", seen_by="owner", own_set=True)
        self.bids = self.zones("bid", seen_by="owner", own_set=True)
        self.walked = self.zones("walked")
        self.baskets = self.zones("basket")
        for hand in self.hands:
            for step in self.cards("steps"):
                self.box.give(hand, step)
        self.pickers = []
        self.catches.deal(self.flat, self.players)

    def legal(self):
        return self.flat if self.pickers else self.hands[self.to_move]

    def apply(self, card):
        if self.pickers:
            self.pick(card)
        else:
            self.bid(card)

    def bid(self, step):
        self.hands[self.to_move].give(self.bids[self.to_move], step)
        if all(self.bids):
            self.turn_tide()
        else:
            self.next_turn()

    def turn_tide(self):
        self.tides.deal(self.past)
        distances = [bid[0].distance for bid in self.bids]
        for seat in self.seats:
            self.bids[seat].give_all(self.walked[seat])
        dry = [seat for seat in self.seats if distances[seat] <= self.past[-1].safe]
        scores = self.scores()
        self.rng.shuffle(dry)
        self.pickers = sorted(dry, key=lambda seat: (-distances[seat], scores[seat]))
        if self.pickers:
            self.farthest = self.to_move = self.pickers[0]
        else:
            self.next_round()

    def pick(self, catch):
        self.flat.give(self.baskets[self.pickers.pop(0)], catch)
        if self.pickers:
            self.to_move = self.pickers[0]
        else:
            self.flat.give_all(self.baskets[self.farthest])
            self.next_round()

    def next_round(self):
        if len(self.past) == self.rules.rounds:
            self.end()
        else:
            self.catches.deal(self.flat, self.players)
            self.next_turn(0)

    def scores(self):
        return [self.worth(basket) for basket in self.baskets]

    def worth(self, basket):
        kinds = [catch.kind for catch in basket]
        stews = min(kinds.count(kind) for kind in STEW)
        return sum(catch.points for catch in basket) + stews * self.rules.stew_bonus

    def greedy(self, rng):
        if self.pickers:
            basket = self.baskets[self.to_move]
            return max(self.flat, key=lambda catch: self.worth([*basket, catch]))
        hand = sorted(self.hands[self.to_move], key=lambda step: step.distance)
        coming = sorted(tide.safe for tide in self.tides)
        safe = [step for step in hand if step.distance <= rng.choice(coming)]
        rich = sum(catch.points for catch in self.flat) >= 2 * self.players
        return safe[-1] if rich and safe else hand[0]
