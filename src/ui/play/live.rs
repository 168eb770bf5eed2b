//! A game in play: a session, and the seat that it is played from.

use super::advice::Advice;
use super::hud::Figures;
use super::seat::Seat;
use super::{Hud, Layout};
use crate::audio::{Cue, Sound};
use crate::coach::WayBack;
use crate::frame::{Icon, Sky};
use crate::rules::{Command, Event, Game, Refusal, Score, Ticks};
use crate::session::{Profile, Session};
use crate::ui::context::{Context, View};
use crate::ui::field::{Danger, Grid};
use crate::ui::kit::{Canvas, Choice};
use crate::ui::modes::puzzles::PuzzlePlay;
use crate::ui::modes::rush::Lessons;
use crate::ui::modes::{self, Info, Playable, Tool, playable};
use crate::ui::text::{self, Label};
use arrayvec::ArrayVec;

const MOST_BUTTONS: usize = 6;

/// The bonuses of a level that is complete.
#[derive(Clone, Copy, Debug)]
pub struct Earned {
    pub for_columns: Score,
    pub for_clearing: Score,
}

pub struct LiveGame {
    pub session: Session,
    pub seat: Seat,
    pub advice: Advice,
    pub puzzle: Option<PuzzlePlay>,
    /// The player's first game of a mode gets tips.
    pub is_first: bool,
    pub lessons: Lessons,
    /// Waiting to be shown.
    pub earned: Option<Earned>,
    /// In a game against the clock, the best score until it is passed and cheered.
    record: Option<Score>,
}

impl LiveGame {
    /// Boxed, as it is handed from screen to screen.
    pub fn new(mut session: Session, cx: &mut Context) -> Box<LiveGame> {
        let puzzle = PuzzlePlay::of(&session, cx.profile);
        let is_first = match puzzle {
            Some(_) => cx.profile.standing().total().0 == 0,
            None => !cx.profile.has_played(session.game().mode()),
        };
        let (seat, advice) = (Seat::new(playable(session.game()), cx.view.device), Advice::new(&session, cx));
        let is_ahead = |&best: &Score| modes::info(session.game().mode()).is_timed && best >= session.game().score();
        let record = session.score_to_beat(cx.profile).filter(is_ahead);
        session.begin(cx.profile);
        Box::new(LiveGame {
            session,
            seat,
            advice,
            puzzle,
            is_first,
            lessons: Lessons::new(is_first),
            earned: None,
            record,
        })
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn playable(&self) -> &dyn Playable {
        playable(self.game())
    }

    pub fn info(&self) -> &'static Info {
        // A puzzle whose pack is gone plays on as a plain board.
        if self.puzzle.is_some() { &modes::puzzles::INFO } else { modes::info(self.game().mode()) }
    }

    pub fn is_timed(&self) -> bool {
        self.info().is_timed
    }

    pub fn tools(&self) -> &'static [Tool] {
        self.info().tools
    }

    /// A hint would then cost stars and be no help.
    fn is_lost_puzzle(&self) -> bool {
        self.puzzle.as_ref().is_some_and(PuzzlePlay::is_lost)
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
        self.tools().iter().map(choice).chain([last]).collect()
    }

    pub fn label(&self) -> Label<'_> {
        match self.session.daily {
            Some(date) => Label::Daily(date),
            None => Label::difficulty(&self.session.difficulty, &self.session.setup().rules),
        }
    }

    pub fn grid(&self, view: &View) -> Grid {
        Layout::in_window(view.window, &self.session).grid
    }

    /// The game filling the window, under its sky.
    pub fn hud(&self, c: &mut Canvas, profile: &Profile) -> Hud<'_> {
        c.sky = self.puzzle.as_ref().map_or(Sky::DUSK, |play| play.sky);
        let (game, field) = (self.game(), &self.seat.field);
        let (setup, score) = (self.session.setup(), field.shown_score(c.now));
        let par = self.puzzle.as_ref().map(|play| play.puzzle.par);
        Hud {
            figures: Figures {
                game,
                setup,
                label: self.label(),
                score,
                to_beat: self.session.score_to_beat(profile),
                challenge: self.session.challenge.as_ref(),
                par,
                outlook: None,
            },
            field,
            grid_lines: profile.settings().grid,
            layout: Layout::in_window(c.frame.size, &self.session),
        }
    }

    /// Carries out a command, or shows that it cannot be. Returns whether it was.
    pub fn command(&mut self, command: Command, cx: &mut Context) -> bool {
        let done = self.session.apply(command);
        match (&done, command) {
            (Ok(events), _) => self.show(events, cx),
            (Err(Refusal::EmptyCell), _) => {}
            (Err(_), Command::Click(pos)) => {
                self.seat.field.shake(pos, self.session.game().board().width(), cx.now(), cx.feedback)
            }
            (Err(_), _) => cx.feedback.play(Sound::Illegal),
        }
        done.is_ok()
    }

    pub fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        let command = match tool {
            Tool::TakeBack => Command::TakeBack,
            Tool::Redo => Command::Redo,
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
        self.command(command, cx);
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
        self.seat.field.jump_to(playable(self.session.game()));
    }

    pub fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        let seconds_left = |game: &Game| game.until_next_event().map(Ticks::seconds);
        let before = seconds_left(self.game());
        let events = self.session.advance(ticks);
        self.show(&events, cx);
        if seconds_left(self.game()) < before && self.playable().danger().is_some_and(Danger::is_last_chance) {
            cx.feedback.play(Sound::Danger);
        }
    }

    /// Takes in the coach's answer, and finds what is aimed at.
    pub fn update(&mut self, cx: &mut Context) {
        if let Some(hinted) = self.advice.update(&mut self.session, self.seat.field.revision(), cx) {
            self.seat.cursor = hinted;
        }
        if self.puzzle.as_mut().is_some_and(|play| play.update(playable(self.session.game()), self.advice.outlook)) {
            cx.feedback.cue(cx.now().after(0.2), Cue::new(Sound::Danger));
        }
        #[cfg(any(test, feature = "devtools"))]
        assert!(self.seat.field.mirrors(self.playable()), "the picture has left the rules");
        let grid = self.grid(cx.view);
        self.seat.update_aim(playable(self.session.game()), grid, cx.view);
    }

    fn show(&mut self, events: &[Event], cx: &mut Context) {
        self.seat.field.reduced_motion = cx.profile.settings().reduced_motion;
        self.seat.show(events, playable(self.session.game()), cx.now(), cx.feedback);
        for event in events {
            self.lessons.notice(event);
            if let Event::LevelEnd { column_bonus, clear_bonus, .. } = *event {
                self.earned = Some(Earned { for_columns: column_bonus, for_clearing: clear_bonus });
            }
        }
        let game = self.session.game();
        if self.record.take_if(|best| game.is_running() && game.score() > *best).is_some() {
            self.seat.field.announce_best(game.board(), cx.now(), cx.feedback);
        }
    }
}
