//! Arrows and Enter are enough.

use super::*;
use crate::tui::Screen;
use crate::tui::screens::Preset::TwentyOne;

fn is_over(app: &Driver) -> bool {
    match app.model.screen() {
        Some(Screen::Takeaway(screen)) => screen.game.winner().is_some(),
        Some(Screen::Pig(screen)) => screen.game.winner().is_some(),
        _ => panic!("not in a game"),
    }
}

/// Goes to a button with the arrows, and presses it.
fn press_button<'a>(app: &'a mut Driver, label: &str) -> &'a mut Driver {
    for _ in 0..6 {
        let place = app.find(label);
        if (place.x..place.x + label.len() as u16).contains(&app.drawn.cursor.x) {
            return app.press("⏎");
        }
        app.press("→");
    }
    panic!("the arrows do not reach {label}");
}

#[test]
fn every_game_goes_from_the_menu_to_a_rematch_and_back() {
    for (way_in, turn, again, back) in [
        ("⏎", "→⏎~~", "Rematch", "Menu"),
        ("↓⏎", "⏎~~", "Rematch", "Menu"),
        ("↓↓↓⏎", "⏎⏎→⏎~", "Rematch", "Menu"),
        ("↓↓↓↓↓⏎", "↓→⏎~~", "Rematch", "Menu"),
        ("↓↓↓↓↓↓⏎⏎", "⏎~~", "Again", " Puzzles "),
        ("↓↓↓↓↓↓⏎←⏎", "⏎~~", "Another", " Puzzles "),
    ] {
        let mut app = Driver::new(Start::Menu);
        app.press(way_in);
        for button in [again, back] {
            let mut keys = turn.chars().cycle().take(5000);
            while !is_over(&app) {
                app.press(&keys.next().expect("the game never ends").to_string());
            }
            press_button(app.press("~"), button);
        }
        app.shows("↑↓ choose");
        assert_eq!(app.recorded.len(), 2, "{way_in}");
    }
}

#[test]
fn for_a_moment_after_the_last_move_keys_do_nothing() {
    let mut app = takeaway::game(TwentyOne, "hard");
    let ending = app.press("44441").text();
    assert_eq!(app.press("⏎→nru1").text(), ending);
    app.press("~").hides("Move 1 of").hides("▲").shows("You took the last one.");
    app.press("⏎~~").shows("20 matchsticks left");
}

#[test]
fn in_pig_enter_changes_its_meaning_only_by_an_arrow_and_b_holds() {
    pig::game("medium", 100).press("⏎⏎⏎").shows("12 at stake").press("→⏎").shows("You banked 12");
    pig::game("medium", 100).press("r ⏎").shows("12 at stake").press("m⏎m").hides("banked");
    pig::game("medium", 100).press("rrb").shows("You banked 8");
    pig::game("medium", 100).press("→⏎").shows("2 at stake");
}

#[test]
fn the_cursor_rests_on_what_is_chosen() {
    for (keys, chosen) in
        [("↓", "21 matchsticks"), ("⏎→", "Take 2"), ("e↓", "First move"), ("⏎1n", "Keep it")]
    {
        let mut app = Driver::new(Start::Menu);
        let text = app.press(keys).text();
        let Position { x, y } = app.drawn.cursor;
        let line = text.lines().nth(y.into()).unwrap();
        let start = line[..line.find(chosen).expect(&text)].chars().count();
        assert!(start.abs_diff(x.into()) <= chosen.len(), "{x} in {line}");
    }
}

#[test]
fn the_smallest_window_has_the_mean_and_a_puzzles_hint() {
    simulation::run().roll(1000).resize(40, 12).press("←").shows("Mean");
    for row in [0, 11] {
        let mut app = Driver::new(Start::Menu);
        app.resize(40, 12).press("↓↓↓↓↓↓⏎").press(&"↓".repeat(row)).press("⏎").shows("i hint");
    }
}
