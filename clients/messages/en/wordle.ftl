wordle-name = Wordle
wordle-tagline = Find the hidden word before anyone else.
wordle-rules =
    Everyone looks for the same word at once. Each guess must be in the dictionary; one that is not costs no attempt.
    Each letter is marked: in its place, elsewhere in the word, or not in it. A repeated letter is marked only as often as the word has it.
    Accents do not count, and Ñ is a letter of its own. The clock is for the whole word.
    Fewest attempts wins and time breaks ties, or in a race by time the first to find it. Rivals see only how many attempts you have used.
    Alone, you win by finding the word, and race the server's record time.

wordle-option-language = Language of the words
wordle-option-language-es = Spanish
wordle-option-language-en = English
wordle-option-length = Letters
wordle-option-attempts = Attempts
wordle-option-difficulty = Words
wordle-option-difficulty-easy = Common
wordle-option-difficulty-medium = Less common
wordle-option-difficulty-hard = Rare
wordle-option-hard_mode = Hard mode: use every clue
wordle-option-win_by = The winner is
wordle-option-win_by-attempts = Fewest attempts
wordle-option-win_by-time = Fastest

wordle-illegal-wrong_length = Your guess must have as many letters as the word.
wordle-illegal-ignores_clue = In hard mode, letters in their place stay there, and the others found must be used.
wordle-illegal-unknown_word = That word is not in the dictionary.

wordle-reason-word_found = The word was found.
wordle-reason-word_not_found = The word was not found.
wordle-reason-fewest_attempts = Decided by attempts, then by time.
wordle-reason-found_first = First to find the word.

wordle-guessed = { $name } uses attempt { $attempt }.
wordle-guessed-own = Attempt { $attempt }: { $word }. { $marks }.
wordle-timed-out = { $name } runs out of time.
wordle-parting-found = { $name } finds the word.
wordle-parting-missed = { $name } does not find the word.
wordle-answer = The word was { $word }.
wordle-previous = Last word: { $word }

wordle-mark-correct = in place
wordle-mark-present = elsewhere
wordle-mark-absent = not in the word
wordle-no-clue = None of its letters is in the word
wordle-in-es = In Spanish
wordle-in-en = In English
wordle-attempts-left = { $count ->
    [one] 1 attempt left
   *[other] { $count } attempts left
}
wordle-time = Time { $time }
wordle-record = Record { $time }
wordle-no-record = No record yet
wordle-new-record = Record time!
wordle-done = done
wordle-board = Guesses of { $name }
wordle-keyboard = Keyboard
wordle-enter = Enter
wordle-erase = Erase
wordle-colour-blind = Colour-blind scheme
wordle-share = Copy the result
wordle-share-title = Tapete Wordle { $score }
wordle-typing = a word; commands start with / here, as in /rules
wordle-keys = Enter: guess

wordle-record-found_rate = Share of words found
wordle-record-words_found = Words found
wordle-record-mean_word_time = Mean time a word
wordle-record-best_time = Best time
wordle-record-attempts = Attempts needed

wordle-verified-words =
    { $count ->
        [one] The word is the one that the seed picks from the list.
       *[other] All { $count } words are those that the seed picks from the list.
    }
wordle-unverified = The word: it was drawn from another list than this release has.
