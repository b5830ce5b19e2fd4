use super::*;
use crate::app::Screen;
use crate::app::setup::PigSetup;
use crate::game::Player;
use crate::game::pig::{Game, Goal};

pub fn game(opponent: &str, goal: u64) -> Driver {
    let (opponent, goal) = (opponent.parse().unwrap(), Goal::clamped(goal));
    Driver::playing(Setup::Pig(PigSetup { opponent, goal, seed: Some(3), ..PigSetup::USUAL }))
}

fn state(app: &Driver) -> &Game {
    let Screen::Pig(pig) = &app.model.screen else { panic!("not playing Pig") };
    &pig.game
}

/// Holds after every second roll.
pub fn play_to_the_end(app: &mut Driver) -> &mut Driver {
    while state(app).winner().is_none() {
        app.press("rr⏎x");
    }
    app
}

#[test]
fn a_seed_names_the_dice_and_a_turn_starts_with_a_roll() {
    let mut app = game("hold:20", 100);
    app.press("⏎").shows("a turn starts with a roll");
    app.press("r r").shows("You 2 6 4").shows("12 at stake").hides("undo");
    app.press("⏎").shows("12 banked").shows("The computer is rolling");
}

#[test]
fn the_computers_rolls_come_one_by_one() {
    let mut app = game("hold:20", 100);
    app.press("rrr⏎~").shows("4 at stake").press("~").shows("6 at stake");
}

#[test]
fn a_key_hurries_the_computer_without_rolling_for_the_player() {
    let mut watched = game("hold:20", 100);
    watched.press("rrr⏎").press(&"~".repeat(20));
    for key in ["r", " ", "⏎", "x"] {
        let mut hurried = game("hold:20", 100);
        hurried.press("rrr⏎").press(key).press("~~");
        assert_eq!(state(&hurried), state(&watched), "{key:?}");
        assert_eq!(
            (state(&hurried).state().mover, state(&hurried).turns().len()),
            (Player::One, 2)
        );
    }
}

#[test]
fn the_coach_gives_both_chances_and_marks_a_win() {
    let mut app = game("hold:20", 100);
    app.press("c").shows("You win 53.1% after rolling.").shows("Your chance 53.1%");
    app.press("rrr").shows("Coach: roll. You win 57.5% after rolling, 55.8% after holding.");
    game("optimal", 10).press("ccrrr⏎").shows("won 1 of 1 (1 with help)");
    game("optimal", 10).press("rrr⏎").shows("won 1 of 1").hides("with help");
}

#[test]
fn the_review_separates_luck_from_play() {
    play_to_the_end(&mut game("optimal", 100))
        .shows("luck")
        .shows("their play +0.0%")
        .shows("; roll instead");
}

#[test]
fn arrows_move_the_map_within_the_goal() {
    let mut app = game("human", 100);
    app.press("m").shows("against a score of 0").shows("hold on a turn total of 21+").shows("@");
    app.press("←↑↑→")
        .shows("against a score of 21")
        .press(&"↑".repeat(12))
        .shows("against a score of 99");
    app.press("⎋").shows("Player 1's turn");
}

#[test]
fn a_solution_for_another_goal_is_dropped() {
    game("optimal", 10)
        .send(solved(USUAL_PIG.clone()))
        .press("c")
        .shows("You win 70.9% after rolling");
}
