use serde_json::Value;

use crate::support::tapete;

const COMMITTED: &str = include_str!("../../openapi.yaml");

#[test]
fn the_committed_spec_is_current() {
    let printed = tapete(&std::env::temp_dir()).arg("openapi").output().unwrap().stdout;
    assert!(
        printed == COMMITTED.as_bytes(),
        "openapi.yaml is stale: run `cargo run -- openapi > openapi.yaml`"
    );
}

#[test]
fn every_game_is_typed_and_every_reference_resolves() {
    let spec: Value = serde_saphyr::from_str(COMMITTED).unwrap();
    let schemas = spec["components"]["schemas"].as_object().unwrap();
    for rest in COMMITTED.split("#/components/schemas/").skip(1) {
        let name = rest.split('"').next().unwrap();
        assert!(schemas.contains_key(name), "{name} is not defined");
        assert!(!name.ends_with(|c: char| c.is_ascii_digit()), "{name}: two types share a name");
    }
    let resolve = |reference: &Value| spec.pointer(&reference.as_str().unwrap()[1..]).unwrap();
    for game in schemas["GameKey"]["enum"].as_array().unwrap() {
        for (union, field) in [("Setup", "options"), ("Move", "action"), ("Table", "view")] {
            let variant = resolve(&schemas[union]["discriminator"]["mapping"][game.as_str().unwrap()]);
            assert!(variant["properties"][field].to_string().contains("$ref"), "{game} has no typed {field}");
        }
    }
}

#[test]
fn readers_of_yaml_1_1_find_no_number_in_a_text() {
    assert!(COMMITTED.contains("- \"3:2\"\n") && !COMMITTED.contains(" 3:2\n"));
}
