//! The board is hidden, so a pause is no time to think.

use super::puzzle_map::PuzzleMap;
use super::review::Review;
use super::settings::Settings;
use crate::replay::Setup;
use crate::session::NewGame;
use crate::ui::play::LiveGame;
use crate::ui::scene::*;
use crate::ui::{modes, text};

pub struct Paused {
    game: Box<LiveGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Continue,
    NewGame,
    SameBoard,
    Review,
    Map,
    Settings,
    Menu,
}

impl Paused {
    pub fn new(mut game: Box<LiveGame>) -> Paused {
        game.advice.withdraw_question();
        Paused { game }
    }
}

impl Scene for Paused {
    type Button = Button;
    const SCREEN: Screen = Screen::Paused;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Continue), (Action::Pause, Button::Continue)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Continue);

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let choices = [
            Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary(),
            Choice::worded(Button::NewGame, text::NEW_GAME),
            Choice::worded(Button::SameBoard, text::SAME_BOARD),
            Choice::worded(Button::Settings, text::SETTINGS),
            Choice::worded(Button::Menu, text::MENU),
        ];
        let has_moves = self.game.playable().moves_standing() > 0;
        let review = Choice::worded(Button::Review, text::REVIEW_AS_HINT).enabled(has_moves);
        let in_puzzle = [choices[0], review, Choice::worded(Button::Map, text::MAP), choices[3], choices[4]];
        let choices = if self.game.puzzle.is_some() { &in_puzzle[..] } else { &choices };
        let spans = [Span::Units(46.0), Span::Units(44.0), Span::Pixels(c.button_column_height(choices.len()))];
        let [title, mut about, buttons] = c.dialog(330.0, 10.0, spans);
        if let Setup { number, board: None, .. } = self.game.session.setup() {
            c.text(about.cut_bottom(about.h / 2), text::game(*number), NOTE);
        }
        let (game, label, style) = (self.game.game(), self.game.label(), BODY.colored(SOFT));
        let mode = modes::name(game.mode());
        c.text(title, text::PAUSED, DISPLAY);
        match (&self.game.puzzle, game.versus()) {
            (Some(play), _) => c.text(about, play.title(), style),
            (None, Some(game)) => c.text(about, format_args!("{mode} · {label} · {}", text::rounds_won(game)), style),
            (None, None) => c.text(about, format_args!("{mode} · {label} · {}", text::number(game.score())), style),
        };
        ui.button_column(c, buttons, choices);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Continue => Request::Game(Step::Continue),
            Button::NewGame => Request::Start(NewGame::fresh(self.game.game().mode())),
            Button::SameBoard => Request::Start(NewGame::Again(Box::new(self.game.session.saved()))),
            Button::Review => {
                self.game.session.count_as_hinted();
                Request::Review(Review::of_game(&self.game, cx).map(Scene::boxed))
            }
            Button::Map => {
                Request::OverMenu(PuzzleMap::new(self.game.session.setup().board.clone(), cx.profile).boxed())
            }
            Button::Settings => open(Settings::default()),
            Button::Menu => Request::Menu,
        })
    }

    fn mood(&self) -> Mood {
        Mood::Silent
    }
}
