//! The field stays on show as a level ends: Arcade's with each bonus that was earned, and Climb's with its verdict.

use crate::rules::versus::Side;
use crate::ui::field::{self, tones};
use crate::ui::modes::music;
use crate::ui::play::{Earned, LiveGame, build};
use crate::ui::scene::*;
use crate::ui::text;

const PAGE: f32 = 2.0;
const VERDICT: f32 = 1.1;
/// The columns are all counted by then, which leaves time to read the sum.
const COUNTING: f32 = 1.3;
const SLOWEST_COUNT: f32 = 0.16;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Page {
    /// Climb's only one. It comes once the last click has been counted out.
    Verdict,
    Complete,
    Columns,
    Clear,
}

pub struct Bonus {
    game: Box<LiveGame>,
    earned: Earned,
    page: Page,
    since: Moment,
    columns_counted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Skip,
    Pause,
}

impl Bonus {
    pub fn new(mut game: Box<LiveGame>, earned: Earned, cx: &mut Context) -> Bonus {
        let Some(run) = game.game().climb() else {
            return Bonus { game, earned, page: Page::Complete, since: cx.now(), columns_counted: 0 };
        };
        let since = build::count_end(run, game.arena[Side::Left].clicked);
        if since > cx.now() && !run.offers().is_empty() {
            cx.feedback.cue(since, Cue::new(if run.has_quota() { Sound::LevelComplete } else { Sound::Lost }));
        }
        game.arena.end_callouts_by(since);
        Bonus { game, earned, page: Page::Verdict, since, columns_counted: 0 }
    }

    fn page_end(&self) -> Moment {
        self.since.after(if self.page == Page::Verdict { VERDICT } else { PAGE })
    }

    fn onward(&self) -> Request {
        Request::Game(match self.page {
            _ if self.game.game().outcome().is_some() => Step::Over,
            Page::Verdict => Step::ChoosePerk,
            Page::Complete | Page::Columns | Page::Clear => Step::NextLevel,
        })
    }

    fn empty_columns(&self) -> u32 {
        self.game.game().board().empty_columns().count() as u32
    }

    /// When the next column is counted, if any is left to count.
    fn next_count(&self) -> Option<Moment> {
        let pace = (COUNTING / self.empty_columns() as f32).min(SLOWEST_COUNT);
        (self.page == Page::Columns && self.columns_counted < self.empty_columns())
            .then(|| self.since.after(self.columns_counted as f32 * pace))
    }
}

impl Scene for Bonus {
    type Button = Button;
    const SCREEN: Screen = Screen::Bonus;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Confirm, Button::Skip), (Action::Pause, Button::Pause)];

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (mut hud, Earned { for_columns, for_clearing }) = (self.game.hud(c, profile), self.earned);
        let counted = for_columns / Score::from(self.empty_columns().max(1)) * Score::from(self.columns_counted);
        let to_come = (for_columns - counted).saturating_add(if self.page < Page::Clear { for_clearing } else { 0 });
        hud.score = hud.score.saturating_sub(to_come);
        hud.draw(c, ui, &[Choice::new(Button::Skip, Icon::StepForward, text::SKIP)]);
        for col in hud.game.board().empty_columns().take(self.columns_counted as usize) {
            field::mark_column(c, hud.layout.grid, col, Icon::Check, GOLD);
        }
        prompts::draw(c, profile.settings(), [(Action::Confirm, text::SKIP)]);
        hud.field.draw_confetti(c);
        if c.now < self.since {
            return c.wake_at(self.since);
        }
        c.fade_in(self.since);
        match self.page {
            // The next screen says how the run ended.
            Page::Verdict if hud.game.outcome().is_some() => {}
            Page::Verdict => {
                let (heading, remark, color) = build::verdict(self.game.climb());
                hud.banner(c, heading, color, remark, LABEL);
            }
            Page::Complete => hud.banner(c, text::LEVEL_COMPLETE, GREEN, "", HEADING),
            Page::Columns => hud.banner(c, text::EMPTY_COLUMN_BONUS, GOLD, text::gain(counted), HEADING),
            Page::Clear => hud.banner(c, text::CLEAR_LEVEL_BONUS, GOLD, text::gain(for_clearing), HEADING),
        }
        c.wake_at(self.next_count().unwrap_or(self.page_end()));
    }

    fn press(&mut self, button: Button, _: Gesture, _: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Skip => self.onward(),
            Button::Pause => Request::Game(Step::Pause),
        })
    }

    fn mood(&self) -> Mood {
        music(self.game.game(), false)
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        if matches!(input, Input::LeftDown(_)) {
            Intercept::Press(Button::Skip)
        } else {
            Intercept::press_if(input.is_interruption(), Button::Pause)
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let now = cx.now();
        if now >= self.page_end() {
            let pages = [(Page::Columns, self.earned.for_columns), (Page::Clear, self.earned.for_clearing)];
            let Some((page, _)) = pages.into_iter().find(|&(page, points)| page > self.page && points > 0) else {
                return Some(self.onward());
            };
            (self.page, self.since) = (page, now);
            if page == Page::Clear {
                self.columns_counted = self.empty_columns();
                self.game.arena[Side::Left].field.celebrate(now, cx.feedback);
            }
        }
        while self.next_count().is_some_and(|due| due <= now) {
            let step = self.columns_counted * 9 / self.empty_columns().max(9);
            cx.feedback.cue(now, Cue::new(Sound::Bonus).pitched(tones::scale_step(step)));
            self.columns_counted += 1;
        }
        None
    }
}
