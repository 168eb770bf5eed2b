//! Who is playing. Choosing a player leads back to the menu.

use super::name_entry::NameEntry;
use crate::store::{Player, PlayerId};
use crate::ui::scene::*;
use crate::ui::text;

const ROWS: usize = 6;

#[derive(Default)]
pub struct Players {
    page: usize,
    /// The page follows them, as a removal sends them to the end.
    edited: Option<PlayerId>,
    was_switching: bool,
    /// A player who removes themselves stays, to see the way back.
    leaves_after_switch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Choose(PlayerId),
    Edit(PlayerId),
    BringBack(PlayerId),
    Page,
    Add,
    Back,
}

/// Those who are removed come last.
fn listed(profile: &Profile) -> Vec<Player> {
    let mut all = profile.players().all.clone();
    all.extend(all.is_empty().then(|| Player { name: profile.name().unwrap_or_default(), ..Player::default() }));
    all.sort_by_key(|player| player.is_removed);
    all
}

impl Scene for Players {
    type Button = Button;
    const SCREEN: Screen = Screen::Players;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Page);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::WHO_IS_PLAYING, 620.0);
        let (mut inside, all) = (c.padded_panel(body), listed(profile));
        let pages = all.len().div_ceil(ROWS);
        if pages > 1 {
            let pager = inside.cut_bottom(c.px(44.0));
            ui.stepper(c, pager, pager, Button::Page, format_args!("{} / {pages}", self.page + 1));
        }
        let list = inside.cut_top(inside.h.min(c.px(120.0 * ROWS as f32)));
        for (index, player) in all.iter().skip(self.page * ROWS).take(ROWS).enumerate() {
            draw_player(c, ui, list.row(index, ROWS, c.px(4.0)), player, profile);
        }
        ui.button_row(c, buttons, &[back(Button::Back), Choice::worded(Button::Add, text::ADD_PLAYER)]);
        menu_prompts(c, profile);
    }

    /// Whoever opens this most likely wants somebody else.
    fn first_focus(&self, profile: &Profile, _: Device) -> Option<Button> {
        let mut others = profile.players().present().take(ROWS).filter(|player| player.id != profile.player());
        Some(others.next().filter(|_| self.page == 0).map_or(Button::Add, |player| Button::Choose(player.id)))
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        self.leaves_after_switch = matches!(button, Button::Choose(_) | Button::Add);
        match button {
            Button::Choose(id) if id == cx.profile.player() => return Some(Request::Menu),
            Button::Choose(id) => cx.profile.switch_to(id),
            Button::Edit(id) => {
                self.edited = Some(id);
                return Some(open(NameEntry::for_player(listed(cx.profile).into_iter().find(|it| it.id == id))));
            }
            Button::BringBack(id) => cx.profile.edit_player(id, |player| player.is_removed = false),
            Button::Page => self.page = gesture.turned(self.page, listed(cx.profile).len().div_ceil(ROWS)),
            Button::Add => return Some(open(NameEntry::for_player(None))),
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn reveal(&mut self, cx: &mut Context) {
        let place = self.edited.take().and_then(|id| listed(cx.profile).iter().position(|it| it.id == id));
        self.page = place.map_or(self.page, |place| place / ROWS);
        cx.profile.read_others();
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let has_switched = std::mem::replace(&mut self.was_switching, cx.profile.is_switching()) && !self.was_switching;
        (has_switched && self.leaves_after_switch).then_some(Request::Menu)
    }
}

fn draw_player(c: &mut Canvas, ui: &mut Controls<Button>, row: Rect, player: &Player, profile: &Profile) {
    let name = text::entered_name(&player.name);
    if player.is_removed {
        let [words, button] = c.columns(row, 8.0, [Span::REST, Span::Units(200.0)]);
        c.text(words.inset(c.px(14.0), 0), name, HEADING.colored(SOFT.faded(0.6)).left());
        let choice = Choice::new(Button::BringBack(player.id), Icon::TakeBack, text::BRING_BACK);
        return ui.button(c, button.centered(button.w, button.h.min(c.px(60.0))), choice);
    }
    let [row, edit] = c.columns(row, 6.0, [Span::REST, Span::Units(64.0)]);
    ui.list_row(c, row, Button::Choose(player.id));
    ui.list_row(c, edit, Button::Edit(player.id));
    c.icon(edit, c.px(20.0), Icon::Edit, SOFT);
    let is_playing = player.id == profile.player();
    if is_playing {
        c.ring(row.inset(0, c.px(1.5)), c.px(9.0), c.px(2.0), GOLD);
    }
    let figure = Span::Units(72.0);
    let [words, stars, streak] = c.columns(row.inset(c.px(14.0), 0), 6.0, [Span::REST, figure, figure]);
    c.text(words, name, HEADING.colored(if is_playing { GOLD } else { INK }).left());
    if let Some(progress) = profile.progress_of(player.id) {
        c.labelled(stars, Some(Icon::Star), progress.stars(), LABEL.colored(GOLD).left());
        c.labelled(
            streak,
            Some(Icon::Calendar),
            progress.streak(profile.calendar.today()),
            LABEL.colored(GREEN).left(),
        );
    }
}
