//! The seats of a game in motion, and in a match what passes between the two. Play and replays use it alike.

use super::flights::{self, ACROSS, Flights, UP};
use super::hud::{LINES, rule_slot};
use super::layout::MatchLayout;
use super::seat::Seat;
use super::seating::{Controller, Seating};
use crate::rules::rush::Clearing;
use crate::rules::versus::{Side, Skill, Versus};
use crate::rules::{Color, Engine, Event, Game};
use crate::store::Name;
use crate::ui::avatar::{Avatar, Expression, tint};
use crate::ui::field::{self, BORDER, Grid, Playfield};
use crate::ui::kit::{Effect, Feedback};
use crate::ui::modes::playable;
use crate::ui::modes::puzzles::draw_stars;
use crate::ui::prelude::*;
use crate::ui::text;
use std::ops::{Index, IndexMut};

/// The last blocks land before the verdict shows.
const VERDICT_DELAY: f32 = 0.45;
/// Fireworks keep this far from the window's edges.
const FIREWORK_REACH: f32 = 140.0;
/// How long an avatar shows an attack, or a landing.
const EXPRESSION: f32 = 0.9;
/// A rival's line stays this long into a match.
const GREETING: Ticks = Ticks(2 * Ticks::PER_SECOND);
/// How far from the middle of the stereo each side is.
const PAN: i8 = 60;

/// It is indexed by side. A game for one has only the left.
pub struct Arena {
    seats: Vec<Seat>,
    /// What each avatar last showed, and since when.
    expressions: [(Expression, Moment); 2],
    flights: Flights,
    /// When attacks last grew.
    surged: Moment,
    verdict_due: Moment,
}

impl Index<Side> for Arena {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }
}

impl IndexMut<Side> for Arena {
    fn index_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[side as usize]
    }
}

/// A computer's win gets no fanfare and no fireworks.
pub fn cheered(game: &Versus, winner: Option<Side>) -> Option<Side> {
    winner.filter(|&side| side == Side::Left || game.rules().rival.is_none())
}

impl Arena {
    /// The game as it stands, at rest.
    pub fn new(game: &Game) -> Arena {
        Arena {
            seats: match game.versus() {
                Some(game) => Side::BOTH.map(|side| Seat::on_side(game.field(side), side)).into(),
                None => vec![Seat::new(playable(game))],
            },
            expressions: [(Expression::Calm, Moment::LONG_AGO); 2],
            flights: Flights::default(),
            surged: Moment::LONG_AGO,
            verdict_due: Moment::LONG_AGO,
        }
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        Side::BOTH.into_iter().take(self.seats.len())
    }

    /// Shows `game` with no animation.
    pub fn jump_to(&mut self, game: &Game) {
        match &mut self.seats[..] {
            [only] => only.field.jump_to(playable(game)),
            _ => *self = Arena::new(game),
        }
    }

    pub fn end_callouts_by(&mut self, moment: Moment) {
        self.seats.iter_mut().for_each(|seat| seat.field.end_callouts_by(moment));
    }

    /// Plays out what just happened in `game`.
    pub fn show(&mut self, events: &[Event], game: &Game, seating: Seating, cx: &mut Context) {
        let now = cx.now();
        for Seat { field, .. } in &mut self.seats {
            (field.reduced_motion, field.shares_clock) =
                (cx.profile.settings().reduced_motion, game.versus().is_some());
        }
        let Some(versus) = game.versus() else {
            return self[Side::Left].show(events, playable(game), now, cx.feedback);
        };
        for side in Side::BOTH {
            self.show_side(side, events, versus, seating.controllers[side], now, cx.feedback);
        }
        for event in events {
            match event {
                Event::OnSide(side, event) => match **event {
                    Event::Attacked(attack) => self.flights.launch(*side, attack, now),
                    Event::LevelUp if *side == Side::Left && versus.rules().growth_percent > 0 => {
                        self.surged = now;
                        cx.feedback.play(Sound::LevelUp);
                    }
                    _ => {}
                },
                &Event::RoundOver(winner) => {
                    self.verdict_due = now.after(VERDICT_DELAY);
                    self.end_callouts_by(self.verdict_due);
                    let sound = if cheered(versus, winner).is_some() { Sound::Won } else { Sound::Lost };
                    cx.feedback.cue(self.verdict_due, Cue::new(sound));
                }
                Event::LevelStart => *self = Arena::new(game),
                _ => {}
            }
        }
    }

    fn show_side(
        &mut self,
        side: Side,
        events: &[Event],
        game: &Versus,
        controller: Option<Controller>,
        now: Moment,
        feedback: &mut Feedback,
    ) {
        let (field, mut own) = (game.field(side), Vec::new());
        feedback.filtered(heard_from(side, controller), |feedback| {
            for event in events.iter().filter_map(|event| event.on(side)) {
                match event {
                    // Points decide nothing here, so what a pop gains is its blocks.
                    Event::Cleared(clearing) => {
                        // The computer needs no praise: its attack has the number on it.
                        let is_told = controller != Some(Controller::Computer) || !clearing.blasts.is_empty();
                        let points = if is_told { game.attack(side, clearing).into() } else { 0 };
                        own.push(Event::Cleared(Clearing { points, ..clearing.clone() }));
                    }
                    Event::Attacked(attack) => {
                        self.expressions[side] = (Expression::Fierce, now);
                        if attack.cancelled > 0 {
                            feedback.cue(now.after(UP), Cue::new(Sound::Cancel));
                        }
                    }
                    Event::Landed(blocks) => {
                        self.expressions[side] = (Expression::Worried, now);
                        own.extend(strays(blocks, field.board().height()));
                        feedback.cue(now.after(0.3), Cue::new(Sound::Landing));
                        feedback.rumble((30 + 3 * blocks.len()).min(90) as u8, 250);
                    }
                    Event::LevelUp => {}
                    _ => own.push(event.clone()),
                }
            }
            self.seats[side as usize].show(&own, field, now, feedback);
            for event in events.iter().filter_map(|event| event.on(side.other())) {
                if let Event::Attacked(attack) = event
                    && attack.sent > 0
                {
                    let pitch = field::tones::pitch_of_group(attack.sent / 2);
                    feedback.cue(now.after(ACROSS - UP), Cue::new(Sound::Attack).pitched(pitch));
                }
            }
        });
    }

    /// A match. `blocks` draws what is in each field, if anything is to be seen.
    pub fn draw(
        &self,
        c: &mut Canvas,
        layout: &MatchLayout,
        game: &Versus,
        names: [Option<&Name>; 2],
        blocks: impl Fn(&mut Canvas, Side, Grid),
    ) {
        c.sky = Sky::of_level(game.level());
        for side in Side::BOTH {
            let (place, danger) = (&layout.places[side], game.field(side).danger());
            field::frame(c, place.well, danger);
            if danger.is_none() {
                let (rim, color) = (place.well.grow(c.px(BORDER - 1.0)), tint(side));
                c.shape(rim, c.px(14.0), Edge::Ring(c.px(4.0)), color, color.mix(SHADOW, 0.45));
            }
            let expression = self.expression(c, game, side);
            draw_card(c, place.card, game, side, expression, &text::player(game.rules().rival, side, names));
            flights::draw(c, place.tray, game, side, self.flights.shown(game, side, c.now));
        }
        draw_scoreboard(c, layout.scoreboard, game, self.surged);
        Side::BOTH.into_iter().for_each(|side| blocks(c, side, layout.places[side].grid));
        // Blocks in flight pass under all words and figures.
        self.flights.draw(c, layout);
        for side in Side::BOTH {
            self[side].field.draw_show(c, game.field(side), layout.places[side].grid);
            self.flights.draw_words(c, layout.places[side].tray, game, side);
        }
        if let Some(skill) = game.rules().rival.filter(|_| game.time() < GREETING && game.is_running()) {
            draw_greeting(c, layout.places[Side::Right].zone, skill);
        }
        if let Some(&winner) = game.rounds().last().filter(|_| !game.is_running()) {
            self.draw_verdict(c, layout, game, winner);
        }
    }

    fn expression(&self, c: &mut Canvas, game: &Versus, side: Side) -> Expression {
        let (passing, until) = (self.expressions[side].0, self.expressions[side].1.after(EXPRESSION));
        if !game.is_running() {
            if game.rounds().last() == Some(&Some(side)) { Expression::Glad } else { Expression::Beaten }
        } else if c.now < until {
            c.wake_at(until);
            passing
        } else if game.field(side).danger().is_some() {
            Expression::Worried
        } else {
            Expression::Calm
        }
    }

    fn draw_verdict(&self, c: &mut Canvas, layout: &MatchLayout, game: &Versus, winner: Option<Side>) {
        if let Some(side) = cheered(game, winner) {
            let sky = layout.places[side].zone.clip(c.window().grow(-c.px(FIREWORK_REACH)));
            field::celebrate(c, sky, self.verdict_due);
        }
        let shown = ease_out(c.progress(self.verdict_due, 0.3));
        let age = c.progress(self.verdict_due, 1.0);
        let outer = c.opacity;
        c.opacity *= shown;
        for side in Side::BOTH.into_iter().filter(|_| shown > 0.0) {
            let place = layout.places[side];
            let drop = if c.reduced_motion { 0 } else { c.px(24.0 * (1.0 - shown)) };
            let card = place.zone.centered((place.zone.w - c.px(16.0)).min(c.px(260.0)), c.px(64.0));
            let card = card.shift(0, -drop - place.zone.h / 6);
            if winner == Some(side) {
                c.within(place.zone, |c| field::ribbon(c, card, &text::ROUND_WON, TITLE, tint(side), age));
            } else {
                c.panel(card);
                c.rim(card, tint(side));
                let (words, color) = if winner.is_some() { (text::ROUND_LOST, SOFT) } else { (text::ROUND_DRAWN, INK) };
                c.text(card.inset(c.px(10.0), 0), words, TITLE.colored(color));
            }
        }
        c.opacity = outer;
    }
}

/// Puts a field's effects on its side of the stereo, and its rumble in its player's pad.
pub fn heard_from(side: Side, controller: Option<Controller>) -> impl Fn(Effect) -> Option<Effect> {
    move |effect| match (effect, controller) {
        // The match has its own sounds for these.
        (Effect::Sound(Cue { sound: Sound::Stray | Sound::Lost, .. }), _) => None,
        // A player would take these for their own.
        (
            Effect::Sound(Cue { sound: Sound::Danger | Sound::Illegal | Sound::RowIn | Sound::Fall, .. }),
            Some(Controller::Computer),
        ) => None,
        // The computer's chain is no triumph, and a player's is too loud for one side.
        (Effect::Sound(Cue { sound: Sound::Finale, .. }), Some(Controller::Computer)) => {
            Some(Effect::Sound(Cue::new(Sound::Bomb).pinned([-PAN, PAN][side])))
        }
        (Effect::Sound(Cue { sound: Sound::Finale, .. }), _) => Some(effect),
        (Effect::Sound(cue), _) => Some(Effect::Sound(cue.pinned([-PAN, PAN][side] + cue.pan / 4))),
        (Effect::Rumble { strength, millis, .. }, Some(Controller::Pad(pad))) => {
            Some(Effect::Rumble { pad: Some(pad), strength, millis })
        }
        (_, Some(Controller::Any)) => Some(effect),
        _ => None,
    }
}

/// They come in at the top together, and fall as a sheet.
fn strays(blocks: &[(Pos, Color)], height: u8) -> impl Iterator<Item = Event> {
    let fall = height - 1 - blocks.iter().map(|(at, _)| at.row).max().unwrap_or(0);
    blocks.iter().map(move |&(to, color)| Event::Stray { from: Pos::new(to.col, to.row + fall), to, color })
}

/// Low on the rival's field, clear of the count.
fn draw_greeting(c: &mut Canvas, mut zone: Rect, skill: Skill) {
    let (line, padding) = (text::rivals_line(skill), c.px(8.0));
    let width = (zone.w - 4 * padding).min(c.px(240.0));
    let face = if zone.h > c.px(360.0) { c.px(72.0) } else { 0 };
    let height = c.paragraph_height(width, line, LABEL);
    let mut all = zone.cut_bottom(face + height + 4 * padding).centered(width, face + height);
    c.fill(all.grow(padding), c.px(12.0), WELL);
    c.ring(all.grow(padding), c.px(12.0), c.px(2.0), tint(Side::Right));
    c.paragraph(all.cut_bottom(height), line, LABEL);
    if face > 0 {
        Avatar::of_rival(skill).draw(c, all, Expression::Glad);
    }
}

/// From this height a card has its avatar over its name, and from the second its figures too.
const TALL: [f32; 2] = [130.0, 260.0];

/// Who plays a field, and how they stand.
fn draw_card(c: &mut Canvas, card: Rect, game: &Versus, side: Side, expression: Expression, name: &dyn Display) {
    c.panel(card);
    let [avatar, mut words, wins] = if card.h < c.px(TALL[0]) {
        let inside = card.centered(card.w - c.px(14.0), (card.h - c.px(6.0)).min(card.w / 4));
        let wins = c.px(22.0 * f32::from(game.rules().rounds_to_win)).min(card.w / 3);
        c.columns(inside, 4.0, [Span::Pixels(inside.h), Span::REST, Span::Pixels(wins)])
    } else {
        let mut inside = card.grow(-c.px(10.0));
        if card.h >= c.px(TALL[1]) {
            let (mut tiles, _) = Tiles::atop(c, inside.cut_bottom(c.px(132.0)), 2, 2);
            tiles.figure(c, text::BLOCKS_SENT_CAPTION, text::number(game.tally(side).sent.into()), HEADING);
            tiles.figure(c, text::BEST_ATTACK_CAPTION, text::number(game.tally(side).best_attack.into()), HEADING);
            inside.cut_bottom(c.px(6.0));
        }
        c.rows(inside, 2.0, [Span::REST, Span::Units(30.0), Span::Units(28.0)])
    };
    Avatar::of(game, side).draw(c, avatar, expression);
    draw_wins(c, wins, game, side);
    if let steps @ 1.. = game.handicap(side) {
        let badge = words.cut_right(c.px(26.0)).centered(c.px(26.0), c.px(18.0));
        c.fill(badge, badge.h, WELL);
        c.text(badge, text::gain(steps.into()), SMALL_LABEL.colored(GREEN));
    }
    c.text(words, name, HEADING.colored(tint(side)));
}

/// A star for each round that the match takes, lit for those that are won.
pub fn draw_wins(c: &mut Canvas, area: Rect, game: &Versus, side: Side) {
    draw_stars(c, area, game.wins(side), game.rules().rounds_to_win);
}

const SURGE: f32 = 1.4;

/// `surged` is when attacks last grew.
fn draw_scoreboard(c: &mut Canvas, panel: Rect, game: &Versus, surged: Moment) {
    let columns = if panel.h > c.px(3.0 * LINES) { 1 } else { 3 };
    c.panel(panel);
    let strength = game.rules().strength_percent(game.level());
    let figures: [(_, &dyn Display, _); 3] = [
        (text::ROUND_CAPTION, &game.round(), INK),
        (text::TIME_CAPTION, &text::clock(game.round_time()), INK),
        (text::ATTACKS_CAPTION, &text::times(strength), if strength > 100 { GOLD } else { INK }),
    ];
    for (index, (caption, value, color)) in figures.into_iter().enumerate() {
        let slot = c.grid_cell(panel, 0.0, columns, 3, index);
        let glow = if index == 2 { arch(c.progress(surged, SURGE)) } else { 0.0 };
        if glow > 0.0 {
            c.fill(slot.grow(-c.px(4.0)), c.px(12.0), GOLD.faded(0.45 * glow));
        }
        let [top, under] = rule_slot(c, slot, columns, index);
        c.text(top, caption, CAPTION);
        c.text(under, value, HEADING.colored(color));
    }
}
