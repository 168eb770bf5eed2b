//! One side's field on screen, with its side of the stereo and its own rumble.

use super::flights::{ACROSS, UP};
use super::seating::Hands;
use super::stage::Place;
use crate::audio::{Cue, Sound};
use crate::frame::{Edge, Rgba};
use crate::input::Device;
use crate::rules::rush::Clearing;
use crate::rules::versus::{Side, Versus};
use crate::rules::{Color, Engine, Event, Pos};
use crate::ui::avatar::{Mood, tint};
use crate::ui::field::{self, BORDER, Playfield};
use crate::ui::kit::style::SHADOW;
use crate::ui::kit::{Canvas, Effect, Feedback, Moment};
use crate::ui::play::seat::Seat;

/// How long a face shows an attack, or a landing.
const MOOD: f32 = 0.9;
/// How far from the middle of the stereo each side is.
const PAN: i8 = 60;

pub struct Corner {
    pub seat: Seat,
    side: Side,
    mood: (Mood, Moment),
}

impl Corner {
    pub fn new(game: &Versus, side: Side) -> Corner {
        let field = game.field(side);
        let mut seat = Seat::new(field, Device::Keyboard);
        seat.cursor = Pos::new(field.board().width() / 2, field.board().height() / 5);
        seat.tint = tint(side).mix(Rgba::WHITE, 0.35);
        Corner { seat, side, mood: (Mood::Calm, Moment::LONG_AGO) }
    }

    /// Plays out its share of what just happened in a match.
    pub fn show(
        &mut self,
        events: &[Event],
        game: &Versus,
        hands: Option<Hands>,
        now: Moment,
        feedback: &mut Feedback,
    ) {
        let (field, mut own) = (game.field(self.side), Vec::new());
        feedback.filtered(heard_from(self.side, hands), |feedback| {
            for event in events.iter().filter_map(|event| event.on(self.side)) {
                match event {
                    // Points decide nothing here, so what a pop gains is its blocks.
                    Event::Cleared(clearing) => {
                        // The computer needs no praise: its attack has the number on it.
                        let is_told = hands != Some(Hands::Computer) || !clearing.blasts.is_empty();
                        let points = if is_told { game.attack(self.side, clearing).into() } else { 0 };
                        own.push(Event::Cleared(Clearing { points, ..clearing.clone() }));
                    }
                    Event::Attacked(attack) => {
                        self.mood = (Mood::Fierce, now);
                        if attack.cancelled > 0 {
                            feedback.cue(now.after(UP), Cue::new(Sound::Cancel));
                        }
                    }
                    Event::Landed(blocks) => {
                        self.mood = (Mood::Worried, now);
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

    pub fn mood(&self, c: &mut Canvas, game: &Versus) -> Mood {
        let (passing, until) = (self.mood.0, self.mood.1.after(MOOD));
        if !game.is_running() {
            if game.rounds().last() == Some(&Some(self.side)) { Mood::Glad } else { Mood::Beaten }
        } else if c.now < until {
            c.wake_at(until);
            passing
        } else if game.field(self.side).danger().is_some() {
            Mood::Worried
        } else {
            Mood::Calm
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

/// Puts a field's effects on its side of the stereo, and its rumble in its player's hands.
pub fn heard_from(side: Side, hands: Option<Hands>) -> impl Fn(Effect) -> Option<Effect> {
    move |effect| match (effect, hands) {
        // The match has its own sounds for these.
        (Effect::Sound(Cue { sound: Sound::Stray | Sound::Lost, .. }), _) => None,
        // A player would take these for their own.
        (
            Effect::Sound(Cue { sound: Sound::Danger | Sound::Illegal | Sound::RowIn | Sound::Fall, .. }),
            Some(Hands::Computer),
        ) => None,
        (Effect::Sound(cue), _) => Some(Effect::Sound(cue.pinned([-PAN, PAN][side] + cue.pan / 4))),
        (Effect::Rumble { strength, millis }, Some(Hands::Pad(pad))) => {
            Some(Effect::RumbleOne { pad, strength, millis })
        }
        (_, Some(Hands::Any)) => Some(effect),
        _ => None,
    }
}

/// They come in at the top together, and fall as a sheet.
fn strays(blocks: &[(Pos, Color)], height: u8) -> impl Iterator<Item = Event> {
    let fall = height - 1 - blocks.iter().map(|(at, _)| at.row).max().unwrap_or(0);
    blocks.iter().map(move |&(to, color)| Event::Stray { from: Pos::new(to.col, to.row + fall), to, color })
}
