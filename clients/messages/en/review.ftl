## A review of one seat's play. A reason has its figures, and the better move as $best

review-title = Review
review-working = Going over the moves…
review-empty = There is no decision to judge here.
review-partial = Only the first moves of so long a match are reviewed.
review-course = How the match went for { $name }
review-seat = Whose moves
review-estimate = estimate
review-next = Next mistake
review-retry = Try again from here
review-keys = ←→ step · N next mistake · R tries again · Esc goes back
review-console-retry = To try one again in practice: retry NUMBER
review-tally = Best: { $best } · Good: { $good } · Mistakes: { $mistake } · Blunders: { $blunder }

review-verdict-best = Best move
review-verdict-good = Good move
review-verdict-mistake = Mistake
review-verdict-blunder = Blunder

review-forced = There was no other move.
review-unsettled = This one could not be worked out.
review-keeps_win = It wins against any defence.
review-keeps_draw = It holds the draw, and no win was to be had.
review-slower_win = It still wins, but there was a win at once: { $best }.
review-already_lost = Against perfect play, nothing could save this.
review-win_to_draw = It turns a win into a draw. The winning move: { $best }.
review-win_to_loss = It turns a win into a loss. The winning move: { $best }.
review-draw_to_loss = It lets the rival force a win. To hold the draw: { $best }.
review-by_the_chart =
    With { $total } against { $dealer ->
        [11] an ace
        [8] an 8
       *[other] a { $dealer }
    }, that is what the chart says.
review-against_the_chart =
    With { $total } against { $dealer ->
        [11] an ace
        [8] an 8
       *[other] a { $dealer }
    }, the chart says: { $best }.
review-first_dig = The first dig is always safe.
review-proved_safe = The numbers proved it safe.
review-needless_risk = The risk of a mine was { $risk }%. A safe cell: { $best }.
review-least_risk = No cell could be proved safe, and { $risk }% was the least risk.
review-greater_risk = No cell was safe, and it risked { $risk }%. The safest, at { $least_risk }%: { $best }.
review-word_found =
    { $answers ->
        [one] It was the only answer left.
       *[other] The word, out of { $answers } that it could be.
    }
review-most_telling =
    { $answers_left ->
        [one] One answer is left of { $answers }.
       *[other] { $answers_left } answers are left of { $answers }.
    } No better guess was found.
review-less_telling =
    { $answers_left ->
        [one] One answer is left of { $answers }.
       *[other] { $answers_left } answers are left of { $answers }.
    } On average it leaves { $expected }, and { $best } leaves { $best_expected }.
review-could_not_be_right = The clues ruled it out. { $best } fitted them.
review-best_aim = No cell was likelier to hide a ship.
review-fair_aim = A fair shot. The likeliest: { $best }.
review-poor_aim = A long shot: { $share }% as likely to hit as { $best }.
review-no_ship_fits = No ship could be there. The likeliest: { $best }.
review-best_chance = No better move was found. It wins about { $chance }% of the time.
review-close_call = It wins about { $chance }% of the time, and no other is clearly better.
review-lower_chance = It wins about { $chance }% of the time. A better move, at { $best_chance }%: { $best }.
