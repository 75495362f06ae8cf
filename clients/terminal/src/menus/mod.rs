//! The menus around a match. Esc goes one step back.

mod account;
mod ask;
mod banks;
mod daily;
mod door;
mod form;
mod home;
mod join;
mod live;
mod lobby;
mod new_match;
mod options;
mod people;
mod records;
mod settings;
mod tournament_form;
mod tournaments;
mod upload;

use std::rc::Rc;

use tapete_domain::matches::MatchView;
use tapete_domain::{MatchId, TransferCode};

use crate::paint::{Line, Stage};
use crate::session::{Flow, Session, Stop};
use crate::tournaments::Place;
use crate::words::Words;
use crate::{labels, table};

pub(crate) fn run(
    session: &mut Session,
    invitation: Option<MatchId>,
    transfer: Option<TransferCode>,
    notice: Option<String>,
) -> Flow<()> {
    // A code that leads nowhere is said on the way out, before anything is asked.
    if let Some(id) = invitation {
        session.check_code(id)?;
    }
    let _stage = Stage::enter()?;
    let mut menus = Menus { session, notice, preface: Vec::new() };
    if let Some(code) = transfer {
        let moved = menus.move_here(code);
        menus.recover(moved)?;
    }
    let is_named = menus.session.profile.settings.name.is_some();
    menus.sign_in()?;
    menus.session.pause_what_was_cut_off()?;
    let opening = match invitation {
        Some(id) if is_named => menus.enter(id),
        // They have just been asked their name.
        Some(id) => menus.session.go_to(id).map_err(Into::into).and_then(|place| menus.arrive(place)),
        None => menus.resume(),
    };
    menus.recover(opening)?;
    menus.home()
}

struct Menus<'a, 'host> {
    session: &'a mut Session<'host>,
    /// What went wrong, for the next page.
    notice: Option<String>,
    /// What the next page shows above its question.
    preface: Vec<Line>,
}

type Step<'a, 'host> = fn(&mut Menus<'a, 'host>) -> Flow<()>;

impl Menus<'_, '_> {
    fn words(&self) -> Rc<Words> {
        self.session.words.clone()
    }

    fn take_notice(&mut self) -> Option<String> {
        let parts: Vec<String> = self.notice.take().into_iter().chain(self.session.take_remarks()).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    fn enter(&mut self, id: MatchId) -> Flow<()> {
        if !self.answer_challenge(id)? {
            return Ok(());
        }
        self.name_pupil(id)?;
        let place = self.session.go_to(id)?;
        self.arrive(place)
    }

    fn arrive(&mut self, place: Place) -> Flow<()> {
        match place {
            Place::Table(view) => self.play(*view),
            Place::Hall(mut hall) => self.attend(&mut hall),
        }
    }

    /// However a stay at a table ends, the questions that led to it are not asked again.
    fn play(&mut self, view: MatchView) -> Flow<()> {
        let played = table::play(self.session, view);
        self.recover(played).map(drop)
    }

    /// None if the step was backed out of or failed, so that the question before it can be asked again.
    fn recover<T>(&mut self, step: Flow<T>) -> Flow<Option<T>> {
        match step {
            Ok(done) => return Ok(Some(done)),
            Err(Stop::Back) => {}
            Err(Stop::Failed(failure)) => {
                self.notice = Some(failure.explain(&self.session.words, None));
                if failure.calls_for_sign_in() && self.session.player.is_some() {
                    let again = self.sign_in_again();
                    self.recover(again)?;
                }
            }
            Err(stop) => return Err(stop),
        }
        Ok(None)
    }

    /// Asks, and goes on with the answer. Backing out of what follows returns to the question.
    fn branch<T: Clone>(
        &mut self,
        question: &str,
        options: Vec<(String, T)>,
        mut then: impl FnMut(&mut Self, T) -> Flow<()>,
    ) -> Flow<()> {
        let numbered: Vec<_> =
            options.into_iter().enumerate().map(|(index, (label, value))| (label, (index, value))).collect();
        let mut cursor = 0;
        loop {
            let (index, value) = self.select(question, numbered.clone(), cursor)?;
            cursor = index;
            let done = then(self, value);
            if self.recover(done)?.is_some() {
                return Ok(());
            }
        }
    }
}
