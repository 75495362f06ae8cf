//! The form for a new match: Start comes first, and every other row holds a value that can be changed.

use tapete_domain::Level;
use tapete_domain::games::GameInfo;
use tapete_protocol::Bank;

use super::{Menus, labels, options};
use crate::paint::{self, wrap};
use crate::plan::{Company, Plan};
use crate::session::Flow;
use crate::words::{Words, say};

#[derive(Clone, PartialEq)]
enum Row {
    Start,
    Seats,
    OnlyHosts,
    /// Of another person at this device.
    Name(usize),
    Level,
    Option(String),
    Rounds,
    Clock,
    Forfeits,
    LateJoins,
    HostPaced,
    Practice,
    NoWaiting,
    Rules,
}

impl Menus<'_, '_> {
    pub(super) fn fill_in(&mut self, game: GameInfo, company: Company) -> Flow<()> {
        let words = self.words();
        self.session.learn_words([&game]);
        let mut plan = Plan::new(game, company, &self.session.profile.settings, &words);
        let mut row = Row::Start;
        let view = loop {
            let banks = if plan.options.keys().any(|name| plan.is_bank(name)) {
                self.own_banks()?
            } else {
                Vec::new()
            };
            let rows = rows(&plan)
                .into_iter()
                .map(|row| ((title(&words, &plan, &row), value(&words, &plan, &banks, &row)), row));
            let options = labels::in_columns(rows.collect());
            let cursor = options.iter().position(|(_, other)| *other == row).unwrap_or(0);
            let has_bots = matches!(company, Company::Bots | Company::BotsAlone | Company::Online(_));
            if has_bots && words.scripts.exact((&plan.game).into()).is_some_and(|it| it.has_random_bots) {
                self.introduce(&[say!(words, "script-random-bots")]);
            }
            if let Some(note) = plan.turns_note(&words) {
                self.introduce(&[note]);
            }
            row = self.select(&words.game_name(&plan.game), options, cursor)?;
            let client = &self.session.client;
            let done = match row {
                Row::Start => client.wait(client.create(&plan.request())).map(Some).map_err(Into::into),
                _ => self.change(&mut plan, &row).map(|()| None),
            };
            if let Some(view) = self.recover(done)?.flatten() {
                break view;
            }
        };
        // The language follows the player's, unless another was chosen.
        let is_scripted = plan.game.script.is_some();
        plan.options
            .retain(|name, value| is_scripted || name != "language" || *value != words.language.code());
        self.session.profile.settings.options.insert(plan.game.id().to_string(), plan.options);
        self.session.profile.save()?;
        self.play(view)
    }

    fn change(&mut self, plan: &mut Plan, row: &Row) -> Flow<()> {
        let words = self.words();
        let question = title(&words, plan, row);
        match row {
            Row::Start => {}
            Row::Seats => {
                let counts = plan.game.min_seats.max(2)..=plan.game.max_seats;
                plan.seats = self.pick(&question, counts, &plan.seats, |&seats| seat_count(plan, seats))?;
            }
            &Row::Name(index) => plan.names[index] = self.name(&question, plan.names[index].as_str())?,
            Row::Level => {
                plan.level =
                    self.pick(&question, Level::ALL, &plan.level, |&level| labels::level(&words, level))?
            }
            Row::Option(name) if plan.is_bank(name) => self.choose_bank(plan)?,
            Row::Option(name) => {
                let chosen = self.ask_option(plan, name)?;
                plan.options.insert(name.clone(), chosen);
            }
            Row::Rounds => {
                plan.best_of = self
                    .pick(&question, labels::ROUNDS, &plan.best_of, |&count| labels::rounds(&words, count))?;
            }
            Row::Clock => {
                let slow = labels::SLOW_CLOCKS.into_iter().filter(|_| plan.is_online() && !plan.is_class());
                let clocks = plan.form().clock_choices().chain(slow.map(Some));
                plan.turn_seconds = self
                    .pick(&question, clocks, &plan.turn_seconds, |&seconds| clock(&words, plan, seconds))?;
            }
            Row::Forfeits => plan.forfeits = !plan.forfeits,
            Row::OnlyHosts => {
                plan.only_hosts = !plan.only_hosts;
                // The host starts when the class is in, and the seats that are still open go.
                if plan.may_join_late() && plan.seats == plan.game.min_seats.max(2) {
                    plan.seats = plan.game.max_seats;
                }
            }
            Row::LateJoins => plan.late_joins = !plan.late_joins,
            Row::HostPaced => plan.host_paced = !plan.host_paced,
            Row::Practice => plan.practice = !plan.practice,
            Row::NoWaiting => plan.no_waiting = !plan.no_waiting,
            Row::Rules => {
                self.session.learn_words([&plan.game]);
                let rules = words.of_game(&plan.game, "rules").unwrap_or_default();
                self.read(&question, wrap(&rules, paint::size().0))?;
            }
        }
        Ok(())
    }
}

fn rows(plan: &Plan) -> Vec<Row> {
    let has_bots = matches!(plan.company, Company::Bots | Company::BotsAlone);
    let named = if plan.company == Company::OneDevice { (plan.seats - 1).min(plan.names.len()) } else { 0 };
    let mut rows = vec![Row::Start];
    rows.extend(
        (plan.company != Company::Alone && plan.game.max_seats > plan.game.min_seats.max(2))
            .then_some(Row::Seats),
    );
    rows.extend((0..named).map(Row::Name));
    rows.extend(has_bots.then_some(Row::Level));
    rows.extend(plan.asked_options().into_iter().map(|(name, ..)| Row::Option(name.to_owned())));
    rows.extend(plan.form().has_rounds.then_some(Row::Rounds));
    rows.extend((plan.company != Company::BotsAlone).then_some(Row::Clock));
    rows.extend(plan.may_forfeit().then_some(Row::Forfeits));
    rows.extend(matches!(plan.company, Company::Online(_)).then_some(Row::OnlyHosts));
    rows.extend((!plan.is_online()).then_some(Row::Practice));
    rows.extend(plan.is_class().then_some(Row::HostPaced));
    rows.extend(plan.may_join_late().then_some(Row::LateJoins));
    rows.extend(plan.practice.then_some(Row::NoWaiting));
    rows.push(Row::Rules);
    rows
}

fn title(words: &Words, plan: &Plan, row: &Row) -> String {
    let id = match row {
        Row::Start if matches!(plan.company, Company::Rival(_)) => "challenge-send",
        Row::Start => "new-start",
        Row::Seats if matches!(plan.company, Company::Bots | Company::BotsAlone) => "new-bots",
        Row::Seats => "new-players",
        Row::Name(index) => return say!(words, "player-number", number = index + 2),
        Row::Level => "terminal-bot-level",
        Row::Option(name) => return options::title(words, (&plan.game).into(), name),
        Row::Rounds => "new-rounds",
        Row::Clock => "new-clock",
        Row::Forfeits => "new-forfeit",
        Row::OnlyHosts => "terminal-only-hosts",
        Row::LateJoins => "trivia-late-joins",
        Row::HostPaced => "trivia-host-paced",
        Row::Practice => "new-practice",
        Row::NoWaiting => "terminal-no-waiting",
        Row::Rules => "rules",
    };
    say!(words, id)
}

fn value(words: &Words, plan: &Plan, banks: &[Bank], row: &Row) -> String {
    match row {
        Row::Start | Row::Rules => String::new(),
        Row::Seats => seat_count(plan, plan.seats),
        &Row::Name(index) => plan.names[index].to_string(),
        Row::Level => labels::level(words, plan.level),
        Row::Option(name) if plan.is_bank(name) => match banks.iter().find(|bank| plan.uses(bank)) {
            Some(bank) => bank.name.clone(),
            None if plan.options.contains_key(name) => options::value(words, plan, name),
            None => say!(words, "trivia-server-bank"),
        },
        Row::Option(name) => options::value(words, plan, name),
        Row::Rounds => labels::rounds(words, plan.best_of),
        Row::Clock => clock(words, plan, plan.turn_seconds),
        Row::Practice if plan.practice => say!(words, "terminal-practice-on"),
        Row::Practice => labels::switch(words, false),
        Row::Forfeits => labels::switch(words, plan.forfeits),
        Row::OnlyHosts => labels::switch(words, plan.only_hosts),
        Row::LateJoins => labels::switch(words, plan.late_joins),
        Row::HostPaced => labels::switch(words, plan.host_paced),
        Row::NoWaiting => labels::switch(words, plan.no_waiting),
    }
}

/// Against bots, the player's own seat is not counted.
fn seat_count(plan: &Plan, seats: usize) -> String {
    (seats - usize::from(plan.company == Company::Bots)).to_string()
}

fn clock(words: &Words, plan: &Plan, seconds: Option<u32>) -> String {
    // The server tells a game's own clock only for its smallest table; with none there, a larger one may have one.
    let own = plan.game.turn_seconds;
    match seconds {
        None if own > 0 || plan.seats == plan.game.min_seats => {
            format!("{} ({})", labels::clock(words, None), labels::clock(words, Some(own)).to_lowercase())
        }
        Some(turbo) if seconds == plan.form().turbo => say!(words, "clock-turbo", seconds = turbo),
        _ => labels::clock(words, seconds),
    }
}
