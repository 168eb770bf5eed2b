//! A match in play: a session, the arena that shows it, and the controller of each side.

use super::arena::{Arena, heard_from};
use super::layout::MatchLayout;
use super::seating::{Controller, Seating};
use crate::audio::Sound;
use crate::bots::Rival;
use crate::frame::Size;
use crate::input::Direction;
use crate::rules::versus::{Move, Side, Versus};
use crate::rules::{Command, Engine, Event, GameNumber, Refusal, Ticks};
use crate::session::Session;
use crate::settings::Action;
use crate::ui::context::{Context, View};
use crate::ui::kit::{Canvas, Unit};
use crate::ui::play::layout::Layout;

/// The sides and handicaps that a rematch keeps.
#[derive(Clone, Copy)]
pub struct Lineup {
    seating: Seating,
    handicaps: [u8; 2],
}

pub struct LiveMatch {
    pub session: Session,
    pub arena: Arena,
    pub seating: Seating,
    /// The player's first match gets tips.
    pub is_first: bool,
    /// It plays the right side. Its moves go through the session as a player's do, so a replay needs none of its code.
    rival: Option<Rival>,
}

fn versus(session: &Session) -> &Versus {
    session.game().versus().expect("only a match is played here")
}

impl LiveMatch {
    /// Boxed, as it is handed from screen to screen.
    pub fn new(mut session: Session, cx: &mut Context) -> Box<LiveMatch> {
        let game = versus(&session);
        let seating = if game.rules().rival.is_some() { Seating::ALONE } else { Seating::default() };
        let (arena, is_first) = (Arena::new(game), cx.profile.matches(game.rules().rival).next().is_none());
        session.begin(cx.profile);
        Box::new(LiveMatch { session, arena, seating, is_first, rival: None })
    }

    pub fn game(&self) -> &Versus {
        versus(&self.session)
    }

    pub fn lineup(&self) -> Lineup {
        Lineup { seating: self.seating, handicaps: Side::BOTH.map(|side| self.game().handicap(side)) }
    }

    /// Only two players have a lineup to take up.
    pub fn line_up(&mut self, Lineup { seating, handicaps }: Lineup, cx: &mut Context) {
        if ![self.seating, seating].contains(&Seating::ALONE) {
            self.seating = seating;
            for side in Side::BOTH.into_iter().filter(|&side| handicaps[side] > 0) {
                self.play(side, Move::Handicap(handicaps[side]), cx);
            }
        }
    }

    pub fn layout(&self, window: Size) -> MatchLayout {
        MatchLayout::new(Layout::room_in(window), Unit::of(window), self.game().rules())
    }

    /// Frees the seat of a pad that is gone. Returns whether both sides can play.
    pub fn is_seated(&mut self, view: &View) -> bool {
        self.seating.vacate(view.unplugged);
        self.seating.is_full()
    }

    /// Starts the next round, if the last is over and the match is not.
    pub fn next_round(&mut self, cx: &mut Context) {
        if let Ok(events) = self.session.apply(Command::NextLevel) {
            self.rival = None;
            self.show(&events, cx);
        }
    }

    /// Carries out a side's move, or shows that it cannot be.
    pub fn play(&mut self, side: Side, play: Move, cx: &mut Context) {
        let refusal = match self.session.apply(Command::Versus(side, play)) {
            Ok(events) => return self.show(&events, cx),
            Err(refusal) => refusal,
        };
        let (now, width) = (cx.now(), self.game().rules().width);
        cx.feedback.filtered(heard_from(side, self.seating.controllers[side]), |feedback| match (refusal, play) {
            (Refusal::LoneBlock, Move::Click(at)) => self.arena.sides[side].seat.field.shake(at, width, now, feedback),
            (Refusal::NoRoomForRow, _) => feedback.play(Sound::Illegal),
            _ => {}
        });
    }

    /// Moves a side's cursor. Returns the move that the action makes, if it does.
    pub fn act(&mut self, side: Side, action: Action) -> Option<Move> {
        let (seat, field) = (&mut self.arena.sides[side].seat, versus(&self.session).field(side));
        match (action, Direction::of(action)) {
            (_, Some(direction)) => seat.steer(direction, field.board()),
            (Action::NextGroup, _) => seat.jump_to_nearest(1, field),
            (Action::PreviousGroup, _) => seat.jump_to_nearest(-1, field),
            (Action::Confirm, _) => return Some(Move::Click(seat.cursor)),
            (Action::Send, _) => return Some(Move::Send),
            _ => {}
        }
        None
    }

    /// Brings a side's cursor under the pointer. Returns whether that is on its own field.
    pub fn point(&mut self, side: Side, view: &View) -> bool {
        let grid = self.layout(view.window).places[side].grid;
        self.arena.sides[side].seat.point(grid, view)
    }

    pub fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        for _ in 0..ticks.0 {
            if let Some(play) = self.ask_rival() {
                self.play(Side::Right, play, cx);
            }
            let events = self.session.advance(Ticks(1));
            self.show(&events, cx);
        }
    }

    /// Finds what each side aims at.
    pub fn update(&mut self, view: &View) {
        let (layout, game) = (self.layout(view.window), versus(&self.session));
        for side in Side::BOTH {
            let (seat, field) = (&mut self.arena.sides[side].seat, game.field(side));
            #[cfg(any(test, feature = "devtools"))]
            assert!(seat.field.mirrors(field), "the picture has left the rules");
            if let Some(device) = self.seating.device(side, view.device) {
                seat.device = device;
                seat.update_aim(field, layout.places[side].grid, view);
                seat.revalue(|clearing| game.attack(side, clearing).into());
            }
        }
    }

    pub fn draw_aims(&self, c: &mut Canvas, layout: &MatchLayout) {
        for side in Side::BOTH {
            let (seat, field) = (&self.arena.sides[side].seat, self.game().field(side));
            let grid = layout.places[side].grid;
            if self.seating.controllers[side] == Some(Controller::Computer) {
                seat.draw_cursor(c, field, grid, seat.cursor);
            } else {
                seat.draw_aim(c, field, grid, None);
            }
        }
    }

    fn ask_rival(&mut self) -> Option<Move> {
        let (game, cursor) = (versus(&self.session), &mut self.arena.sides[Side::Right].seat.cursor);
        let skill = game.rules().rival.filter(|_| game.is_running())?;
        let dice = GameNumber(self.session.setup().number.0.wrapping_add(game.time().0));
        let rival = self.rival.get_or_insert_with(|| Rival::new(skill, dice, *cursor));
        rival.cursor = *cursor;
        let play = rival.tick(game, Side::Right);
        *cursor = rival.cursor;
        play
    }

    fn show(&mut self, events: &[Event], cx: &mut Context) {
        let game = versus(&self.session);
        self.arena.show(events, game, self.seating, cx);
        self.rival.iter_mut().for_each(|rival| rival.notice(events, game, Side::Right));
    }
}
