//! A game in play: a session, the arena that shows it, and who plays each of its seats.

use super::advice::Advice;
use super::arena::{Arena, heard_from};
use super::build;
use super::hud::Hud;
use super::layout::{Layout, MatchLayout};
use super::seating::{Controller, Seating};
use crate::bots::Rival;
use crate::coach::WayBack;
use crate::frame::Size;
use crate::rules::climb::Climb;
use crate::rules::versus::{Move, Side, Versus, VersusRules};
use crate::rules::{Command, Engine, Event, Game, GameNumber, Refusal};
use crate::session::Session;
use crate::store::Sides;
use crate::ui::field::{Danger, Grid};
use crate::ui::kit::Unit;
use crate::ui::modes::puzzles::PuzzlePlay;
use crate::ui::modes::rush::Lessons;
use crate::ui::modes::{self, Info, Playable, Rank, Tool, on_side, playable};
use crate::ui::prelude::*;
use crate::ui::text::{self, Label};
use arrayvec::ArrayVec;

const MOST_BUTTONS: usize = 6;
/// A Send so soon after the game's own was meant for the same column.
const SAME_SEND: f32 = 0.35;

/// The bonuses of a level that is complete.
#[derive(Clone, Copy, Debug, Default)]
pub struct Earned {
    pub for_columns: Score,
    pub for_clearing: Score,
}

/// The sides and handicaps that a rematch keeps.
#[derive(Clone, Copy)]
pub struct Lineup {
    seating: Seating,
    pub handicaps: [u8; 2],
}

impl Lineup {
    pub fn turn_handicap(&mut self, side: Side, step: i8) {
        self.handicaps[side] = self.handicaps[side].saturating_add_signed(step).min(VersusRules::MOST_HANDICAP);
    }
}

pub struct LiveGame {
    pub session: Session,
    pub arena: Arena,
    pub seating: Seating,
    /// Who plays a match for two.
    pub sides: Sides,
    pub advice: Advice,
    pub puzzle: Option<PuzzlePlay>,
    /// The player's first game of a mode gets tips.
    pub is_first: bool,
    pub lessons: Lessons,
    /// Waiting to be shown.
    pub earned: Option<Earned>,
    /// In a game against the clock, the best score until it is passed and cheered.
    record: Option<Score>,
    /// The highest that has been announced.
    rank: Option<Rank>,
    auto_sent: Moment,
    /// It plays the right side. Its moves go through the session as a player's do, so a replay needs none of its code.
    rival: Option<Rival>,
}

impl LiveGame {
    /// Boxed, as it is handed from screen to screen.
    pub fn new(mut session: Session, cx: &mut Context) -> Box<LiveGame> {
        let (game, puzzle) = (session.game(), PuzzlePlay::of(&session, cx.profile));
        let rival = game.versus().map(|game| game.rules().rival);
        let is_first = match rival {
            Some(rival) => cx.profile.matches(rival).next().is_none(),
            None if puzzle.is_some() => cx.profile.standing().total().0 == 0,
            None => !cx.profile.has_played(game.mode()),
        };
        let seating = if rival == Some(None) { Seating::default() } else { Seating::ALONE };
        let (arena, advice, lessons) = (Arena::new(game), Advice::new(&session, cx), Lessons::new(is_first));
        let is_ahead = |&best: &Score| modes::info(game.mode()).is_timed && best >= game.score();
        let record = session.score_to_beat(cx.profile).filter(is_ahead);
        let rank = playable(game).rank(game.score()).filter(|_| rival.is_none());
        let sides = match game.versus().filter(|_| rival == Some(None)) {
            Some(game) if game.has_begun() => cx.profile.sides_in(session.saved().id),
            Some(_) => cx.profile.sides(),
            None => [None; 2],
        };
        session.begin(cx.profile);
        Box::new(LiveGame {
            session,
            arena,
            seating,
            sides,
            advice,
            puzzle,
            is_first,
            lessons,
            earned: None,
            record,
            rank,
            auto_sent: Moment::LONG_AGO,
            rival: None,
        })
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn is_match(&self) -> bool {
        self.game().versus().is_some()
    }

    /// For the screens that only a match leads to.
    pub fn versus(&self) -> &Versus {
        self.game().versus().expect("a match")
    }

    /// For the screens that only Climb leads to.
    pub fn climb(&self) -> &Climb {
        self.game().climb().expect("a run of Climb")
    }

    pub fn playable(&self) -> &dyn Playable {
        playable(self.game())
    }

    pub fn info(&self) -> &'static Info {
        // A puzzle whose pack is gone plays on as a plain board.
        if self.puzzle.is_some() { &modes::puzzles::INFO } else { modes::info(self.game().mode()) }
    }

    /// A hint would then cost stars and be no help.
    fn is_lost_puzzle(&self) -> bool {
        self.puzzle.as_ref().is_some_and(PuzzlePlay::is_lost)
    }

    /// Whether it is up to the player to send, or else wait.
    pub fn must_send(&self, profile: &Profile) -> bool {
        modes::must_wait(self.game()) && self.session.until_auto_send(profile).is_none()
    }

    /// A button for each of its tools, and then `last`.
    pub fn buttons<B>(&self, button: fn(Tool) -> B, last: Choice<B>) -> ArrayVec<Choice<B>, MOST_BUTTONS> {
        let choice = |&tool: &Tool| {
            if tool == Tool::Hint && self.advice.way_back.is_some() {
                return Choice::new(button(tool), Icon::StepBack, text::REWIND).primary();
            }
            let (choice, is_lost) = (tool.choice(button(tool), self.game()), self.is_lost_puzzle());
            choice.primary_if(is_lost && tool == Tool::TakeBack).enabled(!(is_lost && tool == Tool::Hint))
        };
        self.info().tools.iter().map(choice).chain([last]).collect()
    }

    pub fn label(&self) -> Label<'_> {
        match self.session.daily {
            Some(date) => Label::Daily(date),
            None => Label::difficulty(&self.session.difficulty, &self.session.setup().rules),
        }
    }

    pub fn match_layout(&self, window: Size) -> MatchLayout {
        MatchLayout::new(Layout::room_in(window), Unit::of(window), self.versus().rules())
    }

    fn grid(&self, side: Side, view: &View) -> Grid {
        match self.is_match() {
            true => self.match_layout(view.window).places[side].grid,
            false => Layout::in_window(view.window, &self.session).grid,
        }
    }

    pub fn is_one_target(&self, a: Point, b: Point, view: &View) -> bool {
        self.arena.sides().any(|side| self.grid(side, view).is_one_target(on_side(self.game(), side).board(), a, b))
    }

    /// A game for one filling the window, under its sky.
    pub fn hud(&self, c: &mut Canvas, profile: &Profile) -> Hud<'_> {
        c.sky = self.puzzle.as_ref().map_or(Sky::DUSK, |play| play.sky);
        let (field, layout) = (&self.arena[Side::Left].field, Layout::in_window(c.frame.size, &self.session));
        Hud {
            to_beat: self.session.score_to_beat(profile),
            aim: (self.arena[Side::Left].pay.as_ref(), self.arena[Side::Left].clicked),
            challenge: self.session.challenge.as_ref(),
            is_unconfirmed: self.session.is_unconfirmed,
            par: self.puzzle.as_ref().map(|play| play.puzzle.par),
            medals: (self.info().has_coach && self.session.setup().board.is_none())
                .then(|| self.session.par.targets().filter(|_| self.playable().hints_taken() == 0)),
            ..Hud::new(c, (self.game(), self.session.setup()), field, self.label(), layout, profile)
        }
    }

    pub fn draw_aim(&self, c: &mut Canvas, side: Side, grid: Grid) {
        let (seat, game) = (&self.arena[side], on_side(self.game(), side));
        match self.seating.controllers[side] {
            Some(Controller::Computer) => seat.draw_cursor(c, game, grid, seat.cursor),
            _ => seat.draw_aim(c, game, grid, self.advice.hint.as_ref()),
        }
    }

    pub fn lineup(&self) -> Lineup {
        Lineup { seating: self.seating, handicaps: Side::BOTH.map(|side| self.versus().handicap(side)) }
    }

    /// Only two players have a lineup to take up. With none, they get the handicaps that they had last.
    pub fn line_up(&mut self, lineup: Option<Lineup>, cx: &mut Context) {
        if self.seating != Seating::ALONE {
            if let Some(lineup) = lineup.filter(|lineup| lineup.seating != Seating::ALONE) {
                self.seating = lineup.seating;
                cx.profile.remember_match(self.session.saved().id, self.sides, lineup.handicaps);
            }
            self.set_handicaps(lineup.map_or(cx.profile.handicaps(self.sides), |lineup| lineup.handicaps), cx);
        }
    }

    pub fn set_handicaps(&mut self, handicaps: [u8; 2], cx: &mut Context) {
        for side in Side::BOTH {
            if handicaps[side] != self.versus().handicap(side) {
                self.command(side, Command::Versus(side, Move::Handicap(handicaps[side])), cx);
            }
        }
    }

    /// Frees the seat of a pad that is gone. Returns whether every side can play.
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

    /// Carries out a side's command, or shows that it cannot be. Returns whether it was.
    pub fn command(&mut self, side: Side, command: Command, cx: &mut Context) -> bool {
        let is_match = self.is_match();
        let command = match command {
            Command::Click(at) if is_match => Command::Versus(side, Move::Click(at)),
            Command::Send if is_match => Command::Versus(side, Move::Send),
            _ => command,
        };
        let Err(refusal) = self.session.apply(command).map(|events| self.show(&events, cx)) else { return true };
        let (now, width) = (cx.now(), self.game().board().width());
        let from_side = heard_from(side, self.seating.controllers[side]);
        let heard = |effect| if is_match { from_side(effect) } else { Some(effect) };
        cx.feedback.filtered(heard, |feedback| match command {
            _ if refusal == Refusal::EmptyCell => {}
            // A player cannot see the very tick at which a round ends.
            _ if is_match && !matches!(refusal, Refusal::LoneBlock | Refusal::NoRoomForRow) => {}
            Command::Click(at) | Command::Versus(_, Move::Click(at)) => {
                self.arena[side].field.shake(at, width, now, feedback)
            }
            _ => feedback.play(Sound::Illegal),
        });
        false
    }

    /// Brings a side's cursor under the pointer. Returns whether that is on its own field.
    pub fn point(&mut self, side: Side, view: &View) -> bool {
        let grid = self.grid(side, view);
        self.arena[side].point(grid, view)
    }

    pub fn use_tool(&mut self, side: Side, tool: Tool, cx: &mut Context) {
        let command = match tool {
            Tool::TakeBack => Command::TakeBack,
            Tool::Redo => Command::Redo,
            Tool::Send if cx.now() < self.auto_sent.after(SAME_SEND) => return,
            Tool::Send | Tool::Raise => Command::Send,
            Tool::Restart if self.playable().moves_standing() > 0 => {
                cx.feedback.play(Sound::NewGame);
                return self.take_back(self.playable().moves_standing());
            }
            Tool::Restart => return,
            Tool::Hint if self.is_lost_puzzle() => return cx.feedback.play(Sound::Illegal),
            Tool::Hint => {
                return match self.advice.way_back.take() {
                    Some(way_back) => self.go_back(&way_back, cx),
                    None => self.advice.ask_for_hint(&self.session),
                };
            }
        };
        self.command(side, command, cx);
    }

    /// To where the board can still be cleared, and shows the move that does.
    fn go_back(&mut self, way_back: &WayBack, cx: &mut Context) {
        cx.feedback.play(Sound::Unpop);
        self.take_back(way_back.moves);
        self.session.keep_clearing_line(&way_back.line);
        self.update(cx);
        self.advice.ask_for_hint(&self.session);
    }

    /// Goes back several moves at once, with no animation.
    fn take_back(&mut self, moves: usize) {
        for _ in 0..moves {
            let _ = self.session.apply(Command::TakeBack);
        }
        self.arena.jump_to(self.session.game());
    }

    pub fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        if self.is_match() {
            return (0..ticks.0).for_each(|_| self.tick_match(cx));
        }
        if self.arena[Side::Left].field.holds_clock(cx.now()) {
            return;
        }
        let seconds_left = |game: &Game| game.until_next_event().map(Ticks::seconds);
        let before = seconds_left(self.game());
        let events = self.session.advance(ticks);
        self.show(&events, cx);
        if seconds_left(self.game()) < before && self.playable().danger().is_some_and(Danger::is_last_chance) {
            cx.feedback.play(Sound::Danger);
        }
        if self.session.until_auto_send(cx.profile) == Some(Ticks::ZERO) {
            self.command(Side::Left, Command::Send, cx);
            self.auto_sent = cx.now();
        }
    }

    /// The computer may move at every tick.
    fn tick_match(&mut self, cx: &mut Context) {
        if let Some(play) = self.ask_rival() {
            self.command(Side::Right, Command::Versus(Side::Right, play), cx);
        }
        let events = self.session.advance(Ticks(1));
        self.show(&events, cx);
    }

    fn ask_rival(&mut self) -> Option<Move> {
        let (game, cursor) = (self.session.game().versus()?, &mut self.arena[Side::Right].cursor);
        let skill = game.rules().rival.filter(|_| game.is_running())?;
        let dice = GameNumber(self.session.setup().number.0.wrapping_add(game.time().0));
        let rival = self.rival.get_or_insert_with(|| Rival::new(skill, dice, *cursor));
        rival.cursor = *cursor;
        let play = rival.tick(game, Side::Right);
        *cursor = rival.cursor;
        play
    }

    /// Takes in the coach's answer, and finds what each side aims at.
    pub fn update(&mut self, cx: &mut Context) {
        if let Some(hinted) = self.advice.update(&mut self.session, self.arena[Side::Left].field.revision(), cx) {
            self.arena[Side::Left].cursor = hinted;
        }
        if self.puzzle.as_mut().is_some_and(|play| play.update(playable(self.session.game()), self.advice.outlook)) {
            cx.feedback.cue(cx.now().after(0.2), Cue::new(Sound::Danger));
        }
        for side in self.arena.sides() {
            let (grid, game) = (self.grid(side, cx.view), self.session.game());
            let seat = &mut self.arena[side];
            #[cfg(any(test, feature = "devtools"))]
            assert!(seat.field.mirrors(on_side(game, side)), "the picture has left the rules");
            if let Some(device) = self.seating.device(side, cx.view.device) {
                seat.device = device;
                seat.update_aim(on_side(game, side), grid, cx.view);
                game.versus().into_iter().for_each(|game| seat.revalue(|clearing| game.attack(side, clearing).into()));
            }
        }
    }

    fn show(&mut self, events: &[Event], cx: &mut Context) {
        let game = self.session.game();
        self.arena.show(events, game, self.seating, cx);
        if let Some((rival, game)) = self.rival.as_mut().zip(game.versus()) {
            rival.notice(events, game, Side::Right);
        }
        if let (Some(game), Some(Event::Cleared(_))) = (game.climb(), events.first()) {
            build::count_aloud(game, cx.now(), cx.feedback);
        }
        for event in events {
            self.lessons.notice(event);
            if let Event::LevelEnd { column_bonus, clear_bonus, .. } = *event {
                self.earned = Some(Earned { for_columns: column_bonus, for_clearing: clear_bonus });
            }
        }
        if let Some(rank) = self.rank.as_mut().filter(|_| game.is_running())
            && let Some(reached) = playable(game).rank(game.score()).filter(|reached| reached > rank)
        {
            *rank = reached;
            self.arena[Side::Left].field.announce_rank(reached.name(), game.board(), cx.now(), cx.feedback);
        }
        if self.record.take_if(|best| game.is_running() && game.score() > *best).is_some() {
            self.arena[Side::Left].field.announce_best(game.board(), cx.now(), cx.feedback);
        }
    }
}
