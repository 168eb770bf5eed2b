use super::Driver;
use crate::game::Mode;
use crate::settings::Action;
use crate::ui::control::Press;
use crate::ui::scenes::Setting;
use crate::ui::{Device, Screen};

/// Walks from the menu through every screen, with the driver's device alone, and stops at each.
pub fn tour(driver: &mut Driver, mut visit: impl FnMut(&mut Driver, &str)) {
    let mut stop = |driver: &mut Driver, screen: Screen, name: &str| {
        driver.wait(if screen == Screen::Countdown { 0.3 } else { 0.8 });
        assert_eq!(driver.app.screen(), screen, "at {name}");
        visit(driver, name);
    };
    menus(driver, &mut stop);
    classic(driver, &mut stop);
    arcade(driver, &mut stop);
    driver.press(Press::Quit);
    assert!(driver.app.is_quitting());
}

fn menus(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    stop(d, Screen::Menu, "menu");
    d.press(Press::HowTo);
    stop(d, Screen::HowTo, "how-to-classic");
    d.press(Press::Page);
    stop(d, Screen::HowTo, "how-to-arcade");
    d.act(Action::Back);
    d.press(Press::Scores);
    stop(d, Screen::TopTen, "top-10-empty");
    d.act(Action::Back);
    d.press(Press::Settings);
    d.press(Press::Setting(Setting::Indicator));
    stop(d, Screen::Settings, "settings");
    d.press(Press::Controls);
    stop(d, Screen::Controls, "controls");
    d.act(Action::Back);
    d.act(Action::Back);
}

fn classic(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.press(Press::GameNumber);
    [3, 1].into_iter().for_each(|key| d.press(Press::Key(key)));
    stop(d, Screen::NumberEntry, "game-number");
    d.press(Press::Continue);
    stop(d, Screen::Playing, "classic-start");
    d.play_greedily(0.1, 2);
    d.act(Action::Hint);
    d.until(|d| d.game().classic().is_some_and(|game| game.hints() == 1));
    stop(d, Screen::Playing, "classic-hint");
    d.act(Action::Pause);
    stop(d, Screen::Paused, "paused");
    d.press(Press::NewGame);
    stop(d, Screen::Confirm, "confirm");
    d.act(Action::Back);
    d.press(Press::Continue);
    d.play_greedily(0.1, usize::MAX);
    stop(d, Screen::GameOver, "classic-over");
    d.press(Press::Review);
    d.until(|d| d.offers(Press::WatchCoach));
    stop(d, Screen::Review, "review");
    d.press(Press::WatchCoach);
    stop(d, Screen::Replay, "coach-line");
    d.act(Action::Back);
    d.act(Action::Back);
    d.press(Press::Continue);
    stop(d, Screen::NameEntry, "name-entry");
    [0, 3, 0].into_iter().for_each(|key| d.press(Press::Key(key)));
    d.press(Press::Continue);
    stop(d, Screen::TopTen, "top-10");
    assert!(d.shows("Ada"));
    d.act(Action::Back);
}

fn arcade(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.press(Press::Play(Mode::Arcade));
    stop(d, Screen::Playing, "arcade-start");
    d.act(Action::Pause);
    d.press(Press::Continue);
    stop(d, Screen::Countdown, "countdown");
    d.wait(1.5);
    d.play_greedily(0.05, usize::MAX);
    stop(d, Screen::Bonus, "level-complete");
    d.wait(1.4);
    stop(d, Screen::Bonus, "column-bonus");
    d.act(Action::Confirm);
    while d.game().board().empty_columns().count() > 1 {
        d.act(Action::Send);
    }
    d.wait(1.6);
    stop(d, Screen::Playing, "arcade-danger");
    d.wait(8.0);
    stop(d, Screen::GameOver, "arcade-over");
    d.press(Press::Continue);
    d.wait(0.5);
    if d.device == Device::Mouse {
        d.press(Press::Continue)
    } else {
        d.act(Action::Pause)
    }
    stop(d, Screen::TopTen, "top-10-arcade");
    d.press(Press::Row(0));
    d.until(|d| d.app.screen() == Screen::Replay);
    d.wait(1.0);
    stop(d, Screen::Replay, "replay");
    d.act(Action::Back);
    d.act(Action::Back);
    stop(d, Screen::Menu, "menu-again");
}
