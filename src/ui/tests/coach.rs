use super::*;
use crate::rules::{Classic, Outcome};

fn state(d: &Driver) -> &Classic {
    d.game().classic().unwrap()
}

pub fn follow_hints(d: &mut Driver) {
    d.device = Device::Keyboard;
    while d.screen() == Screen::Playing {
        let hints = state(d).hints();
        d.act(Action::Hint);
        d.until(|d| state(d).hints() > hints);
        d.act(Action::Confirm);
    }
}

#[test]
fn following_hints_clears_the_daily_board_which_then_has_a_best_and_a_streak() {
    let mut d = Driver::new(Start::Menu, "[classic]\nwidth = 5\ncolors = 9");
    d.play(Slot::Daily);
    assert_eq!(
        (d.game().board().width(), d.game().board().blocks().map(|(_, color)| color.number()).max()),
        (8, Some(5))
    );
    follow_hints(&mut d);
    assert_eq!((d.game().outcome(), state(&d).is_unaided()), (Some(Outcome::Cleared), false));
    assert_eq!(state(&d).hints() as usize, state(&d).moves().len());
    let best = crate::ui::text::best(d.game().score()).to_string();
    let mut d = d.quit_and_start(Start::Menu);
    assert!(d.shows("1-day streak"));
    d.open(Slot::Daily);
    assert!(d.shows(&best));
}

#[test]
fn following_hints_from_a_fair_deal_clears_it_even_after_a_restart() {
    let mut d = Driver::new(Start::Menu, "").with(Device::Keyboard);
    d.new_game(Mode::Classic);
    d.act(Action::Hint);
    d.until(|d| state(d).hints() == 1);
    d.act(Action::Confirm);
    let mut d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    follow_hints(&mut d);
    assert_eq!(d.game().outcome(), Some(Outcome::Cleared));
}

#[test]
fn the_line_that_hints_follow_is_saved_from_the_first_board() {
    // Every line clears this board, so the hint does not depend on the machine's speed.
    let mut d = on_board(Mode::Classic, &["12345"; 2], "").with(Device::Keyboard);
    d.play_greedily(0.0, 2);
    d.act(Action::Hint);
    d.until(|d| state(d).hints() == 1);
    let d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    let session = d.session();
    let mut game = session.setup().start();
    for &at in &session.clearing_line {
        game.apply(crate::rules::Command::Click(at)).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_hopeless_deal_says_it_is_not_known_to_be_clearable() {
    let mut d = Driver::new(Start::Menu, "[classic]\ncolors = 10\nwidth = 30\nheight = 2");
    d.new_game(Mode::Classic);
    assert!(d.shows("not known to be clearable"));
}

#[test]
fn a_hint_for_a_board_that_has_changed_is_neither_shown_nor_counted() {
    let mut d = Driver::new(Start::numbered(Mode::Classic, 42), "[coach]\nclearable_indicator = true");
    d.act(Action::Hint);
    d.play_greedily(0.0, 1);
    let counted = state(&d).hints();
    d.until(|d| !d.shows("Thinking"));
    assert_eq!(state(&d).hints(), counted);
    let is_badge = |item: &crate::frame::Item| {
        matches!(item.paint, crate::frame::Paint::Icon { icon: crate::frame::Icon::Hint, .. })
    };
    assert_eq!(d.app.frame().items.iter().filter(|item| is_badge(item)).count(), 1, "only the button has a bulb");
}

#[test]
fn the_indicator_is_off_by_default_and_counts_as_aid() {
    assert!(!on_board(Mode::Classic, &["11", "22"], "").shows("CLEARABLE?"));
    let mut d = on_board(Mode::Classic, &["......", "112211"], "[coach]\nclearable_indicator = true");
    d.until(|d| d.shows("CLEARABLE? Yes"));
    assert!(!state(&d).is_unaided());
    let mut d = on_board(Mode::Classic, &["......", "112213"], "[coach]\nclearable_indicator = true");
    d.until(|d| !d.shows("Thinking"));
    assert!(d.shows("CLEARABLE? No "), "{:?}", d.words());
}

#[test]
fn a_hint_on_a_lost_board_says_so_and_a_second_press_goes_back_to_where_hints_clear_it() {
    for device in DEVICES {
        let mut d = Driver::new(Start::numbered(Mode::Classic, 347_905_424), "");
        d.play_greedily(0.0, 20);
        d.device = device;
        d.act(Action::Hint);
        d.until(|d| state(d).hints() == 1);
        assert!(d.shows("The board can no longer be cleared. 4 moves ago it still could.") && d.shows("Rewind"));
        d.act(Action::Hint);
        d.until(|d| state(d).hints() == 2);
        assert_eq!((d.shows("Rewind"), state(&d).moves().len(), state(&d).take_backs()), (false, 16, 4));
        let hinted = d.session().clearing_line[16];
        d.pop(hinted);
        follow_hints(&mut d);
        assert_eq!(d.game().outcome(), Some(Outcome::Cleared));
    }
}

#[test]
fn that_a_hint_costs_the_medal_is_said_before_and_with_the_first() {
    let (mut d, warning) = (classic(), "No medal after a hint");
    assert!(!d.shows(warning));
    let controls = d.controls();
    let button = controls[d.app.stack.top().find(&playing::Button::Tool(Tool::Hint)).unwrap()].rect;
    d.input(Input::PointerMove(button.center()));
    assert!(d.shows(warning));
    d.click(button);
    d.input(Input::PointerLeft);
    d.until(|d| d.game().classic().unwrap().hints() == 1);
    assert!(d.shows(warning));
    d.play_greedily(0.1, 1);
    assert!(!d.shows(warning));
}
