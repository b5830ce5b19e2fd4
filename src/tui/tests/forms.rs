use super::*;
use crate::tui::keys::Group;
use crate::tui::screens::{Entry, Request};

fn menu() -> Driver {
    Driver::new(Start::Menu)
}

#[test]
fn the_menu_goes_round_and_answers_clicks() {
    menu()
        .shows("▶  23")
        .press("↑")
        .shows("▶  Check a program")
        .press("jj")
        .shows("▶  21 matchsticks");
    menu().click("Nim").shows("16 matchsticks left").click("Esc menu").shows("▶  Nim");
}

#[test]
fn a_form_refuses_bad_turns_and_asks_again() {
    let mut app = menu();
    app.press("↓↓e0⏎").shows("\"0\" is too small");
    app.press("-6⏎").shows("\"-6\" is too small");
    app.press("quit⏎").shows("\"quit\" is not a number");
    assert!(app.run.is_none());
    app.press("2.5Mx⌫⏎").shows("way to 2,500,000");
}

#[test]
fn a_refusal_goes_to_its_field_and_keeps_the_others() {
    let mut app = menu();
    app.press("↓↓e77↓↓5B↓→⏎").shows("▶ Seed").shows("is too large a seed");
    app.press("0⏎").shows("way to 77").roll(77).press("←").shows("Glibc dice, seed 0");
}

#[test]
fn one_key_starts_the_exercises_own_run() {
    assert_eq!(menu().press("↓↓e=").run.unwrap().1, Spec::EXERCISE);
}

#[test]
fn only_a_text_field_takes_a_paste() {
    let paste = || Msg::Paste("1 000\r\n".into());
    menu().press("⏎").send(paste()).shows("23 toothpicks left");
    menu().press("↓↓e").send(paste()).shows("Settings").press("⏎").shows("way to 1,000");
}

#[test]
fn an_opponent_that_does_not_fit_the_rules_is_not_offered() {
    let mut app = menu();
    app.press("e").shows("easy").press("↓↓3,4↑↑");
    for offered in ["easy", "medium", "hard", "a second person", "easy"] {
        app.shows(&format!("◀ {offered} ▶")).press("→");
    }
    app.press("⏎").shows("7 toothpicks left");
}

#[test]
fn rules_without_a_move_are_refused_and_leaving_the_form_keeps_the_game() {
    let mut app = menu();
    app.press("↓⏎3~~e↓↓↓50⏎").shows("No move is possible").press("⎋").shows("16 matchsticks left");
}

#[test]
fn the_pig_form_asks_for_a_hold_value_only_when_it_is_used() {
    menu()
        .press("↓↓↓e↓25↓→↓50⏎")
        .shows("holds at 25")
        .shows("Pig to 50")
        .shows("The computer is rolling");
    menu().press("↓↓↓e→").hides("Hold at").press("⏎").shows("plays perfectly");
}

#[test]
fn the_help_scrolls_to_its_end_and_back() {
    let mut app = menu();
    app.press("⏎?").shows("Undo a round").shows("↓ more").hides("With the mouse");
    app.send(Request::Scroll(99).into())
        .shows("With the mouse")
        .hides("↓ more")
        .press("↑")
        .shows("↓ more");
    app.press("⎋").shows("23 toothpicks left");
}

#[test]
fn below_the_smallest_size_only_quitting_works_and_the_state_is_kept() {
    let mut app = menu();
    app.press("↓↓e123").resize(39, 12).shows("Needs 40x12").shows("39x12").press("4⎋⏎");
    assert_eq!(app.press("q").effects, [Effect::Quit]);
    app.resize(40, 12).shows("Turns        123");
}

#[test]
fn pigs_help_and_settings_name_its_own_goal() {
    for key in ["?", "e"] {
        super::pig::game("hold:20", 50)
            .press(key)
            .shows("Pig to 50")
            .hides("100 wins")
            .hides("Pig to 100");
    }
}

#[test]
fn the_help_lists_each_key_once_and_only_those_of_its_game() {
    for entry in 0..Entry::MENU.len() {
        let mut app = menu();
        let table = table::all(&app.press(&"↓".repeat(entry)).press("⏎").model);
        let listed = table.iter().filter(|binding| !binding.description.is_empty());
        let mut labels: Vec<_> =
            listed.map(|binding| (&binding.label, binding.group == Group::Afterwards)).collect();
        labels.sort();
        assert!(labels.windows(2).all(|pair| pair[0] != pair[1]), "{labels:?}");
    }
    menu().press("⏎?").hides("heap").shows("seed ");
}

#[test]
fn ctrl_c_quits_with_caps_lock_on_and_after_an_esc() {
    for (letter, more) in [('C', KeyModifiers::NONE), ('c', KeyModifiers::ALT)] {
        let key = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL | more);
        assert_eq!(menu().press("↓↓e").send(Msg::Key(key)).effects, [Effect::Quit]);
    }
}
