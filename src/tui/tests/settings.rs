//! The exercises stay as they are set.

use proptest::prelude::*;

use super::robustness::wander;
use super::*;
use crate::sweeps::seeded;
use crate::tui::screens::{Entry, Preset, Request, SimulationSetup, TakeawaySetup};

fn stored_settings(app: &Driver) -> Vec<Setup> {
    app.file.iter().filter(|saved| !saved.is_a_game()).map(|saved| saved.setup).collect()
}

fn nim_by_flags() -> Start {
    Start::Play(Setup::Takeaway(TakeawaySetup { seed: Some(7), ..Preset::Nim.setup() }))
}

fn simulation_by_flags() -> Setup {
    Setup::Simulation(SimulationSetup { hold: Hold::clamped(9), ..SimulationSetup::USUAL })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_key_outside_the_form_changes_the_stored_settings(seed: u64, way_in in 0..10_usize) {
        let mut chosen = Driver::new(Start::Menu);
        chosen.press("e→→⏎⎋↓↓e77⏎⎋↓e↓↓↓10⏎");
        let mut app = chosen.restarted(match way_in {
            8 => nim_by_flags(),
            9 => Start::Play(simulation_by_flags()),
            _ => Start::Menu,
        });
        if way_in < 8 {
            app.press(&"↓".repeat(way_in)).press("⏎");
        }
        let mut fair = FairRng::new(seed, 0);
        for step in 0..300 {
            wander(&mut app, &mut fair);
            app.send(Request::CloseSettings.into());
            if step % 100 == 99 {
                app = app.restarted(Start::Menu);
            }
            prop_assert_eq!(stored_settings(&app), stored_settings(&chosen));
        }
        prop_assert_eq!(stored_settings(&app).len(), 3);
    }
}

#[test]
fn a_swapped_start_lasts_for_its_own_games_only() {
    let mut app = Driver::new(Start::Menu);
    app.press("↓⏎44441~⏎~~").shows("20 matchsticks left");
    app.restarted(Start::Menu).hides("hanged").press("↓⏎").shows("Your move: take");
    app.clone().press("4⎋").shows("Changed: first move computer");
    app.press("4444~~~⎋").hides("hanged").press("⏎").shows("Your move: take").shows("You 1 – 1");
}

#[test]
fn a_run_from_the_strategies_or_the_exercises_own_is_not_kept() {
    for keys in ["↓↓↓↓⏎↑↑s", "↓↓e="] {
        let mut app = Driver::new(Start::Menu);
        app.press(keys).roll(100).press("⎋").shows("Changed: ");
        assert_eq!(app.file, []);
        app.press("⏎").roll(10_000_000).press("⎋").hides("hanged").press("⏎").shows(" 0 turns");
    }
}

#[test]
fn finishing_a_game_that_flags_began_leaves_the_settings() {
    let mut again = Driver::new(nim_by_flags()).press("⏎").restarted(Start::Menu);
    again.press("↓↓↓↓↓").shows("seed 7").press(&"⏎".repeat(12)).shows("The computer wins");
    assert_eq!(again.file, []);
}

#[test]
fn a_form_that_flags_filled_stores_only_what_is_changed_in_it() {
    let mut app = Driver::new(Start::Settings(simulation_by_flags()));
    assert_eq!(app.press("500↓↓↓→⏎").run.unwrap().1.hold.get(), 9);
    assert_eq!(stored_settings(&app)[0].changes(), ["turns 500", "dice glibc"]);

    let mut app = Driver::new(nim_by_flags());
    app.press("e↓→⏎");
    assert_eq!(stored_settings(&app)[0].changes(), ["first move computer"]);
}

#[test]
fn the_menu_says_what_was_changed_and_the_form_has_a_way_back() {
    let mut app = Driver::new(Start::Menu);
    app.press("↓e").hides("usual").press("↓→↓15⏎");
    for (width, height) in [(40, 12), (80, 24), (160, 48)] {
        let mut again = app.restarted(Start::Menu);
        again.resize(width, height).press("↓").shows("Changed: first move computer; heaps 15");
        again.clone().press("e").click("Back to the usual").hides("usual");
        again.press("e↑⏎").hides("usual").press("⏎").shows("21 matchsticks left");
        again.restarted(Start::Menu).press("↓").hides("hanged");
    }
}

#[test]
fn the_settings_that_an_older_file_has_only_in_a_game_outlast_that_game() {
    let older = include_str!("../../../tests/stored/games-1.json").replace("textbook", "perfect");
    let mut app = Driver::with_file(Start::Menu, format::read(older.as_bytes()).saved, 0);
    let again = app.press("⏎").press(&"1".repeat(9)).shows("wins").restarted(Start::Menu);
    let changes = again.model.setup_at(Entry::MENU[0]).unwrap().changes();
    assert_eq!(changes, ["opponent hard"]);
}
