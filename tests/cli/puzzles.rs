use super::Sandbox;
use serde_json::json;

const PACK: &str = "name = 'Mine'\n[[puzzle]]\nname = 'Drizzle'\nboard = ['1.1', '222', '111']\n";

#[test]
fn every_puzzle_is_listed_in_order_with_the_players_own_last() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("puzzles")).unwrap();
    let sandbox = sandbox.with("puzzles/rain.toml", PACK).with("puzzles/bad.toml", "\nname = ");
    let ran = sandbox.run("puzzles --json");
    assert!(ran.err.contains("warning: bad.toml, line 2"), "{}", ran.err);
    let all = ran.json();
    let first = json!({"id": "fall-1", "chapter": "Free Fall", "name": "First Drop", "board": ["..1", "131", "111", "311"],
        "par": 1036, "stars": 0});
    assert_eq!(all[0], first);
    assert_eq!((&all[132]["id"], &all[132]["par"], all.get(133)), (&json!("my-rain-1"), &json!(1010), None));
    assert!(sandbox.run("puzzles").text().contains("Masters: Summit"));
}

#[test]
fn check_grades_a_pack_and_fails_on_a_wrong_one() {
    let sandbox = Sandbox::new().with("rain.toml", PACK);
    let graded = "my-rain-1  Drizzle: 8 blocks, par 1010 (exact); easy: random play always clears it\n";
    assert_eq!(sandbox.run("puzzles check rain.toml").text(), graded);
    assert_eq!(sandbox.pipe(PACK, "puzzles check - --json").json()[0]["random_clears"], 1.0);
    let signed = sandbox.pipe("author = 'Bo'\n[[puzzle]]\nboard = ['1...', '2211']", "puzzles check -");
    assert!(signed.err.starts_with("warning: standard input, line 1: unknown key `author`"), "{}", signed.err);
    assert!(signed.text().ends_with("easy: random play clears it 50% of the time\n"));
    let wrong = sandbox.pipe(format!("{PACK}par = 10"), "puzzles check -");
    assert!(wrong.status == 1 && wrong.err.contains("line 2: `Drizzle`: its par is 1010, not 10"), "{}", wrong.err);
    sandbox.pipe("[[puzzle]]\nboard = ['12', '21']", "puzzles check -").fails(1, "cannot be cleared");
    sandbox.run("puzzles check none.toml").fails(1, "cannot read none.toml");
}

#[test]
fn play_wants_the_id_of_a_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.run("play puzzle").fails(2, "name a puzzle");
    sandbox.run("play puzzle mastr-12").fails(2, "did you mean `master-12`?");
    sandbox.run("play puzzle 7").fails(2, "`popfall puzzles` lists them");
    sandbox.run("play puzzle fall-1 --seed 3").fails(2, "cannot be used with");
    sandbox.run("play classic fall-1").fails(2, "only a puzzle has an ID");
    sandbox.run("play puzzle --resume").fails(1, "no saved puzzle game");
}
