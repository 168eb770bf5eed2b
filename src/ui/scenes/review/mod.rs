//! The coach goes through a game of Classic, move by move.

mod panels;

use crate::coach;
use crate::coach::{Answer, Explanation, Question, explain};
use crate::language::{Catalog, catalog};
use crate::replay::Recorder;
use crate::rules::{Classic, Command};
use crate::session::{Coach, Fork, NewGame, PlayOn};
use crate::store::SavedGame;
use crate::ui::field::{BORDER, Grid};
use crate::ui::play::{LiveGame, Watched};
use crate::ui::scene::*;
use crate::ui::text;
use std::sync::Arc;

/// Between the coach's moves, when its line is watched.
const COACH_PACE: Ticks = Ticks(45);
const GAP: f32 = 8.0;

pub struct Review {
    saved: SavedGame,
    /// Whether the screen underneath holds the game, and not a replay of it.
    is_in_play: bool,
    coach: Coach,
    found: coach::Review,
    /// The move on show, from 0.
    shown: usize,
    /// Until the player chooses one, or the coach has settled on one.
    is_at_opening: bool,
    explanation: Option<Explanation>,
    /// The card's sentence, and the language that it is in.
    comment: (String, &'static Catalog),
    /// The coach's score as the summary gave it, which medals go by.
    par: Option<Score>,
    /// While the coach looks deeper: the move, and what was known before.
    before_look: Option<(usize, coach::Review)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Plot,
    /// To the next move or the previous one.
    Step(i8),
    /// Likewise, among the costly ones.
    Jump(i8),
    LookDeeper,
    Watch,
    PlayOn,
    Back,
}

impl Review {
    /// None, here and for a replay, unless it is a game of Classic with a move that stands.
    pub fn of_game(live: &LiveGame, cx: &Context) -> Option<Review> {
        let review = Review::new(live.session.saved(), live.game().classic()?, cx)?;
        Some(Review { is_in_play: true, par: live.session.par.score(), ..review })
    }

    pub fn of_replay(saved: SavedGame, cx: &Context) -> Option<Review> {
        let game = saved.replay.verify().ok()?;
        Review::new(saved, game.classic()?, cx)
    }

    /// Takes up the findings that were kept of these very moves, or else sets the coach to work.
    fn new(saved: SavedGame, game: &Classic, cx: &Context) -> Option<Review> {
        let game = Arc::new(game.clone());
        let mut review = (game.moves().len() > 0).then(|| Review {
            saved,
            is_in_play: false,
            coach: Coach::new(cx.jobs),
            found: coach::Review::new(Arc::clone(&game)),
            shown: 0,
            is_at_opening: true,
            explanation: None,
            comment: (String::new(), catalog()),
            par: None,
            before_look: None,
        })?;
        match cx.profile.reviews.find(&game) {
            Some(kept) => review.take_in(kept.clone()),
            None => {
                review.coach.ask(Question::Review(game));
                review.show(0);
            }
        }
        Some(review)
    }

    fn take_in(&mut self, found: coach::Review) {
        // At the first picture and once more at most, so that the screen does not hop about under a reader.
        let is_due = self.found.progress() == 0.0 || found.is_turn_settled();
        let key_move = found.key_move().filter(|_| self.is_at_opening && is_due);
        self.is_at_opening &= !found.is_turn_settled();
        self.found = found;
        self.show(key_move.unwrap_or(self.shown));
    }

    fn can_look_deeper(&self) -> bool {
        self.found.is_done() && self.found.next_depth(self.shown).is_some()
    }

    fn show(&mut self, shown: usize) {
        self.shown = shown;
        self.explanation = explain(&self.found, shown);
        self.comment = (text::comment(&self.found, shown, self.explanation.as_ref().map(|it| it.reason)), catalog());
    }

    fn go_to(&mut self, shown: Option<usize>, cx: &mut Context) {
        self.is_at_opening = false;
        if let Some(shown) = shown.filter(|&shown| shown != self.shown) {
            cx.feedback.play(Sound::MenuMove);
            self.show(shown);
        }
    }

    fn step(&self, step: i8) -> Option<usize> {
        self.shown.checked_add_signed(step.into()).filter(|&next| next < self.found.moves())
    }

    /// The next marked move that way, and round from the far end.
    fn jump(&self, step: i8) -> Option<usize> {
        let count = self.found.moves();
        let mut round = (1..=count).map(|far| (self.shown + if step > 0 { far } else { count - far }) % count);
        round.find(|&index| self.found.grade(index).is_marked())
    }

    fn fork(&self) -> Fork {
        let before = self.found.game().moves().take(self.shown).map(|(_, pop)| pop.at);
        Fork { before: before.collect(), line: self.found.line(self.shown).clone() }
    }

    fn play_on(&self) -> PlayOn {
        match self.is_in_play {
            true => PlayOn::InGame(self.fork()),
            false => PlayOn::Anew(NewGame::Fork(Box::new(self.saved.clone()), self.fork())),
        }
    }

    /// The moves up to the fork take no time.
    fn coach_line(&self) -> Option<SavedGame> {
        let (fork, mut recorder) = (self.fork(), Recorder::new(self.saved.replay.setup.clone()));
        for (index, &at) in fork.before.iter().chain(fork.line.moves.iter()).enumerate() {
            recorder.advance(if index < self.shown { Ticks::ZERO } else { COACH_PACE });
            recorder.apply(Command::Click(at)).ok()?;
        }
        Some(SavedGame { replay: recorder.replay().clone(), ..self.saved.clone() })
    }

    fn draw_heading(&self, c: &mut Canvas, area: Rect) {
        let [title, mut scores] = c.columns(area.inset(c.px(4.0), 0), GAP, [Span::REST, Span::Share(1.6)]);
        c.text(title, text::REVIEW, TITLE.left());
        if self.found.progress() == 0.0 {
            return;
        }
        let best = self.found.line(0).score;
        let par = self.par.unwrap_or(best);
        if best > par {
            c.text(scores.cut_bottom(scores.h / 2), text::with_more_study(best), NOTE.colored(INK).right().with_halo());
        }
        c.text(scores, text::you_and_coach(self.found.game().score(), par), LABEL.right().with_halo());
    }

    fn draw_transport(&self, c: &mut Canvas, ui: &mut Controls<Button>, area: Rect) {
        let arrow = Span::Units(40.0);
        let [previous, back, on, next, deeper] = c.columns(area, GAP, [arrow, arrow, arrow, arrow, Span::REST]);
        let can_jump = self.jump(1).is_some();
        ui.button(c, previous, Choice::new(Button::Jump(-1), Icon::StepBack, "").enabled(can_jump));
        ui.button(c, back, Choice::new(Button::Step(-1), Icon::Left, ""));
        ui.button(c, on, Choice::new(Button::Step(1), Icon::Right, ""));
        ui.button(c, next, Choice::new(Button::Jump(1), Icon::StepForward, "").enabled(can_jump));
        let look = Choice::new(Button::LookDeeper, Icon::Review, text::LOOK_DEEPER);
        ui.button(c, deeper, look.enabled(self.can_look_deeper()));
    }

    /// The places of the heading, the board, the card, the plot and the transport.
    fn lay_out(&self, c: &Canvas, body: Rect) -> [Rect; 5] {
        let (heading, transport) = (Span::Units(36.0), Span::Units(38.0));
        if c.unit.is_portrait {
            return c.rows(
                body,
                GAP,
                [heading, Span::Share(3.0), Span::Units(panels::CARD_HEIGHT.1), Span::REST, transport],
            );
        }
        let border = c.px(BORDER);
        let widest = Grid::fit(self.found.board(0), Rect { w: body.w * 53 / 100, ..body }.grow(-border)).rect.w;
        let [board, side] = c.columns(body, 14.0, [Span::Pixels(widest.max(body.w / 3) + 2 * border), Span::REST]);
        let [heading, card, plot, transport] =
            c.rows(side, GAP, [heading, Span::Units(panels::CARD_HEIGHT.0), Span::REST, transport]);
        [heading, board, card, plot, transport]
    }
}

impl Scene for Review {
    type Button = Button;
    const SCREEN: Screen = Screen::Review;
    const SHORTCUTS: &[(Action, Button)] = &[
        (Action::NextGroup, Button::Jump(1)),
        (Action::PreviousGroup, Button::Jump(-1)),
        (Action::Restart, Button::LookDeeper),
        (Action::Hint, Button::Watch),
        (Action::TakeBack, Button::PlayOn),
        (Action::Back, Button::Back),
    ];
    const FIRST_FOCUS: Option<Button> = Some(Button::Plot);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.rows(c.content(), 10.0, [Span::REST, Span::BUTTON]);
        let [heading, board, card, plot, transport] = self.lay_out(c, body);
        self.draw_heading(c, heading);
        panels::draw_board(c, board, &self.found, self.shown, self.explanation.as_ref());
        panels::draw_card(c, card, &self.found, self.shown, &self.comment.0);
        let bars = panels::draw_plot(c, plot, &self.found);
        ui.scrubber(c, bars, Button::Plot);
        panels::draw_bars(c, bars, &self.found, self.shown);
        self.draw_transport(c, ui, transport);
        let choices = [
            back(Button::Back),
            Choice::new(Button::Watch, Icon::Play, text::WATCH_COACH).enabled(self.found.progress() > 0.0),
            Choice::new(Button::PlayOn, Icon::TakeBack, text::PLAY_ON).primary(),
        ];
        ui.button_row(c, buttons, &choices);
        let line = [
            (Action::NextGroup, text::NEXT_COSTLY),
            (Action::Restart, text::LOOK_DEEPER),
            (Action::Hint, text::WATCH_COACH),
            (Action::TakeBack, text::PLAY_ON),
        ];
        let is_on_offer = |&(action, _): &(Action, _)| action != Action::Restart || self.can_look_deeper();
        prompts::draw(c, profile.settings(), line.into_iter().filter(is_on_offer));
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        match (button, gesture) {
            (Button::Plot, Gesture::Slide(share)) => self.go_to(Some(panels::move_at(share, self.found.moves())), cx),
            (Button::Plot, Gesture::Step(step)) | (Button::Step(step), _) => self.go_to(self.step(step), cx),
            (Button::Plot, Gesture::Press | Gesture::Pick(_)) => self.go_to(self.jump(1), cx),
            (Button::Jump(step), _) => self.go_to(self.jump(step), cx),
            (Button::LookDeeper, _) if self.can_look_deeper() => {
                self.coach.ask(Question::LookDeeper(self.found.clone(), self.shown));
                self.before_look = Some((self.shown, self.found.clone()));
                self.found.begin_look_at(self.shown);
                self.show(self.shown);
            }
            (Button::LookDeeper, _) => {}
            (Button::Watch, _) if self.found.progress() == 0.0 => {}
            (Button::Watch, _) => {
                let line = Watched::of(self.coach_line()?, cx)?;
                return Some(Request::WatchCoach(line.starting_after(self.shown), self.play_on()));
            }
            (Button::PlayOn, _) => return Some(Request::PlayOn(self.play_on())),
            (Button::Back, _) => return Some(Request::Back),
        }
        None
    }

    fn has_own_sound(&self, button: Button) -> bool {
        matches!(button, Button::Plot | Button::Step(_) | Button::Jump(_))
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        if let Some(Answer::Review(found)) = self.coach.poll() {
            cx.profile.reviews.keep(&found);
            if let Some((index, before)) = self.before_look.take_if(|_| found.is_done()) {
                let shown = |it: &coach::Review| (it.grade(index), it.line(index).score, it.line(index + 1).score);
                let news = if shown(&before) == shown(&found) { text::LOOK_UNCHANGED } else { text::LOOK_CHANGED };
                cx.notices.confirm(news, cx.now());
            }
            self.take_in(found);
        } else if !std::ptr::eq(self.comment.1, catalog()) {
            self.show(self.shown);
        }
        None
    }
}
