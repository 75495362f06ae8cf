//! Finding a player.

use tapete_domain::matches::Status;
use tapete_protocol::{Member, MemberList, Problem};

use super::Moderation;
use crate::kernel::{Caller, PageRequest, newest_first};
use crate::players::{Arrival, Profile};

/// Each takes several reads.
const USUAL_PAGE: usize = 20;
const LONGEST_PAGE: usize = 50;
const MATCHES_SHOWN: usize = 20;

impl Moderation {
    /// Those whose name, login or id holds the text.
    pub async fn members(
        &self,
        caller: &Caller,
        text: &str,
        page: PageRequest,
    ) -> Result<MemberList, Problem> {
        self.check_role(caller).await?;
        let (limit, after) = (page.limit(USUAL_PAGE, LONGEST_PAGE)?, page.after_time()?);
        let found = self.players.profiles_known_by(text).await?.into_iter();
        let (profiles, next) = newest_first(found, |it| (it.created_at, it.player.id), after, limit);
        let (moderators, online) = (self.players.moderators().await?, self.matches.players_online());
        let mut items = Vec::new();
        for Profile { player, keys, banned, created_at } in profiles {
            let (id, mut matches) = (player.id, Vec::new());
            for status in [Status::Playing, Status::Waiting] {
                matches.extend(self.matches.matches_of(id, status, None).await?);
            }
            matches.retain(|summary| summary.challenged().all(|it| it != id));
            matches.truncate(MATCHES_SHOWN);
            let arrival = self.kernel.documents.get::<Arrival>(id).await?;
            items.push(Member {
                login: keys.map(|keys| keys.login),
                moderator: moderators.contains(&id),
                last_seen_at: self.players.last_seen(id).await?.unwrap_or(created_at),
                online: online.contains(&id),
                invitation: arrival.as_ref().map(|it| it.code),
                invited_by: self.named(arrival.and_then(|it| it.invited_by)).await?,
                matches: self.matches.with_names(matches).await?,
                player,
                banned,
                created_at,
            });
        }
        Ok(MemberList { items, next })
    }
}
