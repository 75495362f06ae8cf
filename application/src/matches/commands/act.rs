use tapete_domain::games::Move;
use tapete_domain::matches::{self, Agreement, HostAction, MatchView, Onlooker, PromptId, SeatChange};
use tapete_domain::{MatchId, PlayerId, Seat};
use tapete_protocol::Problem;

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::Matches;

/// Something that a player does in a match. The reply is the match just after it.
pub struct Act {
    pub id: MatchId,
    pub action: Action,
}

pub enum Action {
    Join { entropy: Option<String> },
    Start,
    ChangeSeat { seat: Seat, change: SeatChange },
    Move { prompt: PromptId, chosen: Move },
    Leave,
    Withdraw,
    Return,
    Pause,
    Resume,
    Undo,
    Propose { to: Agreement },
    DropProposal,
    PassDevice { to: Option<Seat> },
    Host { action: HostAction, seen: Option<u32> },
}

/// A move by someone who is watching already, and so needs only the version in reply.
pub struct UnseenMove {
    pub id: MatchId,
    pub prompt: PromptId,
    pub chosen: Move,
}

impl Command for Act {
    type Room = Matches;
    type Reply = MatchView;

    fn label(&self) -> Label {
        let name = match self.action {
            Action::Join { .. } => "join",
            Action::Start => "start",
            Action::ChangeSeat { .. } => "change_seat",
            Action::Move { .. } => "move",
            Action::Leave => "leave",
            Action::Withdraw => "withdraw",
            Action::Return => "return",
            Action::Pause => "pause",
            Action::Resume => "resume",
            Action::Undo => "undo",
            Action::Propose { .. } => "propose",
            Action::DropProposal => "drop_proposal",
            Action::PassDevice { .. } => "pass_device",
            Action::Host { .. } => "host",
        };
        Label { name, sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matches>) -> Result<MatchView, Problem> {
        let sender = caller.player()?;
        let live = room.open(self.id).await?;
        match self.action {
            Action::Join { .. } => {
                room.kernel.storage.check(sender.id)?;
                live.lock().game.check_welcome(sender.program)?
            }
            // A player can always stop.
            Action::Leave
            | Action::Withdraw
            | Action::Pause
            | Action::Host { action: HostAction::End, .. } => {}
            _ => room.admit_move(&live.lock().game, sender.id)?,
        }
        let fills_seat =
            matches!(self.action, Action::Join { .. } | Action::Start | Action::ChangeSeat { .. });
        let command = self.action.by(sender.id);
        if fills_seat {
            // Boxed to keep the future of every move small.
            return Box::pin(room.fill_seat(&live, &command, sender, false)).await;
        }
        let onlooker = Onlooker { player: Some(sender.id), seat: None };
        room.execute(&live, &command, Some(sender), |loaded| room.view(loaded, onlooker)).await?
    }
}

impl Command for UnseenMove {
    type Room = Matches;
    type Reply = u32;

    fn label(&self) -> Label {
        Label { name: "move", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matches>) -> Result<u32, Problem> {
        let (Self { id, prompt, chosen }, sender) = (self, caller.player()?);
        let command = matches::Command::Move { player: sender.id, prompt, chosen };
        let live = room.open(id).await?;
        room.admit_move(&live.lock().game, sender.id)?;
        room.execute(&live, &command, Some(sender), |loaded| loaded.game.version()).await
    }
}

impl Action {
    fn by(self, player: PlayerId) -> matches::Command {
        match self {
            Self::Join { entropy } => matches::Command::Join { player, entropy },
            Self::ChangeSeat { seat, change } => matches::Command::ChangeSeat { player, seat, change },
            Self::Start => matches::Command::Start { player },
            Self::Move { prompt, chosen } => matches::Command::Move { player, prompt, chosen },
            Self::Leave => matches::Command::Leave { player },
            Self::Withdraw => matches::Command::Withdraw { player },
            Self::Return => matches::Command::Return { player },
            Self::Pause => matches::Command::Pause { player },
            Self::Resume => matches::Command::Resume { player },
            Self::Undo => matches::Command::Undo { player },
            Self::Propose { to } => matches::Command::Propose { player, to },
            Self::DropProposal => matches::Command::DropProposal { player },
            Self::PassDevice { to } => matches::Command::PassDevice { player, to },
            Self::Host { action, seen } => matches::Command::Host { player, action, seen },
        }
    }
}
