banks-title = Your questions
banks-template = Download the template
banks-choose = Choose a file
banks-empty = You have no questions of your own yet.
banks-size = { $count ->
    [one] 1 question
   *[other] { $count } questions
}
banks-name = Name of the bank
banks-preview = Check that it reads as you meant
banks-known = You have these questions already, as “{ $name }”.
banks-repeats = Repeated questions left out: { $count }.
banks-ignored = Columns left out: { $names }.
banks-import = Import
banks-imported = “{ $name }” is ready to play.
banks-host = Host a quiz
banks-remove = Remove
banks-remove-confirm = Remove “{ $name }”? Quizzes that have started will play on.
banks-refused = Nothing was imported.
banks-at-row = Row { $number }:
banks-at-question = Question { $number }:
banks-intro = Write your questions here, or upload a file: a spreadsheet, JSON, or one from Kahoot, Blooket, Quizizz, Gimkit or Moodle.
banks-private = Only you can host with them. They belong to your player, so keep the file or an export.
banks-host-shipped = Use the server's questions
banks-write = Write a quiz
banks-edit = Edit
banks-export = Export
banks-replace = Replace with a file
banks-replace-do = Replace
banks-replace-help = The file's questions take the place of all that this bank has, and of any changes that you have not saved.
banks-unsaved = Unsaved changes
banks-go-on = Go on with your draft

## The preview

banks-at-line = Line { $number }:
banks-ignored-pictures = The workbook's pictures are left out. You can add them in the browser's editor.
banks-ignored-sheets = Sheets left out: { $names }.
banks-left-out = { $count ->
    [one] 1 question is left out
   *[other] { $count } questions are left out
}
banks-doubtful = { $count ->
    [one] 1 question needs a look
   *[other] { $count } questions need a look
}
banks-the-rest = The rest
banks-skip-doubts = Leave out the doubtful ones
banks-see-all = See every question
banks-reading = Reading the file…
banks-has-picture = With a picture
banks-seconds = { $count } s
banks-in-order = Options in this order
banks-right = Right
banks-encoding = Which of these is spelt right?
banks-encoding-guessed = Check the accents: { $sample }
banks-sheet = Sheet
banks-adjust = Change how the file is read
banks-columns = Say which column is which
banks-column = Column { $number }:
banks-header-row = Row of the headings (0 if none)
banks-answers = How is the right answer given?
banks-way-unsaid = Work it out from the file
banks-way-text = By its text
banks-way-letter = By its letter: A is the first
banks-way-number = By its place: 1 is the first
banks-way-index = By its place: 0 is the first
banks-role-skip = Leave it out
banks-role-question = The question
banks-role-answer = The right answer
banks-role-wrong = A wrong answer
banks-role-option = An option, right or wrong
banks-role-options = All the options, in one cell
banks-role-explanation = The explanation
banks-role-category = The category
banks-role-difficulty = The difficulty
banks-role-seconds = The time in seconds
banks-role-kind = The kind of question
banks-role-picture = A link to a picture
banks-role-id = An identifier

## The editor

banks-editor = Edit a quiz
banks-untitled = My quiz
banks-number = Question { $number }
banks-text = Question
banks-options = Options: tick each one that is right
banks-option = Option { $letter }
banks-option-right = Option { $letter } is right
banks-option-remove = Remove option { $letter }
banks-option-add = Add an option
banks-add = Add a question
banks-up = Move up
banks-down = Move down
banks-position = Place
banks-duplicate = Duplicate
banks-delete = Delete
banks-deleted = Question { $number } is deleted.
banks-restore = Bring it back
banks-more = Time, explanation and more
banks-time = Seconds to answer
banks-time-help = From 5 to 600. Leave it blank for the quiz's own time.
banks-keep-order = Keep the options in this order
banks-keep-order-help = With one such as “All of the above”, they keep it anyway.
banks-category = Category
banks-explanation = Explanation, shown with the answer
banks-no-difficulty = None
banks-difficulty = Difficulty
banks-picture-add = Add a picture
banks-picture-change = Change the picture
banks-picture-remove = Remove the picture
banks-picture-description = Describe the picture, for whoever cannot see it
banks-save = Save
banks-saved = All saved
banks-draft-kept = Unsaved changes. This browser keeps them.
banks-discard = Discard changes
banks-discard-confirm = Discard all that you have changed since you last saved?
banks-overwrite = Save mine over it
banks-save-as-new = Save as a new bank
banks-show-more = Show { $count } more
banks-needs-text = Write the question.
banks-needs-options = It needs two options at least.
banks-needs-different = Two options are the same.
banks-needs-right = Tick the right option.
banks-needs-description = Describe the picture.
banks-needs-time = The time must be a whole number from 5 to 600.
banks-needs-unique = An earlier question says the same.
banks-needs-questions = Add a question first.

## Why a file is refused, or a question is left out or doubtful

banks-cause-too_large = The file is too large for this server. Split it in two.
banks-cause-no_questions = The file holds no questions.
banks-cause-bad_json = The file is not valid JSON.
banks-cause-open_quote = A quotation mark is not closed where its cell ends. Close it or remove it.
banks-cause-extra_cells = There are more cells than the header has. Put quotes around text that holds the separator.
banks-cause-split_cell = A comma seems to split a cell. Put quotes around its text, or remove the space after the comma.
banks-cause-second_header = This is a second header, with other columns. Import each sheet as a file of its own.
banks-cause-formula_error = A cell holds a spreadsheet's error, such as #NAME?. Format it as text and type it again.
banks-cause-mixed_answers = Give every answer the same way: the option's text, its letter or its number.
banks-cause-no_right_answer = The right answer is missing, or is none of the options.
banks-cause-bad_difficulty = The difficulty must be easy, medium, hard or very hard, or be left blank.
banks-cause-bad_question = A question needs its text and 2 to 6 different options, none of them too long.
banks-cause-conflicting_answers = The same question comes earlier with another right answer.
banks-cause-unclear_encoding = The file’s accents do not read well. Choose the right spelling, or save it as “CSV UTF-8”.
banks-cause-not_text = This is neither a workbook nor a text file.
banks-cause-no_header = No row names the columns. Say which is which.
banks-cause-bad_header = One column must be the question and one the right answer, and others either wrong answers or options. Say which is which.
banks-cause-bad_labels = The option columns do not run from 1 or A with no gap or repeat. Say which is which.
banks-cause-ambiguous_answer = The answer can be read in more than one way. Say how the right answer is given.
banks-cause-bad_workbook = This workbook cannot be opened: it is damaged, has a password or is another kind of document.
banks-cause-unpacks_too_large = Unpacked, the file is too large for this server. Split it in two.
banks-cause-no_such_sheet = The workbook has no such sheet.
banks-cause-bad_xml = The file is not valid XML.
banks-cause-open_brace = The brace that opens its answers is not closed.
banks-cause-two_questions = It has two sets of answers. Leave a blank line between questions.
banks-cause-typed_answer = Its answer is typed, and here pupils choose among options.
banks-cause-matching = It asks to match, order or place several things.
banks-cause-ungraded = It has no right answer: it is a poll, an essay or a note.
banks-cause-other_kind = It is not a choice among options.
banks-cause-pictures_as_options = Its options are pictures.
banks-cause-too_many_options = It has more than 6 options.
banks-cause-too_long = It is too long: a question has up to 500 characters, and an option 200.
banks-cause-split_number = A comma seems to have split a number such as 1,000 into two cells. Put the number in quotes.
banks-cause-counted_from_one = The answers are taken as places, with 1 as the first. If the first is 0, change how the file is read.
banks-cause-date_cell = A cell holds a date. A spreadsheet also turns 3/4 or 1-2 into one.
banks-cause-several_needed = It asks for all its right options. Here any one of them scores.
banks-cause-partial_credit = It gives part of the marks for an option. Here there are all or none.
banks-cause-all_right = Every option is right.
banks-cause-letters_without_order = An option names others by letter, and the file does not give their order.
banks-cause-picture_left_out = A picture or a clip is left out. You can add a picture in the editor.
banks-cause-picture_undescribed = Its picture has no description. Add one in the editor.
banks-cause-markup = A formula or a table is shown as plain text.
banks-cause-bad_time = Its time is not from 5 to 600 seconds, so the quiz's applies.
banks-cause-explanation_cut = Its explanation is cut to 1,000 characters.
banks-cause-lost_letters = Some of its letters could not be read.
banks-cause-bad_picture = This picture cannot be read. Try a JPEG or a PNG.
banks-cause-picture_too_large = The picture is too large. Make it smaller.
banks-cause-no_such_picture = Its picture is no longer on the server. Choose it again.
banks-cause-too_many_picture_bytes = Your pictures would take too much room. Remove some, or a bank that has them.
banks-cause-bank_changed = This bank has been changed elsewhere since you opened it.
