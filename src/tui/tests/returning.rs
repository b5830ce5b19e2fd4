//! Nothing is lost, a hurried hand is safe, and the fight is fair.

use super::pig::{seeded_game, state};
use super::takeaway::game;
use super::*;
use crate::games::rules::Player;
use crate::tui::screens::Preset::{Nim, TwentyOne, TwentyThree};
use crate::tui::store::Record;

#[test]
fn a_game_that_is_left_continues_even_in_the_computers_turn() {
    let mut app = pig::game("hold:25", 50);
    app.press("rrrb~⎋~~~").shows("Continue: 12 to 0").shows("Pig to 50");
    app.press("↑↑⏎3⎋")
        .shows("Continue: 18 left")
        .press("↓↓⏎")
        .shows("4 at stake")
        .shows("holds at 25");
    app.press("~").shows("6 at stake").press("⎋↑↑⏎~~").shows("16 matchsticks left");
    app.press("⎋↓↓e").shows("holds at 25");
}

#[test]
fn a_preview_draws_the_pile_as_it_was_left() {
    // A stick that is taken leaves a dot.
    let dots = |app: &mut Driver| app.text().matches('.').count();
    let untouched = dots(Driver::new(Start::Menu).press("↓"));
    let mut app = game(TwentyOne, "hard");
    app.press("3~~⎋").shows("Continue: 16 left");
    assert_eq!(dots(&mut app), untouched + 5);
    assert_eq!(dots(app.restarted(Start::Menu).press("↓")), untouched + 5);

    let mut puzzles = Driver::new(Start::Menu);
    let untouched = dots(puzzles.press("↓↓↓↓↓↓⏎↓↓"));
    puzzles.clone().press("⏎").shows("16 matchsticks left");
    puzzles.press("⏎3~~").shows("12 matchsticks left");
    assert_eq!(dots(puzzles.press("⎋")), untouched + 4);
}

#[test]
fn a_simulation_that_is_left_waits_paused_and_still_hears_its_worker() {
    let mut app = simulation::run();
    assert_eq!(app.roll(1000).press("⎋").steered(), Some(Control::Pause));
    assert_eq!(app.roll(2000).shows("Continue: 2k of 10M turns").press("⏎").effects, []);
    assert_eq!(
        app.shows(" 2,000 turns").press(" ").steered(),
        Some(Control::Play(Pace::default()))
    );
}

#[test]
fn a_new_game_or_new_settings_ask_first_and_a_repeated_key_says_no() {
    for (asking, again) in [("n", "n"), ("n", "⎋"), ("e⏎", "⏎⎋"), ("⎋e⏎", "⏎⎋⏎")]
    {
        let mut app = pig::game("medium", 100);
        app.press("rrr").press(asking).shows("Your game of Pig to 100 would be lost.");
        app.clone().press(again).shows("12 at stake");
        assert!(state(app.clone().press("y")).events().is_empty());
        assert!(state(app.clone().click("press y")).events().is_empty());
        assert!(state(app.press("→⏎")).events().is_empty());
    }
    game(TwentyThree, "easy").press("n").hides("Start anew").press("1un").shows("Start anew");
}

#[test]
fn after_a_pig_nobody_rolls_until_the_pause_has_run_out() {
    let mut app = seeded_game("human", 100, 3);
    while state(&app).state().mover == Player::One {
        app.press("r");
    }
    let (pigged, timer) = (state(&app).clone(), app.timer);
    assert_eq!(state(app.press("r ⏎x").shows("PIG!")), &pigged);
    assert_eq!(app.hides("Enter roll").timer, timer, "no key puts off the end of the pause");
    assert_eq!(state(app.press("~r").shows("Let go of the key")), &pigged);
    assert_ne!(state(app.press("~r")), &pigged);
}

#[test]
fn every_press_counts_however_fast_it_comes() {
    game(TwentyOne, "hard").press("⏎⏎⏎").shows("10 matchsticks left");
    game(TwentyOne, "hard").press("222").shows("9 matchsticks left");
}

#[test]
fn a_game_that_could_not_be_won_says_so_and_one_key_lets_the_computer_start() {
    let mut app = game(TwentyOne, "hard");
    app.press("44441").shows("could not have been won").shows("Computer starts");
    app.press("~s~~").shows("20 matchsticks left").shows("You 0 – 1");
    app.press("4444~~").shows("You win!").hides("Next: ");
    game(Nim, "hard")
        .press(&"⏎".repeat(9))
        .shows("could not have been won")
        .shows("Computer starts");
    game(TwentyThree, "hard").press("3333311").shows("decided it").hides("starts");
}

#[test]
fn two_people_take_turns_to_start() {
    let mut app = game(TwentyThree, "human");
    app.shows("Player 1's move")
        .press("n")
        .shows("Player 2's move")
        .press("n")
        .shows("Player 1's move");
    pig::game("human", 100).press("n").shows("Player 2's turn").press("n").shows("Player 1's turn");
}

#[test]
fn a_win_offers_the_next_level_and_each_opponent_has_its_own_tally() {
    let mut app = pig::game("easy", 10);
    app.press("rrrb")
        .shows("You 1 – 0")
        .shows("Next: medium")
        .press("~t")
        .shows("computer (medium")
        .hides("Games");
    app.press("rrrb~t")
        .shows("(hard")
        .press("rrrb")
        .hides("Next: ")
        .press("e←←⏎")
        .shows("You 1 – 0 Computer (easy");
    game(TwentyThree, "mirror").press("222222~~~t").shows("(medium)").shows("23 toothpicks left");
}

#[test]
fn a_game_is_recorded_once_and_the_menu_adds_it_to_the_earlier_ones() {
    let mut app = game(TwentyOne, "perfect");
    app.press("44441~u1~r⎋⎋").shows("Won–lost: hard 0–1");
    let [played] = &app.recorded.clone()[..] else { panic!("{:?}", app.recorded) };
    let mut earlier = Record::default();
    earlier.add(played.clone());
    earlier.add(Played { opponent: "medium".into(), won: true, ..played.clone() });
    app.send(Msg::RecordRead(earlier))
        .shows("Won–lost: medium 1–0, hard 0–2")
        .press("↑")
        .shows("No games");
}
