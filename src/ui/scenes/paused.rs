//! The board is hidden, so a pause is no time to think.

use super::puzzle_map::PuzzleMap;
use super::review::Review;
use super::settings::Settings;
use crate::audio::Mood;
use crate::frame::Icon;
use crate::session::{NewGame, Profile, Session};
use crate::settings::Action;
use crate::ui::kit::style::{BODY, DISPLAY, SOFT};
use crate::ui::kit::{Canvas, Choice, Controls, Span};
use crate::ui::play::{Held, LiveGame};
use crate::ui::scene::{Context, Press, Request, Scene, Screen, Step, menu_prompts, open};
use crate::ui::{modes, text};

pub struct Paused {
    held: Held,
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
    fn puzzle(&self) -> Option<&LiveGame> {
        match &self.held {
            Held::Game(live) if live.puzzle.is_some() => Some(live),
            Held::Game(_) | Held::Match(_) => None,
        }
    }

    pub fn new(mut held: Held) -> Paused {
        if let Held::Game(game) = &mut held {
            game.advice.withdraw_question();
        }
        Paused { held }
    }
}

impl Scene for Paused {
    type Button = Button;
    const SCREEN: Screen = Screen::Paused;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Continue), (Action::Pause, Button::Continue)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Continue);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let choices = [
            Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary(),
            Choice::worded(Button::NewGame, text::NEW_GAME),
            Choice::worded(Button::SameBoard, text::SAME_BOARD),
            Choice::worded(Button::Settings, text::SETTINGS),
            Choice::worded(Button::Menu, text::MENU),
        ];
        let has_moves = modes::playable(self.held.session().game()).moves_standing() > 0;
        let review = Choice::worded(Button::Review, text::REVIEW_AS_HINT).enabled(has_moves);
        let in_puzzle = [choices[0], review, Choice::worded(Button::Map, text::MAP), choices[3], choices[4]];
        let choices = if self.puzzle().is_some() { &in_puzzle[..] } else { &choices };
        let spans = [Span::Units(46.0), Span::Units(30.0), Span::Pixels(c.button_column_height(choices.len()))];
        let [title, about, buttons] = c.dialog(330.0, 10.0, spans);
        let (session, style) = (self.held.session(), BODY.colored(SOFT));
        let (mode, score) = (modes::name(session.game().mode()), text::number(session.game().score()));
        c.text(title, text::PAUSED, DISPLAY);
        match &self.held {
            Held::Game(live) => match &live.puzzle {
                Some(play) => c.text(about, play.title(), style),
                None => c.text(about, format_args!("{mode} · {} · {score}", live.label()), style),
            },
            Held::Match(live) => {
                let label = text::Label::difficulty(&session.difficulty, &session.setup().rules);
                c.text(about, format_args!("{mode} · {label} · {}", text::rounds_won(live.game())), style)
            }
        };
        ui.button_column(c, buttons, choices);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, _: Press, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Continue => Request::Game(Step::Continue),
            Button::NewGame => Request::Start(NewGame::fresh(self.held.session().game().mode())),
            Button::SameBoard => Request::Start(NewGame::Again(Box::new(self.held.session().saved()))),
            Button::Review => {
                self.held.session_mut().count_as_hinted();
                Request::Review(self.puzzle().and_then(|it| Review::of_game(it, cx)).map(Scene::boxed))
            }
            Button::Map => {
                Request::OverMenu(PuzzleMap::new(self.held.session().setup().board.clone(), cx.profile).boxed())
            }
            Button::Settings => open(Settings::default()),
            Button::Menu => Request::Menu,
        })
    }

    #[cfg(any(test, feature = "devtools"))]
    fn session(&self) -> Option<&Session> {
        Some(self.held.session())
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(self.held.session_mut())
    }

    fn into_game(self) -> Option<Held> {
        Some(self.held)
    }

    fn mood(&self) -> Mood {
        Mood::Silent
    }
}
