//! The door: invitations, and who came in with which.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::{Invalid, InvitationCode, PlayerId, Timestamp};
use tapete_protocol::{Access, Problem, ProblemCode};

use super::Players;
use crate::kernel::{Caller, Collection, Document, Filter, StoreResult};

const USES: RangeInclusive<u32> = 1..=10_000;
const LIFE_IN_SECONDS: RangeInclusive<u64> = 1..=365 * 86_400;
const USUAL_LIFE: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredInvitation {
    pub code: InvitationCode,
    /// None is the operator.
    pub created_by: Option<PlayerId>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    pub uses: u32,
    pub used: u32,
}

impl Document for StoredInvitation {
    const COLLECTION: &Collection = &Collection::of::<Self>("invitations", &["code"])
        .erased_with(&["created_by"])
        .expiring("expires_at", Duration::ZERO);
}

impl StoredInvitation {
    pub(crate) fn admits_at(&self, now: Timestamp) -> bool {
        self.used < self.uses && now < self.expires_at
    }
}

/// It outlasts the invitation.
#[derive(Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub player_id: PlayerId,
    pub code: InvitationCode,
    pub invited_by: Option<PlayerId>,
}

impl Document for Arrival {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("arrivals", &["player_id"]).erased_with(&["player_id"]);
}

impl Players {
    /// Refuses whoever has no token, where the server is closed.
    pub fn check_door(&self, caller: &Caller) -> Result<(), Problem> {
        if self.kernel.config.access == Access::Open || caller.player_id().is_some() {
            return Ok(());
        }
        let detail = "this server is by invitation, and shows nothing without a player's token";
        Err(ProblemCode::Unauthorized.because(detail))
    }

    /// One use and a week, unless told otherwise. It is not stored yet.
    pub(crate) fn draft_invitation(
        &self,
        created_by: Option<PlayerId>,
        uses: Option<u32>,
        life: Option<Duration>,
    ) -> Result<StoredInvitation, Invalid> {
        let (uses, life, created_at) =
            (uses.unwrap_or(1), life.unwrap_or(USUAL_LIFE), self.kernel.clock.now());
        Invalid::unless_within("the number of uses", uses, USES)?;
        Invalid::unless_within("an invitation's life in seconds", life.as_secs(), LIFE_IN_SECONDS)?;
        let code = InvitationCode::from_random(self.kernel.entropy.short_secret());
        Ok(StoredInvitation { code, created_by, created_at, expires_at: created_at + life, uses, used: 0 })
    }

    /// Takes one of its uses. An open server lets anyone in, and only notes a code that is good.
    pub(super) async fn let_in(
        &self,
        caller: &Caller,
        typed: Option<&str>,
    ) -> Result<Option<StoredInvitation>, Problem> {
        let is_open = self.kernel.config.access == Access::Open;
        let Some(typed) = typed else {
            let needed =
                ProblemCode::Forbidden.because("this server is by invitation; send its code as `invitation`");
            return if is_open { Ok(None) } else { Err(needed.for_reason("invitation_needed")) };
        };
        match self.try_code(caller, self.use_invitation(typed)).await? {
            None if !is_open => Err(ProblemCode::Forbidden
                .because("that invitation is unknown, used up, expired or revoked")
                .for_reason("bad_invitation")),
            taken => Ok(taken),
        }
    }

    async fn use_invitation(&self, typed: &str) -> StoreResult<Option<StoredInvitation>> {
        let Ok(code) = typed.parse::<InvitationCode>() else { return Ok(None) };
        // A class comes in all at once, and each would otherwise lose the race to all before them.
        let (_turn, now) = (self.doorway.lock().await, self.kernel.clock.now());
        let use_once = |it: &StoredInvitation| {
            it.admits_at(now).then(|| StoredInvitation { used: it.used + 1, ..it.clone() })
        };
        self.kernel.documents.change(code, use_once).await
    }

    /// Looks a code up, unless its sender has tried too many wrong ones.
    pub(super) async fn try_code<T>(
        &self,
        caller: &Caller,
        look_up: impl Future<Output = StoreResult<Option<T>>>,
    ) -> Result<Option<T>, Problem> {
        self.wrong_codes.check_failures(&caller.address).map_err(|it| it.for_reason("too_many_codes"))?;
        let found = look_up.await?;
        if found.is_none() {
            self.wrong_codes.charge(caller.address, 1);
        }
        Ok(found)
    }

    /// Those with which a banned player could come back: the one that let them in, and any that they made.
    pub(super) async fn revoke_invitations_known_to(&self, player: PlayerId) -> StoreResult<()> {
        let documents = &self.kernel.documents;
        if let Some(arrival) = documents.get::<Arrival>(player).await? {
            documents.delete::<StoredInvitation>(Filter::key(arrival.code)).await?;
        }
        documents.delete::<StoredInvitation>(Filter::is("created_by", player)).await.map(drop)
    }
}
