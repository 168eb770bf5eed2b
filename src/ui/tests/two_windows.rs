//! Two windows on one folder.

use super::*;
use crate::store::{Name, read_replay};

const CLASSIC: Slot = Slot::Mode(Mode::Classic);

fn beside(first: &Driver, start: Start) -> Driver {
    first.app.shared.profile.flush();
    Driver::sharing(first.dir.path(), start, 99)
}

fn quit(d: &mut Driver) {
    d.app.close(d.app.settings().window);
    // In case a slow disk outlasted its patience.
    d.app.shared.profile.flush();
}

fn moves_in(d: &Driver, file: &str) -> usize {
    read_replay(&d.dir.path().join(file)).unwrap().replay.steps.len()
}

#[test]
fn a_second_window_is_told_why_it_cannot_continue_and_can_once_the_first_lets_go() {
    let mut first = classic();
    first.play_greedily(0.1, 2);
    let mut second = beside(&first, Start::Resume(CLASSIC));
    assert!(second.screen() == Screen::Menu && second.shows("open in another"));
    first.play_greedily(0.1, 13);
    first.act(Action::Pause);
    first.press(paused::Button::Menu);
    first.app.shared.profile.flush();
    second.play(CLASSIC);
    assert_eq!(second.session().moves().count(), 15);
    quit(&mut second);
    quit(&mut first);
    assert_eq!(moves_in(&first, "save-classic.popfall"), 15);
}

#[test]
fn a_second_window_leaves_a_finished_game_to_the_one_that_is_naming_it() {
    let mut first = finished_classic();
    for _ in 0..2 {
        quit(&mut beside(&first, Start::Menu));
        assert!(first.names_on_disk().is_empty());
        if first.screen() == Screen::GameOver {
            first.enter();
        }
    }
    first.type_text("Ada");
    first.enter();
    assert_eq!(first.names_on_disk(), ["Ada"]);
}

#[test]
fn each_window_keeps_its_own_new_game_and_both_are_offered_in_turn() {
    let mut first = classic();
    first.play_greedily(0.1, 2);
    let mut second = beside(&first, Start::Menu);
    second.new_game(Mode::Classic);
    assert_eq!(second.screen(), Screen::Playing, "no save is at stake");
    second.play_greedily(0.1, 3);
    quit(&mut second);
    quit(&mut first);
    assert_eq!([moves_in(&first, "save-classic.popfall"), moves_in(&first, "save-classic-2.popfall")], [2, 3]);
    for _ in 0..2 {
        first = first.quit_and_start(Start::Resume(CLASSIC));
        first.finish_game();
    }
    assert_eq!(first.quit_and_start(Start::Menu).names_on_disk().len(), 2);
}

#[test]
fn an_entry_is_renamed_and_removed_at_once_and_for_both_windows() {
    let mut first = finished_classic();
    let id = first.session().saved().id;
    first = first.quit_and_start(Start::Menu);
    let mut second = beside(&first, Start::Menu);
    first.app.shared.profile.rename_entries(vec![id], Name::new("Bo"));
    assert_eq!(first.app.shared.profile.scores().tables()[0].entries[0].name.as_str(), "Bo");
    assert_eq!(first.names_on_disk(), ["Bo"]);
    second.app.shared.profile.remove_entry(id);
    assert!(!second.app.shared.profile.scores().contains(id) && second.app.shared.profile.flush());
    first.app.shared.profile.rename_entries(vec![id], Name::new("Cy"));
    first.until(|d| !d.app.shared.profile.scores().contains(id));
    assert!(first.names_on_disk().is_empty());
}
