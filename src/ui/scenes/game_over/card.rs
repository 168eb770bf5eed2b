//! The card over the final board: a medal or a puzzle's stars, and how the game went.

use crate::frame::Vec2;
use crate::puzzles::{MOST_STARS, Stars, stars_for};
use crate::rules::Outcome;
use crate::session::Summary;
use crate::store::Medal;
use crate::ui::field::{self, sparks, tones};
use crate::ui::modes::puzzles::PuzzlePlay;
use crate::ui::modes::{self, Rank};
use crate::ui::play::{Hud, Layout, LiveGame, medal_color};
use crate::ui::prelude::*;
use crate::ui::scenes::daily;
use crate::ui::text;

const FALL: f32 = 0.4;
const SPARKLE: f32 = 0.6;
const BETWEEN_STARS: f32 = 0.24;
const LANDING: f32 = 0.5;
/// A star's sizes as it lands. Each is a picture to make, so they are few.
const SLAM: [f32; 6] = [1.9, 1.4, 0.88, 0.88, 1.1, 1.1];
const GLORY: f32 = 2.4;

/// It is as tall as the rows that `list` cuts from the top of its room. `list` returns the color of the rim, and this
/// the place for buttons.
pub fn draw(c: &mut Canvas, hud: &Hud, since: Moment, list: impl Fn(&mut Canvas, &mut Rect) -> Rgba) -> Rect {
    let (zone, drawn) = (hud.layout.zone, c.frame.items.len());
    // The rows are drawn once just to measure them.
    let mut room = Rect { h: i16::MAX.into(), ..zone };
    let rim = list(c, &mut room);
    c.frame.items.truncate(drawn);
    let mut card = zone.centered(c.px(324.0), room.y - zone.y + c.px(72.0));
    if !hud.game.board().is_empty() {
        // The fewest blocks are left up there.
        card.y = card.y.min(zone.y + zone.h / 12);
    }
    c.fade_in(since);
    c.panel(card);
    c.rim(card, rim);
    let mut inside = card.inset(c.px(16.0), c.px(11.0));
    list(c, &mut inside);
    inside.cut_bottom(c.px(42.0))
}

/// The rows of a game for a score, on a card that came up at `since`.
pub fn list_game(c: &mut Canvas, room: &mut Rect, live: &LiveGame, since: Moment, profile: &Profile) -> Rgba {
    let (game, summary, challenge) = (live.game(), live.session.summary(profile), live.session.challenge.as_ref());
    let unit = c.unit;
    let mut row = |height| room.cut_top(unit.px(height));
    let is_cleared = game.outcome() == Some(Outcome::Cleared);
    // What was earned, or played for, comes before how the game ended.
    let leads_with_best = challenge.is_none() && summary.medal.is_none() && summary.is_new_best && !is_cleared;
    let has_news = challenge.is_some() || summary.medal.is_some() || leads_with_best;
    let has_won = challenge.map_or(leads_with_best, |challenge| game.score() > challenge.score);
    let prize = has_won.then_some(GOLD).or(summary.medal.map(medal_color));
    let ending = if is_cleared { GOLD } else { prize.map_or(RED, |_| SOFT) };

    if let Some(medal) = summary.medal {
        draw_medal(c, row(106.0), medal_color(medal), since);
    }
    let news = row(if has_news { 42.0 } else { 0.0 });
    if let Some(challenge) = challenge {
        c.text(news, text::against(challenge, game.score()), TITLE.colored(if has_won { GOLD } else { INK }));
    } else if let Some(medal) = summary.medal {
        c.text(news, text::medal(medal), TITLE.colored(medal_color(medal)));
    } else if leads_with_best {
        c.labelled(news, Some(Icon::Trophy), text::NEW_BEST, TITLE.colored(GOLD));
    }
    if has_won {
        draw_sparkle(c, news, since, GOLD);
    }
    let (height, style) = if has_news { (22.0, LABEL) } else { (38.0, TITLE) };
    c.text(row(height), game.outcome().map_or(text::NONE, text::outcome), style.colored(ending));
    if summary.medal.is_none() {
        c.text(row(22.0), modes::why_it_ended(game), SMALL_LABEL);
    }
    draw_score(c, row(54.0), game.score(), summary.is_new_best && !leads_with_best);
    let largest = text::largest_pop(game.best_move());
    if live.info().has_coach {
        draw_next_medal(c, row(if summary.medal == Some(Medal::Gold) { 26.0 } else { 64.0 }), live, summary);
    } else if let chain @ 2.. = live.playable().longest_chain() {
        c.text(row(20.0), format_args!("{largest} · {}", text::best_chain(chain)), NOTE.colored(INK));
    } else if game.best_move() > 0 {
        c.text(row(20.0), largest, NOTE.colored(INK));
    }
    if let Some(day) = live.session.daily.filter(|&day| live.session.dates.include(day)) {
        c.labelled(row(26.0), Some(Icon::Calendar), text::streak(profile.streak(day)), SMALL_LABEL.colored(GREEN));
    }
    if let Some(standing) = live.session.daily.and_then(|day| daily::standing(day, profile)) {
        c.labelled(row(26.0), Some(Icon::Trophy), standing, LABEL);
    }
    if let Some(rank) = live.playable().rank(game.score()) {
        rank.draw(c, row(Rank::HEIGHT), game.score());
    }
    prize.unwrap_or(ending)
}

fn draw_score(c: &mut Canvas, area: Rect, score: Score, is_new_best: bool) {
    if !is_new_best {
        c.text(area, text::number(score), TITLE.colored(GOLD));
        return;
    }
    let [left, right] = c.columns(area, 12.0, [Span::REST, Span::Share(1.25)]);
    c.text(left, text::number(score), TITLE.colored(GOLD).right());
    c.labelled(right, Some(Icon::Star), text::NEW_BEST, LABEL.colored(GREEN).left());
}

/// How near it was, over the coach's score.
fn draw_next_medal(c: &mut Canvas, area: Rect, live: &LiveGame, summary: Summary) {
    let (game, par) = (live.game(), &live.session.par);
    // On a board that never had a group, the coach has nothing to play.
    let has_no_move = live.playable().moves_standing() == 0;
    let Some(coach) = par.score().or(has_no_move.then_some(0)) else {
        c.text(area, text::COACH_IS_PLAYING, NOTE);
        return;
    };
    let [meter, next, mut under] = c.rows(area, 0.0, [12.0, 28.0, 20.0].map(Span::Units));
    match par.targets().filter(|_| coach > 0).and_then(|targets| targets.next(game.score())) {
        _ if summary.is_hinted => _ = c.text(next, text::HINTS_BAR_MEDAL, LABEL),
        Some((medal, target)) => {
            c.meter(meter.centered(c.px(220.0), c.px(8.0)), game.score() as f32 / target as f32, medal_color(medal));
            c.text(next, text::short_of(medal, target - game.score()), LABEL);
        }
        None => under = area,
    }
    // Without the bonus for clearing, even a good game is a small share.
    match game.board().is_empty() {
        true => c.text(under, text::share_of_coach(game.score(), coach), NOTE),
        false => c.text(under, text::coach_scored(coach), NOTE),
    };
}

/// It drops on a ribbon from the top of `area`.
fn draw_medal(c: &mut Canvas, area: Rect, metal: Rgba, since: Moment) {
    // The ribbon hangs from the card's rim.
    let area = Rect { y: area.y - c.px(9.0), h: area.h + c.px(6.0), ..area };
    let (side, dark) = (c.px(88.0), metal.mix(SHADOW, 0.45));
    let to_fall = if c.reduced_motion { 0.0 } else { 1.0 - ease_out(c.progress(since, FALL)) };
    let disc = { area }.cut_bottom(side).centered(side, side).shift(0, -((area.h - side) as f32 * to_fall) as i32);
    let ribbon = Rect { y: area.y, h: disc.center().y - area.y, ..disc.inset(side / 4, 0) };
    c.shape(ribbon, 0, Edge::Filled, RED.mix(SHADOW, 0.5), RED);
    c.fill(ribbon.inset(ribbon.w / 3, 0), 0, INK.faded(0.85));
    c.glow(disc, side / 2, c.px(12.0), metal.faded(0.45));
    c.shape(disc, side / 2, Edge::Filled, metal.mix(Rgba::WHITE, 0.5), dark);
    let face = disc.grow(-c.px(7.0));
    c.shape(face, face.w / 2, Edge::Filled, metal.mix(SHADOW, 0.25), metal);
    c.icon(face.shift(0, c.px(2.5)), side * 3 / 5, Icon::Star, dark);
    c.icon(face, side * 3 / 5, Icon::Star, metal.mix(Rgba::WHITE, 0.7));
    draw_sparkle(c, disc, since.after(FALL / 2.0), metal);
}

fn draw_sparkle(c: &mut Canvas, around: Rect, start: Moment, color: Rgba) {
    if !c.reduced_motion {
        let progress = c.progress(start, SPARKLE);
        if progress > 0.0 {
            sparks::streaks(c, around.center().into(), c.px(150.0) as f32, progress, 14, color);
        }
    }
}

/// A puzzle that is cleared.
pub struct Solved {
    pub next: Option<Board>,
    /// After a first win, the modes to go on to.
    pub to_try: Vec<Mode>,
    par: Score,
    stars: Stars,
    /// That a chapter has opened.
    news: Option<String>,
    /// When its card comes up.
    since: Moment,
}

impl Solved {
    pub fn new(play: &PuzzlePlay, live: &LiveGame, since: Moment, cx: &mut Context) -> Solved {
        let (standing, par) = (cx.profile.standing(), play.puzzle.par);
        let opened = play.locked_chapter.filter(|&next| standing.still_needed(next) == 0);
        let opened = opened.and_then(|next| standing.chapters.get(next));
        let solved = Solved {
            next: standing.next(Some(&play.puzzle.board)).map(|puzzle| puzzle.board.clone()),
            to_try: modes::to_try(cx.profile).filter(|_| standing.total().0 <= MOST_STARS.into()).collect(),
            par,
            stars: stars_for(live.game().score(), par, live.playable().hints_taken()),
            news: opened.map(|chapter| text::chapter_opened(text::chapter_name(chapter)).to_string()),
            since,
        };
        for star in 0..solved.stars {
            let note = Cue::new(Sound::Star).pitched(tones::scale_step(2 * u32::from(star)));
            cx.feedback.cue(solved.moment_of(star), note);
        }
        solved
    }

    fn moment_of(&self, star: Stars) -> Moment {
        self.since.after(BETWEEN_STARS * f32::from(star + 1))
    }

    /// The puzzle's strip, and the light that three stars throw on the window.
    pub fn draw_behind(&self, c: &mut Canvas, layout: &Layout, play: &PuzzlePlay) {
        let news = self.news.as_deref().map(|news| (Icon::Spark, news, GREEN));
        let landed = (0..self.stars).filter(|&star| c.reduced_motion || c.now >= self.moment_of(star)).count();
        play.draw_saying(c, layout.strip, play.stars.max(landed as Stars), news);
        if self.stars == MOST_STARS && !c.reduced_motion && c.now >= self.since {
            let start = self.moment_of(MOST_STARS - 1);
            let (progress, radius) = (c.progress(start, GLORY), 480.0 * c.unit.pixels);
            let (center, color) = (layout.zone.center().into(), GOLD.faded(0.9 * arch(progress.sqrt())));
            sparks::sunburst(c, center, radius * ease_out(5.0 * progress), 0.08 * progress, color);
            field::confetti(c, c.window(), start);
        }
    }

    /// Its rows on the card.
    pub fn list(&self, c: &mut Canvas, room: &mut Rect, live: &LiveGame) -> Rgba {
        let (score, was_hinted) = (live.game().score(), self.stars == 1);
        self.draw_stars(c, room.cut_top(c.px(78.0)).inset(0, c.px(6.0)));
        c.text(room.cut_top(c.px(38.0)), text::solved(score, self.par, was_hinted), TITLE.colored(GOLD));
        c.text(room.cut_top(c.px(32.0)), text::way_to_more_stars(score, self.par, was_hinted), BODY);
        if let Some(challenge) = &live.session.challenge {
            c.labelled(room.cut_top(c.px(26.0)), Some(Icon::Trophy), text::against(challenge, score), LABEL);
        }
        if !self.to_try.is_empty() {
            // Their buttons go in the rest of this row.
            c.text(room.cut_top(c.px(80.0)).cut_top(c.px(30.0)), text::TRY_NEXT, LABEL.colored(GOLD));
        }
        GOLD
    }

    /// Each slams down in a ring of sparks.
    fn draw_stars(&self, c: &mut Canvas, area: Rect) {
        let (row, side) = (area.centered(area.h * 7 / 2, area.h), area.h as f32);
        for star in 0..MOST_STARS {
            let (slot, age) = (row.column(star.into(), MOST_STARS.into(), 0), c.now.since(self.moment_of(star)));
            c.icon(slot, area.h, Icon::Star, RIM.faded(0.35));
            if star >= self.stars || (!c.reduced_motion && c.progress(self.moment_of(star), LANDING) == 0.0) {
                continue;
            }
            let (center, force) = (Vec2::from(slot.center()), 1.0 + 0.35 * f32::from(star));
            sparks::shock_wave(c, center, force * side, age / LANDING, GOLD);
            sparks::streaks(c, center, 1.4 * force * side, age / LANDING, 10, GOLD);
            let swell = SLAM.get((age * 30.0) as usize).filter(|_| !c.reduced_motion).unwrap_or(&1.0);
            c.sprite(slot.centered((side * swell) as i32, (side * swell) as i32), Art::Star, 1.0);
            sparks::twinkle(c, center + Vec2::new(0.2, -0.2) * side, 0.4 * side, 2.0 * age / LANDING - 1.0);
        }
    }
}
