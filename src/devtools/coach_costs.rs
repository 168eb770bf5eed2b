//! How fair the coach's reviews are, and what the player waits for when it reviews a game or deals one.

use super::headless::{Driver, Framebuffer};
use super::store_costs::median;
use crate::coach::{Grade, Review, Study, THOROUGH, fair_deal};
use crate::rules::{Classic, ClassicRules, Command, GameNumber, Mode, Rng, Rules, Score};
use crate::solver::{self, Options, Verdict};
use crate::store::Config;
use crate::ui::scenes::{game_over, menu, review};
use crate::ui::{Start, text};
use std::sync::Arc;
use std::time::{Duration, Instant};

const GAMES: u64 = 10;
const DEALS: u64 = 300;
/// No setting of the review was chosen on games from this number on.
const FIRST_GAME: u64 = 2001;
const APPEAL: Duration = Duration::from_secs(3);

/// Prints the parts whose names hold `filter`.
pub fn report(filter: &str) {
    let parts: [(&str, fn()); 4] =
        [("waits", waits), ("deals", deals), ("8x12", || fairness(8, 12)), ("15x15", || fairness(15, 15))];
    parts.into_iter().filter(|(name, _)| name.contains(filter)).for_each(|(_, part)| part());
}

/// How often blame does not stand up to `solve`, and how often a poor game gets none.
fn fairness(width: u8, height: u8) {
    let rules = ClassicRules { width, height, ..ClassicRules::default() };
    let (mut blamed, mut won_back, mut poor, mut told, mut times) = (0, 0, 0, 0, Vec::new());
    for number in FIRST_GAME..FIRST_GAME + GAMES {
        let (game, started, cancelled) = (played(rules, number), Instant::now(), false.into());
        let mut study = Study::new(Review::new(Arc::new(game.clone())), &cancelled);
        study.run(THOROUGH, &mut |_| {});
        times.push(started.elapsed());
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
        d.press(menu::Button::Play(Mode::Classic));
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
    println!("  the process's peak: {}", peak_memory().unwrap_or("not known".into()));
}

fn deals() {
    for difficulty in Config::default().difficulties(Mode::Classic) {
        let Rules::Classic(rules) = &difficulty.rules else { continue };
        let timed = |entropy| {
            let started = Instant::now();
            (fair_deal(rules, entropy, crate::solver::machine::now).line.is_some(), started.elapsed())
        };
        let (fair, times): (Vec<bool>, Vec<Duration>) = (0..DEALS).map(timed).unzip();
        let fair = fair.into_iter().filter(|&fair| fair).count();
        println!("{}: {fair} of {DEALS} deals known to be clearable, in {}", difficulty.name, spread(times));
    }
}

fn spread(times: Vec<Duration>) -> String {
    let longest = times.iter().max().copied().unwrap_or_default();
    format!("{:.2?} (longest {longest:.2?})", median(times))
}

/// Only Linux tells it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
