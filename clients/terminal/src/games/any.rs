//! Lets the shell hold any game's screen without knowing its types.

use crossterm::event::KeyCode;
use tapete_domain::Seat;
use tapete_domain::games::{Move, Table};

use super::{Choice, Context, Form, Menu, Pick, Reply, Scene, Screen};
use crate::paint::Line;

/// Each screen is named as its game's variant of `GameKey`.
macro_rules! screens {
    ($($module:ident::$Game:ident,)+) => {
        pub(crate) fn screen(game: tapete_domain::games::GameKey) -> Box<dyn AnyScreen> {
            use tapete_domain::games::{GameKey, Move, Table};
            $(if game == GameKey::$Game {
                return Box::new(any::Wired {
                    screen: $module::$Game::default(),
                    view: |table| if let Table::$Game(view) = table { Some(view) } else { None },
                    action: |chosen| if let Move::$Game(action) = chosen { Some(action) } else { None },
                    to_move: Move::$Game,
                    to_table: Table::$Game,
                });
            })+
            Box::new(fallback::Fallback)
        }
    };
}
pub(super) use screens;

/// [`Screen`], in terms of whole moves and tables. The defaults are those of a game that offers nothing more.
pub(crate) trait AnyScreen {
    fn draw(&self, context: &Context) -> Vec<Line>;
    fn describe(&self, chosen: &Move, context: &Context) -> Line;
    fn parse(&mut self, typed: &str, context: &Context) -> Reply<Move>;
    fn menu(&self, context: &Context) -> Vec<Choice<Move>>;

    fn has_secrets(&self, _context: &Context) -> bool {
        true
    }
    fn shows_solution(&self) -> bool {
        false
    }
    fn late(&self) -> &'static str {
        "turn-late"
    }
    fn may_be_move(&self, _typed: &str, _context: &Context) -> bool {
        false
    }
    fn reading(&self, _typed: &str, _context: &Context) -> Option<String> {
        None
    }
    fn parting(&self, _context: &Context) -> Option<String> {
        None
    }
    fn sketch(&self, _context: &Context) -> Option<Move> {
        None
    }
    fn take_up(&mut self, _sketch: &Move, _context: &Context) {}
    fn draft(&self, _context: &Context) -> Option<Move> {
        None
    }
    fn draws_menu(&self) -> bool {
        false
    }
    fn draws_seats(&self) -> bool {
        false
    }
    fn example(&self, _context: &Context) -> Option<String> {
        None
    }
    fn keys(&self, _context: &Context) -> Option<String> {
        None
    }
    fn is_midway(&self) -> bool {
        false
    }
    fn form(&self) -> Form {
        Form::STANDARD
    }
    fn narrate(&self, _context: &Context) -> Vec<String> {
        Vec::new()
    }
    fn typing(&self, _context: &Context) -> &'static str {
        "typing"
    }
    fn first_choice(&self, _context: &Context) -> usize {
        0
    }
    fn press(&mut self, _key: KeyCode, _context: &Context) -> Reply<Move> {
        Reply::Ignored
    }
    fn side(&self, _table: &Table, _seat: Seat) -> Option<Table> {
        None
    }
    fn update(&mut self, _context: &Context) {}
}

/// A screen, and the way in and out of its game's variants.
pub(super) struct Wired<Game: Screen> {
    pub(super) screen: Game,
    pub(super) view: fn(&Table) -> Option<&Game::View>,
    pub(super) action: fn(&Move) -> Option<&Game::Action>,
    pub(super) to_move: fn(Game::Action) -> Move,
    pub(super) to_table: fn(Box<Game::View>) -> Table,
}

impl<Game: Screen> Wired<Game> {
    /// None until the match starts.
    fn scene<'a>(&self, context: &'a Context) -> Option<Scene<'a, Game>> {
        let view = (self.view)(context.current.table.as_ref()?)?;
        let offered = context.current.prompt.iter().flat_map(|prompt| &prompt.choices);
        Some(Scene { view, choices: offered.filter_map(self.action).cloned().collect(), context })
    }

    fn consult(
        &mut self,
        context: &Context,
        ask: impl FnOnce(&mut Game, &Scene<Game>) -> Reply<Game::Action>,
    ) -> Reply<Move> {
        match self.scene(context).map(|scene| ask(&mut self.screen, &scene)) {
            None | Some(Reply::Ignored) => Reply::Ignored,
            Some(Reply::Handled) => Reply::Handled,
            Some(Reply::Send(action)) => Reply::Send((self.to_move)(action)),
            Some(Reply::Refuse(why)) => Reply::Refuse(why),
        }
    }
}

impl<Game: Screen> AnyScreen for Wired<Game> {
    fn draw(&self, context: &Context) -> Vec<Line> {
        self.scene(context).map(|scene| self.screen.draw(&scene)).unwrap_or_default()
    }

    fn describe(&self, chosen: &Move, context: &Context) -> Line {
        match ((self.action)(chosen), self.scene(context)) {
            (Some(action), Some(scene)) => self.screen.describe_at(action, &scene),
            _ => Line::default(),
        }
    }

    fn parse(&mut self, typed: &str, context: &Context) -> Reply<Move> {
        self.consult(context, |screen, scene| screen.parse(typed, scene))
    }

    fn menu(&self, context: &Context) -> Vec<Choice<Move>> {
        let widen = |Choice { label, pick }| match pick {
            Pick::Send(action) => Choice::send(label, (self.to_move)(action)),
            Pick::Type(text) => Choice::typing(label, text),
        };
        let scene = self.scene(context).filter(|_| Game::MENU != Menu::Cursor);
        scene.iter().flat_map(|scene| self.screen.menu(scene)).map(widen).collect()
    }

    fn has_secrets(&self, context: &Context) -> bool {
        self.scene(context).is_some_and(|scene| Game::has_secrets(&scene))
    }

    fn shows_solution(&self) -> bool {
        Game::SHOWS_SOLUTION
    }

    fn late(&self) -> &'static str {
        Game::LATE
    }

    fn may_be_move(&self, typed: &str, context: &Context) -> bool {
        self.scene(context).is_some_and(|scene| Game::may_be_move(typed, &scene))
    }

    fn reading(&self, typed: &str, context: &Context) -> Option<String> {
        Game::reading(typed, &self.scene(context)?)
    }

    fn parting(&self, context: &Context) -> Option<String> {
        Game::parting(&self.scene(context)?)
    }

    fn sketch(&self, context: &Context) -> Option<Move> {
        self.screen.sketch(&self.scene(context)?).map(self.to_move)
    }

    fn take_up(&mut self, sketch: &Move, context: &Context) {
        if let Some((sketch, scene)) = (self.action)(sketch).zip(self.scene(context)) {
            self.screen.take_up(sketch, &scene);
        }
    }

    fn draft(&self, context: &Context) -> Option<Move> {
        self.screen.draft(&self.scene(context)?).map(self.to_move)
    }

    fn draws_menu(&self) -> bool {
        Game::MENU == Menu::Drawn
    }

    fn draws_seats(&self) -> bool {
        Game::DRAWS_SEATS
    }

    fn example(&self, context: &Context) -> Option<String> {
        Game::example(&self.scene(context)?)
    }

    fn keys(&self, context: &Context) -> Option<String> {
        self.screen.keys(&self.scene(context)?)
    }

    fn is_midway(&self) -> bool {
        self.screen.is_midway()
    }

    fn form(&self) -> Form {
        Game::FORM
    }

    fn narrate(&self, context: &Context) -> Vec<String> {
        self.scene(context).map(|scene| Game::narrate(&scene)).unwrap_or_default()
    }

    fn typing(&self, context: &Context) -> &'static str {
        self.scene(context).map_or("typing", |scene| Game::typing(&scene))
    }

    fn first_choice(&self, context: &Context) -> usize {
        self.scene(context).map_or(0, |scene| self.screen.first_choice(&scene))
    }

    fn press(&mut self, key: KeyCode, context: &Context) -> Reply<Move> {
        self.consult(context, |screen, scene| screen.press(key, scene))
    }

    fn side(&self, table: &Table, seat: Seat) -> Option<Table> {
        Game::side((self.view)(table)?, seat).map(Box::new).map(self.to_table)
    }

    fn update(&mut self, context: &Context) {
        if let Some(scene) = self.scene(context) {
            self.screen.update(&scene);
        }
    }
}
