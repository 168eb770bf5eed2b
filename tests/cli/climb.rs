//! Climb on the command line.

use crate::Sandbox;
use crate::replays::trace;

#[test]
fn perks_and_thought_both_matter() {
    let wins = |options: &str| {
        let report = Sandbox::new().run(&format!("simulate climb --json --games 40 {options}")).json();
        report["results"].as_array().unwrap().iter().filter(|run| run["won"] == true).count()
    };
    assert!((8..=20).contains(&wins("--picks random")));
    assert!(wins("--picks random --tier 6") <= 1);
    assert_eq!([wins("--picks none"), wins("--bot random --picks random")], [0, 0]);
}

#[test]
fn a_recorded_run_verifies_and_traces() {
    let sandbox = Sandbox::new();
    let run = &sandbox.run("simulate climb --json --games 1 --picks random --record runs").json()["results"][0];
    let name = sandbox.path("runs").read_dir().unwrap().next().unwrap().unwrap().file_name();
    let file = format!("runs/{}", name.display());
    let verdict = format!("Score {} confirmed: climb normal, game 1, stage {}", run["score"], run["stage"]);
    assert!(sandbox.run(&format!("verify {file}")).text().starts_with(&verdict));
    assert!(run["perks"][0].is_string());
    assert_eq!(trace(&sandbox, &file).last().unwrap()["event"], "over");
}
