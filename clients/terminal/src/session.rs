//! One person, connected to one server.

use std::rc::Rc;

use anyhow::anyhow;
use tapete_domain::games::GameInfo;
use tapete_domain::matches::{MatchView, Status};
use tapete_domain::{MatchId, PlayerId};
use tapete_protocol::{ProblemCode, ServerInfo};
use tokio::runtime::Handle;
use tokio::sync::watch;

use crate::address::Invitation;
use crate::client::{Answer, Client, Failure};
use crate::departure::{Departure, Kept};
use crate::lookout::Lookout;
use crate::paint::Look;
use crate::plan::Plan;
use crate::profile::Profile;
use crate::words::Words;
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
    /// None until signed in.
    pub(crate) player: Option<PlayerId>,
    /// A match that was left unfinished, to be named on the way out.
    pub(crate) kept: Option<Kept>,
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
            player: None,
            kept: None,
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
            Some(url) => Some(self.reach(url)?),
            None => local().find_map(|url| self.reach(&url).ok()),
        };
        match found {
            Some(client) => (self.client, self.player) = (client, None),
            None => self.serve(false)?,
        }
        self.is_at_home = url.is_none();
        Ok(())
    }

    /// Starts the private server, or starts it again.
    pub(crate) fn serve(&mut self, on_lan: bool) -> Flow<()> {
        self.lookout = None;
        let url = self.host.serve(on_lan)?;
        self.client = self.reach(&url)?;
        (self.private_url, self.player) = (Some(self.client.url.clone()), None);
        Ok(())
    }

    fn reach(&self, url: &str) -> Answer<Client> {
        let client = Client::new(url, self.client.runtime.clone())?;
        client.wait(client.get::<ServerInfo>("/server"))?;
        Ok(client)
    }

    /// Goes to the match, at another server if its link names one.
    pub(crate) fn accept(&mut self, invitation: Invitation) -> Flow<MatchView> {
        let is_here = |url: &String| *url == self.client.url || Some(url) == self.public_url().as_ref();
        if let Some(url) = invitation.server.filter(|url| !is_here(url)) {
            self.connect(Some(&url))?;
            self.sign_in()?;
        }
        Ok(self.join_or_watch(invitation.id)?)
    }

    pub(crate) fn games(&self) -> Answer<Vec<GameInfo>> {
        self.client.wait(self.client.list("/games", "items"))
    }

    pub(crate) fn quick_match(&mut self, game: &GameInfo, programs: bool) -> Answer<MatchView> {
        self.meets_programs = programs;
        self.client.wait(self.client.quick_match(Plan::quick_setup(game, &self.words), programs))
    }

    /// Takes a seat if one is open, and otherwise watches. A host who chose not to play stays without one.
    pub(crate) fn join_or_watch(&self, id: MatchId) -> Answer<MatchView> {
        let view = self.client.wait(self.client.look_at(id))?;
        let is_own = view.you.is_some() || Some(view.creator_id) == self.player;
        if view.status != Status::Waiting || is_own || view.you_were_removed {
            return Ok(view);
        }
        match self.client.wait(self.client.join(id)) {
            Err(failure) if failure.is(ProblemCode::MatchFull) => Ok(view),
            joined => joined,
        }
    }

    /// Where other people can reach the server, if it says.
    pub(crate) fn public_url(&self) -> Option<String> {
        self.client.wait(self.client.get::<ServerInfo>("/server")).ok()?.public_url
    }
}
