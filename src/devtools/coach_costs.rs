//! What the player waits for, and what the process holds, when the coach reviews a game or deals one.

use super::rehearsal::{Driver, Monitor};
use super::store_costs::median;
use crate::coach::{Grade, fair_deal};
use crate::game::{Mode, Rules};
use crate::store::Config;
use crate::ui::scenes::{game_over, menu, review};
use crate::ui::{Start, text};
use std::time::{Duration, Instant};

const GAMES: u64 = 10;
const MOST_MARKS: usize = 14;
const DEALS: u64 = 300;

/// Prints both.
pub fn report() {
    reviews();
    deals();
}

/// Of fair deals, played by popping the largest group, through the real screens and renderer.
fn reviews() {
    let (mut first, mut whole, mut proved, mut monitor) = (Vec::new(), Vec::new(), 0, Monitor::default());
    for entropy in 0..GAMES {
        let mut d = Driver::in_dir(tempfile::tempdir().unwrap(), Start::Menu, entropy);
        d.press(menu::Button::Play(Mode::Classic));
        d.play_greedily(0.05, usize::MAX);
        d.wait(1.0);
        d.until(|d| !d.shows(text::COACH_IS_PLAYING.as_str()));
        let started = Instant::now();
        d.press(game_over::Button::Review);
        d.until(|d| d.offers(review::Button::Watch));
        monitor.show(&mut d.app);
        first.push(started.elapsed());
        d.until(|d| d.shows(text::CLEARING_BONUS.as_str()));
        monitor.show(&mut d.app);
        whole.push(started.elapsed());
        let is_at_the_losing_move = |d: &mut Driver| {
            if d.offers(review::Button::Jump(1)) {
                d.press(review::Button::Jump(1));
            }
            d.shows(text::grade(Grade::Losing).as_str())
        };
        proved += u64::from((0..MOST_MARKS).any(|_| is_at_the_losing_move(&mut d)));
    }
    println!("review of {GAMES} games: first picture {}; whole game {}", spread(first), spread(whole));
    println!(
        "  {proved} with the losing move proved; the process's peak: {}",
        peak_memory().unwrap_or("not known".into())
    );
}

fn deals() {
    for difficulty in Config::default().difficulties(Mode::Classic) {
        let Rules::Classic(rules) = &difficulty.rules else { continue };
        let timed = |entropy| {
            let started = Instant::now();
            (fair_deal(rules, entropy).line.is_some(), started.elapsed())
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
