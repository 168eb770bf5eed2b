use super::*;
use crate::frame::{Art, Paint};
use crate::rules::rush::{Charge, Rush};

/// No row comes but by the clock.
const NO_REFILL: &str = "[rush]\nrefill_percent = 0\n";

fn state(d: &Driver) -> &Rush {
    d.game().rush().unwrap()
}

fn count(d: &mut Driver, is_it: impl Fn(&Paint) -> bool) -> usize {
    d.app.frame().items.iter().filter(|item| is_it(&item.paint)).count()
}

fn signs(d: &mut Driver, charge: Charge) -> usize {
    count(d, |paint| matches!(paint, Paint::Sprite { art: Art::ChargedBlock(_, it), .. } if *it == charge))
}

/// Crosses at 0,0 and 3,0, whose chain clears the bottom row and both their columns.
fn two_crosses(config: &str) -> Driver {
    let mut rows = vec!["......."; 10];
    rows.extend(["1..2...", "1..2.44", "1452.31", "1312123"]);
    let mut d = on_board(Mode::Rush, &rows, &format!("{NO_REFILL}cross_size = 4\ninterval_ms = 60000\n{config}"));
    for col in [0, 3] {
        d.pop(Pos::new(col, 0));
        d.wait(1.2);
    }
    assert_eq!(state(&d).field().charges(), [0, 3].map(|col| (Pos::new(col, 0), Charge::Cross)));
    d
}

#[test]
fn aiming_shows_the_charge_that_a_group_would_earn() {
    let mut d = on_board(Mode::Rush, &["....", "....", "1112", "1112", "1112"], NO_REFILL);
    let before = signs(&mut d, Charge::Bomb);
    d.aim(Pos::new(3, 0));
    d.wait(0.05);
    assert!(d.shows("3 blocks +9") && signs(&mut d, Charge::Bomb) == before);
    d.aim(Pos::new(0, 0));
    d.wait(0.05);
    assert!(d.shows("9 blocks +81") && signs(&mut d, Charge::Bomb) > before);
}

#[test]
fn aiming_at_a_charge_shows_its_whole_chain_and_the_click_does_just_that() {
    let mut d = two_crosses("");
    d.aim(Pos::new(0, 0));
    d.wait(0.05);
    assert!(d.shows("Chain ×2 · 7 blocks +36"), "{:?}", d.words());
    assert_eq!(count(&mut d, |paint| matches!(paint, Paint::Sprite { art: Art::BlastOutline(_), .. })), 7);
    d.sounds();
    d.pop(Pos::new(0, 0));
    let sounds = d.sounds();
    assert!(d.shows("Chain ×2 +36") && d.game().score() == 2 * 16 + 36);
    assert_eq!(sounds[..3], [Sound::Cross, Sound::Cross, Sound::Chain]);
}

#[test]
fn a_click_pays_what_the_last_frame_promised_however_rows_and_levels_come() {
    use crate::bots::Bot;
    use crate::rules::{Rng, Score};
    let promised = |d: &mut Driver| {
        let words = d.words();
        let tag = words.windows(2).find(|pair| pair[0].ends_with("blocks") && pair[1].starts_with('+'))?;
        Some(tag[1].replace(',', "").parse::<Score>().unwrap())
    };
    for device in [Device::Mouse, PAD] {
        let config = "[rush]\nlevel_seconds = 5\ninterval_ms = 1500\nspeedup_percent = 0";
        let (mut d, mut rng) = (Driver::new(Start::numbered(Mode::Rush, 42), config).with(device), Rng::new(1));
        let (mut kept, mut changed) = (0, 0);
        while d.screen() == Screen::Playing && kept < 25 {
            d.aim(Bot::Planner.choose(state(&d), &mut rng).unwrap());
            d.wait(0.35);
            let first = promised(&mut d);
            d.wait(rng.below(50) as f32 / 60.0);
            let Some(points) = promised(&mut d) else { continue };
            let (before, pointer) = (d.game().score(), d.app.shared.view.pointer);
            match pointer.filter(|_| device == Device::Mouse) {
                Some(at) => d.tap(Input::LeftDown(at)),
                None => d.act(Action::Confirm),
            }
            assert_eq!(d.game().score() - before, points);
            (kept, changed) = (kept + 1, changed + u32::from(first.is_some_and(|first| first != points)));
        }
        assert!(kept == 25 && changed > 0 && state(&d).best_chain() > 1, "{kept} {changed}");
    }
}

#[test]
fn a_key_pops_what_the_pointer_previews_after_a_row_has_risen_under_it() {
    let mut d = on_board(Mode::Rush, &["....", "....", "99..", "888.", "7676"], NO_REFILL);
    d.aim(Pos::new(0, 2));
    d.wait(3.0);
    assert!(d.shows("3 blocks +9"));
    d.key(Key::Named(NamedKey::Space));
    assert_eq!(d.game().score(), 9);
}

#[test]
fn the_next_row_is_raised_in_rush_as_in_versus() {
    for start in [Start::numbered(Mode::Rush, 42), Start::against("easy", 42)] {
        let mut d = Driver::new(start, "");
        d.wait(2.0);
        assert!(d.shows("Raise") && !d.shows("Send"));
    }
    assert!(arcade("").shows("Send"));
}

#[test]
fn the_legend_and_the_lesson_show_a_charge_as_it_is_on_the_field() {
    let mut d = two_crosses("");
    d.input(Input::PointerLeft);
    let red = Art::ChargedBlock(d.game().board().get(Pos::default()).unwrap(), Charge::Cross);
    assert_eq!(count(&mut d, |paint| matches!(paint, Paint::Sprite { art, .. } if *art == red)), 3);
}

#[test]
fn a_newcomer_is_told_that_a_full_column_is_safe() {
    let mut d = on_board(Mode::Rush, &["...", "1..", "2..", "1..", "233"], NO_REFILL);
    assert!(!d.shows("A full column"));
    d.act(Action::Send);
    assert!(d.shows("A full column is safe") && d.shows("FULL IN 2 rows"), "{:?}", d.words());
}

#[test]
fn a_click_during_a_chain_hits_the_block_that_is_seen_and_a_double_click_hits_nothing() {
    let mut d = two_crosses("");
    d.pop(Pos::new(0, 0));
    d.wait(0.05);
    let score = d.game().score();
    d.pop(Pos::new(5, 0));
    assert_eq!(d.game().score(), score);
    // By the rules the fours are in row 1 by now.
    d.pop(Pos::new(5, 2));
    assert_eq!(d.game().score(), score + 4);
}

#[test]
fn reduced_motion_keeps_the_count_and_drops_the_show() {
    for (reduced, has_sparks) in [(false, true), (true, false)] {
        let mut d = two_crosses(&format!("[look]\nreduced_motion = {reduced}"));
        d.pop(Pos::new(0, 0));
        d.wait(0.2);
        let sparks = count(&mut d, |paint| matches!(paint, Paint::Figure { .. }));
        assert_eq!((sparks > 0, d.shows("Chain ×2")), (has_sparks, true));
    }
}

#[test]
fn a_click_just_after_a_row_rises_hits_the_block_that_was_aimed_at() {
    let pops_the_nines = |device, late: f32| {
        let mut d = on_board(Mode::Rush, &["...", "...", "99.", "78.", "87."], NO_REFILL).with(device);
        d.aim(Pos::new(1, 2));
        d.wait(2.5 + late);
        if device == Device::Mouse {
            d.click(d.cell(Pos::new(1, 2)))
        } else {
            d.act(Action::Confirm)
        }
        !d.game().board().to_string().contains('9')
    };
    assert!(DEVICES.into_iter().all(|device| pops_the_nines(device, 0.18)));
    assert!(!pops_the_nines(Device::Mouse, 0.3) && pops_the_nines(PAD, 2.0));
}

#[test]
fn next_group_goes_to_the_largest_and_previous_group_to_a_charge() {
    for (action, points) in [(Action::NextGroup, 4), (Action::PreviousGroup, 36)] {
        let mut d = two_crosses("").with(PAD);
        d.aim(Pos::new(4, 0));
        d.act(action);
        d.act(Action::Confirm);
        assert_eq!(d.game().score(), 2 * 16 + points);
    }
}

#[test]
fn a_first_game_teaches_a_charge_until_one_is_set_off() {
    let mut d = two_crosses("");
    assert!(d.shows("It clears its row and its column"));
    d.pop(Pos::new(0, 0));
    d.wait(2.0);
    assert!(!d.shows("It clears its row"));
}

#[test]
fn the_points_of_an_aimed_group_keep_off_the_lesson() {
    let mut rows = vec!["........"; 2];
    rows.extend(
        ["...22..."].into_iter().chain(["...34...", "...43..."].repeat(4)).chain(["...34...", "1..43...", "111344.."]),
    );
    let mut d = on_board(Mode::Rush, &rows, &format!("{NO_REFILL}cross_size = 4\ninterval_ms = 60000"));
    d.pop(Pos::new(0, 0));
    d.wait(2.5);
    d.aim(Pos::new(3, 11));
    assert!(d.shows("It clears its row"));
    let tag = d.tag();
    assert_eq!(
        d.app
            .frame()
            .items
            .iter()
            .filter(|it| matches!(it.paint, Paint::Text { .. }) && !it.rect.grow(4).clip(tag).is_empty())
            .count(),
        2
    );
}

#[test]
fn a_filling_field_warns_by_sight_and_sound_and_the_end_says_why() {
    let mut d = Driver::new(Start::numbered(Mode::Rush, 42), "");
    (0..4).for_each(|_| d.act(Action::Send));
    assert!(!d.sounds().contains(&Sound::Danger) && d.shows("FULL IN 3 rows"));
    d.act(Action::Send);
    assert!(d.sounds().contains(&Sound::Danger) && d.shows("Room for only 2 more rows"));
    d.wait(13.0);
    assert!(d.screen() == Screen::GameOver && d.shows("No room for another row"));
    d.wait(2.5);
    assert_eq!(count(&mut d, |paint| matches!(paint, Paint::Sprite { art: Art::Block(_), opacity: 200.., .. })), 0);
    assert_eq!(d.wake, crate::ui::Wake::Never);
}

#[test]
fn the_best_score_is_shown_in_play_and_passing_it_is_cheered_once() {
    let start = || Start::numbered(Mode::Rush, 42);
    let mut d = Driver::new(start(), "");
    d.play_rush(0.1, 1);
    let best = d.game().score();
    while d.screen() == Screen::Playing {
        d.pass(std::time::Duration::from_millis(160));
    }
    let mut d = d.quit_and_start(start());
    d.play_rush(1.0, 1);
    assert!(d.shows(&format!("YOUR BEST {best}")) && !d.shows("A new best!"));
    for is_first in [true, false] {
        d.play_rush(0.1, 1);
        d.wait(1.3);
        assert_eq!(d.shows("A new best!"), is_first);
        d.wait(2.0);
    }
}

#[test]
fn the_next_rank_is_in_sight_in_play_and_at_the_end_and_reaching_one_is_cheered() {
    // Ten blocks in level 30 score just what the second rank takes.
    let mut rows = vec!["........"; 9];
    rows.push("22......");
    rows.extend(["11111343"; 2]);
    let config = format!("{NO_REFILL}start_level = 30\nspeedup_percent = 0");
    let mut d = on_board(Mode::Rush, &rows, &config);
    assert!(d.shows("NEXT: Apprentice 3,000"));
    d.pop(Pos::new(0, 0));
    d.wait(1.3);
    assert!(d.shows("Apprentice New rank!") && d.shows("NEXT: Contender 10,000"), "{:?}", d.words());
    while d.game().rush().unwrap().field().spare_rows() > 0 {
        d.act(Action::Send);
    }
    d.wait(6.0);
    assert!(d.screen() == Screen::GameOver && d.shows("RANK Apprentice 7,000 more for Contender"));
}

#[test]
fn a_level_and_its_new_color_are_announced_with_no_break() {
    let mut d = Driver::new(
        Start::numbered(Mode::Rush, 42),
        "[rush]\nstart_level = 3\nlevel_seconds = 3\nlevels_per_color = 4",
    );
    d.wait(3.5);
    assert!(d.screen() == Screen::Playing && d.shows("Level 4 New color!"));
}

#[test]
fn a_game_with_chains_is_saved_and_resumes_as_it_was() {
    let mut d = Driver::new(Start::numbered(Mode::Rush, 42), "");
    d.play_rush(0.9, 40);
    let game = d.game().clone();
    assert!(state(&d).best_chain() > 1);
    assert_eq!(d.quit_and_start(Start::Resume(Slot::Mode(Mode::Rush))).game(), &game);
}
