//! What holds for anything typed at any compiled game, in a terminal of any size or in the line mode.

use std::rc::Rc;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;
use tapete_domain::games::GameKey;
use tapete_domain::matches::{Command, CommitId, Match, Nameless, NewMatch, Onlooker, Surroundings};
use tapete_domain::questions::CATEGORIES;
use tapete_domain::words::Dictionary;
use tapete_domain::{Content, MatchId, PlayerId, Seed, Timestamp, steers_screen};
use tapete_messages::Language;

use super::{Context, Reply, screen};
use crate::address::{Invitation, server_url};
use crate::words::Words;

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    const WORDS: &str = "cañas\ngatos\nperro\n";
    let question = |number: usize| {
        let (category, text) = (CATEGORIES[number % CATEGORIES.len()], format!("¿{number} + 1?"));
        let options = [1, 2, 3, 4].map(|added| (number + added).to_string());
        let question = json!({"id": number.to_string(), "category": category, "difficulty": "easy", "text": text, "options": options, "right": 0});
        serde_json::from_value(question).unwrap()
    };
    let spanish = tapete_domain::Language::Es;
    Content::default()
        .with_dictionary(spanish, Dictionary::new(WORDS, [WORDS; 3]))
        .with_questions(spanish, (0..40).map(question))
});

fn world(now: Timestamp) -> Surroundings<'static> {
    Surroundings::plain(now, CommitId::from_random(0), &CONTENT)
}

/// One player holds every seat.
fn hot_seat(game: GameKey, player: PlayerId, seed: u8) -> Match {
    let mut seats = vec![json!({"kind": "local", "name": "Ben"}); game.info().min_seats];
    seats[0] = json!({"kind": "me"});
    let request = json!({"setup": {"game": game}, "seats": seats, "practice": true, "bot_delay_ms": 0});
    let request: NewMatch = serde_json::from_value(request).unwrap();
    let first = request.first_commit(player, Seed::from_random([seed; 32]), world(Timestamp::default()));
    Match::open(MatchId::from_random(0), &first.unwrap()).unwrap()
}

/// Mostly near misses of real moves.
fn line() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        "[a-zA-ZñÑß]{1,2}-?[0-9]{1,3}",
        "[-+]?[0-9]{1,2}|[0-9]{9,22}",
        "(10|[1-9ajqk])[shdcoeb♠♥♦♣]",
        "[a-zñáİ]{1,7}",
        "[hvfdcrs]|flag|dig|chord|bet|hit|stand|draw|pass|random|all",
        "[^\\p{C}]{0,3}".prop_map(|word| word.replace(steers_screen, "")),
    ];
    (prop::collection::vec(word, 0..4), select(&[" ", "", ",", "  "][..]))
        .prop_map(|(words, gap)| words.join(gap))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn no_line_upsets_a_screen_or_the_rules(
        game in select(Vec::from_iter(GameKey::compiled())),
        language in select(&[Language::Spanish, Language::English][..]),
        seed: u8,
        room in prop::option::of((0..200_usize, 0..60_usize)),
        turns in prop::collection::vec(prop::collection::vec(line(), 8), 1..8),
    ) {
        let (player, now, words) = (PlayerId::from_random(1), Timestamp::default(), Rc::new(Words::new(language)));
        let mut live = hot_seat(game, player, seed);
        for lines in turns {
            let Ok(turn) = live.advisor(player, None) else { break };
            let hint = turn.made_easy().think(&CONTENT, seed.into()).unwrap();
            let judge = |chosen| live.decide(&Command::Move { player, prompt: hint.prompt, chosen }, world(now));
            let current = live.view(Onlooker { player: Some(player), seat: None }, &Nameless, Default::default()).unwrap();
            let mut context = Context::new(words.clone(), current);
            if let Some((columns, height)) = room {
                context.lay_out(columns, height);
            }
            let mut screen = screen(game);
            screen.update(&context);
            for line in lines {
                context.typed.clone_from(&line);
                prop_assert!(!screen.draw(&context).is_empty());
                match screen.parse(line.trim(), &context) {
                    Reply::Send(chosen) => {
                        screen.describe(&chosen, &context);
                        // It must be a move that the server can read, and then accept or refuse.
                        prop_assert_eq!(serde_json::from_value(json!(chosen)).ok(), Some(chosen.clone()));
                        prop_assert!(judge(chosen) != Ok(None));
                    }
                    // A message that is missing shows as its id, which has no space.
                    Reply::Refuse(why) => prop_assert!(why.contains(' '), "{why}"),
                    Reply::Ignored | Reply::Handled => {}
                }
            }
            let commit = judge(hint.chosen.clone()).unwrap().unwrap();
            live.apply(&commit).unwrap();
        }
    }

    #[test]
    fn an_address_has_one_spelling(typed in "(https?://|HTTP://)?[a-zA-Zñ0-9.]{0,9}(:[0-9]{0,5})?(/[a-z %?#]{0,4}){0,2}") {
        if let Some(url) = server_url(&typed) {
            prop_assert_eq!(server_url(&url), Some(url));
        }
    }

    #[test]
    fn a_code_reads_the_same_bare_in_capitals_or_in_a_link(bits: u64, noise in ".{0,20}") {
        let id = MatchId::from_random(bits);
        for typed in [format!(" {id} "), id.to_string().to_uppercase(), format!("example.org/m/{id}?x")] {
            prop_assert_eq!(Invitation::read(&typed).map(|it| it.id), Some(id));
        }
        if let Some(read) = Invitation::read(&noise) {
            prop_assert_eq!(Invitation::read(&read.id.to_string()).map(|it| it.id), Some(read.id));
        }
    }
}
