use proptest::prelude::*;

use super::*;
use crate::games::rules::Player;
use crate::games::rules::pig::{Game, Goal};
use crate::sweeps::seeded;
use crate::tui::Screen;
use crate::tui::screens::PigSetup;

pub fn game(opponent: &str, goal: u64) -> Driver {
    seeded_game(opponent, goal, 3)
}

pub fn seeded_game(opponent: &str, goal: u64, seed: u64) -> Driver {
    let (opponent, goal) = (opponent.parse().unwrap(), Goal::clamped(goal));
    Driver::playing(Setup::Pig(PigSetup { opponent, goal, seed: Some(seed), ..PigSetup::USUAL }))
}

pub fn state(app: &Driver) -> &Game {
    let Some(Screen::Pig(pig)) = app.model.screen() else { panic!("not playing Pig") };
    &pig.game
}

/// Holds at 8, and otherwise rolls.
pub fn play_to_the_end(app: &mut Driver) -> &mut Driver {
    while state(app).winner().is_none() {
        let enough = state(app).state().position.turn_total >= 8;
        app.press(if enough { "b~" } else { " ~" });
    }
    app.press("~")
}

#[test]
fn a_seed_names_the_dice_and_a_turn_starts_with_a_roll() {
    let mut app = game("hold:20", 100);
    app.click("Hold").shows("a turn starts with a roll");
    app.press("r r").shows("12 at stake").shows("Hold: bank 12").hides("undo");
    app.press("b").shows("You banked 12").shows("The computer is rolling");
    app.resize(120, 36).shows("2 6 4");
}

#[test]
fn the_buttons_answer_the_mouse_and_the_arrows() {
    let mut app = game("hold:20", 100);
    app.click("Roll").shows("2 at stake").press("←⏎⏎").shows("12 at stake");
    app.clone().click("Hold: bank 12").shows("You banked 12");
    app.press("→⏎").shows("You banked 12");
}

#[test]
fn the_computers_rolls_come_one_by_one() {
    let mut app = game("hold:20", 100);
    app.press("rrrb~").shows("4 at stake").hides("bank 4").press("~").shows("6 at stake");
}

#[test]
fn a_key_hurries_the_computer_without_rolling_for_the_player() {
    let mut watched = game("hold:20", 100);
    watched.press("rrrb").press(&"~".repeat(20));
    for key in ["r", " ", "⏎", "b", "x"] {
        let mut hurried = game("hold:20", 100);
        hurried.press("rrrb").press(key).press("~~");
        assert_eq!(state(&hurried), state(&watched), "{key:?}");
        assert_eq!(
            (state(&hurried).state().mover, state(&hurried).turns().len()),
            (Player::One, 2)
        );
    }
}

#[test]
fn a_stale_timer_rolls_nothing() {
    let mut app = game("hold:20", 100);
    let stale = app.press("rrrb").timer.unwrap();
    app.press("~").shows("4 at stake").send(Msg::Timer(stale)).shows("4 at stake");
}

#[test]
fn a_rematch_keeps_the_tally_and_takes_the_next_seeds_dice() {
    let mut app = game("hold:20", 10);
    app.press("rrrb").shows("You 1 – 0").press("~n");
    let mut next = seeded_game("hold:20", 10, 4);
    assert_eq!(state(play_to_the_end(&mut app)), state(play_to_the_end(&mut next)));
    app.hides("seed").hides("You 1 – 0").press("?").shows("seed 4");
}

#[test]
fn the_coach_gives_both_chances_and_marks_a_win() {
    let mut app = game("hold:20", 100);
    app.press("c").shows("You win 53.1% from here.").shows("You to win 53.1%");
    app.press("rrr").shows("Roll! You win 57.5% by rolling, 55.8% by holding.");
    game("optimal", 10).press("ccrrrb").shows("You 1 (1 with help)");
    game("optimal", 10).press("rrrb").shows("You 1 – 0").hides("with help");
}

#[test]
fn the_reviews_rounded_figures_add_up() {
    for (opponent, goal, seed) in
        (0..40).flat_map(|seed| [("human", 10, seed), ("hold:20", 30, seed)])
    {
        let text = play_to_the_end(&mut seeded_game(opponent, goal, seed)).resize(40, 12).text();
        let tenths = |line: &str| {
            line.rsplit(' ').next().unwrap().replace(['.', '%'], "").parse::<i32>().unwrap()
        };
        let ledger: Vec<i32> = text
            .lines()
            .skip_while(|line| !line.contains("at first"))
            .take(5)
            .map(tenths)
            .collect();
        assert_eq!(ledger[..4].iter().sum::<i32>(), ledger[4], "{text}");
        assert!([0, 1000].contains(&ledger[4]));
    }
}

#[test]
fn the_review_steps_through_the_decisions_and_play_goes_on_from_one() {
    let mut app = game("optimal", 100);
    play_to_the_end(&mut app).shows("The luck of the dice").shows("cost the most");
    app.press("r").shows("You held; better to roll.").press(&"←".repeat(99));
    app.shows("Decision 1 of")
        .shows("You rolled, which was best.")
        .press("→")
        .shows("Decision 2 of");
    app.press("⎋").shows("The result").press("r").press(&"←".repeat(99));
    app.press("⏎").shows("2 at stake").press("rr").shows("12 at stake");
}

#[test]
fn arrows_move_the_map_within_the_goal() {
    let mut app = game("human", 100);
    app.press("m").shows("score of 0:").shows("Hold on 21+").shows("@");
    app.press("←↑↑→").shows("score of 21:").press(&"↑".repeat(12)).shows("score of 99:");
    app.press("⎋").shows("Player 1's turn");
}

#[test]
fn the_marker_climbs_as_the_player_rolls_with_the_map_open() {
    let mut app = game("hold:20", 100);
    let start = app.press("m").find("@");
    assert!(app.press("rrr").shows("with 12 at stake: roll").find("@").y < start.y);
    assert!(app.press("b").shows("At 12 to 0").find("@").x > start.x);
}

#[test]
fn after_a_win_the_map_shows_the_last_decision() {
    let mut app = game("hold:1", 100);
    let end = state(play_to_the_end(&mut app)).state();
    assert!(end.score(Player::One) >= 100);
    app.press("m").shows(&format!("score of {}:", end.score(Player::Two))).shows("at stake: hold");
    assert_eq!(app.text().matches('@').count(), 2, "the marker, and the legend's");
}

#[test]
fn a_solution_for_another_goal_is_dropped() {
    let mut app = game("optimal", 100);
    let Some(Screen::Pig(pig)) = game("optimal", 10).model.screen().cloned() else {
        panic!("not playing Pig")
    };
    let late = app.solved[0].clone();
    app.send(crate::tui::screens::Request::Start(Setup::Pig(pig.setup)).into()).send(late);
    app.press("c").shows("You win 70.9% from here");
}

#[test]
fn the_tally_waits_for_a_game_and_says_that_it_counts_games() {
    let mut app = game("hold:20", 10);
    app.shows("computer (medium").hides(" – 0").press("rrrb").shows("Games: You 1 – 0");
}

/// Presses keys at these gaps, in milliseconds, while each timer runs out when it is due.
fn hammer(
    app: &mut Driver,
    presses: &[(u64, char)],
    mut watch: impl FnMut(&mut Driver, Option<char>),
) {
    let (mut now, mut timer) = (0, (app.timer, app.delay));
    for &(gap, key) in presses {
        let pressed_at = now + gap;
        while app.timer.is_some() && timer.1 <= pressed_at {
            now = timer.1;
            watch(app, None);
            timer = (app.timer, now + app.delay);
        }
        now = pressed_at;
        watch(app, Some(key));
        if app.timer != timer.0 {
            timer = (app.timer, now + app.delay);
        }
    }
}

fn own_events(app: &Driver) -> usize {
    state(app).events().iter().filter(|(state, _)| state.mover == Player::One).count()
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn whatever_keys_come_the_computer_finishes_its_turn_and_none_rolls_for_the_player(
        seed in 0..1000_u64,
        slowest in prop::sample::select(vec![1_u64, 240, 600, 1500]),
        presses in prop::collection::vec((0..=100_u64, prop::sample::select(&['⏎', ' ', 'r', 'b', 'x', 'c', '→'][..])), 60),
    ) {
        let mut app = seeded_game("medium", 200, seed);
        while state(&app).state().mover == Player::One {
            app.press("r");
        }
        let mut presses = Vec::from_iter(presses.iter().map(|&(share, key)| (slowest * share / 100, key)));
        // Then Enter is held for a minute.
        presses.extend([(30, '⏎'); 2000]);
        hammer(&mut app, &presses, |app, key| {
            let is_offered = |binding: &crate::tui::keys::Binding| binding.brief == "roll";
            let (before, was_offered) = (own_events(app), table::active(&app.model).iter().any(is_offered));
            app.press(&key.unwrap_or('~').to_string());
            assert!(own_events(app) == before || was_offered, "{key:?} played for the player");
        });
        let turns = state(&app).turns();
        prop_assert_eq!(turns.last().map(|turn| (turn.player, turn.banked.is_some())), Some((Player::Two, true)));
    }
}

#[test]
fn taps_at_any_steady_pace_let_the_game_go_on() {
    for gap in [300, 600, 650, 1000] {
        let mut app = game("medium", 200);
        hammer(&mut app, &[(gap, '⏎'); 100], |app, key| {
            _ = app.press(&key.unwrap_or('~').to_string())
        });
        assert!(state(&app).turns().len() > 8, "{gap} ms");
    }
}

#[test]
fn one_hold_too_many_does_not_leave_a_game_that_it_has_won() {
    game("hold:20", 10).press("rrrb~bb").shows("Rematch");
}
