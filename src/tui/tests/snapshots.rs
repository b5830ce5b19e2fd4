//! A picture of each screen. After a deliberate change, run `INSTA_UPDATE=always cargo test`.

use super::takeaway::{custom, game};
use super::*;
use crate::games::rules::takeaway::Last;
use crate::tui::screens::Preset::{Nim, TwentyOne, TwentyThree};

fn snapshot(name: &str, app: &mut Driver) {
    let pictures =
        [(80, 24), (40, 12), (160, 48)].map(|(width, height)| app.resize(width, height).text());
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, pictures.join("\n")));
}

#[test]
fn the_menu_the_settings_and_the_help() {
    snapshot("menu", &mut Driver::new(Start::Menu));
    snapshot("settings_simulation", Driver::new(Start::Menu).press("↓↓e0⏎"));
    snapshot("settings_nim", game(Nim, "perfect").press("e"));
    snapshot("puzzles", Driver::new(Start::Menu).press("↓↓↓↓↓↓⏎⏎31⎋"));
    snapshot("question", game(TwentyThree, "easy").press("1n"));
    snapshot("help", game(TwentyThree, "textbook").press("?"));
}

#[test]
fn the_takeaway_games() {
    snapshot("twenty_three", game(TwentyThree, "mirror").press("3~~1~~→"));
    snapshot("twenty_one_over", game(TwentyOne, "perfect").press("31421~"));
    snapshot("review", game(TwentyThree, "perfect").press("2133331~r"));
    snapshot("nim_coach", custom("3,4,5", "any", Last::Loses).press("c↓→"));
    snapshot("why", game(TwentyOne, "perfect").press("w→→→→→→→→→→"));
    snapshot("why_nim", custom("5,9,14", "any", Last::Wins).press("w"));
    snapshot("nim_largest", &mut custom("96,1,1,1,1", "any", Last::Loses));
}

#[test]
fn the_simulation() {
    snapshot("simulation", simulation::run().roll(412_733));
    snapshot("simulation_guessing", simulation::run().roll(40).press("x"));
    snapshot("simulation_spread", simulation::run().press("→→f"));
    snapshot("simulation_convergence", simulation::run().roll(10_000_000).press("r↓").roll(50_000));
    snapshot("simulation_table", simulation::run().roll(10_000_000).press("←"));
    let mut app = simulation::run();
    app.look.ascii = true;
    snapshot("simulation_ascii", app.roll(5000));
}

#[test]
fn the_lesson() {
    let mut app = simulation::run();
    snapshot("lesson_ten", app.press("⏎→↑→→").press(&"~".repeat(10)));
    snapshot("lesson_exact", app.press("→→→"));
}

#[test]
fn the_game_of_pig() {
    snapshot("pig_coach", pig::game("hold:20", 100).press("rrrbx~~rrrc"));
    snapshot("pig_map", pig::game("hold:20", 100).press("rrrbx~~rrrm"));
    snapshot("pig_over", pig::play_to_the_end(&mut pig::game("optimal", 100)));
}

#[test]
fn the_strategies() {
    snapshot("strategies_duel", strategies::opened().measure(100).press("⇥⇥"));
    snapshot("strategies_map", strategies::opened().measure(100).press("←⏎⏎↑"));
}

#[test]
fn checking_a_program() {
    snapshot("check_chooser", checking::opened().press("↓↓↓↓⏎"));
    snapshot("check_class", checking::opened().press("↓⏎⏎").report().report().press("↓"));
    snapshot("check_replay", checking::opened().press("↓↓↓↓⏎⏎").report().press("↓⏎~~~"));
    snapshot("check_table", checking::opened().press("→→→↓↓↓↓⏎⏎").report().press("⏎"));
}
