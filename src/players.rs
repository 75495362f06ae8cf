//! `tapete players`: the operator's way to accounts. It works on the store, beside any running server.

use anyhow::Context;
use tapete_application::OperatorRooms;
use tapete_application::kernel::{Caller, Room};
use tapete_application::players::{ResetPassword, SetBanned};
use tapete_application::ports::Profile;
use tapete_protocol::Login;

use crate::print;
use crate::settings::StoreFlags;
use crate::store;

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
        let rooms = &store::operator_rooms(store::open(&settings).await?, &settings).await?;
        let report = match self.task {
            Task::List(list) => listing(&list.find(rooms).await?),
            Task::Ban(who) => set_banned(rooms, who.find(rooms).await?, true).await?,
            Task::Unban(who) => set_banned(rooms, who.find(rooms).await?, false).await?,
            Task::ResetPassword { who, login } => {
                reset_password(rooms, who.find(rooms).await?, login).await?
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
}

impl List {
    async fn find(&self, rooms: &OperatorRooms) -> anyhow::Result<Vec<Profile>> {
        let text = self.text.as_deref().unwrap_or_default().to_lowercase();
        let is_wanted = |it: &Profile| {
            let known_as = [&it.player.id.to_string(), &it.player.name.as_str().to_lowercase(), login_of(it)];
            (it.banned || !self.banned) && known_as.iter().any(|known| known.contains(&text))
        };
        Ok(rooms.players.profiles_where(is_wanted).await?)
    }
}

fn login_of(profile: &Profile) -> &str {
    profile.keys.as_ref().map_or("", |keys| keys.login.as_str())
}

fn listing(profiles: &[Profile]) -> String {
    if profiles.is_empty() {
        return "No player was found.\n".into();
    }
    let width = profiles.iter().map(|it| login_of(it).len()).fold("LOGIN".len(), usize::max);
    let row = |id: &str, kind: &str, standing: &str, login: &str, name: &str| {
        format!("{id:13}  {kind:7}  {standing:8}  {login:width$}  {name}\n")
    };
    let rows = profiles.iter().map(|it| {
        let (kind, login) = match login_of(it) {
            "" => ("guest", "-"),
            login => ("account", login),
        };
        let kind = if it.player.program { "program" } else { kind };
        let standing = if it.banned { "banned" } else { "active" };
        row(&it.player.id.to_string(), kind, standing, login, it.player.name.as_str())
    });
    [row("ID", "KIND", "STANDING", "LOGIN", "NAME")].into_iter().chain(rows).collect()
}

async fn set_banned(
    rooms: &OperatorRooms,
    Profile { player, .. }: Profile,
    banned: bool,
) -> anyhow::Result<String> {
    rooms.players.dispatch(&Caller::SERVER, SetBanned { player: player.id, banned }).await?;
    Ok(format!("{} {} ({}).\n", if banned { "Banned" } else { "Unbanned" }, player.id, player.name))
}

async fn reset_password(
    rooms: &OperatorRooms,
    profile: Profile,
    login: Option<Login>,
) -> anyhow::Result<String> {
    let (id, name) = (profile.player.id, profile.player.name.clone());
    let login = login
        .or_else(|| profile.keys.as_ref().map(|keys| keys.login.clone()))
        .with_context(|| format!("{id} ({name}) is a guest; add --login LOGIN to make it an account"))?;
    let password =
        rooms.players.dispatch(&Caller::SERVER, ResetPassword { profile, login: login.clone() }).await?;
    Ok(format!("Every token of {id} ({name}) is revoked.\nLogin: {login}\nPassword: {}\n", password.expose()))
}
