use std::collections::BTreeSet;

use super::*;
use crate::games::rules::puzzle::Puzzle;
use crate::games::rules::takeaway::Move;
use crate::games::solve::takeaway::Solution;
use crate::tui::Screen;

fn list() -> Driver {
    let mut app = Driver::new(Start::Menu);
    app.press("↓↓↓↓↓↓⏎");
    app
}

fn best_move(app: &Driver) -> Option<Move> {
    let Some(Screen::Takeaway(screen)) = app.model.screen() else { panic!("not in a puzzle") };
    screen.solution.winning_moves(screen.game.heaps()).next()
}

#[test]
fn every_puzzle_in_the_file_is_read_differs_and_can_be_won_but_not_by_every_move() {
    let paragraphs = include_str!("../../../assets/puzzles.txt").split("\n\n").count();
    let different: BTreeSet<String> =
        Puzzle::all().map(|puzzle| puzzle.rules().to_string()).collect();
    assert!(different.len() == paragraphs && paragraphs >= 20);
    for puzzle in Puzzle::all() {
        let rules = puzzle.rules();
        let winning = Solution::new(rules).winning_moves(rules.heaps).count();
        assert!((1..rules.moves(rules.heaps).count()).contains(&winning), "{}", puzzle.name());
    }
}

#[test]
fn each_is_solved_on_the_screen_and_leads_to_the_next() {
    let mut app = list();
    app.press("⏎");
    for puzzle in Puzzle::all() {
        app.shows(puzzle.name()).hides(puzzle.hint());
        app.clone().resize(40, 12).press("i").shows(puzzle.hint());
        while let Some(best) = best_move(&app) {
            app.send(crate::tui::screens::takeaway::Msg::Take(best).into()).press("~~");
        }
        app.shows("You win!").press("~t");
    }
    app.shows("Medium puzzle")
        .press("⎋")
        .shows("20 of 20 solved")
        .press("⎋")
        .shows("20 of 20 solved");
}

#[test]
fn only_a_win_ticks_a_puzzle_even_after_an_undo() {
    let mut app = list();
    app.press("⏎11").shows("The computer wins").press("⎋").hides("✓");
    app.press("⏎~uu3~~⎋").shows("(✓)").shows("1 of 20 solved");
}

#[test]
fn each_puzzle_keeps_its_own_game_and_all_are_open() {
    let mut app = list();
    app.press("↓↓⏎3~~⎋")
        .click("Twins to the brink")
        .shows("9 matchsticks left")
        .press("⎋⎋")
        .shows("Continue: puzzle 3");
    app.press("⏎⏎").shows("12 matchsticks left").press("e").hides("Settings");
}

fn solve(app: &mut Driver) -> &mut Driver {
    while let Some(best) = best_move(app).filter(|_| !app.text().contains("You win!")) {
        app.send(crate::tui::screens::takeaway::Msg::Take(best).into()).press("~~");
    }
    app.shows("You win!").press("~")
}

#[test]
fn a_puzzle_solved_with_the_coach_gets_a_lesser_tick_until_it_is_solved_without() {
    let mut app = list();
    solve(app.press("⏎cc")).press("⎋").shows("one  (✓)");
    solve(app.press("⏎n")).press("⎋").shows("✓").hides("(✓)");
}

#[test]
fn a_run_of_random_puzzles_ends_with_help_or_with_giving_up_and_is_in_the_record() {
    let mut app = list();
    solve(app.press("→→n").shows("Hard puzzle"));
    solve(app.press("n")).shows("run of 2 without help");
    solve(app.press("nw⎋")).shows("run of 0 without help; best 2");
    solve(app.press("n")).shows("run of 1");

    let mut record = crate::tui::store::Record::default();
    app.recorded
        .iter()
        .for_each(|played| record.add(Played::read(played.line().as_bytes()).unwrap()));
    let mut again = Driver::new(Start::Menu);
    again.send(Msg::RecordRead(record)).press("↓↓↓↓↓↓⏎n").shows("Hard puzzle").shows("run of 1");
    again.press("⏎ny").shows("run of 0 without help; best 2");
}

#[test]
fn a_random_puzzle_under_way_is_resumed_by_enter_and_asked_about_by_n() {
    let mut again = list().press("n⏎~~").restarted(Start::Menu);
    again.press("↓↓↓↓↓↓").shows("Continue: easy puzzle").press("⏎").shows("Resume");
    again.clone().press("⏎").shows("Computer took");
    again.press("n").shows("would be lost").press("y").hides("Computer took");
}

#[test]
fn a_random_puzzle_that_has_had_help_is_under_way_before_its_first_move() {
    list().press("nw⎋⎋n").shows("would be lost");
    list().press("n?").hides("The next puzzle");
}

#[test]
fn a_new_puzzle_has_hints_that_are_true_of_its_position() {
    for level in ["", "→", "→→"] {
        let mut app = list();
        app.press(level).press("n");
        for _ in 0..20 {
            let Some(Screen::Takeaway(screen)) = app.press("i").model.screen().cloned() else {
                panic!()
            };
            let (text, heaps) = (unwrapped(&app.text()), screen.game.heaps());
            let after = |words: &str| {
                text.split_once(words).map(|(_, rest)| rest.split('.').next().unwrap())
            };
            let numbers = |text: &str| {
                Vec::from_iter(text.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok()))
            };
            match (after("must move at "), after("from heap ")) {
                (Some(sizes), _) => assert!(
                    numbers(sizes)
                        .iter()
                        .all(|&size| !screen.solution.mover_wins(heaps.with(0, size)))
                ),
                (_, Some(heap)) => assert!(
                    screen
                        .solution
                        .winning_moves(heaps)
                        .any(|best| best.heap + 1 == numbers(heap)[0])
                ),
                _ => _ = app.shows("The end is near"),
            }
            app.press("ny");
        }
    }
    list().press("⏎1~~i").shows("No move wins from here.");
}
