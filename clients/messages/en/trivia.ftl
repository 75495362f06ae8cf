trivia-name = Trivia
trivia-tagline = Questions against the clock, for one player or a whole class.
trivia-rules =
    Pick a right answer before the time runs out. Where a question has several, any of them scores.
    A right answer is 10 points: 15 if the question is hard, and 20 if it is very hard. Answering within 5 seconds adds 5, and from the fifth right answer in a row everything is doubled.
    Everyone can answer at once, or in turns, or with the buzzer: the first right answer scores, and a wrong one leaves you out of that question.
    Most right answers wins and points break ties, or the other way round. Alone, you win by matching or beating your best score.

trivia-option-language = Language of the questions
trivia-option-language-es = Español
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

trivia-banks = Your questions
trivia-banks-manage = Bring your own questions
trivia-banks-intro = Upload a spreadsheet saved as CSV, a bank in JSON or a saved reply of the Open Trivia DB. Only you can host with your questions; they stay tied to your player in this browser.
trivia-banks-template = Download the template
trivia-banks-choose = Choose a file
trivia-banks-empty = You have no questions of your own yet.
trivia-banks-size = { $count ->
    [one] 1 question
   *[other] { $count } questions
}
trivia-banks-name = Name of the bank
trivia-banks-preview = Check that it reads as you meant
trivia-banks-preview-more = …and { $count } more.
trivia-banks-known = You have these questions already, as “{ $name }”.
trivia-banks-repeats = Repeated questions left out: { $count }.
trivia-banks-ignored = Columns left out: { $names }.
trivia-banks-import = Import
trivia-banks-imported = “{ $name }” is ready to play.
trivia-banks-host = Host a quiz
trivia-banks-remove = Remove
trivia-banks-remove-confirm = Remove “{ $name }”? Quizzes that have started will play on.
trivia-banks-refused = Nothing was imported.
trivia-banks-at-row = Row { $number }:
trivia-banks-at-question = Question { $number }:
trivia-fault-too_large = The file is too large for this server. Split it in two.
trivia-fault-not_text = This file's text cannot be read. In your spreadsheet, choose “Save as” and “CSV UTF-8”.
trivia-fault-no_header = No row names the columns. Start from the template.
trivia-fault-bad_header = The header needs one column for the question, one for the answer and some for the wrong answers.
trivia-fault-no_questions = The file holds no questions.
trivia-fault-bad_json = The file is not valid JSON.
trivia-fault-open_quote = A quotation mark is not closed where its cell ends. Close it or remove it.
trivia-fault-extra_cells = There are more cells than the header has. Put quotes around text that holds the separator.
trivia-fault-split_cell = A comma seems to split a cell. Put quotes around its text, or remove the space after the comma.
trivia-fault-bad_labels = The option columns must run from 1 or A, with no gap or repeat. If they hold only wrong answers, name them “wrong 1”, “wrong 2”…
trivia-fault-second_header = This is a second header, with other columns. Import each sheet as a file of its own.
trivia-fault-formula_error = A cell holds a spreadsheet's error, such as #NAME?. Format it as text and type it again.
trivia-fault-mixed_answers = Give every answer the same way: the option's text, its letter or its number.
trivia-fault-no_right_answer = The right answer is missing, or is none of the options.
trivia-fault-ambiguous_answer = The answer could be an option's text or its place. Use the template's columns.
trivia-fault-bad_difficulty = The difficulty must be easy, medium, hard or very hard, or be left blank.
trivia-fault-bad_question = A question needs its text and 2 to 6 different options, none of them too long.
trivia-fault-conflicting_answers = The same question comes earlier with another right answer.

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
