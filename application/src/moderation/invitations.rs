//! Making and listing invitations.

use std::time::Duration;

use futures_util::FutureExt;
use tapete_protocol::{Invitation, InvitationList, ModerationAct, Problem};

use super::{LONGEST_PAGE, Moderation, USUAL_PAGE};
use crate::kernel::{Admitted, Caller, Command, Filter, Label, PageRequest, Sender, newest_first};
use crate::players::StoredInvitation;

pub struct Invite {
    pub uses: Option<u32>,
    pub life: Option<Duration>,
}

impl Command for Invite {
    type Room = Moderation;
    type Reply = Invitation;

    fn label(&self) -> Label {
        Label { name: "invite", sender: Sender::Anyone }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Moderation>) -> Result<Invitation, Problem> {
        let moderator = room.check_role(&caller).await?;
        let invitation = room.players.draft_invitation(moderator, self.uses, self.life)?;
        let mut entry = room.entry(moderator, ModerationAct::Invite);
        entry.invitation = Some(invitation.code);
        room.logged(&entry, async { Ok(room.kernel.documents.put(&invitation).await?) }.boxed()).await?;
        room.with_maker(invitation).await
    }
}

impl Moderation {
    async fn with_maker(&self, stored: StoredInvitation) -> Result<Invitation, Problem> {
        let StoredInvitation { code, created_by, created_at, expires_at, uses, used } = stored;
        Ok(Invitation { code, created_by: self.named(created_by).await?, created_at, expires_at, uses, used })
    }

    pub async fn invitations(&self, caller: &Caller, page: PageRequest) -> Result<InvitationList, Problem> {
        self.check_role(caller).await?;
        let (limit, after) = (page.limit(USUAL_PAGE, LONGEST_PAGE)?, page.after_time()?);
        let (mut all, mut items) =
            (self.kernel.documents.find::<StoredInvitation>(Filter::All).await?, Vec::new());
        all.retain(|it| it.admits_at(self.kernel.clock.now()));
        all.sort_by_key(|it| (it.created_at, it.code));
        let (stored, next) = newest_first(all.into_iter(), |it| (it.created_at, it.code), after, limit);
        for invitation in stored {
            items.push(self.with_maker(invitation).await?);
        }
        Ok(InvitationList { items, next })
    }
}
