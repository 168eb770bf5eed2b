//! Sharing a game as a link, opening one, and the outline that a page makes of a screen.

use super::*;
use crate::store::{Name, Slot};
use crate::ui::outline::Role;

fn opened(link: &str) -> Driver {
    let mut d = Driver::new(Start::Menu, "[share]\naddress = \"https://example.org/\"");
    d.app.open_link(link);
    d.until(|d| d.screen() != Screen::Loading);
    d.wait(0.5);
    d
}

fn finish(d: &mut Driver) {
    while let Some(at) = d.game().board().largest_group() {
        d.pop(at);
    }
    d.wait(2.0);
}

#[test]
fn a_shared_game_is_named_once_and_taken_on_at_once() {
    let mut d = opened("#classic/77");
    finish(&mut d);
    d.press(game_over::Button::Share);
    assert_eq!(d.screen(), Screen::NameEntry);
    d.app.replace_typed("<b>Ann</b>");
    d.press(name_entry::Button::Done);
    let message = d.app.take_text_to_copy().unwrap();
    assert!(message.starts_with("Popfall · Classic · Normal\n🏆 ") && message.contains("https://example.org/#c/"));
    d.press(game_over::Button::Share);
    assert_eq!(d.app.take_text_to_copy(), Some(message.clone()));

    let mut friend = opened(&message);
    assert_eq!((friend.screen(), friend.session().setup()), (Screen::Playing, d.session().setup()));
    let challenge = friend.session().challenge.clone().unwrap();
    assert_eq!((challenge.by, challenge.score), (Some(Name::new("<b>Ann</b>")), d.game().score()));
    assert!(friend.shows("<b>Ann</b>’s game"));
}

#[test]
fn a_link_asks_before_it_replaces_a_save() {
    for (first, second, slot) in [
        ("#classic/77", "#classic/large/78", Slot::Mode(Mode::Classic)),
        ("#puzzle/fall-3", "#puzzle/fall-4", Slot::Puzzle),
        ("#daily", "#daily/2026-03-14", Slot::Daily),
    ] {
        let mut d = opened(first);
        d.pop(d.game().board().largest_group().unwrap());
        d.app.open_link(second);
        assert_eq!(d.screen(), Screen::Confirm, "{second}");
        assert!(d.app.shared.profile.save_at_stake(slot).is_some());
    }
}

#[test]
fn another_board_that_calls_itself_a_daily_does_not_count_as_one() {
    let mut d = opened("#classic/77");
    finish(&mut d);
    let day = d.app.shared.profile.calendar.today();
    let forged = crate::store::SavedGame { daily: Some(day), ..d.session().saved() };
    let mut d = opened("#daily");
    d.pop(d.game().board().largest_group().unwrap());
    d.app.open_link(&crate::store::Link::to(&forged, "").unwrap());
    d.press(confirm::Button::Proceed);
    d.until(|d| d.screen() == Screen::Playing);
    d.wait(0.5);
    assert_eq!((d.session().setup(), d.session().daily), (&forged.replay.setup, None));
    finish(&mut d);
    assert!(d.app.shared.profile.flush());
    let d = d.quit_and_start(Start::Menu);
    assert!(d.app.shared.profile.day(day).is_none() && d.app.shared.profile.daily_save(day).is_some());
}

#[test]
fn a_link_that_opens_nothing_says_why() {
    for (link, why) in
        [("#c/AQZub3Jt", "cut short"), ("#daily/2099-01-01", "not out yet"), ("#rush/x", "names no game")]
    {
        let mut d = opened(link);
        assert!(d.screen() == Screen::Menu && d.shows(why), "{link}");
    }
}

#[test]
fn the_outline_names_each_control_and_block_and_back_leaves_no_game() {
    let menu = opened("").app.outline();
    let mut names: Vec<&str> = menu.parts.iter().map(|part| &*part.name).collect();
    assert!(names.contains(&"Rush"), "{names:?}");
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");

    let mut d = opened("#classic/77");
    let outline = d.app.outline();
    let blocks: Vec<_> = outline.parts.iter().filter(|part| part.role == Role::Block).collect();
    assert_eq!((blocks.len(), outline.news.as_deref()), (96, Some("Score: 0. Blocks: 96.")));
    let [x, y, side, _] = blocks.iter().find(|block| !block.name.contains("group of 1,")).unwrap().rect;
    d.app.focus_at(crate::frame::Point { x: x + side / 2, y: y + side / 2 });
    d.tap(Input::KeyDown(Chord::plain(Key::Named(NamedKey::Enter))));
    assert!(d.game().board().block_count() < 96 && d.app.score() == Some(d.game().score()));
    d.app.go_back();
    assert_eq!(d.app.screen_name(), "paused");
    d.app.go_back();
    assert!(d.screen() == Screen::Menu && d.app.shared.profile.save_at_stake(Slot::Mode(Mode::Classic)).is_some());
}
