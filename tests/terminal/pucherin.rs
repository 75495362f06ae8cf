use crate::harness::Terminal;
use crate::line_mode::transcript;

#[test]
fn a_game_is_played_to_its_end_die_by_die_and_with_both() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Pucherín", "Against bots", "Practice", "Skip waits", "Start"]);
    let start = ana.wait_for("Throw both dice");
    assert_eq!((start.matches('○').count(), start.matches(" ? ").count()), (62, 2), "{start}");
    ana.enter("3");
    ana.wait_for("Throw one die or two.");
    ana.enter("1");
    assert_eq!(ana.wait_for("Throw the other die").matches(" ? ").count(), 1);

    let end = ana.play_to_the_end(|ana, _| ana.confirm());
    assert!(end.contains("takes the whole board") && end.matches('○').count() == 62, "{end}");
}

#[test]
fn throwdice_says_what_was_thrown() {
    let said = transcript("game pucherin\nnewgame 2\nthrowdice\nthrowdice\n");
    let number = |after: &str| {
        said.rsplit_once(after).unwrap().1.split(['.', ' ', ',']).next().unwrap().parse::<u8>().unwrap()
    };
    let (first, sum) = (number("Guest throws one die: "), number("Guest throws "));
    assert!((1..=6).contains(&first) && (1..=6).contains(&(sum - first)), "{said}");
}
