//! What is done to players by the operator, from a process beside the servers, or for a moderator.

use tapete_domain::PlayerId;
use tapete_protocol::{Login, Password, Player, Problem, ProblemCode};

use super::attempts::Source;
use super::ports::{Keys, KeysSaved, Profile};
use super::{Players, StandingChanged, TokensRevoked};
use crate::kernel::{Admitted, Command, Label, Sender, StoreResult};

const PLAYERS_IN_A_QUERY: usize = 1_000;

impl Players {
    /// By id, or else by login.
    pub async fn profile_known_as(&self, who: &str) -> StoreResult<Option<Profile>> {
        if let Ok(id) = who.parse()
            && let Some(profile) = self.store.profile(id).await?
        {
            return Ok(Some(profile));
        }
        match who.parse() {
            Ok(login) => self.store.profile_with_login(&login).await,
            Err(_) => Ok(None),
        }
    }

    /// Those whose name, login or id holds the text, in any letter case. Oldest first.
    pub async fn profiles_known_by(&self, text: &str) -> StoreResult<Vec<Profile>> {
        let text = text.trim().to_lowercase();
        let is_wanted = |Profile { player, keys, .. }: &Profile| {
            let login = keys.as_ref().map_or("", |keys| keys.login.as_str());
            [&player.id.to_string(), &player.name.as_str().to_lowercase(), login]
                .iter()
                .any(|it| it.contains(&text))
        };
        let (mut found, mut after) = (Vec::new(), None);
        loop {
            let page = self.store.profiles_after(after, PLAYERS_IN_A_QUERY).await?;
            let Some(last) = page.last() else { break };
            after = Some(last.player.id);
            found.extend(page.into_iter().filter(&is_wanted));
        }
        found.sort_by_key(|profile| profile.created_at);
        Ok(found)
    }
}

/// Sending it again does no harm, and reaches a server that missed it.
pub struct SetBanned {
    pub player: PlayerId,
    pub banned: bool,
}

impl Command for SetBanned {
    type Room = Players;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: if self.banned { "ban" } else { "unban" }, sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Players>) -> Result<(), Problem> {
        if self.banned {
            room.revoke_invitations_known_to(self.player).await?;
        }
        room.store.set_banned(self.player, self.banned).await?;
        Ok(room.kernel.signal(StandingChanged { player: self.player }).await?)
    }
}

/// The player, with the name that they are to have.
pub struct SetName(pub Player);

impl Command for SetName {
    type Room = Players;
    type Reply = Player;

    fn label(&self) -> Label {
        Label { name: "set_name", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Players>) -> Result<Player, Problem> {
        room.rename(self.0).await
    }
}

/// Gives the player this login and a random password. Whoever had the old one may have made named tokens,
/// so every token is revoked.
pub struct ResetPassword {
    pub profile: Profile,
    pub login: Login,
}

impl Command for ResetPassword {
    type Room = Players;
    type Reply = Password;

    fn label(&self) -> Label {
        Label { name: "reset_password", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Players>) -> Result<Password, Problem> {
        let (Self { profile, login }, password) = (self, easy_to_copy(room.kernel.entropy.secret()));
        let hash = room.hashing.hash(Source::Address(None), password.clone()).await?;
        let (player, keys) = (profile.player.id, Keys { login, password: hash });
        match room.store.save_keys(player, &keys, profile.keys.as_ref().map(|old| &old.password)).await? {
            KeysSaved::Yes => {}
            KeysSaved::LoginTaken => {
                return Err(ProblemCode::LoginTaken
                    .because(format!("someone else has the login {}", keys.login))
                    .for_reason("login_taken"));
            }
            KeysSaved::Outdated => {
                return Err(ProblemCode::WrongStatus.because("the player changed meanwhile; try again"));
            }
        }
        let tokens: Vec<_> = room.store.tokens(player).await?.iter().map(|token| token.hash).collect();
        room.store.remove_tokens(&tokens).await?;
        room.kernel.signal(TokensRevoked { player }).await?;
        Ok(password)
    }
}

/// Three groups of four, with 60 random bits and no 0, 1, l or o.
fn easy_to_copy(random: [u8; 32]) -> Password {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let letter = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
    let groups: Vec<String> =
        random.chunks(4).take(3).map(|group| group.iter().map(letter).collect()).collect();
    Password::new(groups.join("-"))
}
