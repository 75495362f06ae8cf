//! Real commits and summaries to store.

use serde_json::{Value, json};
use tapete_domain::matches::{Command, Commit, CommitId, Match, NewMatch, Surroundings};
use tapete_domain::{Content, MatchId, PlayerId, Seed, Timestamp};

pub(crate) fn player(number: u64) -> PlayerId {
    PlayerId::from_random(number)
}

pub(crate) fn id(number: u64) -> MatchId {
    MatchId::from_random(number)
}

#[derive(Clone)]
pub(crate) struct Sample {
    pub game: Match,
    pub log: Vec<Commit>,
}

fn world(content: &Content, time: i64) -> Surroundings<'_> {
    Surroundings::plain(Timestamp::from_unix_ms(time), CommitId::from_random(rand::random()), content)
}

impl Sample {
    /// Player 1 waits for two others at Crazy Eights, unless `changes` say otherwise.
    pub(crate) fn waiting(number: u64, created_at: i64, changes: Value) -> Self {
        let mut request = json!({"setup": {"game": "crazy_eights"}, "seats": [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]});
        request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let request: NewMatch = serde_json::from_value(request).unwrap();
        let first = request
            .first_commit(player(1), Seed::from_random([1; 32]), world(&Content::default(), created_at))
            .unwrap();
        Self { game: Match::open(id(number), &first).unwrap(), log: vec![first] }
    }

    pub(crate) fn joined_by(self, number: u64) -> Self {
        self.after(&Command::Join { player: player(number), entropy: None })
    }

    pub(crate) fn left_by(self, number: u64) -> Self {
        self.after(&Command::Leave { player: player(number) })
    }

    fn after(mut self, command: &Command) -> Self {
        let commit = self.game.decide(command, world(&Content::default(), 0)).unwrap().unwrap();
        self.game.apply(&commit).unwrap();
        self.log.push(commit);
        self
    }
}
