//! `tapete players`: the operator's way to accounts, invitations and moderators. It works on the store, beside any running server.

use std::time::Duration;

use anyhow::Context;
use tapete_application::OperatorRooms;
use tapete_application::kernel::limits::Amount;
use tapete_application::kernel::{Caller, Room};
use tapete_application::moderation::{Invite, Order, ResetMember};
use tapete_application::ports::Profile;
use tapete_domain::{InvitationCode, PlayerId};
use tapete_infrastructure::DataFolder;
use tapete_protocol::{Access, Login};

use crate::settings::{Settings, StoreChoice, StoreFlags};
use crate::{print, server, store};

#[derive(clap::Args)]
pub(crate) struct Players {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    store: StoreFlags,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the players, oldest first
    List(List),
    /// Disconnect a player, take them out of their matches and hide their name
    Ban(Who),
    /// Let a banned player back in, with their name and records
    Unban(Who),
    /// Print a new password for a player, and revoke all their tokens
    ResetPassword {
        #[command(flatten)]
        who: Who,
        /// Give them this login too; a guest needs one
        #[arg(long)]
        login: Option<Login>,
    },
    /// Print an invitation's code, its link and its QR code
    Invite {
        /// How many may come in with it [default: 1]
        #[arg(long, value_name = "N")]
        uses: Option<u32>,
        /// How long it lasts, such as 12h or 30d [default: 7d]
        #[arg(long, value_name = "TIME", value_parser = time)]
        expires: Option<Duration>,
    },
    /// Revoke an invitation; those who came in with it stay
    Revoke { code: InvitationCode },
    /// Make a player a moderator
    Promote(Who),
    /// Make a moderator a player like any other
    Demote(Who),
}

fn time(typed: &str) -> Result<Duration, String> {
    Duration::read(typed).ok_or_else(|| format!("it must be {}", Duration::expected()))
}

#[derive(clap::Args)]
struct List {
    /// Only those whose name, login or id holds this, in any letter case
    text: Option<String>,
    /// Only the banned
    #[arg(long)]
    banned: bool,
}

#[derive(clap::Args)]
struct Who {
    /// An id or a login, as `list` shows them
    player: String,
}

impl Players {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let settings = self.store.settings()?;
        // The first invitation may come before the first start.
        let is_first = matches!(self.task, Task::Invite { .. }) && settings.app.access == Access::Invitation;
        let store =
            if is_first { store::open_or_create(&settings).await? } else { store::open(&settings).await? };
        let rooms = &store::operator_rooms(store, &settings).await?;
        let report = match self.task {
            Task::List(list) => listing(&list.find(rooms).await?, &rooms.players.moderators().await?),
            Task::Ban(who) => who.undergo(rooms, |id| Order::SetBanned(id, true), "Banned").await?,
            Task::Unban(who) => who.undergo(rooms, |id| Order::SetBanned(id, false), "Unbanned").await?,
            Task::Promote(who) => who.undergo(rooms, |id| Order::SetModerator(id, true), "Promoted").await?,
            Task::Demote(who) => who.undergo(rooms, |id| Order::SetModerator(id, false), "Demoted").await?,
            Task::ResetPassword { who, login } => {
                reset_password(rooms, who.find(rooms).await?, login).await?
            }
            Task::Invite { uses, expires: life } => invite(rooms, Invite { uses, life }, &settings).await?,
            Task::Revoke { code } => {
                rooms.moderation.dispatch(&Caller::SERVER, Order::RevokeInvitation(code)).await?;
                format!("Revoked {code}.\n")
            }
        };
        Ok(print(&report)?)
    }
}

impl Who {
    async fn find(&self, rooms: &OperatorRooms) -> anyhow::Result<Profile> {
        rooms.players.profile_known_as(&self.player).await?.with_context(|| {
            format!("no player has the id or login {:?}; `tapete players list NAME` finds one", self.player)
        })
    }

    async fn undergo(
        &self,
        rooms: &OperatorRooms,
        order: fn(PlayerId) -> Order,
        done: &str,
    ) -> anyhow::Result<String> {
        let player = self.find(rooms).await?.player;
        rooms.moderation.dispatch(&Caller::SERVER, order(player.id)).await?;
        Ok(format!("{done} {} ({}).\n", player.id, player.name))
    }
}

impl List {
    async fn find(&self, rooms: &OperatorRooms) -> anyhow::Result<Vec<Profile>> {
        let found = rooms.players.profiles_known_by(self.text.as_deref().unwrap_or_default()).await?;
        Ok(found.into_iter().filter(|it| it.banned || !self.banned).collect())
    }
}

fn login_of(profile: &Profile) -> &str {
    profile.keys.as_ref().map_or("", |keys| keys.login.as_str())
}

fn listing(profiles: &[Profile], moderators: &[PlayerId]) -> String {
    let standings = if moderators.is_empty() { "STANDING" } else { "moderator" }.len();
    if profiles.is_empty() {
        return "No player was found.\n".into();
    }
    let width = profiles.iter().map(|it| login_of(it).len()).fold("LOGIN".len(), usize::max);
    let row = |id: &str, kind: &str, standing: &str, login: &str, name: &str| {
        format!("{id:13}  {kind:7}  {standing:standings$}  {login:width$}  {name}\n")
    };
    let rows = profiles.iter().map(|it| {
        let (kind, login) = match login_of(it) {
            "" => ("guest", "-"),
            login => ("account", login),
        };
        let kind = if it.player.program { "program" } else { kind };
        let standing = if moderators.contains(&it.player.id) { "moderator" } else { "active" };
        let standing = if it.banned { "banned" } else { standing };
        row(&it.player.id.to_string(), kind, standing, login, it.player.name.as_str())
    });
    [row("ID", "KIND", "STANDING", "LOGIN", "NAME")].into_iter().chain(rows).collect()
}

async fn invite(rooms: &OperatorRooms, terms: Invite, settings: &Settings) -> anyhow::Result<String> {
    let invitation = rooms.moderation.dispatch(&Caller::SERVER, terms).await?;
    let announced =
        (settings.store == StoreChoice::Sqlite).then(|| DataFolder::announced_url(&settings.data_dir));
    let (code, url) = (invitation.code, server::shared_url(settings, announced.flatten().as_deref()));
    let (link, life) =
        (format!("{url}/join#{code}"), invitation.expires_at.since(invitation.created_at).text());
    let notes = [
        Some(format!("It lets {} in, within {life}.", invitation.uses)),
        url.starts_with("http://localhost")
            .then(|| "That link is for this computer; server.public_url gives the one for others.".into()),
        (settings.app.access == Access::Open).then(|| {
            "Anyone can come in without one, unless the server has server.access = invitation.".into()
        }),
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten()).join("\n");
    Ok(format!("{code}\n{link}\n{}\n{notes}\n", server::qr_code(&link)))
}

async fn reset_password(
    rooms: &OperatorRooms,
    profile: Profile,
    login: Option<Login>,
) -> anyhow::Result<String> {
    let (id, name) = (profile.player.id, profile.player.name);
    anyhow::ensure!(
        login.is_some() || profile.keys.is_some(),
        "{id} ({name}) is a guest; add --login LOGIN to make it an account"
    );
    let reset = rooms.moderation.dispatch(&Caller::SERVER, ResetMember { player: id, login }).await?;
    Ok(format!(
        "Every token of {id} ({name}) is revoked.\nLogin: {}\nPassword: {}\n",
        reset.login, reset.password
    ))
}
