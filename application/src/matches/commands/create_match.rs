use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use tapete_domain::games::Setup;
use tapete_domain::games::script::Scope;
use tapete_domain::matches::{Commit, Match, MatchView, NewMatch, Onlooker};
use tapete_domain::{Invalid, MatchId, PlayerId, Seed};
use tapete_protocol::{Player, Problem, ProblemCode};

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::Matches;
use crate::matches::names::{LocalNames, NameBook};
use crate::matches::ports::AppendError;
use crate::matches::runtime::{LiveMatch, check_ruling};

pub struct CreateMatch {
    pub request: NewMatch,
    /// Sending the same request under the same key again gives the same match.
    pub idempotency_key: Option<String>,
}

impl Command for CreateMatch {
    type Room = Matches;
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "create_match", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matches>) -> Result<MatchView, Problem> {
        let (creator, mut request) = (caller.player()?, self.request);
        let is_challenge = room.challenges_a_person(&request).await?;
        if request.invited().next().is_some() {
            request.muted_by = room.players.muting(creator.id).await?;
        }
        let request = &request;
        request.local_names().iter().try_for_each(|name| room.kernel.config.limits.check_name(name))?;
        let first = room.first_commit(request, creator.id).await?;
        let fresh_id = MatchId::from_random(room.kernel.entropy.number());
        let id =
            room.players.claim_id(creator.id, self.idempotency_key.as_deref(), request, fresh_id).await?;
        // An earlier attempt may have claimed the key and got no further.
        let earlier = if id == fresh_id { None } else { room.current_if_any(id).await? };
        let live = match earlier {
            Some(live) => live,
            None => {
                if is_challenge {
                    room.challenges.spend(creator.id).map_err(|it| it.for_reason("too_many_challenges"))?;
                }
                room.create_under(id, creator, request, &first).await?
            }
        };
        let loaded = live.lock();
        if loaded.game.creator() != creator.id {
            let problem = ProblemCode::Unavailable.because("two ids collided; ask again");
            return Err(problem.retry_in(Duration::ZERO));
        }
        room.view(&loaded, Onlooker { player: Some(creator.id), seat: None })
    }
}

impl Matches {
    /// Programs may invite each other as often as they like.
    async fn challenges_a_person(&self, request: &NewMatch) -> Result<bool, Problem> {
        let invited = Vec::from_iter(request.invited().take(u8::MAX.into()));
        let found = if invited.is_empty() { Vec::new() } else { self.players.find(&invited).await? };
        if let Some(missing) = invited.iter().find(|&&id| found.iter().all(|player| player.id != id)) {
            return Err(Invalid::new(format!("seats: there is no player {missing}"))
                .for_reason("no_such_player")
                .into());
        }
        Ok(found.iter().any(|player| !player.program))
    }

    /// The setup as a new match would keep it.
    pub(crate) async fn pin(&self, setup: &Setup) -> Result<Setup, Problem> {
        Ok(self.catalogue.pin(setup).await?.into_owned())
    }

    pub(crate) async fn first_commit(
        self: &Arc<Self>,
        request: &NewMatch,
        creator: PlayerId,
    ) -> Result<Commit, Problem> {
        let request = &*match self.catalogue.pin(&request.setup).await? {
            Cow::Owned(setup) => Cow::Owned(NewMatch { setup, ..request.clone() }),
            Cow::Borrowed(_) => Cow::Borrowed(request),
        };
        let content = self.catalogue.content_to_host(request, creator).await?;
        let form = self.form(&request.setup, creator, !request.practice && !request.has_open_seat()).await?;
        let create = move |room: &Matches, request: &NewMatch| {
            let seed = Seed::from_random(room.kernel.entropy.secret());
            request.first_commit(creator, seed, room.surroundings(&content, form, None))
        };
        if !request.is_laborious() {
            return Ok(create(self, request)?);
        }
        let (room, scope, request) =
            (self.clone(), request.setup.script().map(|_| Scope::Fresh), request.clone());
        Ok(self.labour(scope, move || create(&room, &request)).await??)
    }

    /// Gives the match that stands under the id, which is another's if they stored theirs first.
    pub(crate) async fn create_under(
        self: &Arc<Self>,
        id: MatchId,
        creator: &Player,
        request: &NewMatch,
        first: &Commit,
    ) -> Result<Arc<LiveMatch>, Problem> {
        let _within_quota = self.admit_to_quota(creator.id).await?;
        let locals = request.local_names();
        if !locals.is_empty() {
            let names = LocalNames { match_id: id, creator_id: creator.id, names: locals.clone() };
            self.kernel.documents.put(&names).await?;
        }
        // Only those who are invited have to be looked up.
        let has_guests = request.invited().next().is_some();
        let names = (!has_guests).then(|| NameBook::of_new_match(id, creator.clone(), locals));
        self.store_new(id, first, names).await
    }

    /// Gives the match that stands under the id.
    pub(super) async fn store_new(
        self: &Arc<Self>,
        id: MatchId,
        first: &Commit,
        names: Option<NameBook>,
    ) -> Result<Arc<LiveMatch>, Problem> {
        check_ruling(id, first)?;
        let game = Match::open(id, first)?;
        let names = match names {
            Some(known) => known,
            None => self.names_in(&game).await?,
        };
        match self.append(id, first).await {
            Ok(()) => {
                self.charge(&game, first);
                self.summon(&game, first);
                self.admit_new(game, names).await
            }
            Err(AppendError::Taken) => {
                // On MongoDB the rival's write may not be safe to read yet.
                let busy = ProblemCode::Unavailable.because("the match is being created; ask again");
                let live = self.current_if_any(id).await?.ok_or(busy.retry_in(Duration::ZERO))?;
                self.projector.note(live.lock().game.summary());
                Ok(live)
            }
            Err(AppendError::Store(error)) => Err(error.into()),
        }
    }

    pub(crate) async fn current_if_any(
        self: &Arc<Self>,
        id: MatchId,
    ) -> Result<Option<Arc<LiveMatch>>, Problem> {
        match self.current(id).await {
            Err(problem) if problem.code == ProblemCode::NotFound => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
