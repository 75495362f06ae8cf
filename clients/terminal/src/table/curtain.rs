//! Several people at one device. A secret is on screen only between its owner lifting the curtain and that
//! turn's end.

use tapete_domain::Seat;

use super::Sitting;
use crate::games::Context;

#[derive(Default)]
pub(super) struct Curtain {
    lifted_for: Option<Seat>,
    /// Who has asked to see their game, and the line that they played with that.
    asked_by: Option<(Seat, Option<String>)>,
    /// Whether the server knows that nobody has the device, so that no clock runs behind the curtain.
    is_put_down: bool,
}

impl Sitting {
    pub(super) fn has_curtain(&self) -> bool {
        let is_dealt = self.context.current.table.is_some() && !self.is_round_over();
        is_dealt && self.shares_device() && self.screen.has_secrets(&self.context)
    }

    pub(crate) fn is_curtained(&self) -> bool {
        self.has_curtain() && !self.shows_secrets()
    }

    pub(crate) fn shows_secrets(&self) -> bool {
        let current = &self.context.current;
        let has_turn = |seat| current.you == Some(seat) && current.device == Some(seat);
        self.curtain.lifted_for.is_some_and(has_turn) && self.context.is_my_turn()
    }

    /// It rises once the server has started the seat's clock.
    pub(super) fn lift_curtain(&mut self, then: Option<String>) {
        self.curtain.asked_by = self.context.current.you.map(|you| (you, then));
        self.mind_device();
    }

    /// For each new view.
    pub(super) fn check_curtain(&mut self, is_new_round: bool) {
        if self.curtain.lifted_for.is_some() && (is_new_round || !self.shows_secrets()) {
            self.drop_curtain();
            self.curtain.is_put_down = self.context.current.device.is_none();
        }
    }

    /// A hint, a refusal or half a move would tell of the hand.
    fn drop_curtain(&mut self) {
        (self.curtain.lifted_for, self.hinted, self.notice) = (None, None, None);
        if !self.is_talking() {
            self.context.typed.clear();
        }
        self.reselect();
    }

    /// The curtain falls before the mover has seen what the move did, which only that seat's view may say.
    pub(super) fn tell_parting(&mut self, mover: Seat) {
        let (client, id) = self.line_to_match();
        self.errand(async move { Ok(client.look_from(id, mover).await.ok()) }, |table, own| {
            let own = own.filter(|own| own.prompt.is_none() && own.round == table.context.current.round);
            let own = own.map(|own| Context::new(table.context.words.clone(), own));
            if let Some(parting) =
                own.and_then(|own| table.screen.parting(&own)).filter(|_| table.is_curtained())
            {
                table.inform(parting);
            }
        });
    }

    pub(super) fn mind_device(&mut self) {
        // No news of the turn's end can come.
        if self.shows_secrets() && !self.has_link() && self.context.remaining_ms() == Some(0) {
            self.drop_curtain();
        }
        if self.is_asking() {
            return;
        }
        let asked_by = self.curtain.asked_by.take();
        if !self.is_curtained() || asked_by.is_none() && self.curtain.is_put_down {
            return;
        }
        self.curtain.is_put_down = true;
        let ((client, id), round) = (self.line_to_match(), self.context.current.round);
        let seat = asked_by.as_ref().map(|asked| asked.0);
        self.ask(async move { client.pass_device(id, seat).await }, move |table, view| {
            table.show(view);
            let Some((seat, line)) = asked_by else { return };
            table.curtain.lifted_for = Some(seat);
            table.check_curtain(table.context.current.round != round);
            table.reselect();
            if let Some(line) = line.filter(|_| table.shows_secrets()) {
                table.enter(&line);
            }
        });
    }
}
