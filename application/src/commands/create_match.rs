use std::sync::Arc;
use std::time::Duration;

use tapete_domain::matches::{Commit, Match, MatchView, NewMatch, Onlooker};
use tapete_domain::{MatchId, PlayerId, Seed};

use crate::bus::{Admitted, Label, Sender};
use crate::names::NameBook;
use crate::ports::AppendError;
use crate::read_models::Player;
use crate::runtime::Live;
use crate::{App, Command, Problem, ProblemCode};

pub struct CreateMatch {
    pub request: NewMatch,
    /// Sending the same request under the same key again gives the same match.
    pub idempotency_key: Option<String>,
}

impl Command for CreateMatch {
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "create_match", sender: Sender::Player }
    }

    async fn handle(self, Admitted { app, caller }: Admitted) -> Result<MatchView, Problem> {
        let (creator, request) = (caller.player()?, &self.request);
        request.local_names().iter().try_for_each(|name| app.config.limits.check_name(name))?;
        let first = app.first_commit(request, creator.id).await?;
        let fresh_id = MatchId::from_random(app.entropy.number());
        let id = app.claim_id(creator.id, self.idempotency_key.as_deref(), request, fresh_id).await?;
        // An earlier attempt may have claimed the key and got no further.
        let earlier = if id == fresh_id { None } else { app.current_if_any(id).await? };
        let live = match earlier {
            Some(live) => live,
            None => app.create_under(id, creator, request, &first).await?,
        };
        let seated = live.lock();
        if seated.game.creator() != creator.id {
            let problem = ProblemCode::Unavailable.because("two ids collided; ask again");
            return Err(problem.retry_in(Duration::ZERO));
        }
        app.view(&seated, Onlooker { player: Some(creator.id), seat: None })
    }
}

impl App {
    pub(super) async fn first_commit(
        self: &Arc<Self>,
        request: &NewMatch,
        creator: PlayerId,
    ) -> Result<Commit, Problem> {
        self.check_may_host(request, creator).await?;
        let content = self.content_for(request.setup.need()).await?;
        let form = self.form(&request.setup, creator, !request.practice && !request.has_open_seat()).await?;
        let create = move |app: &App, request: &NewMatch| {
            let seed = Seed::from_random(app.entropy.secret());
            request.first_commit(creator, seed, app.surroundings(&content, form, None))
        };
        if !request.is_laborious() {
            return Ok(create(self, request)?);
        }
        let request = request.clone();
        Ok(self.aside(move |app| create(app, &request)).await??)
    }

    /// Gives the match that stands under the id, which is another's if they stored theirs first.
    pub(super) async fn create_under(
        self: &Arc<Self>,
        id: MatchId,
        creator: &Player,
        request: &NewMatch,
        first: &Commit,
    ) -> Result<Arc<Live>, Problem> {
        let _within_quota = self.admit_to_quota(creator.id).await?;
        let locals = request.local_names();
        if !locals.is_empty() {
            self.store.save_local_names(id, creator.id, &locals).await?;
        }
        match self.append(id, first).await {
            Ok(()) => {
                let game = Match::open(id, first)?;
                let has_guests = game.named_holders().count() > request.seats.len();
                // The match exists by now, so it is taken in even if its guests must go unnamed.
                let fetched = if has_guests { self.names_in(&game).await.ok() } else { None };
                let names = fetched.unwrap_or_else(|| NameBook::of_new_match(id, creator.clone(), locals));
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

    pub(super) async fn current_if_any(self: &Arc<Self>, id: MatchId) -> Result<Option<Arc<Live>>, Problem> {
        match self.current(id).await {
            Err(problem) if problem.code == ProblemCode::NotFound => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
