//! The coach looks back on a finished game of Classic.

use crate::coach::{self, Answer, Question, Topic};
use crate::frame::{Icon, Rect, Rgba};
use crate::game::Recorder;
use crate::input::Device;
use crate::rules::{Classic, Command, Outcome, Score, Ticks};
use crate::session::Profile;
use crate::settings::Action;
use crate::store::SavedGame;
use crate::ui::field::{self, BORDER, Grid};
use crate::ui::kit::style::{BODY, GOLD, GREEN, HEADING, LABEL, NOTE};
use crate::ui::kit::{Canvas, Choice, Controls, Span};
use crate::ui::play::{LiveGame, Watched, holds_game};
use crate::ui::scene::{Context, Press, Scene, back, menu_prompts, shortcut_in};
use crate::ui::text;

/// Between the coach's moves, when its line is watched.
const COACH_PACE: Ticks = Ticks(45);

pub struct Review {
    pub game: Box<LiveGame>,
    found: Option<coach::Review>,
    verdict: String,
}

holds_game!(Review);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Retry,
    WatchCoach,
    Back,
}

pub enum Exit {
    Retry,
    Watch(Box<Watched>),
    Back,
}

impl Review {
    pub fn new(mut game: Box<LiveGame>) -> Review {
        if let Some(classic) = game.session.game().classic() {
            let positions = classic.moves().map(|(board, _)| board).chain([classic.board()]).cloned().collect();
            game.advice.coach.ask(Question { rules: *classic.rules(), topic: Topic::Review(positions) });
        }
        Review { game, found: None, verdict: text::REVIEW_THINKING.to_string() }
    }

    /// How many moves led to the position that is worth another try.
    fn turning_point(&self, game: &Classic) -> Option<usize> {
        self.found.as_ref()?.last_clearable.filter(|&moves| moves < game.moves().len())
    }

    fn verdict(&self, game: &Classic, found: &coach::Review) -> String {
        let verdict = match self.turning_point(game) {
            Some(moves) => return text::turning_point(moves + 1, found.next_is_proved_lost),
            None if game.outcome() != Some(Outcome::Cleared) && found.next_is_proved_lost => text::REVIEW_IMPOSSIBLE,
            None if !found.done => text::REVIEW_THINKING,
            None if game.outcome() != Some(Outcome::Cleared) => text::REVIEW_UNKNOWN,
            None if game.score() >= found.coach.score => text::REVIEW_BEAT_COACH,
            None => text::REVIEW_CLEARED,
        };
        verdict.to_string()
    }

    fn coach_line(&self) -> Option<SavedGame> {
        let mut recorder = Recorder::new(self.game.session.setup().clone());
        for &pos in &self.found.as_ref()?.coach.moves {
            recorder.advance(COACH_PACE);
            recorder.apply(Command::Click(pos)).ok()?;
        }
        Some(SavedGame { replay: recorder.replay().clone(), ..self.game.session.saved() })
    }

    fn draw_board(&self, c: &mut Canvas, area: Rect, game: &Classic) {
        let turning_point = self.turning_point(game);
        let shown = game.moves().nth(turning_point.unwrap_or(0));
        let board = shown.map_or(game.board(), |(board, _)| board);
        let [picture, caption] = c.rows(area, 4.0, [Span::REST, Span::Units(24.0)]);
        let grid = Grid::fit(board, picture.grow(-c.px(BORDER)));
        field::frame(c, grid.rect, None);
        field::still(c, board, grid);
        if let Some((moves, (_, pop))) = turning_point.zip(shown) {
            field::outline(c, grid, &pop.group);
            c.text(caption, text::before_move(moves + 1), LABEL.with_halo());
        } else {
            c.text(caption, text::FIRST_BOARD, LABEL.with_halo());
        }
    }

    fn draw_findings(&self, c: &mut Canvas, panel: Rect, score: Score) {
        let inside = c.padded_panel(panel).inset(c.px(8.0), 0);
        let spans = [Span::Units(46.0), Span::Units(46.0), Span::Units(16.0), Span::REST];
        let [yours, coachs, status, verdict] = c.rows(inside, 8.0, spans);
        let coach = self.found.as_ref().map(|found| found.coach.score);
        let best = score.max(coach.unwrap_or(0));
        draw_score(c, yours, text::YOU, score, best, GOLD);
        if let Some(score) = coach {
            draw_score(c, coachs, text::COACH, score, best, GREEN);
        }
        if self.found.as_ref().is_some_and(|found| !found.done) {
            c.text(status, text::REVIEW_STILL_THINKING, NOTE.right());
        }
        c.paragraph(verdict, &self.verdict, BODY.left());
    }
}

fn draw_score(c: &mut Canvas, area: Rect, who: text::Message, score: Score, best: Score, color: Rgba) {
    let [line, meter] = c.rows(area, 4.0, [Span::REST, Span::Units(12.0)]);
    let [name, number] = c.columns(line, 6.0, [Span::REST, Span::Share(2.0)]);
    c.text(name, who, LABEL.left());
    c.text(number, text::number(score), HEADING.colored(color).right());
    c.meter(meter, score as f32 / best.max(1) as f32, color);
}

impl Scene for Review {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let Some(game) = self.game.game().classic() else { return };
        let [body, buttons] = c.page(text::REVIEW, 740.0);
        let findings = if c.unit.is_portrait { Span::Units(230.0) } else { Span::REST };
        let [board, findings] = c.lengthwise(body, 14.0, [Span::REST, findings]);
        self.draw_board(c, board, game);
        self.draw_findings(c, findings.centered(findings.w, findings.h.min(c.px(300.0))), game.score());
        let retry = Choice::new(Button::Retry, Icon::TakeBack, text::RETRY_FROM_HERE).primary();
        let choices = [
            back(Button::Back),
            Choice::new(Button::WatchCoach, Icon::Play, text::WATCH_COACH).enabled(self.found.is_some()),
            retry.enabled(self.turning_point(game).is_some()),
        ];
        ui.button_row(c, buttons, &choices);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, _: Press, cx: &mut Context) -> Option<Exit> {
        let exit = match button {
            Button::WatchCoach => return Watched::of(self.coach_line()?, cx).map(Exit::Watch),
            Button::Retry => {
                let game = self.game.game().classic()?;
                let moves = game.moves().len() - self.turning_point(game)?;
                self.game.take_back(moves);
                Exit::Retry
            }
            Button::Back => Exit::Back,
        };
        self.game.advice.withdraw_question();
        Some(exit)
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        shortcut_in(&[(Action::Back, Button::Back)], action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Back)
    }

    fn update(&mut self, _: &mut Context) -> Option<Exit> {
        if let (Some(Answer::Review(found)), Some(game)) = (self.game.advice.coach.poll(), self.game.game().classic()) {
            self.found = Some(found.clone());
            self.verdict = self.verdict(game, &found);
        }
        None
    }
}
