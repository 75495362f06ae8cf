//! Who may know whom, as `docs/architecture.md` draws it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest up. A room may name those on the floors below its own, so there can be no circle.
const FLOORS: [&[&str]; 6] = [
    &["kernel"],
    &["players", "content"],
    &["matches"],
    &["records", "talk", "matchmaking", "quizzes", "notices", "daily"],
    &["tournaments", "moderation"],
    &["app"],
];

/// Each crate's folder, with those of ours that it may depend on, in its tests too.
const CRATES: [(&str, &[&str]); 7] = [
    ("domain", &[]),
    ("platform", &[]),
    ("application/protocol", &["domain"]),
    ("infrastructure", &["domain", "platform", "protocol", "application"]),
    ("api", &["domain", "platform", "protocol", "application"]),
    ("clients/terminal", &["domain", "platform", "protocol", "messages"]),
    ("clients/bench", &["domain", "protocol"]),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { entries(&path).into_iter().flat_map(sources).collect() } else { vec![path] }
}

fn floor_of(room: &str) -> Option<usize> {
    FLOORS.iter().position(|rooms| rooms.contains(&room))
}

/// The paths in a room's source that lead where it may not go. `depth` is how far below the room its module is.
fn trespasses(room: &str, depth: usize, source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let is_allowed =
        |name: &str| name == room || floor_of(name).is_some_and(|floor| Some(floor) < floor_of(room));
    let named =
        code.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap());
    let climb = "super::".repeat(depth + 1);
    let outside_tests = code.split("#[cfg(test)]").next().unwrap();
    let climbs = outside_tests.contains(&climb).then_some(climb);
    named.filter(|name| !is_allowed(name)).map(|name| format!("crate::{name}")).chain(climbs).collect()
}

/// Each file, with its room and its depth there.
fn files_of_rooms() -> Vec<(String, usize, PathBuf)> {
    let src = root().join("src");
    let place = |file: PathBuf| {
        let path = Vec::from_iter(file.strip_prefix(&src).unwrap().iter().map(|part| part.to_str().unwrap()));
        (path[0].to_owned(), path.len() - 1 - usize::from(file.ends_with("mod.rs")), file.clone())
    };
    sources(src.clone()).into_iter().filter(|file| !file.ends_with("src/lib.rs")).map(place).collect()
}

#[test]
fn a_room_names_only_those_below_it() {
    for (room, depth, file) in files_of_rooms() {
        assert!(floor_of(&room).is_some(), "{room} is on no floor");
        assert_eq!(trespasses(&room, depth, &fs::read_to_string(&file).unwrap()), [""; 0], "in {file:?}");
    }
}

#[test]
fn every_way_of_naming_another_room_is_seen() {
    assert_eq!(
        trespasses("talk", 1, "use crate::matches::Feed; use super::Talk; use crate::talk::Say;"),
        [""; 0]
    );
    for source in
        ["use crate::records::X;", "crate::App::new()", "use crate::{app};", "use super::super::records;"]
    {
        assert_eq!(trespasses("talk", 1, source).len(), 1, "{source}");
    }
}

#[test]
fn no_room_below_quizzes_knows_of_trivia() {
    for (_, _, file) in files_of_rooms().iter().filter(|(room, ..)| !["quizzes", "app"].contains(&&**room)) {
        let source = fs::read_to_string(file).unwrap();
        let known = ["Trivia", "trivia", "Bank", "Question"].into_iter().find(|word| source.contains(word));
        assert_eq!(known, None, "in {file:?}");
    }
}

#[test]
fn a_crate_depends_only_on_those_below_it() {
    for (folder, allowed) in CRATES {
        let manifest = fs::read_to_string(root().join("..").join(folder).join("Cargo.toml")).unwrap();
        for ours in manifest.lines().filter_map(|line| line.strip_prefix("tapete-")?.split(['.', ' ']).next())
        {
            assert!(allowed.contains(&ours), "{folder} depends on {ours}");
        }
    }
}
