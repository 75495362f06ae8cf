use crate::harness::{Computer, DOWN, Terminal, guest};
use crate::line_mode::transcript_at;
use crate::support::Server;

#[test]
fn a_quiz_against_a_bot_is_played_to_its_end() {
    let mut ana = Terminal::start();
    ana.follow(&[
        "New PVE game",
        "Trivia",
        "Against bots",
        "Questions",
        "3",
        "Practice",
        "Skip waits",
        "Start",
    ]);
    ana.wait_for("Question 1 of 3");
    ana.enter("f");
    ana.wait_for("The question has no such option.");
    let end = ana.play_to_the_end(|ana, _| ana.enter("B)"));
    assert!(end.contains("Question 3 of 3") && end.contains("Decided by right answers"), "{end}");
    assert_eq!(end.contains("✓ B"), end.contains("Right! +"), "{end}");
    assert_ne!(end.contains("✓ B"), end.contains("✗ B"), "{end}");
}

#[test]
fn an_imported_bank_is_played_with_the_arrows_and_its_text_stays_text() {
    let computer = Computer::new();
    let sheet = "question,answer,wrong,explanation\nIs { $name } <b>bold</b>?,No,Yes,It is only text.\n";
    let sheet = format!("{sheet}Is ice cold?,Yes,No\nIs fire cold?,No,Yes\n");
    std::fs::write(computer.home().join("own.csv"), sheet).unwrap();
    let mut import = crate::support::tapete(computer.home());
    let printed =
        import.args(["questions", "import", "own.csv", "--data-dir", "data"]).output().unwrap().stdout;
    let bank = &str::from_utf8(&printed).unwrap().split_once("as bank ").unwrap().1[..12];

    let mut ana = computer.launch_as("Ana", &[]);
    ana.follow(&["New PVE game", "Trivia", "Alone", "Questions", "3", "Question bank", "One of the server"]);
    ana.answer(bank);
    ana.follow(&["Keep the bank's order", "Clock", "No clock", "Start"]);
    let screen = ana.wait_until("the options", |screen| screen.contains("▸ A") && screen.contains(" B  "));
    assert!(screen.contains("Is { $name } <b>bold</b>?"), "{screen}");
    ana.press(if screen.contains("A  No") { "" } else { DOWN });
    ana.confirm();
    ana.wait_until("the answer", |screen| screen.contains("Right! +") && screen.contains("It is only text."));
    assert!(ana.play_to_the_end(|ana, _| ana.confirm()).contains("A personal best."));
}

#[test]
fn a_bank_is_uploaded_and_the_answers_are_saved() {
    let computer = Computer::new();
    let write = |name: &str, sheet: &str| std::fs::write(computer.home().join(name), sheet).unwrap();
    write("bad.csv", "question,answer,wrong\nIs ice cold?,Yes,No\nIs fire cold?,,Yes\n");
    write("bare.csv", "Cold?;Fire;Ice\n");
    write("my quiz.csv", "question,answer,wrong\nIs ice cold?,Yes,No\nIs fire cold?,No,Yes\n");
    let mut ana = computer.launch_as("Ana", &[]);
    ana.follow(&["New PVE game", "Trivia", "Alone", "Question bank", "Save a template"]);
    ana.wait_for("Saved as tapete-en.csv");
    ana.choose("Save a template");
    ana.wait_for("Saved as tapete-en-2.csv");
    ana.choose("Upload a file");
    ana.answer("bad.csv");
    ana.wait_for("Row 3: The right answer is missing");
    ana.follow(&["Cancel", "Upload a file"]);
    ana.answer("bare.csv");
    ana.wait_for("No row names the columns");
    ana.choose("Say which column");
    ana.wait_for("Row of the headings");
    ana.answer("0");
    ana.follow(&["The question", "A wrong answer", "The right answer"]);
    ana.wait_for("✓ Ice");
    ana.follow(&["Cancel", "Upload a file"]);
    ana.answer("'my quiz.csv'");
    assert!(ana.wait_for("my quiz: 2 questions").contains("✓ Yes"));
    ana.follow(&["Import", "Practice", "Skip waits", "Start"]);
    ana.play_to_the_end(|ana, _| ana.enter("a"));

    ana.enter("answers");
    let said = ana.wait_for("Saved as ");
    let name = said.split_whitespace().find(|word| word.ends_with(".csv")).unwrap();
    let sheet = std::fs::read_to_string(computer.home().join(name)).unwrap();
    assert_eq!(
        sheet.lines().filter(|row| row.contains("Ana") && row.contains(" cold?")).count(),
        2,
        "{sheet}"
    );

    ana.enter("home");
    ana.follow(&["New PVE game", "Trivia", "Alone", "Question bank", "Remove a bank", "my quiz", "Remove"]);
    assert!(!ana.wait_for("Upload a file").contains("my quiz"));
}

/// What the line mode says of a quiz of these rows, for each list of typed lines.
fn quiz(computer: &Computer, rows: &str, lines: &str) -> String {
    std::fs::write(computer.home().join("own.csv"), format!("question,answer,wrong\n{rows}")).unwrap();
    transcript_at(computer, &[], &format!("questions own.csv\n{lines}"))
}

#[test]
fn typed_text_is_an_options_text_before_it_is_a_letter_or_a_place() {
    // The options are shuffled, so each is played until both orders have very likely come up.
    let cases = [("1+1?,2,1\n", "2"), ("Second letter?,B,A\n", "b"), ("Where?,Home,Quit\n", "home")];
    for (row, typed) in cases {
        let said = quiz(&Computer::new(), row, &format!("newgame 1\n{typed}\n").repeat(8));
        assert_eq!((said.matches("Right! +").count(), said.matches("Wrong").count()), (8, 0), "{said}");
        let is_misleading = said.contains("✓ A") && typed != "home";
        assert_eq!(said.contains("was taken as the text of option A"), is_misleading, "{said}");
    }
}

#[test]
fn what_names_no_single_option_is_refused_and_answers_nothing() {
    let said = quiz(&Computer::new(), "Ten?,10,20\n", "newgame 1\n1\n10\n");
    assert!(said.contains("names no single option") && said.contains("Right! +"), "{said}");
    let said = quiz(&Computer::new(), "Father?,papá,pápa\n", "newgame 1\npapa\npapá\n");
    assert!(said.contains("fits more than one option") && said.contains("Right! +"), "{said}");
}

#[test]
fn only_a_saved_best_is_claimed_and_the_old_figure_is_called_old() {
    let (computer, rows) = (Computer::new(), "Ice?,cold,hot\nSnow?,cold,hot\n");
    let paused = quiz(&computer, rows, "newgame 1\n/pause\nresume\ncold\ncold\n");
    assert!(
        paused.contains("does not count for personal bests") && !paused.contains("A personal best"),
        "{paused}"
    );
    let said = quiz(&computer, rows, "newgame 1\ncold\nhot\nnewgame 1\ncold\ncold\n");
    let end = said.rsplit_once("Question 2 of 2").unwrap().1;
    assert!(
        end.contains("A personal best.") && end.contains("Previous best: ") && !end.contains("Your best"),
        "{said}"
    );
}

#[test]
fn a_teacher_runs_a_class_and_reads_its_report() {
    let (server, computer) = (Server::start(), Computer::new());
    let mut teacher = computer.launch_as("Teacher", &["--server", &server.url]);
    teacher.follow(&[
        "New PVP game",
        "Invite friends",
        "Trivia",
        "Clock",
        "No clock",
        "Host without",
        "Go at my pace",
        "Start",
    ]);
    teacher.wait_for("Nobody is in yet");
    let link = teacher.link();
    let pupil = |name: &str| {
        let mut pupil = guest("Lab PC", &server.url);
        pupil.follow(&["New PVP game", "Join with a code"]);
        pupil.answer(&link);
        pupil.wait_for("Lab PC");
        pupil.answer(name);
        pupil
    };
    let (mut ana, mut rude) = (pupil("Ana"), pupil("Rude"));
    teacher.wait_for("2 players are in");
    teacher.enter("start");
    ana.wait_for("Question 1 of 10");
    ana.enter("a");
    teacher.wait_for("1 of 2 have answered");
    let mut leo = pupil("Leo");
    leo.wait_for("You play from the next question");
    teacher.enter("close");
    ana.wait_for("Waiting for the host");
    teacher.wait_for("█");
    teacher.enter("setname 1 Ana Ruiz");
    ana.wait_for("Ana Ruiz");
    teacher.enter("remove Rude");
    rude.wait_for("The host has removed you");
    teacher.enter("next");
    leo.wait_for("Question 2 of 10");
    leo.enter("b");
    teacher.wait_for("1 of 2 have answered");
    teacher.enter("end");
    teacher.wait_for("End the quiz now?");
    teacher.pick("End the quiz");
    teacher.wait_for("Decided by right answers");
    teacher.enter("report");
    teacher.wait_for("Questions, hardest first");
    teacher.press("\x1b[6~\x1b[6~");
    teacher.wait_until("the players", |screen| {
        ["Ana Ruiz", "came late", "removed"].iter().all(|it| screen.contains(it))
    });
    teacher.enter("xlsx");
    let said = teacher.wait_for("Saved as ");
    let name =
        said.split_whitespace().find(|word| word.starts_with("tapete-") && word.ends_with(".xlsx")).unwrap();
    assert!(std::fs::read(computer.home().join(name)).unwrap().starts_with(b"PK"));
}
