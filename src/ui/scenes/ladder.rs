//! The rivals of Versus, from the weakest: who is beaten, who is next, and how each plays.

use super::custom::Custom;
use crate::rules::versus::Skill;
use crate::session::NewGame;
use crate::ui::avatar::{Avatar, Expression};
use crate::ui::scene::*;
use crate::ui::text;

pub struct Ladder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// None for a second player.
    Play(Option<Skill>),
    Custom,
    Back,
}

impl Scene for Ladder {
    type Button = Button;
    const SCREEN: Screen = Screen::Ladder;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::RIVALS, 900.0);
        let (inside, columns) = (c.padded_panel(body), if c.unit.is_portrait { 1 } else { 2 });
        for (index, skill) in Skill::ALL.into_iter().enumerate() {
            let rect = c.grid_cell(inside, 6.0, columns, Skill::ALL.len(), index);
            c.well(rect);
            if skill == profile.next_rival() {
                c.ring(rect, c.px(10.0), c.px(2.0), GOLD);
            }
            if profile.is_open(skill) {
                ui.list_row(c, rect, Button::Play(Some(skill)));
            }
            draw_rival(c, rect.inset(c.px(8.0), c.px(4.0)), skill, profile);
        }
        let choices = [
            back(Button::Back),
            Choice::new(Button::Play(None), Icon::Gamepad, text::TWO_PLAYERS),
            Choice::new(Button::Custom, Icon::Sliders, text::CUSTOM),
        ];
        ui.button_row(c, buttons, &choices);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Play(rival) => {
                cx.profile.choose(Mode::Versus, Skill::key_of(rival));
                Request::Start(NewGame::fresh(Mode::Versus))
            }
            Button::Custom => open(Custom::new(Mode::Versus, cx.profile)),
            Button::Back => Request::Back,
        })
    }

    fn first_focus(&self, profile: &Profile, _: Device) -> Option<Button> {
        Some(Button::Play(Some(profile.next_rival())))
    }
}

fn draw_rival(c: &mut Canvas, area: Rect, skill: Skill, profile: &Profile) {
    let (is_open, is_beaten) = (profile.is_open(skill), profile.wins_against(skill) > 0);
    let [face, words] = c.columns(area, 10.0, [Span::Pixels(area.h.min(c.px(76.0))), Span::REST]);
    Avatar::of_rival(skill).draw(c, face, if is_open { Expression::Calm } else { Expression::Asleep });
    let about = match Skill::ALL.into_iter().find(|below| below.next() == Some(skill)) {
        Some(below) if !is_open => text::beat_first(below).to_string(),
        _ => text::habit(skill).to_string(),
    };
    let height = (c.px(24.0) + c.paragraph_height(words.w, &about, NOTE)).min(words.h);
    let [mut name, habit] = c.rows(words.centered(words.w, height), 0.0, [Span::Units(24.0), Span::REST]);
    if is_beaten || !is_open {
        let (icon, color) = if is_beaten { (Icon::Trophy, GOLD) } else { (Icon::Lock, SOFT) };
        c.icon(name.cut_right(name.h), c.px(20.0), icon, color);
    }
    c.text(name, text::on_ladder(skill), HEADING.colored(if is_open { INK } else { SOFT }).left());
    c.paragraph(habit, &about, NOTE.left());
}
