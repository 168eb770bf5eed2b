//! Both sides of a match in motion. Play and replays use it alike.

use super::corner::Corner;
use super::flights::Flights;
use super::seating::Seating;
use super::stage::Stage;
use super::{flights, plate};
use crate::audio::{Cue, Sound};
use crate::frame::Sky;
use crate::rules::versus::{Side, Versus};
use crate::rules::{Engine, Event};
use crate::ui::avatar::tint;
use crate::ui::context::Context;
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{INK, SOFT, TITLE};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::{field, text};

/// The last blocks land before the verdict shows.
const VERDICT_DELAY: f32 = 0.45;
/// Fireworks keep this far from the window's edges.
const FIREWORK_REACH: f32 = 140.0;

pub struct Arena {
    pub corners: [Corner; 2],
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
            corners: Side::BOTH.map(|side| Corner::new(game, side)),
            flights: Flights::default(),
            surged: Moment::LONG_AGO,
            round_ended: Moment::LONG_AGO,
        }
    }

    /// Plays out what just happened in `game`.
    pub fn show(&mut self, events: &[Event], game: &Versus, seating: Seating, cx: &mut Context) {
        let now = cx.now();
        for (corner, hands) in self.corners.iter_mut().zip(seating.hands) {
            corner.seat.field.reduced_motion = cx.profile.settings().reduced_motion;
            corner.show(events, game, hands, now, cx.feedback);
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
            self.corners[side].seat.field.end_callouts_by(verdict);
        }
        cx.feedback.cue(verdict, Cue::new(if is_cheered { Sound::Won } else { Sound::Lost }));
    }

    /// All but the blocks.
    pub fn draw_surround(&self, c: &mut Canvas, stage: &Stage, game: &Versus) {
        c.sky = Sky::of_level(game.level());
        for side in Side::BOTH {
            let (corner, place) = (&self.corners[side], &stage.places[side]);
            corner.draw_frame(c, place, game);
            let mood = corner.mood(c, game);
            plate::draw(c, place.plate, game, side, mood);
            flights::draw(c, place.tray, game, side, self.in_tray(game, side, c.now));
        }
        plate::draw_scoreboard(c, stage.scoreboard, game, self.surged);
    }

    fn in_tray(&self, game: &Versus, side: Side, now: Moment) -> u32 {
        self.flights.shown(side, game.waiting(side).blocks(), now)
    }

    /// With those that are in flight, which so pass under all words and figures.
    pub fn draw_blocks(&self, c: &mut Canvas, stage: &Stage, game: &Versus, grid_lines: bool) {
        for side in Side::BOTH {
            self.corners[side].seat.field.draw_blocks(c, game.field(side), stage.places[side].grid, grid_lines);
        }
        self.flights.draw(c, stage);
    }

    /// What flies and floats above the blocks.
    pub fn draw_show(&self, c: &mut Canvas, stage: &Stage, game: &Versus) {
        for side in Side::BOTH {
            self.corners[side].seat.field.draw_show(c, game.field(side), stage.places[side].grid);
            let tray = stage.places[side].tray;
            flights::draw_count(c, tray, game, side, self.in_tray(game, side, c.now));
            self.flights.draw_cancelled(c, tray, side);
        }
        if let Some(&winner) = game.rounds().last().filter(|_| !game.is_running()) {
            self.draw_verdict(c, stage, game, winner);
        }
    }

    fn draw_verdict(&self, c: &mut Canvas, stage: &Stage, game: &Versus, winner: Option<Side>) {
        if let Some(side) = cheered(game, winner) {
            let sky = stage.places[side].zone.clip(c.window().grow(-c.px(FIREWORK_REACH)));
            field::celebrate(c, sky, self.round_ended.after(VERDICT_DELAY));
        }
        let shown = ease_out(c.progress(self.round_ended.after(VERDICT_DELAY), 0.3));
        let age = c.progress(self.round_ended.after(VERDICT_DELAY), 1.0);
        let outer = c.opacity;
        c.opacity *= shown;
        for side in Side::BOTH.into_iter().filter(|_| shown > 0.0) {
            let place = stage.places[side];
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
