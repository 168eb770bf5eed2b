//! The parts of the programs in `benches/` that reach into the game.

use super::headless::{self, Driver, Framebuffer};
use super::players::{self, Player};
use crate::coach::{Budget, Grade, Review, Study, fair_deal};
use crate::desktop::Threads;
use crate::desktop::cli::simulate::bot_game;
use crate::desktop::files::argument;
use crate::frame::Size;
use crate::input::Input;
use crate::replay::{Replay, Setup};
use crate::rules::versus::Side;
use crate::rules::{Board, Classic, ClassicRules, Command, GameNumber, Mode, Pos, Rng, Rules, Score, Ticks};
use crate::solver::machine::now;
use crate::solver::{self, Options, Verdict};
use crate::store::boards::{ReadError, read_board};
use crate::store::{
    Attempt, Config, Day, Export, GameId, Medal, Name, Paths, Played, Progress, SavedGame, Series, Store,
};
use crate::ui::scenes::{game_over, review};
use crate::ui::{App, Launch, Screen, Start, text};
use anyhow::{Context, Result};
use jiff::ToSpan;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Does some work, and returns a figure of the allocator's, which only a benchmark's own program can replace.
type Counter = fn(&mut dyn FnMut()) -> u64;

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent / 100).min(times.len() - 1)]
}

/// Of sides 0 and 1. They take turns, so that a busy moment slows both alike.
fn medians_of_two(rounds: usize, time: impl Fn(usize) -> Duration) -> [Duration; 2] {
    let (first, second): (Vec<_>, Vec<_>) = (0..rounds).map(|_| (time(0), time(1))).unzip();
    [first, second].map(|mut times| percentile(&mut times, 50))
}

/// A figure from the process's status, which only Linux has.
fn memory(key: &str) -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix(key))?.trim().to_owned())
}

/// Every board of every file in a folder.
pub fn boards_in(dir: &Path) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    for entry in dir.read_dir().with_context(|| format!("cannot list {}", dir.display()))? {
        let file = entry?.path();
        for pick in 1.. {
            match read_board(&argument(&file), NonZeroUsize::new(pick)) {
                Err(ReadError::TooFew { .. }) => break,
                typed => boards.push(typed?.board),
            }
        }
    }
    Ok(boards)
}

/// Random input, with the memory in use after each tenth of it.
pub fn soak(ticks: u64) {
    let screens = headless::soak::run(Driver::new(Start::Menu, headless::soak::CONFIG), 1, ticks, |tick, _| {
        if tick % (ticks / 10).max(1) == 0 {
            println!("{tick:>9} ticks, resident {}", memory("VmRSS:").unwrap_or("not known on this system".into()));
        }
    });
    println!("screens seen: {screens:?}");
}

const FULL_HD: Size = Size::new(1920, 1080);
const ULTRA_HD: Size = Size::new(3840, 2160);

/// What each frame costs, beside a memcpy of it. Prints the rows whose work has `filter` in its name.
pub fn frames(filter: &str, allocations: Counter) {
    println!(
        "| work | window | frames | median, ms | 99th, ms | memcpy, ms | 99th / memcpy | ns per pixel | frames that allocate |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let row = |name: &str, size, driver, play: &dyn Fn(&mut Driver)| {
        if name.contains(filter) {
            measure(name, size, driver, play, allocations);
        }
    };
    let classic = |config| Driver::new(Start::numbered(Mode::Classic, 42), config);
    for size in [FULL_HD, ULTRA_HD] {
        row("Classic, whole game", size, classic(""), &|driver| driver.play_greedily(0.6, usize::MAX));
        row("Arcade, whole game", size, Driver::new(Start::numbered(Mode::Arcade, 42), ""), &play_arcade);
        row("Rush, 150 moves", size, Driver::new(Start::numbered(Mode::Rush, 42), ""), &|it| it.play_rush(0.9, 150));
        row("Versus, 150 moves against Hard", size, Driver::new(Start::against("hard", 42), ""), &play_versus);
        row("Full-board pops, 15×10", size, one_color(15, 10), &pop_everything);
    }
    let some_moves = |driver: &mut Driver| driver.play_greedily(0.6, 60);
    row("Ten times the blocks, 32×30", FULL_HD, classic("[classic]\nwidth = 32\nheight = 30"), &some_moves);
    row("Largest board, 64×64", FULL_HD, classic("[classic]\nwidth = 64\nheight = 64"), &some_moves);
    row("Full-board pops, 64×64", FULL_HD, one_color(64, 64), &pop_everything);
    row("Dragging the window's edge", FULL_HD, classic(""), &|driver| {
        for step in 0..200 {
            driver.app.resize(Size::new(FULL_HD.w - 3 * step, FULL_HD.h - 2 * step));
            driver.wait(1.0 / 60.0);
        }
    });
}

fn play_arcade(driver: &mut Driver) {
    while driver.app.screen() != Screen::GameOver {
        if driver.app.screen() == Screen::Playing { driver.play_greedily(0.6, usize::MAX) } else { driver.wait(0.1) }
    }
}

/// Both sides save charges for chains.
fn play_versus(driver: &mut Driver) {
    driver.play_side(Side::Left, 0.9, 150);
    assert!(Side::BOTH.iter().all(|&side| driver.versus().tally(side).best_chain >= 3));
}

fn one_color(width: usize, height: usize) -> Driver {
    let board = Board::from_rows(&vec!["3".repeat(width); height]).ok();
    Driver::new(Start::Play { mode: Mode::Classic, difficulty: None, number: None, board, score_offset: None }, "")
}

/// Aim, pop, fireworks and take back, again and again.
fn pop_everything(driver: &mut Driver) {
    for _ in 0..6 {
        driver.aim(Pos::new(3, 3));
        driver.wait(0.1);
        driver.pop(Pos::new(3, 3));
        driver.wait(1.0);
        driver.input(Input::RightDown);
        driver.wait(0.3);
    }
}

/// A frame's cost is laying it out, finding what changed and drawing that. Frames in which nothing
/// changes are left out, since the game sleeps through those.
fn measure(name: &str, size: Size, mut driver: Driver, play: &dyn Fn(&mut Driver), allocations: Counter) {
    let mut framebuffer = Framebuffer::default();
    driver.resize(size);
    framebuffer.show(&mut driver.app);
    let draw = move |app: &mut App| {
        let mut pixels = 0;
        let (allocated, time) = timed(|| allocations(&mut || pixels = framebuffer.show(app)));
        (pixels > 0).then_some((time, pixels, allocated > 0))
    };
    let (mut times, pixels, allocates): (Vec<_>, Vec<_>, Vec<_>) =
        driver.record(draw, play).into_iter().flatten().collect();
    let frames = times.len();
    let per_pixel = millis(times.iter().sum()) * 1e6 / pixels.iter().sum::<usize>() as f64;
    let allocating = 100.0 * allocates.iter().filter(|&&it| it).count() as f64 / frames as f64;
    let [median, worst] = [50, 99].map(|percent| millis(percentile(&mut times, percent)));
    let memcpy = millis(memcpy_time(size));
    let (Size { w, h }, ratio) = (size, worst / memcpy);
    println!(
        "| {name} | {w}×{h} | {frames} | {median:.2} | {worst:.2} | {memcpy:.2} | {ratio:.1}× | {per_pixel:.1} | {allocating:.1}% |"
    );
}

fn memcpy_time(size: Size) -> Duration {
    let (from, mut to) = (vec![1u32; size.area()], vec![2u32; size.area()]);
    percentile(&mut [(); 60].map(|()| timed(|| black_box(&mut to).copy_from_slice(black_box(&from))).1), 50)
}

const GAMES: u64 = 10;
const DEALS: u64 = 300;
/// No setting of the review was chosen on games from this number on.
const FIRST_GAME: u64 = 2001;
const APPEAL: Duration = Duration::from_secs(3);

/// How fair the coach's reviews are, and how long it takes to review or deal. Prints the parts whose
/// names hold `filter`.
pub fn coach(filter: &str) {
    let parts: [(&str, fn()); 6] = [
        ("waits", waits),
        ("deals", deals),
        ("medals", medals),
        ("week", week),
        ("8x12", || fairness(8, 12)),
        ("15x15", || fairness(15, 15)),
    ];
    parts.into_iter().filter(|(name, _)| name.contains(filter)).for_each(|(_, part)| part());
}

/// How often blame does not stand up to `solve`, and how often a poor game gets none.
fn fairness(width: u8, height: u8) {
    let rules = ClassicRules { width, height, ..ClassicRules::default() };
    let (mut blamed, mut won_back, mut poor, mut told, mut times) = (0, 0, 0, 0, Vec::new());
    for number in FIRST_GAME..FIRST_GAME + GAMES {
        let (game, cancelled) = (played(rules, number), false.into());
        let mut study = Study::new(Review::new(Arc::new(game.clone())), &cancelled);
        times.push(timed(|| study.run(Budget::new(now), &mut |_| {})).1);
        let review = study.review;
        let marked: Vec<usize> = (0..review.moves()).filter(|&index| review.grade(index).is_marked()).collect();
        blamed += marked.len();
        won_back += marked.iter().filter(|&&index| is_won_back(&review, index)).count();
        if !game.board().is_empty() || 2 * game.score() < review.line(0).score {
            poor += 1;
            told += usize::from(!marked.is_empty());
        }
    }
    println!("{width}x{height}: solve wins back {won_back} of {blamed} blamed moves; a review takes {}", spread(times));
    println!("  a mistake is named in {told} of {poor} games that were lost or made under half of the coach's score");
}

/// Two games in three by popping the largest group, as `simulate` does. The third saves the commonest color.
fn played(rules: ClassicRules, number: u64) -> Classic {
    let (mut game, mut rng) = (Classic::new(rules, rules.deal(GameNumber(number))), Rng::new(number));
    let colors: Vec<_> = game.board().blocks().map(|(_, color)| color).collect();
    let saved = colors.iter().max_by_key(|&color| colors.iter().filter(|&it| it == color).count()).copied();
    loop {
        let groups = game.board().groups().into_iter();
        let choice = match number % 3 {
            0 => groups.max_by_key(|group| (Some(group.color()) != saved, rng.next_u64())),
            _ => groups.max_by_key(|group| group.size()),
        };
        let Some(group) = choice else { return game };
        game.apply(Command::Click(group.anchor())).unwrap();
    }
}

/// Whether `solve`, on every core, regains over half of a move's cost or clears a board that it was said to lose.
fn is_won_back(review: &Review, index: usize) -> bool {
    let options = Options { time: APPEAL, threads: usize::MAX, ..Options::default() };
    let found = solver::solve(review.board(index + 1), review.game().rules(), &options);
    let banked: Score = review.game().moves().take(index + 1).map(|(_, pop)| pop.points).sum();
    2 * (banked + found.score - review.line(index + 1).score) > review.cost(index)
        || review.grade(index) != Grade::Costly && found.verdict == Verdict::Cleared
}

/// Of fair deals, played by popping the largest group, through the real screens and renderer.
fn waits() {
    let (mut first, mut whole, mut framebuffer) = (Vec::new(), Vec::new(), Framebuffer::default());
    for entropy in 0..GAMES {
        let mut d = Driver::in_dir(tempfile::tempdir().unwrap(), Start::Menu, entropy);
        d.new_game(Mode::Classic);
        d.play_greedily(0.05, usize::MAX);
        d.wait(1.0);
        d.until(|d| !d.shows(text::COACH_IS_PLAYING.as_str()));
        let started = Instant::now();
        d.press(game_over::Button::Review);
        d.until(|d| d.offers(review::Button::Watch));
        framebuffer.show(&mut d.app);
        first.push(started.elapsed());
        d.until(|d| d.shows(text::PLOT_CLEARING_BONUS.as_str()));
        framebuffer.show(&mut d.app);
        whole.push(started.elapsed());
    }
    println!("review of {GAMES} games: first picture {}; whole game {}", spread(first), spread(whole));
    println!("  the process's peak: {}", memory("VmHWM:").unwrap_or("not known".into()));
}

fn medals() {
    for difficulty in Config::default().difficulties(Mode::Classic) {
        let Rules::Classic(rules) = difficulty.rules else { continue };
        let deals = if rules == ClassicRules::default() { 200 } else { 50 };
        let [random, saver] = players::medals_won([Player::Random, Player::Saver], rules, deals, 10, Budget::new(now));
        println!("{}: % with at least bronze, silver and gold: random {random:?}, saver {saver:?}", difficulty.name);
    }
}

fn week() {
    for day in jiff::civil::date(2027, 1, 4).series(1.day()).take(7) {
        let [random, foresight] = players::daily_clears([Player::Random, Player::Foresight], day, 104, 10);
        println!("{:?}: random clears {random}%, foresight {foresight}%", day.weekday());
    }
}

fn deals() {
    for difficulty in Config::default().difficulties(Mode::Classic) {
        let Rules::Classic(rules) = &difficulty.rules else { continue };
        let deal = |entropy| timed(|| fair_deal(rules, entropy, now).line.is_some());
        let (fair, times): (Vec<bool>, Vec<Duration>) = (0..DEALS).map(deal).unzip();
        let fair = fair.into_iter().filter(|&fair| fair).count();
        println!("{}: {fair} of {DEALS} deals known to be clearable, in {}", difficulty.name, spread(times));
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    format!("{:.2?} (longest {:.2?})", percentile(&mut times, 50), percentile(&mut times, 100))
}

const DAYS_ON_RECORD: usize = 3653;
const GAMES_ON_RECORD: u64 = 10_000;

/// What years of play add to the time from reading the files to having the menu's first frame laid out.
pub fn start() {
    let folders = [(); 4].map(|()| tempfile::tempdir().unwrap());
    let [empty, one, six, imported] = folders.each_ref().map(|folder| Paths::in_dir(folder.path()));
    let (mut store, file) = (Store::new(six.clone()), six.data.join("export"));
    let progress = fill(&mut Store::new(one.clone()));
    fill(&mut store);
    for name in ["B", "C", "D", "E", "F"] {
        store.join(&Name::new(name), None).and_then(|player| store.add_progress_of(player, progress.clone())).unwrap();
    }
    Export::of(&mut store, &six).and_then(|export| export.write(&file)).unwrap();
    let import =
        timed(|| Export::read(&file).and_then(|it| it.import(&mut Store::new(imported.clone()), &imported)).unwrap());
    println!(
        "a player has {DAYS_ON_RECORD} daily results and {GAMES_ON_RECORD} games\nimport of six, ms: {:.0}",
        millis(import.1)
    );
    for (names, paths) in
        [(["no records", "one player"], [&empty, &one]), (["one player", "six imported"], [&one, &imported])]
    {
        let times = medians_of_two(101, |side| {
            let launch = Launch { mute: true, ..Launch::new(paths[side].clone(), Start::Menu) };
            let mut app = None;
            let taken = timed(|| _ = app.insert(App::new(launch, 1, Arc::new(Threads::default()))).frame()).1;
            assert!(app.is_some_and(|app| app.shared.profile.flush()));
            taken
        });
        println!("start, ms: {:.2} with {}, {:.2} with {}", millis(times[0]), names[0], millis(times[1]), names[1]);
    }
}

/// One unbroken streak up to today, which is the most to count.
fn fill(store: &mut Store) -> Progress {
    let (now, mut rng, mut progress) = (jiff::ZonedDateTime::now().datetime(), Rng::new(1), Progress::default());
    let (rules, attempt) = (ClassicRules::default(), Attempt { unhinted: true, score: 1200, cleared: true });
    let recorder = crate::bots::play(Setup::new(Rules::Classic(rules), GameNumber(1)), 2.0);
    let mut game = bot_game("normal", recorder.replay().clone());
    for date in now.series(-1.day()).take(DAYS_ON_RECORD) {
        let day = Day { first: (date, attempt), best: attempt, on_time: true, coach: Some(1500) };
        progress.merge(&Progress::of_day(date.date(), day));
        game.daily = Some(date.date());
        store.finish(&game, Name::default(), date).unwrap();
    }
    for number in 0..GAMES_ON_RECORD {
        let series = Series { way: Mode::Classic.key().to_owned(), difficulty: "normal".to_owned(), is_changed: false };
        let (id, medal, time) = (GameId(rng.next_u64()), Some(Medal::Silver), Ticks(9000));
        let played = Played { id, score: 1200, medal, time, best_move: 20, cleared: true, level: 0, date: now };
        progress.merge(&Progress::of_game(series, played));
        progress.merge(&Progress::of_meeting(&rules.deal(GameNumber(number))));
    }
    store.add_progress(&progress).unwrap();
    progress
}

/// How saving, loading and verifying grow from a game of the usual length to a long one. `peak` tells the most bytes
/// that some work holds at once.
pub fn store(mode: &str, games: [Replay; 2], peak: Counter) {
    let games = games.map(|replay| bot_game("normal", replay));
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let folders = folders.each_ref().map(|folder| folder.path());
    type Work = fn(&Path, &SavedGame);
    let works: [(&str, Work); 3] = [
        // A store skips a write that would change nothing, so each starts anew with no file.
        ("save", |folder, game| {
            let _ = std::fs::remove_file(folder.join(format!("save-{}.popfall", game.slot().key())));
            Store::new(Paths::in_dir(folder)).write_save(game).unwrap();
        }),
        ("load", |folder, _| assert_eq!(Store::new(Paths::in_dir(folder)).load_saves().0.len(), 1)),
        ("verify", |_, game| drop(black_box(game.replay.verify().unwrap()))),
    ];
    for (name, work) in works {
        let micros =
            medians_of_two(301, |side| timed(|| work(folders[side], &games[side])).1).map(|it| millis(it) * 1e3);
        let peaks = [0, 1].map(|side| peak(&mut || work(folders[side], &games[side])));
        for side in [0, 1] {
            let (commands, time, peak) = (games[side].replay.steps.len(), micros[side], peaks[side]);
            let (slower, larger) = (time / micros[0], peak as f64 / peaks[0] as f64);
            println!("{mode:<8} {name:<7} {commands:>8} {time:>12.1} {slower:>6.1} {peak:>13} {larger:>6.1}");
        }
    }
}
