//! Other players, and the challenges between them.

use std::time::{Duration, Instant};

use tapete_domain::matches::MatchView;
use tapete_domain::{MatchId, Name, PlayerId};
use tapete_protocol::Player;

use super::live::Page;
use super::{Menus, labels};
use crate::paint::Line;
use crate::people::Challenge;
use crate::plan::Company;
use crate::session::{Flow, Stop};
use crate::words::say;

const REFRESH: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Person(PlayerId),
    Listed,
}

impl Menus<'_, '_> {
    pub(super) fn who_is_here(&mut self) -> Flow<()> {
        let (words, mut selected) = (self.words(), None);
        loop {
            let (mut people, mut asked_at) = (self.session.people()?, Instant::now());
            let row = self.select_live(selected, |menus, _| {
                if asked_at.elapsed() > REFRESH {
                    (people, asked_at) = (menus.session.people()?, Instant::now());
                }
                let names = words.player_names(&Vec::from_iter(&people.items), Name::USUAL_CHARS);
                let rows = names.into_iter().zip(&people.items).map(|(name, it)| (name, Row::Person(it.id)));
                let listed =
                    format!("{}: {}", say!(words, "people-listed"), labels::switch(&words, people.listed));
                Ok(Page {
                    question: say!(words, "people-here"),
                    remark: Some(say!(
                        words,
                        if people.items.is_empty() { "people-nobody" } else { "people-help" }
                    )),
                    options: rows.chain([(listed, Row::Listed)]).collect(),
                    help: say!(words, "terminal-help-select"),
                })
            })?;
            selected = Some(row);
            match people.items.iter().find(|it| Row::Person(it.id) == row) {
                Some(player) => {
                    let met = self.person(player);
                    if self.recover(met)?.is_some() {
                        return Ok(());
                    }
                }
                None => drop(self.session.set_listed(!people.listed)?),
            }
        }
    }

    pub(super) fn choose_person(&mut self, question: &str, players: &[Player]) -> Flow<()> {
        let names = self.words().player_names(&Vec::from_iter(players), Name::USUAL_CHARS);
        self.branch(question, names.into_iter().zip(players).collect(), Self::person)
    }

    /// It comes to an end only through a challenge.
    pub(super) fn person(&mut self, player: &Player) -> Flow<()> {
        let words = self.words();
        let name = words.player_name(player, Name::USUAL_CHARS);
        let is_muted = self.session.muted()?.iter().any(|it| it.id == player.id);
        let acts = ["challenge", if is_muted { "terminal-unmute" } else { "terminal-mute" }, "report"];
        let told = match self.select(&name, acts.map(|id| (say!(words, id), id)).into(), 0)? {
            "challenge" => {
                return self.choose_game(2, |menus, game| menus.fill_in(game, Company::Rival(player.id)));
            }
            "report" => {
                self.introduce(&[say!(words, "report-help")]);
                let text =
                    self.text(&say!(words, "report-text"), "", "", |typed| Some(typed.trim().to_owned()))?;
                self.session.report(player.id, &text)?;
                "report-sent"
            }
            _ => {
                self.session.set_muted(player.id, !is_muted)?;
                if is_muted { "terminal-unmuted" } else { "terminal-muted" }
            }
        };
        self.notice = Some(say!(words, told, name = name));
        Err(Stop::Back)
    }

    /// Whether to go on to the match, which is so unless it is a challenge that the player declines.
    pub(super) fn answer_challenge(&mut self, id: MatchId) -> Flow<bool> {
        let Ok(view) = self.session.client.wait(self.session.client.look_at(id)) else { return Ok(true) };
        let Some(challenge) = Challenge::in_view(&view, self.session.player) else { return Ok(true) };
        let (words, MatchView { best_of, turn_seconds, .. }) = (self.words(), &view);
        self.session.learn_words([challenge.game]);
        let forfeits = view.forfeit_on_timeout.then(|| say!(words, "new-forfeit"));
        let terms = [labels::rounds(&words, *best_of), labels::clock(&words, Some(*turn_seconds))];
        self.preface = vec![Line::dotted(terms.into_iter().chain(forfeits))];
        let answers =
            ["rematch-accept", "rematch-decline", "challenge-block"].map(|id| (say!(words, id), id));
        match self.select(&challenge.text(&words), answers.into(), 0)? {
            "rematch-accept" => return Ok(true),
            "challenge-block" => drop(self.session.set_muted(view.creator_id, true)?),
            _ => {}
        }
        self.session.decline(id)?;
        Ok(false)
    }
}
