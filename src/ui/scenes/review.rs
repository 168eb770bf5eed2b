use super::{Nav, Scene, Screen, Viewer};
use crate::coach::{self, Answer, Question, Topic};
use crate::frame::{Icon, Rgba};
use crate::game::Recorder;
use crate::rules::{Classic, Command, Outcome, Score, Ticks};
use crate::settings::Action;
use crate::store::SavedGame;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::field::{self, Grid};
use crate::ui::model::Model;
use crate::ui::style::{BODY, GOLD, GREEN, LABEL, NOTE, VALUE};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

/// Between the coach's moves, when its line is watched.
const COACH_PACE: Ticks = Ticks(45);

/// The coach looks back on a finished game of Classic.
#[derive(Default)]
pub struct Review {
    found: Option<coach::Review>,
    verdict: String,
}

impl Review {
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
        verdict.to_owned()
    }

    fn coach_line(&self, model: &Model) -> Option<SavedGame> {
        let mut recorder = Recorder::new(model.session.setup().clone());
        for &pos in &self.found.as_ref()?.coach.moves {
            recorder.advance(COACH_PACE);
            recorder.apply(Command::Click(pos)).ok()?;
        }
        Some(SavedGame { replay: recorder.replay().clone(), ..model.session.saved() })
    }

    fn draw_board(&self, c: &mut Canvas, game: &Classic) {
        let turning_point = self.turning_point(game);
        let shown = game.moves().nth(turning_point.unwrap_or(0));
        let board = shown.map_or(game.board(), |(board, _)| board);
        let grid = Grid::fit(board, c.at(54.0, 90.0, 312.0, 432.0));
        field::frame(c, grid.rect, None);
        field::still(c, board, grid);
        let caption = c.at(54.0, 536.0, 312.0, 28.0);
        if let Some((moves, (_, pop))) = turning_point.zip(shown) {
            field::outline(c, grid, &pop.group);
            c.text(caption, text::before_move(moves + 1), LABEL.with_halo());
        } else {
            c.text(caption, text::FIRST_BOARD, LABEL.with_halo());
        }
    }
}

fn draw_score(c: &mut Canvas, y: f32, who: &str, score: Score, best: Score, color: Rgba) {
    c.text(c.at(424.0, y, 100.0, 30.0), who, LABEL.left());
    c.text(c.at(530.0, y, 206.0, 30.0), text::number(score), VALUE.sized(26.0).colored(color).right());
    c.meter(c.at(424.0, y + 34.0, 312.0, 12.0), score as f32 / best.max(1) as f32, color);
}

impl Scene for Review {
    fn screen(&self) -> Screen {
        Screen::Review
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let Some(game) = model.session.game().classic() else { return };
        c.title(text::REVIEW);
        self.draw_board(c, game);
        c.panel(c.at(400.0, 82.0, 360.0, 478.0));
        let coach = self.found.as_ref().map(|found| found.coach.score);
        let best = game.score().max(coach.unwrap_or(0));
        draw_score(c, 100.0, text::YOU, game.score(), best, GOLD);
        if let Some(score) = coach {
            draw_score(c, 164.0, text::COACH, score, best, GREEN);
        }
        if self.found.as_ref().is_some_and(|found| !found.done) {
            c.text(c.at(424.0, 216.0, 312.0, 22.0), text::REVIEW_STILL_THINKING, NOTE.sized(13.0).right());
        }
        c.paragraph(
            c.at(424.0, 252.0, 312.0, 120.0),
            if coach.is_some() { &self.verdict } else { text::REVIEW_THINKING },
            BODY.sized(17.0).left(),
        );
        let choices = [
            Choice::new(Press::Retry, Icon::TakeBack, text::RETRY_FROM_HERE)
                .primary()
                .enabled(self.turning_point(game).is_some()),
            Choice::new(Press::WatchCoach, Icon::Play, text::WATCH_COACH).enabled(coach.is_some()),
            Choice::BACK,
        ];
        c.button_column(c.at(424.0, 388.0, 312.0, 152.0), &choices);
        prompts::menu(c, model);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::WatchCoach) => {
                self.coach_line(model).map_or(Nav::Stay, |line| Viewer::open_coach(model, line))
            }
            Intent::Press(Press::Retry) => {
                let moves = model
                    .session
                    .game()
                    .classic()
                    .and_then(|game| Some(game.moves().len() - self.turning_point(game)?));
                model.take_back(moves.unwrap_or(0));
                model.coach.cancel();
                Nav::Pop
            }
            Intent::Act(Action::Back) => {
                model.coach.cancel();
                Nav::Pop
            }
            _ => Nav::Stay,
        }
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::BACK)
    }

    fn reveal(&mut self, model: &mut Model) {
        if let Some(game) = model.session.game().classic().filter(|_| self.found.is_none()) {
            let positions = game.moves().map(|(board, _)| board).chain([game.board()]).cloned().collect();
            model.coach.ask(Question { rules: *game.rules(), topic: Topic::Review(positions) });
        }
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        if let (Some(Answer::Review(found)), Some(game)) = (model.coach.poll(), model.session.game().classic()) {
            self.found = Some(found.clone());
            self.verdict = self.verdict(game, &found);
        }
        Nav::Stay
    }
}
