//! One person, connected to one server.

use std::io::Write;
use std::rc::Rc;

use anyhow::anyhow;
use tapete_domain::games::GameInfo;
use tapete_domain::matches::{MatchView, Status};
use tapete_domain::{InvitationCode, MatchId, PlayerId, TournamentId};
use tapete_protocol::{ProblemCode, ServerInfo};
use tokio::runtime::Handle;
use tokio::sync::watch;

use crate::address::{Invitation, is_https};
use crate::client::{Answer, Client, Failure};
use crate::departure::{Departure, Kept};
use crate::keyring::{Credential, Issuer};
use crate::lookout::Lookout;
use crate::paint::Look;
use crate::plan::Plan;
use crate::profile::Profile;
use crate::words::{Words, say};
use crate::{Host, Launch};

/// Why a step did not finish.
pub(crate) enum Stop {
    /// Esc.
    Back,
    /// Ctrl-C.
    Interrupted,
    /// Worth telling, before going on.
    Failed(Failure),
    Fatal(anyhow::Error),
}

pub(crate) type Flow<T> = Result<T, Stop>;

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Fatal(error.into())
    }
}

pub(crate) struct Session<'a> {
    pub(crate) profile: Profile,
    pub(crate) words: Rc<Words>,
    pub(crate) client: Client,
    pub(crate) host: &'a mut dyn Host,
    /// The address of the server that this process runs, if it runs one.
    private_url: Option<String>,
    /// Whether the server is whichever this computer has, rather than one that was named.
    pub(crate) is_at_home: bool,
    /// The server, as it was when last asked.
    pub(crate) issuer: Issuer,
    /// The one in use, or whose refusal the player has to deal with.
    pub(crate) credential: Option<Credential>,
    /// What the player has yet to be told of who and where they are.
    pub(crate) remarks: Vec<String>,
    /// For the next guest that is made at this server.
    pub(crate) invitation: Option<InvitationCode>,
    /// None until signed in.
    pub(crate) player: Option<PlayerId>,
    /// A match that was left unfinished, to be named on the way out.
    pub(crate) kept: Option<Kept>,
    /// The same for a tournament.
    pub(crate) kept_tournament: Option<TournamentId>,
    /// How to go from the table, should a signal come.
    pub(crate) departure: watch::Sender<Option<Departure>>,
    /// Whether the last request for a quick match let the rival be a program.
    pub(crate) meets_programs: bool,
    /// None at a table.
    pub(crate) lookout: Option<Lookout>,
    forces_ascii: bool,
}

impl<'a> Session<'a> {
    /// Not yet connected.
    pub(crate) fn new(launch: &Launch, host: &'a mut dyn Host, runtime: Handle) -> anyhow::Result<Self> {
        let profile = Profile::open(&launch.profile)?;
        let words = Rc::new(Words::new(profile.settings.language()));
        let client = Client::new("http://localhost", runtime)
            .map_err(|failure| anyhow!(failure.explain(&words, None)))?;
        Ok(Self {
            profile,
            words,
            client,
            host,
            private_url: None,
            is_at_home: false,
            issuer: Issuer::default(),
            credential: None,
            remarks: Vec::new(),
            invitation: None,
            player: None,
            kept: None,
            kept_tournament: None,
            departure: watch::Sender::new(None),
            meets_programs: false,
            lookout: None,
            forces_ascii: launch.ascii,
        })
    }

    pub(crate) fn look(&self) -> Look {
        Look {
            colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            ascii: self.forces_ascii || self.profile.settings.ascii,
            colour_blind: self.profile.settings.colour_blind,
        }
    }

    pub(crate) fn is_private(&self) -> bool {
        self.private_url.as_ref() == Some(&self.client.url)
    }

    /// Turns to that server, or else to this computer's, which is started if none answers.
    /// After a failure the former server is still the one in use.
    pub(crate) fn connect(&mut self, url: Option<&str>) -> Flow<()> {
        let local = || self.host.data_folder_url().into_iter().chain(self.host.configured_url());
        let found = match url {
            Some(url) => Some(self.reach_securely(url)?),
            None => local().find_map(|url| self.reach(&url).ok()),
        };
        match found {
            Some(found) => self.turn_to(found),
            None => self.serve(false)?,
        }
        self.is_at_home = url.is_none();
        Ok(())
    }

    /// Starts the private server, or starts it again.
    pub(crate) fn serve(&mut self, on_lan: bool) -> Flow<()> {
        self.lookout = None;
        let url = self.host.serve(on_lan)?;
        self.turn_to(self.reach(&url)?);
        self.private_url = Some(self.client.url.clone());
        Ok(())
    }

    /// Asks again where the server is and which store it has, since either may have changed.
    pub(crate) fn identify_server(&mut self) -> Flow<()> {
        let (client, store) = self.client.wait(self.client.locate())?;
        if client.url == self.client.url {
            self.client = client.bearing(self.client.token.as_deref());
            self.issuer = self.issuer_with(store);
        } else {
            self.note_upgrade(&self.client.url.clone(), &client.url)?;
            self.turn_to((client, store));
        }
        Ok(())
    }

    /// All in one paragraph.
    pub(crate) fn take_remarks(&mut self) -> Option<String> {
        let damaged = self.profile.keyring.take_set_aside();
        let damaged = damaged
            .map(|path| say!(self.words, "terminal-tokens-damaged", name = path.display().to_string()));
        let remarks: Vec<String> = damaged.into_iter().chain(self.remarks.drain(..)).collect();
        (!remarks.is_empty()).then(|| remarks.join(" "))
    }

    /// For when there is no page left to show them on.
    pub(crate) fn report_remarks(&mut self) {
        if let Some(remarks) = self.take_remarks() {
            _ = writeln!(std::io::stderr(), "{}", self.look().text(remarks));
        }
    }

    fn turn_to(&mut self, (client, store): (Client, Option<String>)) {
        (self.client, self.player, self.credential) = (client, None, None);
        (self.kept_tournament, self.invitation) = (None, None);
        self.words.scripts.forget();
        self.issuer = self.issuer_with(store);
    }

    fn issuer_with(&self, store: Option<String>) -> Issuer {
        let address = self.client.url.clone();
        let is_local = self.host.data_folder_url().is_some_and(|url| url.trim_end_matches('/') == address);
        Issuer { address, is_local, store }
    }

    fn reach(&self, url: &str) -> Answer<(Client, Option<String>)> {
        self.client.wait(Client::new(url, self.client.runtime.clone())?.locate())
    }

    /// An address that once led to https is not asked again, as anyone on the way could answer for it.
    fn reach_securely(&mut self, url: &str) -> Flow<(Client, Option<String>)> {
        if let Some(secure) = self.profile.keyring.read()?.upgrades.get(url) {
            let found = self.reach(secure);
            if found.is_err() {
                self.remarks.push(say!(
                    self.words,
                    "terminal-upgrade-stands",
                    old = url,
                    new = secure.as_str()
                ));
            }
            return Ok(found?);
        }
        let found = self.reach(url)?;
        self.note_upgrade(url, &found.0.url)?;
        Ok(found)
    }

    fn note_upgrade(&mut self, old: &str, new: &str) -> Flow<()> {
        if is_https(old) || !is_https(new) {
            return Ok(());
        }
        let left = self.profile.keyring.change(|keys| {
            keys.upgrades.insert(old.to_owned(), new.to_owned());
            keys.credentials.iter().find(|it| it.issuer.address == old).cloned()
        })?;
        self.remarks.push(say!(self.words, "terminal-upgraded", old = old, new = new));
        if let Some(left) = left {
            self.remarks.push(say!(self.words, "terminal-left-at-old", name = self.name_on(&left)));
        }
        if self.profile.settings.server.as_deref() == Some(old) {
            self.profile.settings.server = Some(new.to_owned());
            self.profile.save()?;
        }
        Ok(())
    }

    /// Connects to its server, and gives its code.
    pub(crate) fn follow_link(&mut self, invitation: Invitation) -> Flow<MatchId> {
        if self.turn_to_link(invitation.server)? {
            self.sign_in()?;
        }
        Ok(invitation.id)
    }

    pub(crate) fn games(&self) -> Answer<Vec<GameInfo>> {
        let games = self.client.wait(self.client.list("/games", "items"))?;
        self.words.scripts.note_titles(&games);
        Ok(games)
    }

    pub(crate) fn quick_match(&mut self, game: &GameInfo, programs: bool) -> Answer<MatchView> {
        self.meets_programs = programs;
        self.client.wait(self.client.quick_match(Plan::quick_setup(game, &self.words), programs))
    }

    /// Takes a seat if one is open, and otherwise watches. A host who chose not to play stays without one.
    pub(crate) fn join_or_watch(&mut self, id: MatchId) -> Answer<MatchView> {
        let view = self.client.wait(self.client.look_at(id))?;
        if !self.may_sit_at(&view) {
            let is_shut_out = view.is_class() && view.status == Status::Playing && !self.belongs_to(&view);
            self.remarks.extend(is_shut_out.then(|| say!(self.words, "refused-started")));
            return Ok(view);
        }
        match self.client.wait(self.client.join(id)) {
            Err(failure) if failure.is(ProblemCode::MatchFull) => {
                self.remarks.extend(view.is_class().then(|| failure.explain(&self.words, None)));
                Ok(view)
            }
            joined => joined,
        }
    }

    /// A computer in a classroom has had many pupils, so a quiz asks who this one is.
    pub(crate) fn would_be_pupil_at(&self, id: MatchId) -> bool {
        self.client.wait(self.client.look_at(id)).is_ok_and(|view| view.is_class() && self.may_sit_at(&view))
    }

    fn may_sit_at(&self, view: &MatchView) -> bool {
        let is_open = view.status == Status::Waiting || view.status == Status::Playing && view.late_joins;
        is_open && !self.belongs_to(view)
    }

    fn belongs_to(&self, view: &MatchView) -> bool {
        let mut people = view.seats.iter().filter_map(|seat| seat.player_id).chain([view.creator_id]);
        view.you_were_removed || people.any(|player| Some(player) == self.player)
    }

    /// Where other people can reach the server, if it says.
    pub(crate) fn public_url(&self) -> Option<String> {
        self.client.wait(self.client.bearing(None).get::<ServerInfo>("/server")).ok()?.public_url
    }
}
