//! The board is hidden, so a pause is no time to think.

use crate::frame::Icon;
use crate::input::Device;
use crate::session::{NewGame, Profile, Session};
use crate::settings::Action;
use crate::ui::kit::style::{BODY, DISPLAY, SOFT};
use crate::ui::kit::{Canvas, Choice, Controls, Span};
use crate::ui::play::versus::LiveMatch;
use crate::ui::play::{LiveGame, moves_standing};
use crate::ui::scene::{Context, HoldsGame, Press, Scene, menu_prompts, shortcut_in};
use crate::ui::text;

pub struct Paused {
    pub held: Held,
}

pub enum Held {
    Game(Box<LiveGame>),
    Match(Box<LiveMatch>),
}

impl HoldsGame for Paused {
    fn session(&self) -> &Session {
        match &self.held {
            Held::Game(game) => &game.session,
            Held::Match(game) => &game.session,
        }
    }

    fn session_mut(&mut self) -> &mut Session {
        match &mut self.held {
            Held::Game(game) => &mut game.session,
            Held::Match(game) => &mut game.session,
        }
    }

    fn into_session(self) -> Session {
        match self.held {
            Held::Game(game) => game.session,
            Held::Match(game) => game.session,
        }
    }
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

pub enum Exit {
    Continue,
    Start(NewGame),
    Review,
    Map,
    Settings,
    Menu,
}

impl Paused {
    pub fn puzzle(&self) -> Option<&LiveGame> {
        match &self.held {
            Held::Game(live) if live.puzzle.is_some() => Some(live),
            Held::Game(_) | Held::Match(_) => None,
        }
    }

    pub fn new(mut game: Box<LiveGame>) -> Paused {
        game.advice.withdraw_question();
        Paused { held: Held::Game(game) }
    }

    pub fn in_match(game: Box<LiveMatch>) -> Paused {
        Paused { held: Held::Match(game) }
    }
}

impl Scene for Paused {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let choices = [
            Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary(),
            Choice::worded(Button::NewGame, text::NEW_GAME),
            Choice::worded(Button::SameBoard, text::SAME_BOARD),
            Choice::worded(Button::Settings, text::SETTINGS),
            Choice::worded(Button::Menu, text::MENU),
        ];
        let has_moves = moves_standing(self.session().game()) > 0;
        let review = Choice::worded(Button::Review, text::REVIEW_AS_HINT).enabled(has_moves);
        let in_puzzle = [choices[0], review, Choice::worded(Button::Map, text::MAP), choices[3], choices[4]];
        let choices = if self.puzzle().is_some() { &in_puzzle[..] } else { &choices };
        let spans = [Span::Units(46.0), Span::Units(30.0), Span::Pixels(c.button_column_height(choices.len()))];
        let [title, about, buttons] = c.dialog(330.0, 10.0, spans);
        let (session, style) = (self.session(), BODY.colored(SOFT));
        let (mode, score) = (text::mode(session.game().mode()), text::number(session.game().score()));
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

    fn press(&mut self, button: Button, _: Press, _: &mut Context) -> Option<Exit> {
        Some(match button {
            Button::Continue => Exit::Continue,
            Button::NewGame => Exit::Start(NewGame::fresh(self.session().game().mode())),
            Button::SameBoard => Exit::Start(NewGame::Again(Box::new(self.session().saved()))),
            Button::Review => {
                self.session_mut().count_as_hinted();
                Exit::Review
            }
            Button::Map => Exit::Map,
            Button::Settings => Exit::Settings,
            Button::Menu => Exit::Menu,
        })
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        shortcut_in(&[(Action::Back, Button::Continue), (Action::Pause, Button::Continue)], action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Continue)
    }
}
