blackjack-name = Blackjack
blackjack-tagline = Get closer to 21 than the dealer, without going over.
blackjack-rules =
    Bet, and get two cards. A face counts 10, and an ace 1 or 11. Beat the dealer without passing 21 and you win your stake; a tie returns it.
    Hit to take a card, or stand. The dealer plays last, and draws to 17.
    21 with your first two cards is a blackjack, and pays 3:2 or 6:5. The dealer checks for one under an ace or a ten.
    With two cards you may double your stake for one last card, split a pair into two hands, or surrender half the stake. Split aces get one card each.
    Who cannot make the minimum bet is out. Most chips wins; alone, you must end with more than you started with.

blackjack-option-decks = Decks
blackjack-option-payout = Blackjack pays
blackjack-option-payout-3_2 = 3:2
blackjack-option-payout-6_5 = 6:5
blackjack-option-dealer_hits_soft_17 = Dealer hits soft 17
blackjack-option-double_after_split = Double after a split
blackjack-option-surrender = Surrender
blackjack-option-max_splits = Splits in a hand
blackjack-option-hands = Hands (0: no limit)
blackjack-help-hands = With 0 you play until the chips run out, and can leave with yours at any time.
blackjack-option-chips = Chips
blackjack-option-min_bet = Minimum bet
blackjack-option-max_bet = Maximum bet
blackjack-option-fresh_shoe = Shuffle after every hand

blackjack-illegal-bet_first = Place your bet first.
blackjack-illegal-bets_closed = The cards are dealt, so bets are closed.
blackjack-illegal-bet_too_low = That is under the table's minimum bet.
blackjack-illegal-bet_too_high = That is over the table's maximum bet.
blackjack-illegal-not_enough_chips = You do not have enough chips.
blackjack-illegal-cannot_double = You can double only two cards, and after a split only if the table allows it.
blackjack-illegal-not_a_pair = You can split only two cards of equal value.
blackjack-illegal-split_limit = This table allows no more splits.
blackjack-illegal-cannot_surrender = You can surrender only as your first decision, if the table allows it.

blackjack-reason-most_chips = Decided by chips.
blackjack-reason-beat_the_house = More chips than at the start.
blackjack-reason-no_profit = No more chips than at the start.

blackjack-placed = { $name } bets { $amount }.
blackjack-dealt = Hand { $number }: the dealer shows { $card }.
blackjack-chose-hit = { $name } hits.
blackjack-chose-stand = { $name } stands.
blackjack-chose-double = { $name } doubles.
blackjack-chose-split = { $name } splits.
blackjack-chose-surrender = { $name } surrenders.
blackjack-drew = { $name } gets { $card } and has { $value }.
blackjack-drew-bust = { $name } gets { $card } and busts with { $value }.
blackjack-dealer-showed = The dealer turns up { $card } and has { $value }.
blackjack-dealer-showed-bust = The dealer turns up { $card } and busts with { $value }.
blackjack-settled-win = { $name } wins { $amount }.
blackjack-settled-lose = { $name } loses { $amount }.
blackjack-settled-push = { $name } ties with the dealer.
blackjack-settled-blackjack = Blackjack! { $name } wins { $amount }.
blackjack-shuffled = The dealer shuffles.
blackjack-retired-broke = { $name } cannot make the minimum bet, and is out.
blackjack-retired-cashed_out = { $name } cashes out.

blackjack-bet = Bet
blackjack-bet-amount = Bet { $amount }
blackjack-hit = Hit
blackjack-stand = Stand
blackjack-double = Double
blackjack-split = Split
blackjack-surrender = Surrender

blackjack-result-win = Win
blackjack-result-lose = Lose
blackjack-result-push = Push
blackjack-result-blackjack = Blackjack
blackjack-status-natural = Blackjack
blackjack-status-bust = Bust
blackjack-status-surrendered = Surrendered
blackjack-place-broke = out
blackjack-place-cashed_out = cashed out

blackjack-dealer = Dealer
blackjack-hand-of = Hand { $number } of { $total }
blackjack-hand-number = Hand { $number }
blackjack-soft = Soft { $value }
blackjack-chips = { $amount } chips
blackjack-stake = Stake: { $amount }
blackjack-limits = Bets { $min } to { $max }
blackjack-pays = Blackjack pays { $payout }
blackjack-stands-17 = Dealer stands on all 17s
blackjack-hits-17 = Dealer hits soft 17
blackjack-shoe = Shoe: { $count }
blackjack-count = Count: { $count }
blackjack-bust-chance = Chance of busting: { $percent }%
blackjack-history = Last hands
blackjack-past-hand = Hand { $number }: { $result }, { $value } against { $dealer }
blackjack-typing = a bet (25), hit, stand, double, split or surrender
blackjack-typing-bet = any bet (25)
blackjack-typing-decision = one of these words

blackjack-record-most_chips = Most chips
blackjack-record-naturals = Blackjacks
blackjack-record-win_rate = Hands won
blackjack-record-net_result = Net result
blackjack-record-best_hand = Most cards, not bust
blackjack-record-decisions = Decisions
blackjack-part-hit = { blackjack-hit }
blackjack-part-stand = { blackjack-stand }
blackjack-part-double = { blackjack-double }
blackjack-part-split = { blackjack-split }
blackjack-part-surrender = { blackjack-surrender }

blackjack-verified-cards =
    { $count ->
        [one] The card dealt follows from the seed.
       *[other] All { $count } cards dealt follow from the seed.
    }
