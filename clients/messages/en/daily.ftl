## The daily puzzles

daily-help = The same for everyone, and one go a day.
daily-turns = New ones in { $time }.
daily-name-wordle_es = Wordle in Spanish
daily-name-wordle_en = Wordle in English
daily-name-minesweeper = Minesweeper
daily-name-trivia_es = Trivia in Spanish
daily-name-trivia_en = Trivia in English
daily-name-connect_four = Connect Four
daily-aim-wordle = Find the word in six guesses.
daily-aim-minesweeper = Clear the field. Logic is enough.
daily-aim-trivia = Ten questions, with 15 seconds for each.
daily-aim-connect_four = Win in four moves against a perfect defence.
daily-status-finished = See your match
daily-hard = Play in hard mode
daily-late = after midnight
daily-points = { $points } points
daily-standings = Standings
daily-today = Today
daily-yesterday = Yesterday
daily-nobody = Nobody has finished it.
daily-place = You are { $rank } of { $count }.
daily-share = Share your result
daily-share-title = Tapete · { $name } · { $date }
daily-console = Type "daily KEY" to play one, or to see its standings once you have.
