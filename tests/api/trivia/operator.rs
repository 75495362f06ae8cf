//! `tapete questions`, beside a running server.

use serde_json::json;

use super::{answer_sum, own_bank, practice, sums};
use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::support::{Server, printed, tapete};

/// What it printed, or its complaint.
fn questions(server: &Server, args: &[&str]) -> Result<String, String> {
    printed(tapete(server.folder.path()).arg("questions").args(args))
}

fn save(server: &Server, name: &str, bytes: &[u8]) {
    std::fs::write(server.folder.path().join(name), bytes).unwrap();
}

/// Asking for too many gives the count.
async fn pool_size(client: &Client, language: &str) -> usize {
    let options = json!({"language": language, "categories": ["general"], "mode": "turns", "questions": 50});
    let problem =
        client.try_post("/matches", practice(options, vec![json!({"kind": "open"}); 40].into())).await;
    let detail = problem.unwrap_err()["detail"].as_str().unwrap().to_owned();
    detail.split("has ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok()).expect(&detail)
}

async fn the_pool_follows_the_operator(desk: &Server, node: &Server, store: &[&str]) {
    let run = |args: &[&str]| questions(desk, &[args, store].concat()).unwrap();
    let ana = Client::guest(node, "Ana").await;
    let (spanish, english) = (pool_size(&ana, "es").await, pool_size(&ana, "en").await);
    save(desk, "sums.csv", &sums(4));
    save(desk, "more.csv", &sums(6));

    assert!(run(&["import", "sums.csv", "--dry-run"]).contains("[Sumas] 3 + 1"));
    assert_eq!(pool_size(&ana, "es").await, spanish);
    assert!(run(&["import", "--language", "es", "sums.csv"]).contains("4 read, 4 new"));
    assert!(run(&["import", "--language", "es", "sums.csv"]).contains("4 read, 0 new; nothing to add"));
    assert!(run(&["import", "--language", "es", "more.csv"]).contains("6 read, 2 new"));
    assert_eq!((pool_size(&ana, "es").await, pool_size(&ana, "en").await), (spanish + 6, english));

    let listing = run(&["list"]);
    let id = &listing.lines().find(|line| line.ends_with("more")).unwrap()[..12];
    let path = ana.create(practice(json!({"bank": id, "questions": 1}), json!([{"kind": "me"}]))).await;
    answer_sum(&ana, &path, 1, true).await;
    assert!(Client::spectator(node).try_get(&format!("{path}/replay")).await.is_ok());
    run(&["remove", id]);
    assert_eq!(pool_size(&ana, "es").await, spanish + 4);
}

#[tokio::test]
async fn imports_reach_a_running_server() {
    let server = Server::start();
    the_pool_follows_the_operator(&server, &server, &[]).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn imports_reach_every_node() {
    let mongod = Mongod::replica_set().await;
    let url = mongod.fresh_url();
    let store = ["--store", &url];
    let (first, second) = (Server::with_flags(&store), Server::with_flags(&store));
    the_pool_follows_the_operator(&first, &second, &store).await;

    let teacher = Client::guest(&first, "Teacher").await;
    let options = json!({"bank": own_bank(&teacher, 1).await, "questions": 1});
    let path = teacher.at(&second).create(practice(options, json!([{"kind": "me"}]))).await;
    assert_eq!(answer_sum(&teacher, &path, 1, true).await["status"], "finished");
}

#[tokio::test]
async fn one_bad_file_stops_the_whole_import_and_an_owner_keeps_a_bank_private() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    save(&server, "good.csv", &sums(2));
    save(&server, "bad.csv", &[sums(1), b"Why?;Yes;Yes".to_vec()].concat());
    save(&server, "huge.csv", &vec![b'\n'; (20 << 20) + 1]);
    let complaint = |args: &[&str]| questions(&server, args).unwrap_err();
    assert!(complaint(&["import", "good.csv", "bad.csv"]).contains("bad.csv: row 5: the option \"Yes\""));
    assert!(complaint(&["import", "huge.csv"]).contains("limits.question_file_size = 20MiB"));
    assert!(complaint(&["import", "good.csv", "--owner", "p000000000000"]).contains("no player"));
    assert!(complaint(&["remove", "000000000000"]).contains("no bank"));
    assert_eq!(questions(&server, &["list"]).unwrap(), "No bank has been imported.\n");

    let before = pool_size(&ana, "es").await;
    questions(&server, &["import", "good.csv", "--owner", &ana.id]).unwrap();
    assert_eq!(
        (&ana.get("/banks").await["items"][0]["name"], pool_size(&ana, "es").await),
        (&json!("good"), before)
    );
}

#[test]
fn a_sheet_is_mapped_and_a_bank_is_renamed_exported_and_replaced() {
    let server = Server::start();
    let run = |line: &str| questions(&server, &Vec::from_iter(line.split(' ')));
    save(&server, "mac.csv", b"R\x92o?;Ebro;Mi\x96o;2\n");
    assert!(run("import mac.csv").unwrap_err().contains("With --header-row 1, the columns are"));
    let said =
        run("import mac.csv --header-row 0 --columns question,option,option,answer --encoding macintosh")
            .unwrap();
    assert!(said.contains("right: Miño   wrong: Ebro"), "{said}");
    let id = &said.split_once("as bank ").unwrap().1[..12];
    run(&format!("rename {id} Rivers")).unwrap();
    save(&server, "edited.json", run(&format!("export {id}")).unwrap().replace("Ebro", "Tajo").as_bytes());
    run(&format!("import edited.json --replace {id}")).unwrap();
    let export = run(&format!("export {id}")).unwrap();
    assert!(
        export.contains("Rivers") && export.contains("Tajo") && run("list").unwrap().lines().count() == 2
    );
}

#[test]
fn the_file_imported_last_has_the_last_word_in_the_pool() {
    let server = Server::start();
    let import = |name: &str, row: &str| {
        save(&server, name, format!("question,answer,wrong,category,difficulty\nWhich?,{row}").as_bytes());
        questions(&server, &["import", name]).unwrap()
    };
    let versions =
        [("a", "x,y"), ("b", "y,x"), ("a", "x,y"), ("c", "x,y,History"), ("d", "x,y,History,hard")];
    for (name, row) in versions {
        assert!(import(name, row).contains("1 new; added"), "{row}");
        assert!(import(name, row).contains("0 new; nothing to add"), "{row}");
    }
    let listing = questions(&server, &["list"]).unwrap();
    assert_eq!(listing.lines().skip(1).filter_map(|line| line.chars().last()).collect::<String>(), "bacd");
}
