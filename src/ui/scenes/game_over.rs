//! The end of a game for one: how it went, and the ways on.

mod card;
mod run;

use super::daily::Daily;
use super::name_entry;
use super::puzzle_map::PuzzleMap;
use super::review::Review;
use crate::rules::Command;
use crate::rules::versus::Side;
use crate::session::{NewGame, Opened};
use crate::ui::modes::Tool;
use crate::ui::play::LiveGame;
use crate::ui::scene::*;
use crate::ui::{modes, text};
use card::Solved;

/// The last blocks land first.
const SUMMARY_DELAY: f32 = 0.3;
/// A cleared board has its moment first. The buttons do not wait for it.
const WON_SUMMARY_DELAY: f32 = 0.75;

pub struct GameOver {
    game: Box<LiveGame>,
    summary_due: Moment,
    ending: Ending,
}

enum Ending {
    Score,
    Puzzle(Solved),
    /// Of Climb, with what was open before it.
    Run(Opened),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    TakeBack,
    Review,
    PlayAgain,
    Share,
    /// To the top 10, or the next puzzle.
    Continue,
    Map,
    Menu,
    Try(Mode),
}

impl GameOver {
    pub fn new(mut game: Box<LiveGame>, cx: &mut Context) -> GameOver {
        let soon = cx.now().after(SUMMARY_DELAY);
        let (ending, summary_due) = match &game.puzzle {
            Some(play) => (Ending::Puzzle(Solved::new(play, &game, soon, cx)), soon),
            None if game.game().climb().is_some() => {
                (Ending::Run(cx.profile.opened(Some(game.session.saved().id))), cx.now())
            }
            None if game.game().board().is_empty() => (Ending::Score, cx.now().after(WON_SUMMARY_DELAY)),
            None => (Ending::Score, soon),
        };
        if game.session.daily.is_some() {
            cx.profile.read_others();
        }
        game.arena.end_callouts_by(summary_due);
        GameOver { game, summary_due, ending }
    }

    fn can_take_back(&self) -> bool {
        self.game.puzzle.is_none() && self.game.info().tools.contains(&Tool::TakeBack)
    }

    fn map(&self, profile: &Profile) -> Request {
        Request::OverMenu(PuzzleMap::new(self.game.session.setup().board.clone(), profile).boxed())
    }

    fn onward(&self, profile: &Profile) -> Request {
        let session = &self.game.session;
        match (&self.ending, session.daily) {
            (Ending::Puzzle(Solved { next: Some(next), .. }), _) => Request::Start(NewGame::Puzzle(next.clone())),
            (Ending::Puzzle(_), _) => self.map(profile),
            (Ending::Score, day) if profile.scores().rank_for(&session.saved()).is_none() => {
                day.map_or(Request::Menu, |day| Request::OverMenu(Daily::new(Some(day), profile).boxed()))
            }
            (Ending::Score | Ending::Run(_), _) => Request::Game(Step::Finish),
        }
    }
}

impl Scene for GameOver {
    type Button = Button;
    const SCREEN: Screen = Screen::GameOver;

    holds_game!();

    fn screen(&self) -> Screen {
        if self.game.puzzle.is_some() { Screen::Solved } else { Screen::GameOver }
    }

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (hud, due, is_puzzle) = (self.game.hud(c, profile), self.summary_due, self.game.puzzle.is_some());
        let again =
            Choice::new(Button::PlayAgain, Icon::Again, if is_puzzle { text::TRY_AGAIN } else { text::PLAY_AGAIN });
        let review = Choice::new(Button::Review, Icon::Review, text::REVIEW);
        let share = Choice::new(Button::Share, Icon::Copy, text::SHARE);
        match &self.ending {
            Ending::Score => {
                // Take back keeps its place, so a hand that is already there does not hit something else.
                let take_back = Tool::TakeBack.choice(Button::TakeBack, self.game.game());
                let on = Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary();
                hud.draw(c, ui, &[take_back, review, again, on][if self.can_take_back() { 0 } else { 2 }..]);
                hud.field.draw_confetti(c);
            }
            Ending::Puzzle(solved) => {
                let map = Choice::new(Button::Map, Icon::Map, text::MAP);
                hud.draw(c, ui, &[again, review, map, Choice::new(Button::Menu, Icon::Home, text::MENU)]);
                self.game.puzzle.iter().for_each(|play| solved.draw_behind(c, &hud.layout, play));
            }
            Ending::Run(_) => {}
        }
        let line = [(Action::Confirm, text::SELECT), (Action::Restart, again.label)];
        let take_back = self.can_take_back().then_some((Action::TakeBack, text::action(Action::TakeBack)));
        let last = take_back.or(is_puzzle.then_some((Action::Back, text::MAP)));
        prompts::draw(c, profile.settings(), line.into_iter().chain(last));
        match &self.ending {
            _ if c.now < due => c.wake_at(due),
            Ending::Score => {
                let buttons = card::draw(c, &hud, due, |c, rows| card::list_game(c, rows, &self.game, due, profile));
                ui.button(c, buttons, share);
            }
            Ending::Puzzle(solved) => {
                let (icon, next) =
                    if solved.next.is_some() { (Icon::Play, text::NEXT_PUZZLE) } else { (Icon::Map, text::MAP) };
                let buttons = card::draw(c, &hud, due, |c, rows| solved.list(c, rows, &self.game));
                ui.button_row(c, buttons, &[share, Choice::new(Button::Continue, icon, next).primary()]);
                let to_try = solved.to_try.iter().map(|&it| Choice::new(Button::Try(it), Icon::Play, modes::name(it)));
                if !solved.to_try.is_empty() {
                    ui.button_row(c, buttons.shift(0, -c.px(56.0)), &to_try.collect::<Vec<_>>());
                }
            }
            Ending::Run(before) => {
                c.fade_in(due);
                let buttons = run::draw(c, &self.game, before, profile);
                let top_ten = Choice::new(Button::Continue, Icon::Trophy, text::TOP_10);
                let menu = Choice::new(Button::Menu, Icon::Home, text::MENU);
                ui.button_row(c, buttons, &[menu, share, top_ten, again.primary()]);
                hud.field.draw_confetti(c);
            }
        }
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::TakeBack => {
                self.game.command(Side::Left, Command::TakeBack, cx).then_some(Request::Game(Step::Play))
            }
            Button::Review => Some(Request::Review(Review::of_game(&self.game, cx).map(Scene::boxed))),
            Button::PlayAgain => Some(Request::Start(match &self.game.puzzle {
                Some(play) => NewGame::Puzzle(play.puzzle.board.clone()),
                None => NewGame::after(self.game.session.saved(), cx.profile),
            })),
            Button::Share => name_entry::share(&self.game, cx),
            Button::Continue => Some(self.onward(cx.profile)),
            Button::Map => Some(self.map(cx.profile)),
            Button::Menu => Some(Request::Menu),
            Button::Try(mode) => Some(Request::Start(NewGame::fresh(mode))),
        }
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let back = if self.game.puzzle.is_some() { Button::Map } else { Button::Continue };
        let take_back = (action == Action::TakeBack && self.can_take_back()).then_some(Button::TakeBack);
        take_back.or(shortcut_in(&[(Action::Back, back), (Action::Restart, Button::PlayAgain)], action))
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(if matches!(self.ending, Ending::Run(_)) { Button::PlayAgain } else { Button::Continue })
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button == Button::TakeBack
    }

    fn mood(&self) -> Mood {
        if self.game.puzzle.is_some() { Mood::Puzzle { level: 1 } } else { Mood::Calm }
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input == Input::RightDown && self.can_take_back(), Button::TakeBack)
    }
}
