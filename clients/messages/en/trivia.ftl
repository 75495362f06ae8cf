trivia-name = Trivia
trivia-tagline = Questions against the clock, alone or as a class.
trivia-rules =
    Pick a right answer before the time runs out. Where a question has several, any of them scores.
    A right answer is 10 points: 15 if the question is hard, and 20 if it is very hard. Answering within 5 seconds adds 5, and from the fifth right answer in a row everything is doubled.
    Everyone can answer at once, or in turns, or with the buzzer: the first right answer scores, and a wrong one leaves you out of that question.
    Most right answers wins and points break ties, or the other way round. Alone, you win by matching or beating your best score.

trivia-option-language = Language of the questions
trivia-option-language-es = Spanish
trivia-option-language-en = English
trivia-option-questions = Questions
trivia-option-categories = Categories
trivia-option-categories-history = History
trivia-option-categories-science = Science
trivia-option-categories-sports = Sports
trivia-option-categories-geography = Geography
trivia-option-categories-art = Art
trivia-option-categories-entertainment = Entertainment
trivia-option-categories-technology = Technology
trivia-option-categories-general = General
trivia-option-difficulty = Difficulty of the questions
trivia-option-difficulty-mixed = Mixed
trivia-option-difficulty-easy = Easy
trivia-option-difficulty-medium = Medium
trivia-option-difficulty-hard = Hard
trivia-option-difficulty-very_hard = Very hard
trivia-option-mode = Who answers
trivia-option-mode-timed = Everyone
trivia-option-mode-turns = In turns
trivia-option-mode-buzzer = Buzzer
trivia-option-win_by = Win by
trivia-option-win_by-correct = Right answers
trivia-option-win_by-points = Points
trivia-option-bank = Question bank
trivia-option-in_order = Keep the bank's order
trivia-all-categories = All
trivia-stays-private = A match with your own questions is private: whoever has its code sees the answers as they are played.
trivia-server-bank = The server's questions

trivia-illegal-no_such_option = The question has no such option.

trivia-reason-most_correct = Decided by right answers, then by points.
trivia-reason-most_points = Decided by points, then by right answers.
trivia-reason-personal_best = A personal best.
trivia-reason-unsaved_score = A winning score, but this round does not count for personal bests.
trivia-reason-below_best = No personal best this time.

trivia-has-answered = { $name } has had a go.
trivia-opened = Question { $number } of { $total }
trivia-closed-nobody = It was “{ $answer }”. Nobody gets it.
trivia-closed = { $count ->
    [one] It was “{ $answer }”. { $names } gets it.
   *[other] It was “{ $answer }”. { $names } get it.
}
trivia-closed-many = It was “{ $answer }”. { $count } players get it.

trivia-right = Right! +{ $points }
trivia-wrong = Wrong
trivia-late = Time's up
trivia-beaten = { $name } was quickest
trivia-right-answer = Right answer
trivia-your-answer = Your answer
trivia-sent = Answer sent. Waiting for the others…
trivia-locked-out = That wasn't it. You are out of this question.
trivia-for = Question for { $name }
trivia-answered = { $count } of { $total } have answered
trivia-picked = { $count ->
    [one] 1 answer
   *[other] { $count } answers
}
trivia-on-fire = { $count } in a row: double points!
trivia-seat-note = { $points } pts · { $correct } ✓ · { $streak } ★
trivia-standings = Standings
trivia-points = Points
trivia-correct = Right
trivia-streak = Streak
trivia-more-players = and { $count } more
trivia-own-best = Your best: { $points }
trivia-server-best = Server record: { $points }
trivia-projector = Projector view
trivia-projector-leave = Leave the projector view
trivia-save-answers = Save the answers (CSV)
trivia-picture = Picture: { $description }
trivia-picture-undescribed = A picture, with no description
trivia-from-next = You are in. You play from the next question.
trivia-rounds-won = Rounds
trivia-own-rank = Your place: { $rank } of { $count }
trivia-points-count = { $count } points
trivia-podium = Podium
trivia-last-question = Last question
trivia-class-right = { $correct } of { $asked } got it right
trivia-class-silent = { $count } did not answer
trivia-join-at = Join at { $link }
trivia-name-kept = In this quiz you keep the name that you began with.
trivia-late-joins = Let latecomers in
trivia-late-joins-help = They play from the next question.
trivia-host-paced = Go at my pace
trivia-host-paced-help = Each answer stays on show until you go on.
trivia-turns-need = In turns needs { $needed } questions: { $each } for each of { $players } players.
trivia-turns-lack = Only { $count } can be asked: choose fewer players or fewer questions.
trivia-host-close = Close the question
trivia-host-next = Next question
trivia-host-end = End the quiz
trivia-host-end-confirm = End the quiz now? The results so far will be final.
trivia-report = Report
trivia-report-save = Save the report (.xlsx)
trivia-report-back = Back to the quiz
trivia-report-questions = Questions, hardest first
trivia-report-players = Players
trivia-report-right = { $correct } of { $asked } right
trivia-report-running = The quiz is not over. These are the questions that have closed.
trivia-report-empty = No question has closed.
trivia-report-yours-only = Only whoever created this quiz can read its report.
trivia-rank = Rank
trivia-note-deleted = former player
trivia-note-dismissed = removed
trivia-note-left = left
trivia-note-came_late = came late
trivia-typing = an option's text or its letter (b)
trivia-press-letter = That number names no single option. Press the option's letter.

## Banks

trivia-banks-manage = Bring your own questions

trivia-record-best_score = Best score
trivia-record-longest_streak = Most right in a row
trivia-record-total_right = Right answers
trivia-record-accuracy = Accuracy
trivia-record-mean_answer_time = Mean answer time
trivia-record-best_category = Best category
trivia-record-accuracy_by_category = Accuracy by category
trivia-record-accuracy_by_difficulty = Accuracy by difficulty
trivia-part-history = { trivia-option-categories-history }
trivia-part-science = { trivia-option-categories-science }
trivia-part-sports = { trivia-option-categories-sports }
trivia-part-geography = { trivia-option-categories-geography }
trivia-part-art = { trivia-option-categories-art }
trivia-part-entertainment = { trivia-option-categories-entertainment }
trivia-part-technology = { trivia-option-categories-technology }
trivia-part-general = { trivia-option-categories-general }
trivia-part-easy = { trivia-option-difficulty-easy }
trivia-part-medium = { trivia-option-difficulty-medium }
trivia-part-hard = { trivia-option-difficulty-hard }
trivia-part-very_hard = { trivia-option-difficulty-very_hard }

trivia-verified-questions =
    { $count ->
        [one] The question and the order of its options follow from the seed.
       *[other] All { $count } questions, their order and that of their options follow from the seed.
    }
trivia-unverified = Which question is at each place of the list, which this release does not have. The places drawn and the options' order do follow from the seed.
