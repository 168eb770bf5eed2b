//! Climb, played through its inputs.

use super::screens::check_frame;
use super::*;
use crate::frame::Size;
use crate::language::SHIPPED;
use crate::rules::climb::{Climb, ClimbRules, Perk, Twist};
use crate::rules::{Color, Command, Engine, GameNumber, Outcome};
use crate::store::Link;
use crate::ui::kit::style::CAPTION;
use crate::ui::scenes::perks;
use crate::ui::text;
use std::time::Duration;

/// Any click passes a stage.
const EASY: &str = "[climb]\nquota = 1\ngrowth_percent = 0\nclicks = 1\nmisses = 9";

impl Driver {
    fn run(&self) -> &Climb {
        self.game().climb().unwrap()
    }

    fn take_first_offer(&mut self) {
        self.press(perks::Button::Take(0));
        if self.screen() == Screen::Perks {
            self.press(perks::Button::GiveUp(1));
        }
    }

    fn finish_run(&mut self, mut visit: impl FnMut(&mut Driver)) {
        while self.screen() != Screen::GameOver {
            self.play_stage();
            visit(self);
            if self.screen() == Screen::Perks {
                self.take_first_offer();
                self.wait(0.3);
                visit(self);
            }
        }
    }
}

#[test]
fn each_device_wins_a_run_which_opens_perks_and_a_tier() {
    for (device, by_finger) in DEVICES.map(|device| (device, false)).into_iter().chain([(Device::Mouse, true)]) {
        let mut d = Driver { by_finger, ..Driver::new(Start::Menu, EASY).with(device) };
        d.press_in(Slot::Mode(Mode::Climb), mode::Button::Difficulty);
        d.new_game(Mode::Climb);
        assert!(d.shows("Tier 1"));
        assert_eq!(Perk::open_in(d.session().setup().number).len(), 12);
        d.finish_run(|_| {});
        assert_eq!((d.game().outcome(), d.run().perks().len()), (Some(Outcome::Cleared), 5));
        assert!(d.shows("New perks: 6") && d.shows("Tier 2 is open"), "{:?}", d.words());
        d.press(game_over::Button::PlayAgain);
        assert_eq!(Perk::open_in(d.session().setup().number).len(), 18);
        assert_eq!(d.tables_on_disk()[0].entries[0].details.level(), 8);
        d.act(Action::Pause);
        d.press(paused::Button::Menu);
        d.press_in(Slot::Mode(Mode::Climb), mode::Button::Difficulty);
        assert!(d.shows("Tier 2"));
    }
}

#[test]
fn the_end_of_a_run_leads_to_the_menu_and_keeps_its_score() {
    let mut d = Driver::new(Start::numbered(Mode::Climb, 77), EASY);
    d.finish_run(|_| {});
    super::setbacks::check_in_every_language(&mut d);
    d.press(game_over::Button::Menu);
    assert_eq!((d.screen(), d.tables_on_disk()[0].entries.len()), (Screen::Menu, 1));
}

#[test]
fn quitting_at_a_choice_brings_back_the_same_offers() {
    let mut d = Driver::new(Start::numbered(Mode::Climb, 77), EASY);
    d.play_stage();
    let offers = d.run().offers().to_vec();
    let mut d = d.crash_and_start(Start::Resume(Slot::Mode(Mode::Climb)));
    d.wait(0.1);
    assert_eq!((d.screen(), d.run().offers()), (Screen::Perks, &offers[..]));
}

#[test]
fn a_link_gives_a_new_player_the_same_run_and_confirms_its_score() {
    let mut d = Driver::new(Start::numbered(Mode::Climb, 77), EASY);
    d.finish_run(|d| {
        for (w, h) in [(640, 1400), (1080, 1920), (900, 910), (3440, 1440), (800, 600)] {
            d.input(Input::PointerLeft);
            d.resize(Size::new(w, h));
            check_frame(d, &format!("stage {} at {w}x{h}", d.run().level()));
        }
    });
    let link = Link::to(&d.session().saved(), "").unwrap();
    let Ok(Link::Challenge(game)) = Link::find(&link) else { panic!("{link}") };
    assert_eq!((&game.replay, game.is_unconfirmed), (&d.session().saved().replay, false));
    let mut friend = Driver::new(Start::Menu, "");
    friend.app.open_link(&link);
    friend.until(|d| d.screen() == Screen::Playing);
    assert_eq!(friend.session().setup(), d.session().setup());
}

#[test]
fn a_click_is_counted_out_perk_by_perk_and_pays_what_the_aim_showed() {
    let mut d = Driver::new(Start::numbered(Mode::Climb, 77), "[climb]\nquota = 1\nclicks = 5\ngrowth_percent = 0");
    let multiplied = |run: &Climb| {
        let pays = run.field().clicks().into_iter().map(|at| (at, run.preview(at).unwrap().1));
        pays.into_iter().find(|(_, pay)| pay.total > pay.base && run.clicks_left() > 1)
    };
    while multiplied(d.run()).is_none() {
        d.play_stage();
        d.take_first_offer();
    }
    let ((at, pay), before) = (multiplied(d.run()).unwrap(), d.game().score());
    let shows = |d: &mut Driver, points| d.words().iter().filter(|it| **it == text::gain(points).to_string()).count();
    d.aim(at);
    d.wait(0.5);
    // On the field and in the panel.
    assert_eq!(shows(&mut d, pay.total), 2);
    d.pop(at);
    assert_eq!((d.game().score() - before, shows(&mut d, pay.base)), (pay.total, 1));
    d.wait(0.5);
    assert_eq!(shows(&mut d, pay.base), 0);
}

#[test]
fn every_sentence_fits_the_panel_in_every_language() {
    let (mut d, mut too_long) = (Driver::new(Start::Menu, ""), Vec::new());
    let twists = [Twist::Stones, Twist::Dull(Color::ALL[0]), Twist::ExtraColor, Twist::NoRows, Twist::NoRepeats];
    // Japanese and Chinese have no font here.
    for language in SHIPPED.iter().filter(|it| !["ja", "zh-CN"].contains(&it.code)) {
        d.set_language(language.code);
        let perks = Perk::ALL.iter().flat_map(|&perk| [(text::perk(perk), 146, 4), (text::perk(perk), 186, 3)]);
        for (words, width, lines) in perks.chain(twists.map(|twist| (text::twist(twist), 164, 2))) {
            too_long.extend(d.app.canvas.wrapped(width, words.as_str(), CAPTION).nth(lines).map(|_| words.to_string()));
        }
    }
    assert_eq!(too_long, [""; 0]);
}

/// The field checks after each input that it shows what the rules have.
#[test]
fn the_field_follows_the_perks_that_change_a_click() {
    for perk in [Perk::Fuse, Perk::Relay, Perk::Stocked, Perk::Bombs] {
        let offer_in = |number| {
            let mut run = Climb::start(ClimbRules { clicks: 1, ..ClimbRules::default() }, GameNumber(number));
            run.apply(Command::Click(run.field().clicks()[0])).unwrap();
            Some((number, run.offers().iter().position(|&it| it == perk)?))
        };
        let (number, offer) = (0..).find_map(offer_in).unwrap();
        let mut d = Driver::new(Start::numbered(Mode::Climb, number), "[climb]\nquota = 1\ntwist_every = 2");
        d.play_stage();
        d.press(perks::Button::Take(offer as u8));
        assert_eq!(d.run().perks(), [perk]);
        // Charges that stand alone come last.
        while let Some(&at) = d.run().field().clicks().last().filter(|_| d.screen() == Screen::Playing) {
            d.pop(at);
            (0..8).for_each(|_| d.pass(Duration::from_millis(150)));
        }
        assert_eq!(d.screen(), Screen::Bonus);
        d.pass(Duration::from_secs(2));
        assert_eq!(d.screen(), Screen::Perks);
    }
}
