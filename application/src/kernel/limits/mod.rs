//! The limits that an operator can set. They judge what arrives and never what is stored, so lowering one
//! loses nothing.

mod amounts;
mod occupancy;
mod rate;
mod storage;
mod turns;

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

pub use amounts::{Amount, Pace, Size, UpTo};
pub use occupancy::{Occupancy, Occupant};
pub(crate) use rate::Rate;
pub(crate) use storage::{StorageBudget, json_bytes};
use tapete_domain::games::script;
use tapete_domain::{Name, matches};
use tapete_protocol::{Problem, ProblemCode};
pub use turns::{Turn, Turns};

/// Each line is the setting `limits.NAME`, with its default.
macro_rules! limits {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr;)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Limits {
            $($(#[$doc])* pub $name: Limit<$type>,)+
        }

        impl Default for Limits {
            fn default() -> Self {
                Self { $($name: Limit { key: concat!("limits.", stringify!($name)), value: $default },)+ }
            }
        }

        impl Limits {
            pub const KEYS: &[&str] = &[$(concat!("limits.", stringify!($name))),+];

            pub fn each(&mut self) -> Vec<&mut dyn Adjustable> {
                vec![$(&mut self.$name),+]
            }
        }
    };
}

limits! {
    body_size: Size = Size::kib(64);
    frame_size: Size = Size::kib(16);
    /// A question file or a picture that is uploaded.
    upload_size: Size = Size::kib(1024);
    /// A question file on the command line.
    question_file_size: Size = Size::kib(20 * 1024);
    /// What a workbook unpacks to.
    unpacked_size: Size = Size::kib(16 * 1024);
    name_length: UpTo<{ Name::MAX_CHARS }> = UpTo(Name::USUAL_CHARS);
    chat_length: usize = 500;

    /// Created by one player.
    unfinished_matches: usize = 20;
    /// Hosted by one player.
    unfinished_tournaments: usize = 5;
    /// Owned by one player.
    banks: usize = 50;
    /// Of all that one player owns, as they are stored.
    bank_bytes: Size = Size::kib(16 * 1024);
    /// Of one player's pictures.
    picture_bytes: Size = Size::kib(32 * 1024);
    /// Players that one player has muted.
    mutes: usize = 1_000;
    /// Named tokens of one player, and as many log-ins.
    tokens: usize = 50;
    /// By one connection.
    watched_matches: usize = 1_000;
    /// Streams and sockets from one address.
    address_clients: usize = 2_000;
    /// Connections of any kind from one address.
    address_connections: usize = 4_000;
    /// How many leading bits make IPv6 addresses count as one.
    ipv6_prefix: UpTo<128> = UpTo(64);

    player_commands: Pace = Pace::new(1_000, Duration::from_secs(10));
    address_commands: Pace = Pace::new(20_000, Duration::from_secs(10));
    address_requests: Pace = Pace::new(40_000, Duration::from_secs(10));
    /// By one player.
    chat_messages: Pace = Pace::new(20, Duration::from_secs(20));
    /// From one address.
    new_players: Pace = Pace::new(1_000, Duration::from_mins(10));
    /// At one login, from one address or device.
    failed_logins: Pace = Pace::new(5, Duration::from_mins(15));
    /// Wrong passwords at one login, or from one address, after which `wary_failed_logins` applies too.
    wary_after: Pace = Pace::new(50, Duration::from_hours(1));
    wary_failed_logins: Pace = Pace::new(2, Duration::from_mins(30));
    /// Logins that one guest tries to take.
    sign_ups: Pace = Pace::new(20, Duration::from_hours(1));
    /// Wrong codes, of invitations or for another device, from one address.
    wrong_codes: Pace = Pace::new(20, Duration::from_mins(10));
    /// Matches with a seat kept for a person, by one player.
    challenges: Pace = Pace::new(20, Duration::from_mins(10));
    /// By one player.
    reports: Pace = Pace::new(10, Duration::from_hours(1));

    /// At once, and again in each hour.
    player_storage: Size = Size::kib(8 * 1024);
    address_storage: Size = Size::kib(128 * 1024);

    moves_per_seat: usize = 50_000;
    waiting_time: Duration = Duration::from_hours(1);
    idle_time: Duration = Duration::from_hours(7 * 24);

    /// A scripted game's file, its state and each of its scenes.
    script_size: Size = Size { bytes: script::Limits::USUAL.file_bytes };
    script_state_size: Size = Size { bytes: script::Limits::USUAL.state_bytes };
    script_scene_size: Size = Size { bytes: script::Limits::USUAL.scene_bytes };
    /// Of the processor, for one ruling.
    script_time: Duration = script::Limits::USUAL.time;
    /// For one match's scripts, and for all the matches that a worker keeps loaded.
    script_heap: Size = Size { bytes: script::Limits::USUAL.heap_bytes };

    header_time: Duration = Duration::from_secs(10);
    body_time: Duration = Duration::from_secs(30);
    /// How long a client may leave unread what it is sent.
    send_time: Duration = Duration::from_secs(30);
}

/// It prints as its line in the settings file, so that a problem can name it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit<T> {
    pub key: &'static str,
    pub value: T,
}

impl<T: Amount> fmt::Display for Limit<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.key, self.value.text())
    }
}

impl Limit<usize> {
    /// For a player who has as many of something as they may.
    pub(crate) fn reached(self, reason: &str, detail: String) -> Problem {
        let problem = ProblemCode::RateLimited.because(detail).for_reason(reason);
        problem.with_limit(self.value).retry_in(Duration::from_mins(1))
    }
}

/// A limit of any type, as the settings see it.
pub trait Adjustable: fmt::Display {
    fn key(&self) -> &'static str;

    /// What a value must be, in words.
    fn expected(&self) -> String;

    /// `None` if the text is no such value.
    fn set(&mut self, text: &str) -> Option<()>;
}

impl<T: Amount> Adjustable for Limit<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn expected(&self) -> String {
        T::expected()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        T::read(text).map(|value| self.value = value)
    }
}

impl Limits {
    pub(crate) fn check_name(&self, name: &Name) -> Result<(), Problem> {
        if name.is_blank() {
            let detail = "name: a name must show something: a letter, a digit, a sign or an emoji";
            return Err(ProblemCode::InvalidRequest.because(detail).for_reason("name_blank"));
        }
        let limit = self.name_length;
        if name.has_at_most(limit.value.0) {
            return Ok(());
        }
        let detail = format!("name: a name has at most {} characters ({limit})", limit.value.0);
        Err(ProblemCode::InvalidRequest.because(detail).for_reason("name_too_long").with_limit(limit.value.0))
    }

    /// What an address counts as. Whoever has one IPv6 address has a whole network of them.
    pub fn network_of(&self, address: IpAddr) -> IpAddr {
        match address.to_canonical() {
            IpAddr::V6(address) => {
                let mask = !u128::MAX.unbounded_shr(self.ipv6_prefix.value.0 as u32);
                Ipv6Addr::from_bits(address.to_bits() & mask).into()
            }
            address => address,
        }
    }

    pub fn of_a_script(&self) -> script::Limits {
        script::Limits {
            file_bytes: self.script_size.value.bytes,
            state_bytes: self.script_state_size.value.bytes,
            scene_bytes: self.script_scene_size.value.bytes,
            time: self.script_time.value,
            heap_bytes: self.script_heap.value.bytes,
            ..script::Limits::USUAL
        }
    }

    pub(crate) fn of_a_match(&self) -> matches::Limits {
        matches::Limits {
            moves_per_seat: self.moves_per_seat.value.try_into().unwrap_or(u32::MAX),
            waiting: self.waiting_time.value,
            idle: self.idle_time.value,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_address_and_ipv4_inside_ipv6_is_itself() {
        let network = |address: &str| Limits::default().network_of(address.parse().unwrap()).to_string();
        assert_eq!(network("2001:db8:1:2:aaaa::7"), "2001:db8:1:2::");
        assert_eq!(network("::ffff:192.0.2.7"), "192.0.2.7");
        assert_eq!(network("192.0.2.7"), "192.0.2.7");
    }
}
