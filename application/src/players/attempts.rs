//! Limits on guessing passwords. Guesses are counted for a login and a source together, so those made
//! elsewhere, or at other logins, never refuse someone's first tries.

use std::net::IpAddr;

use tapete_domain::PlayerId;
use tapete_protocol::{Login, Password, Problem};

use super::Players;
use super::ports::Keys;
use crate::kernel::limits::Rate;
use crate::kernel::{Config, TokenHash};

/// Where a password comes from, as closely as can be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Address(Option<IpAddr>),
    /// One that has been given the account's password before.
    Device(u64),
    Token(TokenHash),
}

pub(super) struct Attempts {
    guesses: Rate<(Login, Source)>,
    /// These two refuse nothing. Past either of them, `wary_guesses` applies as well.
    at_login: Rate<Login>,
    from_source: Rate<Source>,
    wary_guesses: Rate<(Login, Source)>,
    /// Choosing a login is the one way to learn that it is taken.
    sign_ups: Rate<PlayerId>,
}

/// A guess that is counted already, so that guesses sent all at once are limited too.
struct Guess {
    key: (Login, Source),
    at_login: bool,
    from_source: bool,
    wary: bool,
}

impl Attempts {
    pub(super) fn new(config: &Config) -> Self {
        let (limits, what) = (&config.limits, "wrong passwords for this login from here");
        Self {
            guesses: Rate::new(what, limits.failed_logins, config),
            at_login: Rate::new(what, limits.wary_after, config),
            from_source: Rate::new(what, limits.wary_after, config),
            wary_guesses: Rate::new(what, limits.wary_failed_logins, config),
            sign_ups: Rate::new("logins tried by one guest", limits.sign_ups, config),
        }
    }

    pub(super) fn note_sign_up(&self, player: PlayerId) -> Result<(), Problem> {
        self.sign_ups.spend(player).map_err(too_many_tries)
    }

    fn count(&self, login: &Login, source: Source) -> Result<Guess, Problem> {
        let key = (login.clone(), source);
        self.guesses.spend(key.clone()).map_err(too_many_tries)?;
        let mut guess = Guess { key, at_login: false, from_source: false, wary: false };
        if matches!(source, Source::Address(_)) {
            guess.at_login = self.at_login.spend(login.clone()).is_ok();
            guess.from_source = self.from_source.spend(source).is_ok();
            if !(guess.at_login && guess.from_source) {
                if let Err(problem) = self.wary_guesses.spend(guess.key.clone()) {
                    self.forgive(guess);
                    return Err(too_many_tries(problem));
                }
                guess.wary = true;
            }
        }
        Ok(guess)
    }

    fn forgive(&self, Guess { key, at_login, from_source, wary }: Guess) {
        if at_login {
            self.at_login.refund(key.0.clone());
        }
        if from_source {
            self.from_source.refund(key.1);
        }
        if wary {
            self.wary_guesses.refund(key.clone());
        }
        self.guesses.refund(key);
    }
}

fn too_many_tries(problem: Problem) -> Problem {
    problem.for_reason("too_many_tries")
}

impl Players {
    /// A login that does not exist has no `keys`, and is counted and refused like any other.
    pub(super) async fn try_password(
        &self,
        login: &Login,
        source: Source,
        password: Password,
        keys: Option<&Keys>,
    ) -> Result<bool, Problem> {
        let guess = self.attempts.count(login, source)?;
        let hash = keys.map(|keys| keys.password.clone());
        let verdict = self.hashing.verify(source, password, hash).await;
        if verdict != Ok(false) {
            self.attempts.forgive(guess);
        }
        verdict
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(host: u8) -> Source {
        Source::Address(Some([192, 0, 2, host].into()))
    }

    /// How many wrong passwords in a row are let through.
    fn misses(attempts: &Attempts, login: &str, source: Source) -> usize {
        (0..99).take_while(|_| attempts.count(&login.parse().unwrap(), source).is_ok()).count()
    }

    #[tokio::test(start_paused = true)]
    async fn strangers_are_slowed_down_and_lock_nobody_out() {
        let attempts = Attempts::new(&Config::default());
        let allowed: Vec<_> = (0..100).map(|host| misses(&attempts, "ana", from(host))).collect();
        assert_eq!(allowed, [[5; 10].as_slice(), &[2; 90]].concat());
        assert_eq!(misses(&attempts, "ana", from(200)), 2);
        assert_eq!(misses(&attempts, "ana", Source::Device(1)), 5);
        assert_eq!(misses(&attempts, "ben", from(201)), 5);
    }

    #[tokio::test(start_paused = true)]
    async fn a_pupil_who_tries_many_logins_does_not_lock_the_class_out() {
        let attempts = Attempts::new(&Config::default());
        let tried: usize = (0..100).map(|number| misses(&attempts, &format!("guess{number}"), from(1))).sum();
        assert_eq!(tried, 10 * 5 + 90 * 2);
        let class =
            (0..200).map(|number| attempts.count(&format!("pupil{number}").parse().unwrap(), from(1)));
        assert!(class.into_iter().all(|guess| guess.is_ok()));
    }

    #[tokio::test(start_paused = true)]
    async fn right_passwords_count_for_nothing() {
        let attempts = Attempts::new(&Config::default());
        for _ in 0..500 {
            attempts.forgive(attempts.count(&"ana".parse().unwrap(), from(1)).unwrap());
        }
        assert_eq!(misses(&attempts, "ana", from(1)), 5);
    }
}
