//! The real `tapete play` in a pseudo-terminal of 80×24, read as a person would see it.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::Server;
use crate::support::client::Client;

pub(crate) const ENTER: &str = "\r";
pub(crate) const ESC: &str = "\x1b";
pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_T: &str = "\x14";
const CLEAR_LINE: &str = "\x15";
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

const PATIENCE: Duration = Duration::from_secs(90);
/// For so long after a match's end, an Enter is taken to be meant for the game.
const STARTLE: Duration = Duration::from_millis(700);
const GLANCE: Duration = Duration::from_millis(5);

/// Folders of its own, and no port: nothing of the user's is touched.
#[derive(Clone)]
pub(crate) struct Computer {
    home: Arc<TempDir>,
    data: PathBuf,
    variables: Vec<(&'static str, String)>,
}

impl Computer {
    pub(crate) fn new() -> Self {
        let variables = [("LANG", "en_GB.UTF-8"), ("TERM", "xterm"), ("TAPETE_SERVER_PORT", "0")];
        let variables = variables.map(|(name, value)| (name, value.to_owned())).into();
        let home = Arc::new(TempDir::new().unwrap());
        Self { data: home.path().join("data"), home, variables }
    }

    pub(crate) fn with(mut self, variable: &'static str, value: &str) -> Self {
        self.variables.push((variable, value.to_owned()));
        self
    }

    pub(crate) fn with_data_of(self, server: &Server) -> Self {
        Self { data: server.folder.path().to_owned(), ..self }
    }

    /// Its profile is this player at that address, so that a test can act for them through the API too.
    pub(crate) fn of(player: &Client, name: &str, url: &str) -> Self {
        let computer = Self::new();
        computer.write_profile("settings.json", &json!({"name": name, "server": url}));
        computer.write_profile("tokens.json", &json!({url: {"token": player.token}}));
        computer
    }

    pub(crate) fn write_profile(&self, file: &str, content: &Value) {
        std::fs::write(self.profile_file(file), content.to_string()).unwrap();
    }

    pub(crate) fn profile_file(&self, file: &str) -> PathBuf {
        let profile = self.home().join("config/profiles/default");
        std::fs::create_dir_all(&profile).unwrap();
        profile.join(file)
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    /// `tapete play` with these arguments.
    pub(crate) fn command(&self, arguments: &[&str]) -> std::process::Command {
        self.subcommand("play", arguments)
    }

    pub(crate) fn subcommand(&self, name: &str, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tapete"));
        command.arg(name).args(arguments).current_dir(self.home()).env_clear();
        command
            .envs(self.variables.clone())
            .envs(std::env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        command.env("TAPETE_CONFIG_DIR", self.home().join("config")).env("TAPETE_DATA_DIR", &self.data);
        command
    }

    pub(crate) fn launch(&self, arguments: &[&str]) -> Terminal {
        let plain = self.command(arguments);
        let mut command = CommandBuilder::new(plain.get_program());
        command.args(plain.get_args());
        command.cwd(self.home());
        command.env_clear();
        plain.get_envs().for_each(|(name, value)| command.env(name, value.unwrap()));

        let pty = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new(Vec::new()));
        let (mut reader, output) = (pty.master.try_clone_reader().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 16 * 1024];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                output.lock().unwrap().extend(&buffer[..count]);
            }
        });
        let (rows, columns) = (24.try_into().unwrap(), 80.try_into().unwrap());
        let (parser, keyboard) = (vt100::Parser::new(rows, columns, 0), pty.master.take_writer().unwrap());
        Terminal { child, keyboard, output: seen, parser, parsed: 0, pty: pty.master, computer: self.clone() }
    }

    /// A first run, which asks for a name.
    pub(crate) fn launch_as(&self, name: &str, arguments: &[&str]) -> Terminal {
        let mut terminal = self.launch(arguments);
        terminal.answer(name);
        terminal
    }
}

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<Mutex<Vec<u8>>>,
    parser: vt100::Parser,
    parsed: usize,
    pub(crate) pty: Box<dyn MasterPty + Send>,
    pub(crate) computer: Computer,
}

impl Terminal {
    /// Ana at the main menu, in English, with a private server.
    pub(crate) fn start() -> Self {
        Computer::new().launch_as("Ana", &[])
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    /// Types a line at a table.
    pub(crate) fn enter(&mut self, line: &str) {
        self.press(&format!("{CLEAR_LINE}{line}{ENTER}"));
    }

    /// At a table: an Enter that is meant, and cannot be taken for the last one doubled.
    pub(crate) fn confirm(&mut self) {
        self.enter("");
    }

    /// Waits for the text among what was written after the first `mark` bytes, and gives all of that.
    #[track_caller]
    pub(crate) fn wait_since(&mut self, mark: usize, text: &str) -> String {
        let (output, written) =
            (self.output.clone(), |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned());
        self.wait_until(text, |_| written(&output.lock().unwrap()[mark..]).contains(text));
        written(&self.output()[mark..])
    }

    /// Every byte written so far.
    pub(crate) fn output(&self) -> Vec<u8> {
        self.output.lock().unwrap().clone()
    }

    pub(crate) fn emulator(&mut self) -> &vt100::Screen {
        let output = self.output.lock().unwrap();
        let new = &output[self.parsed..];
        let last = |mark: &[u8]| new.windows(mark.len()).rposition(|bytes| bytes == mark);
        // A frame that has come only in part is not shown yet.
        let whole = last(FRAME_START).filter(|&start| Some(start) > last(FRAME_END)).unwrap_or(new.len());
        self.parser.process(&new[..whole]);
        self.parsed += whole;
        self.parser.screen()
    }

    pub(crate) fn screen(&mut self) -> String {
        self.emulator().rows(0, 80).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn watch(&mut self, time: Duration, is_so: impl Fn(&str) -> bool) -> Result<String, String> {
        let start = Instant::now();
        loop {
            match self.screen() {
                screen if is_so(&screen) => return Ok(screen),
                screen if start.elapsed() > time => return Err(screen),
                _ => std::thread::sleep(GLANCE),
            }
        }
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_so: impl Fn(&str) -> bool) -> String {
        let seen = self.watch(PATIENCE, is_so);
        assert!(seen.is_ok(), "never saw {what}; the screen is:\n{}", seen.unwrap_err());
        seen.unwrap()
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(&format!("{text:?}"), |screen| screen.contains(text))
    }

    /// Wherever its lines break.
    #[track_caller]
    pub(crate) fn wait_for_sentence(&mut self, text: &str) -> String {
        let flat = |screen: &str| screen.split_whitespace().collect::<Vec<_>>().join(" ");
        flat(&self.wait_until(&format!("{text:?}"), |screen| flat(screen).contains(text)))
    }

    /// Answers a menu's question that takes text.
    #[track_caller]
    pub(crate) fn answer(&mut self, text: &str) {
        self.wait_until("a question", |screen| {
            screen.contains("[Enter accepts") || screen.contains("[Intro acepta")
        });
        self.press(&format!("{text}{ENTER}"));
    }

    /// Chooses the option of a menu that starts with `label`. It must be on the menu's first page.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) {
        let is_listed = |screen: &str| options(screen).iter().any(|(_, text)| text.starts_with(label));
        let screen = self.wait_until(&format!("the option {label:?}"), is_listed);
        let listed = options(&screen);
        let from = listed.iter().position(|&(is_selected, _)| is_selected).unwrap();
        let to = listed.iter().position(|(_, text)| text.starts_with(label)).unwrap();
        let pages =
            |terminal: &Self| terminal.output().windows(3).filter(|&bytes| bytes == b"\x1b[J").count();
        let (before, start) = (pages(self), Instant::now());
        self.press(&(if to > from { DOWN } else { UP }.repeat(to.abs_diff(from)) + ENTER));
        // The same labels may be on the next page, so this one has to be gone first.
        let question = |screen: &str| screen.lines().find(|line| line.starts_with("? ")).map(str::to_owned);
        let is_same = |now: &str| !options(now).is_empty() && question(now) == question(&screen);
        while pages(self) == before && is_same(&self.screen()) {
            assert!(start.elapsed() < PATIENCE, "choosing {label:?} did nothing");
            std::thread::sleep(GLANCE);
        }
    }

    /// Chooses these options, one after another.
    #[track_caller]
    pub(crate) fn follow(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(label);
        }
    }

    /// At a table: chooses the entry of its menu that has this label.
    #[track_caller]
    pub(crate) fn pick(&mut self, label: &str) {
        let (selected, listed) = (format!("[{label}]"), format!("  {label}"));
        let screen = self.wait_until(label, |screen| screen.contains(&selected) || screen.contains(&listed));
        if is_over(&screen) || ["tapete verify", "It can be checked"].iter().any(|it| screen.contains(it)) {
            std::thread::sleep(STARTLE);
        }
        for _ in 0..20 {
            if self.settle().contains(&selected) {
                return self.confirm();
            }
            self.press(RIGHT);
        }
        panic!("{label:?} is not in the menu:\n{}", self.screen())
    }

    /// How often the bell has rung.
    pub(crate) fn bells(&self) -> usize {
        self.output().iter().filter(|&&byte| byte == 7).count()
    }

    /// At a table: the screen once every key so far has been read and answered. It clears the notice.
    #[track_caller]
    pub(crate) fn settle(&mut self) -> String {
        let start = Instant::now();
        self.press("`");
        // A new round wipes what is typed, so the mark may need typing again.
        while self.watch(Duration::from_millis(250), |screen| screen.contains("`\n")).is_err() {
            assert!(start.elapsed() < PATIENCE, "keys are not read; the screen is:\n{}", self.screen());
            self.press("`");
        }
        self.press(CLEAR_LINE);
        self.wait_until("an answer", |screen| {
            !["`", "Sending", "Enviando"].iter().any(|text| screen.contains(text))
        })
    }

    /// The screen once it is this player's turn, or the match is over.
    #[track_caller]
    pub(crate) fn wait_for_turn(&mut self) -> String {
        self.wait_until("a turn or the end", |screen| is_my_turn(screen) || is_over(screen))
    }

    /// Calls `act` with the screen on each of this player's turns, and gives the last screen.
    #[track_caller]
    pub(crate) fn play_to_the_end(&mut self, mut act: impl FnMut(&mut Self, &str)) -> String {
        for _ in 0..2000 {
            let screen = self.wait_for_turn();
            if is_over(&screen) {
                return screen;
            }
            act(self, &screen);
            self.settle();
        }
        panic!("the match does not end; the screen is:\n{}", self.screen())
    }

    /// In practice: plays what the hard bot would.
    #[track_caller]
    pub(crate) fn play_hint(&mut self) {
        self.enter("/hint");
        if !is_over(&self.wait_until("a hint", |screen| screen.contains("Hint: ") || is_over(screen))) {
            self.confirm();
        }
    }

    /// From the main menu: looks at the records, which may be a moment behind, until the game's row holds `text`.
    #[track_caller]
    pub(crate) fn wait_for_record(&mut self, game: &str, text: &str) {
        let start = Instant::now();
        loop {
            self.choose("Records");
            let screen = self.wait_for("Best players");
            self.choose("Back");
            if screen.lines().any(|row| row.starts_with(game) && row.contains(text)) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "no record of {text:?}:\n{screen}");
        }
    }

    /// From the waiting room.
    #[track_caller]
    pub(crate) fn link(&mut self) -> String {
        self.wait_for("/m/").split_whitespace().find(|word| word.contains("/m/")).unwrap().to_owned()
    }

    /// As a dropped ssh connection does: portable-pty's `kill` sends SIGHUP first.
    #[cfg(unix)]
    pub(crate) fn hang_up(&mut self) {
        self.child.kill().unwrap();
        self.wait_for_exit();
    }

    /// The exit status.
    #[track_caller]
    pub(crate) fn wait_for_exit(&mut self) -> u32 {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(start.elapsed() < PATIENCE, "it does not exit; the screen is:\n{}", self.screen());
            std::thread::sleep(GLANCE);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

/// A new player, at a computer of their own.
pub(crate) fn guest(name: &str, url: &str) -> Terminal {
    Computer::new().launch_as(name, &["--server", url])
}

/// Ana, who starts, and Beto at a private match of tic-tac-toe with no clock; and its link.
pub(crate) fn two_at_a_table(url: &str) -> (Terminal, Terminal, String) {
    two_with_clock(url, "No clock")
}

pub(crate) fn two_with_clock(url: &str, clock: &str) -> (Terminal, Terminal, String) {
    let mut ana = guest("Ana", url);
    ana.follow(&["New PVP game", "Invite friends", "Tic-tac-toe", "Clock", clock, "Start"]);
    let link = ana.link();
    let mut beto = guest("Beto", url);
    beto.follow(&["New PVP game", "Join with a code"]);
    beto.answer(&link[link.len() - 10..].to_uppercase());
    beto.wait_for("Waiting for Ana…");
    ana.wait_for("Your turn");
    (ana, beto, link)
}

/// Ana wins at the table that they have just sat down at.
pub(crate) fn play_out(ana: &mut Terminal, beto: &mut Terminal) {
    for (turn, cell) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        let mover = if turn % 2 == 0 { &mut *ana } else { &mut *beto };
        mover.wait_for("Your turn");
        mover.enter(cell);
        for terminal in [&mut *ana, &mut *beto] {
            terminal.wait_for(&format!("marks {cell}."));
        }
    }
    ana.wait_for("You win!");
}

/// The code in a match's path or link.
pub(crate) fn code(path: &str) -> &str {
    &path[path.len() - 10..]
}

pub(crate) fn is_my_turn(screen: &str) -> bool {
    screen.contains("\n Your turn") || screen.contains("\n Te toca")
}

pub(crate) fn is_over(screen: &str) -> bool {
    screen.contains("Play again") || screen.contains("Jugar otra vez")
}

/// The options of the open menu, each with whether it is selected. Empty until the menu is whole.
fn options(screen: &str) -> Vec<(bool, &str)> {
    let lines: Vec<&str> = screen.lines().skip_while(|line| !line.starts_with("? ")).skip(1).collect();
    let end = lines.iter().position(|line| line.starts_with('[')).unwrap_or(0);
    lines[..end].iter().map(|line| (line.starts_with('>'), line.get(2..).unwrap_or_default())).collect()
}
