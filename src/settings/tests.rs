use std::path::Path;

use super::*;

pub(super) fn from_file(bytes: &[u8]) -> Result<Settings, String> {
    let mut sources = Sources::default();
    let settings = sources
        .add_file(Path::new("server.properties"), bytes)
        .and_then(|()| Settings::from_sources(&sources));
    settings.map_err(|error| error.to_string())
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let mut sources = Sources::default();
    sources.add_file(Path::new("file"), b"server.port=1\nmax.clients=1\nserver.host=filed").unwrap();
    sources.add_environment(|name| {
        matches!(name, "TAPETE_SERVER_PORT" | "TAPETE_MAX_CLIENTS").then(|| "2".into())
    });
    sources.add_flags(&Flags { port: Some("3".into()), ..Flags::default() });
    let settings = Settings::from_sources(&sources).unwrap();
    assert_eq!((settings.port, settings.app.max_clients, settings.host.as_str()), (3, 2, "filed"));
}

#[test]
fn the_sample_file_shows_every_key_with_its_default() {
    let sample = include_str!("../../server.properties.sample");
    let enabled: String = sample
        .lines()
        .filter(|line| !line.starts_with("# "))
        .map(|line| line.replace('#', "") + "\n")
        .collect();
    assert_eq!(keys().find(|key| !enabled.contains(&format!("{key} ="))), None);
    assert!(from_file(enabled.as_bytes()).unwrap() == from_file(b"").unwrap());
}

#[test]
fn the_manual_names_every_key_and_the_default_of_every_limit() {
    let manual = include_str!("../../docs/settings.md");
    assert_eq!(keys().find(|key| !manual.contains(&format!("`{key}`"))), None);
    for limit in Limits::default().each() {
        let row = format!("| `{}` |", limit.to_string().replace(" = ", "` | `"));
        assert!(manual.contains(&row), "docs/settings.md lacks {row}");
    }
}

#[test]
fn files_read_the_same_however_an_editor_saved_them() {
    let utf16: Vec<u8> =
        "\u{feff}data.dir=C:\\niños\r\nserver.port=80".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [&[u8]; 4] = [
        "\u{feff}data.dir = C:\\niños \r\n\r\n# note\r\nServer.Port: 80\r\n".as_bytes(),
        "data.dir=\"C:\\niños\"\rserver.port=80".as_bytes(),
        b"data.dir=C:\\ni\xf1os\nserver.port=80",
        &utf16,
    ];
    for file in files {
        let settings = from_file(file).unwrap();
        assert_eq!((settings.data_dir.to_str(), settings.port), (Some("C:\\niños"), 80));
    }
}

#[test]
fn a_bad_setting_is_named_with_its_line() {
    for (file, message) in [
        ("\nserver.port=lots", "line 2: server.port must be a number from 0 to 65535, not \"lots\""),
        ("server.prot=1", "line 1: unknown setting \"server.prot\""),
        ("server.port", "line 1: expected key = value"),
        ("server.port=1\nserver.port=2", "line 2: server.port is set already"),
        ("max.clients=0", "max.clients must be a whole number above 0"),
        ("server.host=localhost:80", "server.host must be a name or address"),
        ("server.public_url=example.org", "server.public_url must be an http:// or https:// address"),
        ("server.public_url=https://example.org/games", "address with no path"),
        ("limits.rate=maybe", "limits.rate must be on or off"),
        ("limits.body_size=big", "limits.body_size must be a size such as"),
        ("limits.idle_time=500ms", "limits.idle_time must be a time such as"),
        ("limits.idle_time=7", "limits.idle_time must be a time such as"),
        ("limits.name_length=129", "limits.name_length must be a number from 1 to 128"),
        ("limits.new_players=0/1s", "limits.new_players must be a count in a time"),
        ("server.cors_origins=https://a.example/play", "server.cors_origins must be * or a list"),
        ("server.trusted_proxies=proxy.example", "server.trusted_proxies must be a list"),
        ("log.level=loud", "log.level must be error, warn"),
    ] {
        let error = from_file(file.as_bytes()).err().unwrap();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_password_is_not_echoed() {
    let error = from_file(b"store.url=mongo://ana:hunter2@db").err().unwrap();
    assert!(error.contains("store.url must be") && !error.contains("hunter2"), "{error}");
}

#[test]
fn sizes_and_times_read_in_any_letter_case() {
    let limits =
        from_file(b"limits.body_size=2 mib\nlimits.frame_size=900\nlimits.idle_time=90M").unwrap().app.limits;
    let read = [limits.body_size.value.text(), limits.frame_size.value.text(), limits.idle_time.value.text()];
    assert_eq!(read, ["2MiB", "900B", "90m"]);
}
