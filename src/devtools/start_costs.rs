//! What years of play add to the start.

use super::store_costs::{median, time};
use crate::replay::Setup;
use crate::rules::{ClassicRules, GameNumber, Mode, Rng, Rules, Ticks};
use crate::store::{Attempt, Day, GameId, Medal, Name, Paths, Played, Progress, SavedGame, Series, Store};
use crate::ui::{App, Launch, Start};
use jiff::ToSpan;
use std::sync::Arc;

const ROUNDS: usize = 101;
const DAYS: usize = 3653;
const GAMES: u64 = 10_000;

/// Prints the time from reading the files to having the menu's first frame laid out.
pub fn report() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let paths = folders.each_ref().map(|folder| Paths::in_dir(folder.path()));
    fill(Store::new(paths[1].clone()));
    let start = |paths: &Paths| {
        let launch = Launch { mute: true, ..Launch::new(paths.clone(), Start::Menu) };
        let mut app = None;
        let taken = time(&mut || {
            _ = app.insert(App::new(launch.clone(), 1, Arc::new(crate::desktop::Threads::default()))).frame()
        });
        assert!(app.is_some_and(|app| app.shared.profile.flush()));
        taken
    };
    // Turn about, so that a busy moment slows both alike.
    let rounds: Vec<_> = (0..ROUNDS).map(|_| paths.each_ref().map(start)).collect();
    let [empty, full] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()).as_secs_f64() * 1e3);
    println!("start, ms: {empty:.2} with no records, {full:.2} with {DAYS} daily results and {GAMES} games\n");
}

/// One unbroken streak up to today, which is the most to count.
fn fill(mut store: Store) {
    let (now, mut rng, mut progress) = (jiff::ZonedDateTime::now().datetime(), Rng::new(1), Progress::default());
    let (rules, attempt) = (ClassicRules::default(), Attempt { unhinted: true, score: 1200, cleared: true });
    let recorder = crate::bots::play(Setup::new(Rules::Classic(rules), GameNumber(1)), 2.0);
    let (difficulty, replay) = ("normal".to_owned(), recorder.replay().clone());
    let mut game = SavedGame {
        id: GameId(1),
        difficulty,
        daily: None,
        clearing_line: Vec::new(),
        replay,
        challenge: None,
        dates: Default::default(),
    };
    for date in now.series(-1.day()).take(DAYS) {
        let day = Day { first: (date, attempt), best: attempt, on_time: true, coach: Some(1500) };
        progress.merge(&Progress::of_day(date.date(), day));
        game.daily = Some(date.date());
        store.finish(&game, Name::default(), date).unwrap();
    }
    for number in 0..GAMES {
        let series = Series { way: Mode::Classic.key().to_owned(), difficulty: "normal".to_owned(), is_changed: false };
        let (id, medal, time) = (GameId(rng.next_u64()), Some(Medal::Silver), Ticks(9000));
        let played = Played { id, score: 1200, medal, time, best_move: 20, cleared: true, level: 0, date: now };
        progress.merge(&Progress::of_game(series, played));
        progress.merge(&Progress::of_meeting(&rules.deal(GameNumber(number))));
    }
    store.add_progress(&progress).unwrap();
}
