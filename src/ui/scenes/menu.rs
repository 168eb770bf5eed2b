//! The first screen: one thing to play now, and under it the ways to play.

use super::mode::{self, ModeScreen};
use super::players::Players;
use super::settings::Settings;
use crate::store::Slot;
use crate::ui::avatar::{Avatar, Expression};
use crate::ui::scene::*;
use crate::ui::{modes, text};

const LOGO_SHAPE: (i32, i32) = (32, 9);
/// A fingertip on a phone, whichever way it is held.
const CORNER_HEIGHT: f32 = 68.0;
const GAP: f32 = 12.0;

pub struct Menu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Play,
    Open(Slot),
    Player,
    Settings,
}

/// The game that was just left, or else today's board. The first puzzle is a newcomer's quickest win.
fn on_offer(profile: &Profile) -> Slot {
    match profile.last_played() {
        _ if profile.is_newcomer() => Slot::Puzzle,
        Some(last) if profile.unfinished(last).is_some() => last,
        _ if profile.day(profile.calendar.today()).is_none() => Slot::Daily,
        Some(Slot::Daily) | None => Slot::Puzzle,
        Some(last) => last,
    }
}

impl Scene for Menu {
    type Button = Button;
    const SCREEN: Screen = Screen::Menu;
    const REVEALS_ON_FOCUS: bool = true;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Hint, Button::Player)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Play);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        c.sky = Sky::DUSK;
        let (top, columns) = if c.unit.is_portrait { (CORNER_HEIGHT + 120.0, 2) } else { (104.0, 4) };
        let [top, offer, tiles] = c.rows(c.content(), GAP, [Span::Units(top), Span::Units(136.0), Span::REST]);
        draw_top(c, ui, top, profile);
        draw_offer(c, ui, c.narrowed(offer, 560.0), profile);
        for (index, slot) in Slot::all().enumerate() {
            let tile = c.grid_cell(tiles, GAP, columns, Slot::all().count(), index);
            draw_tile(c, ui, tile, slot, profile);
        }
        let switch = profile.has_company().then_some((Action::Hint, text::PLAYERS));
        prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT)].into_iter().chain(switch));
        c.wake_at(c.now.after(profile.calendar.until_midnight().as_secs_f32() + 0.1));
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Play => mode::play(on_offer(cx.profile), cx.profile),
            Button::Open(slot) => open(ModeScreen::new(slot)),
            Button::Player => open(Players::default()),
            Button::Settings => open(Settings::default()),
        })
    }

    /// The player may be back from editing the config, or from another copy of the game.
    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_config();
        cx.profile.reload_data();
        if let Some(error) = cx.profile.config_error() {
            cx.notices.withdraw(&text::config_not_used(error), cx.view.now);
        }
    }
}

/// The logo, with a button in each corner. While the config is broken, its error takes the logo's place.
fn draw_top(c: &mut Canvas, ui: &mut Controls<Button>, area: Rect, profile: &Profile) {
    let [left, between, right] = c.columns(area, GAP, [Span::Units(180.0), Span::REST, Span::Units(180.0)]);
    let [left, right] = [left, right].map(|corner| Rect { h: c.px(CORNER_HEIGHT), ..corner });
    let name = profile.name().unwrap_or_default();
    if profile.has_company() {
        let (face, color) = ui.button_face(c, left, Button::Player, Tone::Plain);
        let [avatar, words] = c.columns(face.grow(-c.px(8.0)), 6.0, [Span::Units(34.0), Span::REST]);
        Avatar::LEFT.draw(c, avatar, Expression::Calm);
        c.text(words, text::entered_name(&name), LABEL.colored(color));
    } else {
        ui.list_row(c, left, Button::Player);
        c.text(left.inset(c.px(6.0), 0), text::entered_name(&name), LABEL.colored(SOFT));
    }
    ui.list_row(c, right, Button::Settings);
    c.labelled(right.inset(c.px(6.0), 0), Some(Icon::Sliders), text::SETTINGS, LABEL.colored(SOFT));

    let middle = if c.unit.is_portrait { { area }.cut_bottom(area.h - left.h) } else { between };
    if let Some(error) = profile.config_error() {
        c.panel(middle);
        c.rim(middle, RED);
        let [heading, detail] = c.rows(middle.inset(c.px(16.0), c.px(5.0)), 0.0, [Span::Units(28.0), Span::REST]);
        c.labelled(heading, Some(Icon::Warning), text::CONFIG_BROKEN, LABEL.colored(RED).left());
        c.paragraph(detail, error, NOTE.colored(INK).left());
    } else {
        let width = (middle.h * LOGO_SHAPE.0 / LOGO_SHAPE.1).min(middle.w);
        c.sprite(middle.centered(width, width * LOGO_SHAPE.1 / LOGO_SHAPE.0), Art::Logo, 1.0);
    }
}

fn draw_offer(c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, profile: &Profile) {
    let slot = on_offer(profile);
    let (face, color) = ui.button_face(c, rect, Button::Play, Tone::Primary);
    let (inside, is_first) = (face.grow(-c.px(GAP)), profile.is_newcomer() && profile.unfinished(slot).is_none());
    let [well, words] = c.columns(inside, GAP, [Span::Pixels(inside.h), Span::REST]);
    modes::draw_picture(c, well, slot, profile);
    let [verb, name, about] = c.rows(words, 0.0, [2.2, 1.2, if is_first { 0.2 } else { 1.0 }].map(Span::Share));
    let (label, details) = mode::play_label(slot, profile);
    c.labelled(verb, Some(Icon::Play), label, DISPLAY.colored(color));
    if is_first {
        c.text(name, text::START_HERE, HEADING.colored(color));
    } else {
        c.text(name, modes::of(slot).name, HEADING.colored(color));
        c.text(about, details, LABEL.colored(color));
    }
}

fn draw_tile(c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, slot: Slot, profile: &Profile) {
    let (face, color) = ui.button_face(c, rect, Button::Open(slot), Tone::Plain);
    let [well, name] = c.rows(face.grow(-c.px(6.0)), 2.0, [Span::REST, Span::Units(30.0)]);
    modes::draw_picture(c, well, slot, profile);
    c.text(name, modes::of(slot).name, HEADING.colored(color));
    let (words, color) = match slot {
        Slot::Mode(mode) if modes::to_try(profile).any(|it| it == mode) => (text::TRY_NEXT.to_string(), GOLD),
        Slot::Mode(_) | Slot::Puzzle => return,
        Slot::Daily => match profile.streak(profile.calendar.today()) {
            0 => return,
            days => (text::streak(days).to_string(), GREEN),
        },
    };
    let badge = Rect { w: (c.measure(&words, SMALL_LABEL) + c.px(20.0)).min(well.w), h: c.px(24.0), ..well };
    c.fill(badge, c.px(10.0), color);
    c.text(badge, words, SMALL_LABEL.colored(BROWN));
}
