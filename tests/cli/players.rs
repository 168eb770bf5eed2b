use crate::Sandbox;
use serde_json::json;

#[test]
fn play_adds_a_player_and_other_commands_refuse_one_who_is_new() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("players --json").json(), json!([{"name": "Player", "stars": 0, "streak": 0, "games": 0}]));
    sandbox.run("puzzles --player Ann").fails(2, "there is no player `Ann`");
    sandbox.run("--player Cy play classic --difficulty none").fails(2, "no difficulty");
    sandbox.run("--player Seventeen-letters").fails(2, "1 to 16 characters");
    assert!(!sandbox.path("players.bin").exists());
    // No window can open here, but that comes after.
    for call in ["--player Ann", "play classic --player Bob", "--player BOB"] {
        assert_eq!(sandbox.run(call).status, 1);
    }
    assert_eq!(
        sandbox.run("players").text(),
        "stars  streak   games  name\n    0       0       0  Ann\n    0       0       0  Bob\n"
    );
}

#[test]
fn what_is_stored_is_the_first_players_alone() {
    let sandbox = Sandbox::new().with_golden("scores.bin").with_golden("progress.bin");
    let (alone, puzzles) = (sandbox.run("players --json").json(), sandbox.run("puzzles").text());
    assert!(alone[0]["games"].as_u64().unwrap() >= 2);
    sandbox.run("--player Bob");
    let bob = json!({"name": "Bob", "stars": 0, "streak": 0, "games": 0});
    assert_eq!(sandbox.run("players --json").json(), json!([alone[0], bob]));
    assert_eq!(sandbox.run("puzzles").text(), puzzles);
    assert!(!sandbox.run("--player bob puzzles").text().contains('*'));
}
