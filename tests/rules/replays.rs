//! Replays that lie, and replays made to waste time.

use crate::{click, picture};
use popfall::replay::{Playback, Recorder, Replay, ReplayError, Setup, Step};
use popfall::rules::{ArcadeRules, ClassicRules, Command, GameNumber, LevelOverride, Refusal, Rules, Ticks};

/// Two moves, 30 ticks apart, that clear the board.
fn honest() -> Replay {
    let setup = Setup::new(Rules::Classic(ClassicRules::default()), GameNumber(0));
    let mut recorder = Recorder::new(Setup { board: Some(picture("112 112")), ..setup });
    for _ in 0..2 {
        recorder.apply(click(0, 0)).unwrap();
        recorder.advance(Ticks(30));
    }
    recorder.replay().clone()
}

fn idle(rules: ArcadeRules, length: Ticks) -> Replay {
    Replay { setup: Setup::new(Rules::Arcade(rules), GameNumber(0)), steps: Vec::new(), length, score: 0 }
}

#[test]
fn a_false_score_is_found_out() {
    assert_eq!(honest().verify().unwrap().score(), 1004);
    assert_eq!(Replay { score: 9999, ..honest() }.verify(), Err(ReplayError::Score { claimed: 9999, actual: 1004 }));
}

#[test]
fn an_illegal_step_is_named() {
    let mut replay = honest();
    replay.steps[1].command = click(2, 0);
    assert_eq!(replay.verify(), Err(ReplayError::Refused { step: 2, refusal: Refusal::EmptyCell }));
}

#[test]
fn time_cannot_run_backward_or_past_the_end() {
    let mut replay = honest();
    replay.steps.push(Step { tick: Ticks(29), command: Command::TakeBack });
    assert_eq!(replay.verify(), Err(ReplayError::Time(Ticks(29))));
    assert_eq!(Replay { length: Ticks(31), ..honest() }.verify(), Err(ReplayError::Time(Ticks(31))));
    assert_eq!(Replay { length: Ticks(29), ..honest() }.verify(), Err(ReplayError::Time(Ticks(30))));
}

#[test]
fn a_replay_of_endless_length_does_not_take_endless_time() {
    assert_eq!(idle(ArcadeRules::default(), Ticks(u64::MAX)).verify(), Err(ReplayError::Time(Ticks(u64::MAX))));
    let mut dawdling = Replay { length: Ticks(u64::MAX), ..honest() };
    dawdling.steps[1].tick = Ticks(u64::MAX);
    assert_eq!(dawdling.verify().unwrap().time(), Ticks(u64::MAX));
}

#[test]
fn unplayable_rules_are_refused_before_play() {
    let usual = ArcadeRules::default;
    let exception = LevelOverride { level: 1, ..LevelOverride::default() };
    for (key, rules) in [
        ("width", ArcadeRules { width: 255, ..usual() }),
        ("colors", ArcadeRules { colors: 0, ..usual() }),
        ("min_interval_ms", ArcadeRules { min_interval_ms: 0, ..usual() }),
        ("levels_per_color", ArcadeRules { levels_per_color: 0, ..usual() }),
        ("columns", ArcadeRules { levels: vec![LevelOverride { columns: Some(0), ..exception }], ..usual() }),
        ("levels", ArcadeRules { levels: vec![exception; LevelOverride::MAX + 1], ..usual() }),
    ] {
        assert!(matches!(idle(rules, Ticks(0)).verify(), Err(ReplayError::Rules(it)) if it.key == key), "{key}");
    }
}

#[test]
fn larger_boards_allow_fewer_steps() {
    assert_eq!(idle(ArcadeRules::default(), Ticks(0)).setup.max_steps(), 500_000);
    let mut replay = idle(ArcadeRules { width: 64, height: 64, click_cost: 0, ..ArcadeRules::default() }, Ticks(0));
    replay.steps = vec![Step { tick: Ticks(0), command: click(9, 9) }; 24_414];
    assert!(replay.verify().is_ok());
    replay.steps.push(replay.steps[0]);
    assert_eq!(replay.verify(), Err(ReplayError::TooLong { steps: 24_415, limit: 24_414 }));
}

#[test]
fn playback_waits_at_a_limit_and_can_start_again() {
    let mut playback = Playback::new(honest()).unwrap();
    while playback.step_until(Ticks(10)).unwrap().is_some() {}
    assert_eq!((playback.game().time(), playback.game().score(), playback.is_finished()), (Ticks(10), 4, false));
    while playback.step().unwrap().is_some() {}
    assert!(playback.is_finished());
    playback.rewind();
    assert_eq!(playback.game(), &honest().setup.start());
}
