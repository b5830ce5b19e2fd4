use super::*;
use crate::app::setup::{Preset, TakeawaySetup};
use crate::game::takeaway::{Last, Rules};

pub fn game(preset: Preset, opponent: &str) -> Driver {
    let opponent = opponent.parse().unwrap();
    Driver::playing(Setup::Takeaway(TakeawaySetup { opponent, seed: Some(4821), ..preset.setup() }))
}

pub fn custom(heaps: &str, amounts: &str, last: Last) -> Driver {
    let rules = Rules::parsed(heaps, amounts, last);
    Driver::playing(Setup::Takeaway(TakeawaySetup { rules, ..Preset::Nim.setup() }))
}

#[test]
fn both_moves_are_seen_to_happen() {
    let mut app = game(Preset::TwentyOne, "perfect");
    app.shows("Take 1, 2, 3 or 4 each turn. Whoever takes the last matchstick loses.");
    app.press("3").shows("18 matchsticks left").shows("thinking");
    app.press("~").shows("18 matchsticks left").shows("The computer takes 2.");
    app.press("~").shows("16 matchsticks left").shows("Your move");
}

#[test]
fn a_key_in_the_pause_ends_it_and_still_counts() {
    game(Preset::TwentyOne, "perfect").press("31").shows("15 matchsticks left");
    game(Preset::TwentyOne, "perfect").press("3x").shows("16 matchsticks left");
}

#[test]
fn an_invalid_pick_says_why_and_costs_no_turn() {
    let mut app = game(Preset::TwentyOne, "perfect");
    app.press("5").shows("You can't take 5: a move takes 1, 2, 3 or 4.");
    app.press("0").shows("a move takes at least one").shows("21 matchsticks left");
    app.press("44442").shows("You can't take 2: only 1 left.").shows("1 matchstick left");
}

#[test]
fn the_tally_runs_across_rematches_and_extra_keys_do_not_skip_the_ending() {
    let mut app = game(Preset::TwentyThree, "mirror");
    app.press("222222~~⏎⏎").shows("You win!").shows("won 1 of 1");
    app.press("n").shows("23 toothpicks left").shows("seed 4822");
    app.press("333331").shows("The computer wins.").shows("won 1 of 2");
}

#[test]
fn undo_takes_back_a_round_and_the_same_move_gets_the_same_reply() {
    let mut app = game(Preset::TwentyThree, "random");
    let start = app.text();
    let after_two_rounds = app.press("1~~2~~").text();
    assert_eq!(app.press("uuUU").text(), after_two_rounds);
    assert_eq!(app.press("uu").text().replace("U redo  ", ""), start);
    assert_eq!(app.press("1~~2~~").text(), after_two_rounds);
    app.press("u3~~").hides("redo");
}

#[test]
fn a_seed_gives_the_same_picks_in_every_release() {
    let mut app = game(Preset::TwentyThree, "textbook");
    app.press("3~~").shows("17 toothpicks left").press("1~~").shows("14 toothpicks left");
}

#[test]
fn a_timer_from_before_an_undo_moves_nothing() {
    let mut app = game(Preset::TwentyOne, "perfect");
    let stale = app.press("3~").timer.unwrap();
    app.press("u1").send(Msg::Timer(stale)).shows("20 matchsticks left").shows("thinking");
}

#[test]
fn a_win_with_undo_or_the_coach_is_marked_and_counted_once() {
    let mut app = game(Preset::TwentyThree, "mirror");
    app.press("222221~~1").shows("won 0 of 1");
    app.press("uu2~~").shows("won 1 of 1 (1 with help)");
    app.press("ncc222222~~").shows("won 2 of 2 (2 with help)");
    app.press("n222222~~u2~~").shows("won 3 of 3 (2 with help)");
}

#[test]
fn the_coach_gives_a_reason_only_where_one_holds() {
    game(Preset::TwentyThree, "textbook")
        .hides("◆")
        .press("c")
        .shows("◆")
        .shows("take 2, to leave one more than a multiple of 4");
    game(Preset::TwentyOne, "perfect").press("c").shows("no winning move exists");
    custom("10", "1-3", Last::Wins).press("c").shows("take 2, to leave a multiple of 4");
    custom("3,4,5", "any", Last::Wins)
        .press("c")
        .shows("take 2 from heap 1, to leave a binary sum of 0")
        .hides("Exception");
    custom("3,4,5", "any", Last::Loses).press("c").shows("2 = 010").shows("Exception");
    custom("1,1,5", "any", Last::Loses)
        .press("c")
        .shows("take 4 from heap 3, to leave an odd number of heaps of 1");
    custom("10", "1,3,4", Last::Wins)
        .press("c")
        .shows("take 1. Whatever")
        .hides("multiple")
        .hides("inary");
}

#[test]
fn the_review_names_the_better_move_and_play_goes_on_from_it() {
    let mut app = game(Preset::TwentyThree, "perfect");
    app.press("21333").press("31").shows("The computer wins.").shows("better: take 3");
    app.press("r").shows("move 3 of").shows("That threw away a win. Better: take 3.");
    app.press("←←").shows("23 toothpicks left").shows("A winning move.");
    app.press("⎋").shows("Game over").press("r⏎").shows("20 toothpicks left").shows("Your move");
    app.press("33333~~").shows("won 1 of 1 (1 with help)");
}

#[test]
fn arrows_skip_heaps_and_amounts_that_have_no_move() {
    let mut app = custom("5,1,4", "2,4", Last::Loses);
    app.press("↓").shows("leaves 2 in heap 3").press("→→").shows("leaves 0 in heap 3");
    app.press("↓").shows("leaves 1 in heap 1").press("←←").shows("leaves 3 in heap 1");
    custom("5", "2", Last::Wins)
        .press("2~~")
        .shows("1 matchstick left")
        .shows("made the last possible move");
}

#[test]
fn home_and_end_cross_a_large_heap() {
    let mut app = custom("96,1", "any", Last::Loses);
    app.send(Msg::Key(Key::End)).press("←").shows("leaves 1 in heap 1");
    app.send(Msg::Key(Key::Home)).shows("leaves 95 in heap 1");
}

#[test]
fn two_people_take_turns_and_undo_one_move() {
    let mut app = game(Preset::TwentyThree, "human");
    app.press("3~~").shows("Player 2's move").press("2").shows("18 toothpicks left");
    app.press("u").shows("20 toothpicks left").press("3333332").shows("Player 1 wins!");
}

#[test]
fn a_click_lifts_up_to_a_stick_and_a_second_takes() {
    let mut app = game(Preset::TwentyOne, "perfect");
    let click = |app: &mut Driver, take| {
        let target = targets(app).into_iter().find(|(_, before)| before + take == 21).unwrap().0;
        app.send(Msg::Click(target));
    };
    click(&mut app, 9);
    app.shows("You can't take 9");
    click(&mut app, 3);
    app.shows("leaves 18").shows("21 matchsticks left");
    click(&mut app, 3);
    app.shows("18 matchsticks left");
}

#[test]
fn the_wheel_scrolls_a_long_log_to_its_start_and_no_further() {
    let mut app = custom("100", "1", Last::Loses);
    app.press(&"1".repeat(30)).hides("1    99").shows("1    41");
    app.send(Msg::Scroll(-999)).shows("1    99");
    app.send(Msg::Scroll(1)).hides("1    99").shows("1    98");
}

fn targets(app: &mut Driver) -> Vec<(Position, usize)> {
    app.draw();
    let sticks = app.drawn.targets.iter().filter_map(|(area, msg)| match msg {
        Msg::Takeaway(app::takeaway::Msg::Point { before, .. }) if !area.is_empty() => {
            Some((area.as_position(), *before))
        }
        _ => None,
    });
    sticks.collect()
}

#[test]
fn every_stick_of_every_extreme_position_is_on_screen_at_80x24() {
    let lopsided = (1..=96).map(|size| format!("{size},1,1,1,1"));
    let split = (1..=48).map(|size| format!("{size},{},1,1,1", 97 - size));
    let even = (1..=5).flat_map(|heaps| {
        (1..=100 / heaps).map(move |size| vec![size.to_string(); heaps].join(","))
    });
    for heaps in
        lopsided.chain(split).chain(even).chain(["46,46,6,1,1".into(), "31,31,31,6,1".into()])
    {
        let mut app = custom(&heaps, "1-2", Last::Loses);
        let sticks: usize = heaps.split(',').map(|size| size.parse::<usize>().unwrap()).sum();
        assert_eq!(targets(app.press("c")).len(), sticks, "{heaps}\n{}", app.text());
    }
}
