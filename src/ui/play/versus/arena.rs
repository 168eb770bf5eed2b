//! Both sides of a match in motion. Play and replays use it alike.

use super::flights::{ACROSS, Flights, UP};
use super::layout::{MatchLayout, Place};
use super::seating::{Controller, Seating};
use super::{cards, flights};
use crate::audio::{Cue, Sound};
use crate::frame::{Edge, Rgba, Sky};
use crate::input::Device;
use crate::rules::rush::Clearing;
use crate::rules::versus::{Side, Versus};
use crate::rules::{Color, Engine, Event, Pos};
use crate::ui::avatar::{Expression, tint};
use crate::ui::context::Context;
use crate::ui::field::{BORDER, Playfield};
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{INK, SHADOW, SOFT, TITLE};
use crate::ui::kit::{Canvas, Effect, Feedback, Moment};
use crate::ui::play::seat::Seat;
use crate::ui::{field, text};

/// The last blocks land before the verdict shows.
const VERDICT_DELAY: f32 = 0.45;
/// Fireworks keep this far from the window's edges.
const FIREWORK_REACH: f32 = 140.0;

pub struct Arena {
    pub sides: [SideView; 2],
    flights: Flights,
    /// When attacks last grew.
    surged: Moment,
    round_ended: Moment,
}

/// A computer's win gets no fanfare and no fireworks.
pub fn cheered(game: &Versus, winner: Option<Side>) -> Option<Side> {
    winner.filter(|&side| side == Side::Left || game.rules().rival.is_none())
}

impl Arena {
    /// The match as it stands, at rest.
    pub fn new(game: &Versus) -> Arena {
        Arena {
            sides: Side::BOTH.map(|side| SideView::new(game, side)),
            flights: Flights::default(),
            surged: Moment::LONG_AGO,
            round_ended: Moment::LONG_AGO,
        }
    }

    /// Plays out what just happened in `game`.
    pub fn show(&mut self, events: &[Event], game: &Versus, seating: Seating, cx: &mut Context) {
        let now = cx.now();
        for (view, controller) in self.sides.iter_mut().zip(seating.controllers) {
            view.seat.field.reduced_motion = cx.profile.settings().reduced_motion;
            view.show(events, game, controller, now, cx.feedback);
        }
        for event in events {
            match event {
                Event::OnSide(side, event) => match **event {
                    Event::Attacked(attack) => self.flights.launch(*side, attack, now),
                    Event::LevelUp if *side == Side::Left && game.rules().growth_percent > 0 => {
                        self.surged = now;
                        cx.feedback.play(Sound::LevelUp);
                    }
                    _ => {}
                },
                &Event::RoundOver(winner) => self.end_round(cheered(game, winner).is_some(), cx),
                Event::LevelStart => *self = Arena::new(game),
                _ => {}
            }
        }
    }

    fn end_round(&mut self, is_cheered: bool, cx: &mut Context) {
        self.round_ended = cx.now();
        let verdict = cx.now().after(VERDICT_DELAY);
        for side in Side::BOTH {
            self.sides[side].seat.field.end_callouts_by(verdict);
        }
        cx.feedback.cue(verdict, Cue::new(if is_cheered { Sound::Won } else { Sound::Lost }));
    }

    /// All but the blocks.
    pub fn draw_surround(&self, c: &mut Canvas, layout: &MatchLayout, game: &Versus) {
        c.sky = Sky::of_level(game.level());
        for side in Side::BOTH {
            let (view, place) = (&self.sides[side], &layout.places[side]);
            view.draw_frame(c, place, game);
            let expression = view.expression(c, game);
            cards::draw(c, place.card, game, side, expression);
            flights::draw(c, place.tray, game, side, self.in_tray(game, side, c.now));
        }
        cards::draw_scoreboard(c, layout.scoreboard, game, self.surged);
    }

    fn in_tray(&self, game: &Versus, side: Side, now: Moment) -> u32 {
        self.flights.shown(side, game.waiting(side).blocks(), now)
    }

    /// With those that are in flight, which so pass under all words and figures.
    pub fn draw_blocks(&self, c: &mut Canvas, layout: &MatchLayout, game: &Versus, grid_lines: bool) {
        for side in Side::BOTH {
            self.sides[side].seat.field.draw_blocks(c, game.field(side), layout.places[side].grid, grid_lines);
        }
        self.flights.draw(c, layout);
    }

    /// What flies and floats above the blocks.
    pub fn draw_show(&self, c: &mut Canvas, layout: &MatchLayout, game: &Versus) {
        for side in Side::BOTH {
            self.sides[side].seat.field.draw_show(c, game.field(side), layout.places[side].grid);
            let tray = layout.places[side].tray;
            flights::draw_count(c, tray, game, side, self.in_tray(game, side, c.now));
            self.flights.draw_cancelled(c, tray, side);
        }
        if let Some(&winner) = game.rounds().last().filter(|_| !game.is_running()) {
            self.draw_verdict(c, layout, game, winner);
        }
    }

    fn draw_verdict(&self, c: &mut Canvas, layout: &MatchLayout, game: &Versus, winner: Option<Side>) {
        if let Some(side) = cheered(game, winner) {
            let sky = layout.places[side].zone.clip(c.window().grow(-c.px(FIREWORK_REACH)));
            field::celebrate(c, sky, self.round_ended.after(VERDICT_DELAY));
        }
        let shown = ease_out(c.progress(self.round_ended.after(VERDICT_DELAY), 0.3));
        let age = c.progress(self.round_ended.after(VERDICT_DELAY), 1.0);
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

/// How long an avatar shows an attack, or a landing.
const EXPRESSION: f32 = 0.9;
/// How far from the middle of the stereo each side is.
const PAN: i8 = 60;

pub struct SideView {
    pub seat: Seat,
    side: Side,
    expression: (Expression, Moment),
}

impl SideView {
    pub fn new(game: &Versus, side: Side) -> SideView {
        let field = game.field(side);
        let mut seat = Seat::new(field, Device::Keyboard);
        seat.cursor = Pos::new(field.board().width() / 2, field.board().height() / 5);
        seat.tint = tint(side).mix(Rgba::WHITE, 0.35);
        SideView { seat, side, expression: (Expression::Calm, Moment::LONG_AGO) }
    }

    /// Plays out its share of what just happened in a match.
    pub fn show(
        &mut self,
        events: &[Event],
        game: &Versus,
        controller: Option<Controller>,
        now: Moment,
        feedback: &mut Feedback,
    ) {
        let (field, mut own) = (game.field(self.side), Vec::new());
        feedback.filtered(heard_from(self.side, controller), |feedback| {
            for event in events.iter().filter_map(|event| event.on(self.side)) {
                match event {
                    // Points decide nothing here, so what a pop gains is its blocks.
                    Event::Cleared(clearing) => {
                        // The computer needs no praise: its attack has the number on it.
                        let is_told = controller != Some(Controller::Computer) || !clearing.blasts.is_empty();
                        let points = if is_told { game.attack(self.side, clearing).into() } else { 0 };
                        own.push(Event::Cleared(Clearing { points, ..clearing.clone() }));
                    }
                    Event::Attacked(attack) => {
                        self.expression = (Expression::Fierce, now);
                        if attack.cancelled > 0 {
                            feedback.cue(now.after(UP), Cue::new(Sound::Cancel));
                        }
                    }
                    Event::Landed(blocks) => {
                        self.expression = (Expression::Worried, now);
                        own.extend(strays(blocks, field.board().height()));
                        feedback.cue(now.after(0.3), Cue::new(Sound::Landing));
                        feedback.rumble((30 + 3 * blocks.len()).min(90) as u8, 250);
                    }
                    Event::LevelUp => {}
                    _ => own.push(event.clone()),
                }
            }
            self.seat.show(&own, field, now, feedback);
            for event in events.iter().filter_map(|event| event.on(self.side.other())) {
                if let Event::Attacked(attack) = event
                    && attack.sent > 0
                {
                    let pitch = field::tones::pitch_of_group(attack.sent / 2);
                    feedback.cue(now.after(ACROSS - UP), Cue::new(Sound::Attack).pitched(pitch));
                }
            }
        });
    }

    pub fn expression(&self, c: &mut Canvas, game: &Versus) -> Expression {
        let (passing, until) = (self.expression.0, self.expression.1.after(EXPRESSION));
        if !game.is_running() {
            if game.rounds().last() == Some(&Some(self.side)) { Expression::Glad } else { Expression::Beaten }
        } else if c.now < until {
            c.wake_at(until);
            passing
        } else if game.field(self.side).danger().is_some() {
            Expression::Worried
        } else {
            Expression::Calm
        }
    }

    pub fn draw_frame(&self, c: &mut Canvas, place: &Place, game: &Versus) {
        let danger = game.field(self.side).danger();
        field::frame(c, place.well, danger);
        if danger.is_none() {
            let (rim, color) = (place.well.grow(c.px(BORDER - 1.0)), tint(self.side));
            c.shape(rim, c.px(14.0), Edge::Ring(c.px(4.0)), color, color.mix(SHADOW, 0.45));
        }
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
        (Effect::Sound(cue), _) => Some(Effect::Sound(cue.pinned([-PAN, PAN][side] + cue.pan / 4))),
        (Effect::Rumble { strength, millis }, Some(Controller::Pad(pad))) => {
            Some(Effect::RumbleOne { pad, strength, millis })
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
