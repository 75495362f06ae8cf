//! Questions about matches and read models. None changes anything.

mod health;
mod lists;
mod matches;
mod paging;
mod records;
mod words;

pub use health::Vitals;
pub use lists::MatchQuery;
pub use paging::PageRequest;
pub(crate) use paging::newest_first;
pub(crate) use records::Form;
use tapete_domain::games::GameKey;

use crate::App;
use crate::read_models::GameList;

impl App {
    pub fn games(&self) -> GameList {
        GameList { items: GameKey::ALL.iter().map(|game| game.info()).collect() }
    }
}
