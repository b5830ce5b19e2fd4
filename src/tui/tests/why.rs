use super::takeaway::{custom, game};
use crate::games::rules::takeaway::Last;
use crate::tui::screens::Preset::{TwentyOne, TwentyThree};

fn marks(text: &str) -> String {
    let is_of_marks = |line: &&str| line.chars().all(|glyph| "│WL·… ".contains(glyph));
    text.lines().filter(is_of_marks).flat_map(str::chars).filter(char::is_ascii_uppercase).collect()
}

#[test]
fn it_settles_one_pile_at_a_time_and_ends_on_the_pattern() {
    let mut app = game(TwentyOne, "hard");
    app.press("w").shows("From 1, you must take the last one.").shows("so 0 is a W.");
    assert_eq!(marks(&app.text()), "WL");
    app.press("⏎→").shows("From 3, take 2 and leave the other side 1: an L.");
    app.press(&"→".repeat(8))
        .shows("From 11, every move leaves the other side a W.")
        .shows("at 11 loses");
    assert_eq!(marks(&app.text()), "WLWWWWLWWWWL");
    assert_eq!(app.text().matches('▼').count(), 4);
    app.press(&"→".repeat(30))
        .shows("Leave 1, 6, 11, 16 or 21.")
        .shows("one more than a multiple of 5")
        .shows("21 is an L, so whoever starts loses");
    assert_eq!(marks(&app.clone().resize(200, 56).shows("█ █ █").text()), "", "they are large");
    game(TwentyThree, "hard").press("w⇲").shows("23 is a W, so whoever starts wins, by taking 2.");
    app.press("⏎").shows("21 matchsticks left");
}

#[test]
fn other_rules_get_their_own_marks_and_only_a_pattern_that_holds() {
    let end = |heap, amounts, last| {
        custom(heap, amounts, last).press("w").press(&"→".repeat(101)).clone()
    };
    assert_eq!(
        marks(&end("14", "1,3,4", Last::Wins).shows("repeat every 7").text()),
        "LWLWWWWLWLWWWWL"
    );
    end("12", "1-3", Last::Wins).shows("Leave 0, 4, 8 or 12.").shows("is a multiple of 4");
    custom("12", "1-3", Last::Wins).press("w").shows("so 0 is an L.");
    end("5", "2,3", Last::Loses).shows("no short pattern");
    end("100", "any", Last::Loses).shows("Leave 1.").shows("100");
}

#[test]
fn several_heaps_get_the_binary_sum_before_and_after_a_winning_move() {
    let mut app = custom("5,9,14", "any", Last::Wins);
    app.shows("(9)").shows("(14)").press("w").shows("A column is odd").shows("Take 2 from heap 3.");
    app.press("⏎")
        .shows("heap 3: 12")
        .shows("Every column is even: the mover loses.")
        .hides("odd ");
    app.resize(160, 48).shows("heap 3: 12").shows("█ █").hides("even ");
    custom("1,1,5", "any", Last::Loses)
        .press("w")
        .shows("The exception: take 4 from heap 3.")
        .press("⏎")
        .shows("The exception: only 1s");
    for amounts in ["half", "1-3"] {
        custom("5,8,1", amounts, Last::Loses)
            .press("w⏎")
            .shows("is above 1, and an odd number are 1")
            .hides("only 1s");
    }
    custom("4,6", "1,3", Last::Wins).press("w").shows("no binary sum");
}

#[test]
fn half_ends_on_its_doubling_piles_and_keeps_them_in_view() {
    for (width, height) in [(80, 24), (40, 12)] {
        for (last, piles, rule, losing) in [
            (Last::Loses, "Leave 1, 3, 7, 15, 31 or 63.", "than a power of two", 6),
            (Last::Wins, "Leave 0, 2, 5, 11, 23, 47 or 95.", "3 times a power", 7),
        ] {
            let mut app = custom("100", "half", last);
            app.resize(width, height).press("w⇲").shows(piles).shows("100 is a W");
            let words =
                app.text().replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(words.contains(rule), "{words}");
            assert_eq!(marks(&app.text()).matches('L').count(), losing, "{}", app.text());
        }
    }
}

#[test]
fn a_far_pile_that_a_move_leaves_is_in_view() {
    let mut app = custom("100", "half", Last::Loses);
    app.press("w⇲←").shows("From 100, take 37 and leave the other side 63: an L.");
    assert!(marks(&app.text()).starts_with("WLW"), "{}", app.text());
}

#[test]
fn several_heaps_under_half_add_their_worths() {
    let mut app = custom("10,7", "half", Last::Wins);
    app.shows("take up to half; last one wins")
        .press("w")
        .shows("10, worth 5")
        .shows("7, worth 1")
        .shows("Take 3 from heap 1.");
    app.press("⏎").shows("Every column is even: the mover loses.");
    custom("60,9,11,12,8", "half", Last::Loses).resize(40, 12).press("w").shows("8, worth 4");
}

#[test]
fn it_counts_as_help_during_a_game_and_not_after() {
    game(TwentyThree, "mirror").press("w⎋222222~~").shows("1 with help");
    game(TwentyThree, "mirror").press("222222~~~w⎋").shows("You 1 – 0").hides("with help");
}
