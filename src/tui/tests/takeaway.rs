use super::*;
use crate::games::opponent::{BotName, Opponent};
use crate::games::rules::takeaway::{Last, Rules};
use crate::tui::screens::{Preset, Request, TakeawaySetup};

pub fn game(preset: Preset, opponent: &str) -> Driver {
    let opponent =
        opponent.parse::<Opponent<BotName>>().unwrap().under(preset.setup().rules).unwrap();
    Driver::playing(Setup::Takeaway(TakeawaySetup { opponent, seed: Some(4821), ..preset.setup() }))
}

pub fn custom(heaps: &str, amounts: &str, last: Last) -> Driver {
    let rules = Rules::parsed(heaps, amounts, last);
    Driver::playing(Setup::Takeaway(TakeawaySetup { rules, ..Preset::Nim.setup() }))
}

#[test]
fn both_moves_are_seen_to_happen() {
    let mut app = game(Preset::TwentyOne, "perfect");
    app.shows("take 1, 2, 3 or 4").shows("whoever takes the last one loses");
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
fn under_half_each_prompt_and_refusal_is_about_the_present_pile() {
    let mut app = custom("10", "half", Last::Loses);
    app.shows("Your move: take 1 to 5.");
    app.press("6").shows("You can't take 6: that is over half of the 10.").shows("Take 1 to 5.");
    app.press("3~~").shows("6 matchsticks left").shows("Your move: take 1, 2 or 3.");
    app.press("c").shows("Take 3 and leave 3.").shows("whatever it takes, leave 1.");
    app.press("3~~1~~").shows("You win!");

    let mut app = custom("1,9", "half", Last::Loses);
    app.shows("heap 1 can give 1.").press("2").shows("only 1 left in heap 1");
    app.press("↓5").shows("over half of the 9 in heap 2");
    custom("7", "half", Last::Loses).press("c").shows("best play leaves 3.");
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
    app.press("222222~~⏎⏎").shows("You win!").shows("You 1 – 0 Computer");
    app.press("~n").shows("23 toothpicks left").shows("You 1 – 0");
    app.press("333331")
        .shows("The computer wins")
        .shows("You 1 – 1")
        .hides("seed")
        .press("?")
        .shows("seed 4822");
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
    app.press("222221~~1").shows("You 0 – 1");
    app.press("~uu2~~").shows("You 1 (1 with help) – 0");
    app.press("~ncc222222~~").shows("You 2 (2 with help) – 0");
    app.press("~n222222~~~u2~~").shows("You 3 (2 with help) – 0");
}

#[test]
fn the_coach_lifts_its_move_in_each_round() {
    let mut app = custom("100", "half", Last::Loses);
    app.hides("leaves 63").press("c").shows("leaves 63");
    app.press("37~~").shows("leaves 31");
}

#[test]
fn the_coach_gives_a_reason_only_where_one_holds() {
    game(Preset::TwentyThree, "textbook")
        .hides("▲")
        .press("c")
        .shows("▲21")
        .shows("Take 2 and leave 21. Then whatever it takes, take 4 minus that.");
    game(Preset::TwentyOne, "perfect")
        .press("c")
        .shows("whatever you take, best play takes 5 minus");
    custom("10", "1-3", Last::Wins).press("c").shows("Take 2 and leave 8.");
    custom("3,4,5", "any", Last::Wins)
        .press("c")
        .shows("Take 2 from heap 1, to leave a binary sum of 0")
        .hides("exception");
    custom("3,4,5", "any", Last::Loses).press("c").shows("2 = 010").hides("exception");
    custom("1,1,5", "any", Last::Loses)
        .press("c")
        .shows("The exception: take 4 from heap 3, to leave an odd number of 1s");
    custom("10", "1,3,4", Last::Wins)
        .press("c")
        .shows("Take 1. Whatever")
        .hides("minus")
        .hides("inary");
}

#[test]
fn the_review_names_the_better_move_and_play_goes_on_from_it() {
    let mut app = game(Preset::TwentyThree, "perfect");
    app.press("21333")
        .press("31")
        .shows("What decided it: You took 1 from 20, but taking 3 would have won.")
        .shows("? missed a win")
        .hides("press n");
    app.press("~r").shows("Move 3 of").shows("You took 1 and lost a win. Better: take 3.");
    app.press("←←").shows("23 toothpicks left").shows("a winning move.");
    app.press("⎋")
        .shows("The computer wins")
        .press("r⏎")
        .shows("20 toothpicks left")
        .shows("Your move");
    app.press("33333~~").shows("You 1 (1 with help) – 0");
}

#[test]
fn arrows_skip_heaps_and_amounts_that_have_no_move() {
    let mut app = custom("5,1,4", "2,4", Last::Loses);
    app.resize(40, 12).press("↓").shows("2 from heap 3").press("→→").shows("4 from heap 3");
    app.press("↓").shows("4 from heap 1").press("←←").shows("2 from heap 1");
    custom("5", "2", Last::Wins)
        .press("2~~")
        .shows("The computer wins")
        .shows("whoever makes the last move wins");
}

#[test]
fn home_and_end_cross_a_large_heap() {
    let mut app = custom("96,1", "any", Last::Loses);
    app.resize(40, 12).send(Msg::Key(KeyCode::End.into())).press("←").shows("95 from heap 1");
    app.press("⇱").shows("leaves 95");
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
    app.shows("Your move").shows("21 matchsticks left");
    click(&mut app, 3);
    app.shows("18 matchsticks left");
}

#[test]
fn the_wheel_scrolls_a_long_log_to_its_start_and_no_further() {
    let mut app = custom("100", "1", Last::Loses);
    app.press(&"1".repeat(30)).hides("1   99").shows("1   41");
    app.send(Request::Scroll(-999).into()).shows("1   99");
    app.send(Request::Scroll(1).into()).hides("1   99").shows("1   98");
}

#[test]
fn a_click_while_the_computer_thinks_lifts_up_to_that_stick_and_plays_nothing() {
    // After 1 and the reply of 4, sixteen are left.
    for (before, lifted) in
        [(15, "Taking 1 leaves 15"), (13, "Taking 3 leaves 13"), (18, "Taking 1")]
    {
        let mut app = game(Preset::TwentyOne, "perfect");
        let stick = targets(app.press("1")).into_iter().find(|target| target.1 == before).unwrap();
        app.send(Msg::Click(stick.0)).resize(40, 12).shows("16 matchsticks left").shows(lifted);
    }
}

#[test]
fn the_buttons_answer_the_mouse_and_the_arrows() {
    let mut app = game(Preset::TwentyOne, "perfect");
    app.click("Take 3").shows("18 matchsticks left").click("Take 1").shows("16 matchsticks left");
    app.press("4441⏎").shows("The computer wins").press("~→→⏎").shows("Move 1 of 9");
    app.press("⎋").click("Rematch").shows("21 matchsticks left");
}

#[test]
fn two_digits_make_one_number_where_a_take_can_have_two() {
    let heap = || custom("30", "any", Last::Loses);
    heap().press("12").shows("18 matchsticks left");
    heap().press("4").shows("26 matchsticks left");
    heap()
        .press("1")
        .shows("Take 1_")
        .shows("30 matchsticks left")
        .press("⏎")
        .shows("29 matchsticks left");
    heap().press("2~").shows("28 matchsticks left");
    heap().press("31").shows("You can't take 31: only 30 left.");
    custom("100", "any", Last::Wins).press("100").shows("You win!");
    custom("100", "10,25", Last::Loses).press("25").shows("75 matchsticks left");
}

#[test]
fn only_keys_that_work_are_offered() {
    custom("100", "10,25", Last::Loses)
        .hides("1-9")
        .press("?")
        .shows("10/25")
        .hides("1-9")
        .hides("the heap");
}

#[test]
fn nim_is_playable_in_the_smallest_window() {
    let mut app = custom("1,2,3,4,9", "any", Last::Loses);
    app.resize(40, 12).press("c").shows("↑↓ heap").shows("Enter take");
    assert_eq!(targets(&mut app).len(), 19);
}

#[test]
fn a_good_move_is_green_and_a_bad_one_red() {
    let mut app = game(Preset::TwentyThree, "perfect");
    assert_eq!(app.press("2133331~r").colour_of("lost a win"), Color::Indexed(196));
    assert_eq!(app.press("←←").colour_of("a winning move"), Color::Indexed(29));
}

fn targets(app: &mut Driver) -> Vec<(Position, usize)> {
    app.draw();
    let sticks = app.drawn.targets.iter().filter_map(|(area, msg)| match msg {
        Msg::Action(crate::tui::Action::Takeaway(crate::tui::screens::takeaway::Msg::Point {
            before,
            ..
        })) if !area.is_empty() => Some((area.as_position(), *before)),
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

#[test]
fn nims_coach_leaves_the_board_as_it_is_and_is_green_only_for_a_win() {
    let mut app = custom("1,3,5,7", "any", Last::Loses);
    let sticks = targets(&mut app);
    assert_eq!(targets(app.press("c")), sticks);
    assert_eq!(app.colour_of("No move wins"), Color::Indexed(168));
    assert_eq!(
        custom("3,4,5", "any", Last::Wins).press("c").colour_of("Take 2 from"),
        Color::Indexed(29)
    );
}
