use super::paused::Paused;
use super::{Nav, Scene, Screen, is_interruption};
use crate::audio::{Cue, Sound};
use crate::frame::Icon;
use crate::rules::Score;
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::hud::Hud;
use crate::ui::input::{Input, offers};
use crate::ui::model::Model;
use crate::ui::motion::Moment;
use crate::ui::style::{GOLD, GREEN, INK, VALUE};
use crate::ui::widgets::Choice;
use crate::ui::{feedback, field, prompts, text};

const PAGE: f32 = 2.0;
/// The columns are all counted by then, which leaves time to read the sum.
const COUNTING: f32 = 1.3;
const SLOWEST_COUNT: f32 = 0.16;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Page {
    Complete,
    Columns,
    Clear,
}

/// "Level Complete!", and then each bonus that was earned.
pub struct Bonus {
    column_bonus: Score,
    clear_bonus: Score,
    page: Page,
    since: Moment,
    columns_counted: u32,
}

impl Bonus {
    pub fn new(column_bonus: Score, clear_bonus: Score, now: Moment) -> Bonus {
        Bonus { column_bonus, clear_bonus, page: Page::Complete, since: now, columns_counted: 0 }
    }

    fn empty_columns(model: &Model) -> u32 {
        model.session.game().board().empty_columns().count() as u32
    }

    /// When the next column is counted, if any is left to count.
    fn next_count(&self, model: &Model) -> Option<Moment> {
        let columns = Bonus::empty_columns(model);
        let pace = (COUNTING / columns as f32).min(SLOWEST_COUNT);
        (self.page == Page::Columns && self.columns_counted < columns)
            .then(|| self.since.after(self.columns_counted as f32 * pace))
    }
}

impl Scene for Bonus {
    fn screen(&self) -> Screen {
        Screen::Bonus
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let mut hud = Hud::of(model);
        let counted =
            self.column_bonus / Score::from(Bonus::empty_columns(model).max(1)) * Score::from(self.columns_counted);
        let still_to_come =
            (self.column_bonus - counted).saturating_add(if self.page < Page::Clear { self.clear_bonus } else { 0 });
        hud.score = hud.score.saturating_sub(still_to_come);
        hud.draw(c, &[Choice::new(Press::Act(Action::Confirm), Icon::StepForward, text::SKIP)]);
        for col in hud.game.board().empty_columns().take(self.columns_counted as usize) {
            field::mark_column(c, hud.layout.grid, col, Icon::Star, GOLD);
        }
        prompts::draw(c, model, &[(Action::Confirm, text::SKIP)]);
        c.fade_in(self.since);
        let sum = VALUE.sized(26.0).colored(INK);
        match self.page {
            Page::Complete => hud.banner(c, text::LEVEL_COMPLETE, GREEN, "", sum),
            Page::Columns => hud.banner(c, text::EMPTY_COLUMN_BONUS, GOLD, text::gain(counted), sum),
            Page::Clear => hud.banner(c, text::CLEAR_LEVEL_BONUS, GOLD, text::gain(self.clear_bonus), sum),
        }
        c.wake_at(self.next_count(model).unwrap_or(self.since.after(PAGE)));
    }

    fn handle(&mut self, _: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Act(Action::Confirm) => Nav::Pop,
            Intent::Act(Action::Pause) => Nav::replace(Paused),
            _ => Nav::Stay,
        }
    }

    fn offers(&self, _: &Model) -> &'static [Action] {
        offers::ARCADE
    }

    fn intercept(&mut self, _: &mut Model, input: Input) -> Option<Nav> {
        match input {
            Input::LeftDown(_) => Some(Nav::Pop),
            _ => is_interruption(input).then(|| Nav::replace(Paused)),
        }
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        if model.now >= self.since.after(PAGE) {
            let earned = [(Page::Columns, self.column_bonus), (Page::Clear, self.clear_bonus)];
            let Some((page, _)) = earned.into_iter().find(|&(page, points)| page > self.page && points > 0) else {
                return Nav::Pop;
            };
            (self.page, self.since) = (page, model.now);
            if page == Page::Clear {
                self.columns_counted = Bonus::empty_columns(model);
                model.session.field.celebrate(model.now, &mut model.feedback);
            }
        }
        while self.next_count(model).is_some_and(|due| due <= model.now) {
            let step = self.columns_counted * 9 / Bonus::empty_columns(model).max(9);
            model.feedback.cue(model.now, Cue::new(Sound::Bonus).pitched(feedback::scale_step(step)));
            self.columns_counted += 1;
        }
        Nav::Stay
    }
}
