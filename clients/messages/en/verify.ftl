## The report of `tapete verify`

verify-no-source = it is no match's link or code, and no file that can be read
verify-no-replay = this is not a Tapete replay ({ $detail })
verify-other-format = this replay's format, { $format }, needs a newer Tapete
verify-commitment = Commitment: { $hash }
verify-entropy = Entropy: { $text }

verify-checked = Checked:
verify-seen = The commitment is the one that you gave.
verify-seed = The seed is the one that was committed to.
verify-no-chance = Nothing in this match was left to chance.
verify-steps =
    { $count ->
        [one] Its one step
       *[other] Each of its { $count } steps
    } follows from the seed, the moves and the rules.
verify-result = The result follows from the steps.

verify-unchecked = Not checked:
verify-gap-scheme = Any draw or move: this release does not know the scheme { $scheme }.
verify-gap-rules = Any draw or move: the match had version { $theirs } of the rules, and this release has { $ours }.
verify-unseen = That you saw this commitment before play. Compare it, or pass --commitment.
verify-no-entropy = That nobody chose the deal: no player joined and added entropy.
verify-practice = That nobody chose the deal: in practice, the creator can set the seed.
verify-forfeit = The result, since somebody left.
verify-agreed = The result: the players agreed to a draw, which no move shows.
verify-never = Names, times, scores to beat, and who made each move.

verify-verified = VERIFIED
verify-partial = PARTLY VERIFIED: nothing is wrong, but some chance could not be checked.
verify-rejected = REJECTED
verify-other-commitment = The commitment is not the one that you gave.
verify-other-seed = The seed is not the one that was committed to.
verify-differs = { $path } is { $found }, but the seed and the moves give { $expected }.
verify-impossible = { $path } cannot be: { $why }.
