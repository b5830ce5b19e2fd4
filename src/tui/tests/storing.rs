//! Nothing is lost by quitting.

use proptest::prelude::*;

use super::robustness::wander;
use super::*;
use crate::sweeps::seeded;
use crate::tui::Screen;
use crate::tui::screens::{Entry, Preset, Request};

const VERSION_1: &str = include_str!("../../../tests/stored/games-1.json");

/// The game, and its seed, after some more moves.
fn played_on(app: &mut Driver, entry: Entry) -> String {
    app.send(Request::Open(entry).into());
    match app.model.screen() {
        Some(Screen::Takeaway(screen)) if screen.why.is_some() => _ = app.press("⎋"),
        _ => {}
    }
    for _ in 0..40 {
        let msg = match app.model.screen() {
            Some(Screen::Takeaway(screen))
                if screen.game.winner().is_none() && screen.is_person(screen.game.mover()) =>
            {
                crate::tui::screens::takeaway::Msg::Take(screen.game.legal_moves().next().unwrap())
                    .into()
            }
            Some(Screen::Pig(pig))
                if pig.phase == crate::tui::screens::pig::Phase::Choosing
                    && pig.game.events().len() < 400 =>
            {
                crate::tui::screens::pig::Msg::Choose(crate::games::rules::pig::Choice::Roll).into()
            }
            _ => {
                app.press(&"~".repeat(30));
                continue;
            }
        };
        app.send(msg).press(&"~".repeat(30));
    }
    match app.model.screen() {
        Some(Screen::Takeaway(screen)) => format!("{:?} {}", screen.game, screen.contest.seed),
        Some(Screen::Pig(pig)) => format!(
            "{:?} {}",
            pig.game.events().iter().take(60).collect::<Vec<_>>(),
            pig.contest.seed
        ),
        _ => panic!("not in a game"),
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_restart_at_any_moment_finds_the_same_games_with_the_same_dice_to_come(
        seed: u64, entry in 0..Entry::MENU.len(), steps in 1..80,
    ) {
        let (mut app, mut fair) = (Driver::new(Start::Menu), FairRng::new(seed, 0));
        app.press(&"↓".repeat(entry)).press("⏎");
        for _ in 0..steps {
            wander(&mut app, &mut fair);
        }
        let again = app.restarted(Start::Menu);
        for &entry in Entry::MENU {
            prop_assert_eq!(app.model.settings_at(entry), again.model.settings_at(entry));
        }
        let is_under_way = |entry| app.model.screen_at(entry).is_some_and(|screen| screen.saved().is_some_and(|it| it.unfinished.is_some()));
        for entry in Entry::MENU.iter().copied().chain([app.model.subject()]).filter(|&entry| is_under_way(entry)) {
            prop_assert_eq!(played_on(&mut app.clone(), entry), played_on(&mut again.clone(), entry));
        }
    }
}

#[test]
fn the_level_and_a_simulations_settings_are_there_at_the_next_start() {
    let mut app = Driver::new(Start::Menu);
    app.press("e→→⏎⎋↓↓e77↓25⏎").roll(50);
    let mut again = app.restarted(Start::Menu);
    again.hides("Continue").press("⏎").shows("(hard)").press("⎋↓↓⏎").shows("way to 77").shows("25");
}

#[test]
fn play_starts_afresh_and_destroys_neither_a_game_nor_the_settings() {
    let mut app = Driver::new(Start::Menu);
    app.press("e→→⏎3~~");
    let mut flags = app.restarted(Start::Play(Setup::Takeaway(Preset::TwentyThree.setup())));
    flags.shows("23 toothpicks left").shows("(easy)").press("1");
    let mut third = flags.restarted(Start::Menu);
    third
        .shows("Continue: 22 left")
        .press("⏎")
        .press(&"1".repeat(22))
        .shows("You 0")
        .hides("Your move");
    third.restarted(Start::Menu).shows("Continue: 17 left").press("⏎").shows("(hard)");
}

#[test]
fn new_settings_ask_about_a_game_that_has_not_been_opened_yet() {
    let mut again = Driver::new(Start::Menu).press("⏎3").restarted(Start::Menu);
    again.press("e⏎").shows("would be lost").press("y").shows("23 toothpicks left");
    again.restarted(Start::Menu).hides("Continue");
}

#[test]
fn a_file_of_version_1_is_read_whole_and_loses_nothing_when_it_is_written() {
    let all = format::read(VERSION_1.as_bytes()).saved;
    let written = format::written(&all);
    assert!(written.replace("\"apart\":true,", "").starts_with(VERSION_1.trim_end_matches("]}\n")));
    assert_eq!(format::read(written.as_bytes()).saved, all);
    let mut app = Driver::with_file(Start::Menu, all, 0);
    app.shows("Continue: 17 left")
        .press("↓↓↓")
        .shows("Continue: 12 to 0")
        .press("⏎")
        .shows("4 at stake");
    app.press("⎋↓↓↓").shows("Continue: puzzle 3").press("↑↑↑↑⏎").shows("way to 5,000");
}

#[test]
fn a_file_that_is_cut_or_later_is_not_read() {
    let cut = (0..VERSION_1.len() - 1).map(|length| VERSION_1[..length].to_owned());
    for text in cut.chain([VERSION_1.replace("n\":1", "n\":2")]) {
        let contents = format::read(text.as_bytes());
        assert!(contents.saved.is_empty() && !contents.is_whole, "{text}");
    }
}

#[test]
fn one_bad_entry_leaves_the_others() {
    let games =
        |contents: &format::Contents| contents.saved.iter().flat_map(|it| &it.unfinished).count();
    for (from, to) in [
        ("[0,3]", "[0,4]"),
        ("[0,3]", "[7,3]"),
        ("[\"roll", "[\"hold"),
        ("\"23\"", "\"0\""),
        ("\"pig\"", "\"chess\""),
        ("4821", "[]"),
    ] {
        let contents = format::read(VERSION_1.replacen(from, to, 1).as_bytes());
        assert_eq!((games(&contents), contents.is_whole), (3, false), "{to}");
    }
}

#[test]
fn a_game_of_200_000_rolls_is_read_drawn_and_played_on() {
    let rolls = "\"roll\",".repeat(200_000);
    let text = VERSION_1.replace("\"roll\",\"roll\",\"roll\",\"hold\",", &rolls);
    let mut app = Driver::with_file(Start::Menu, format::read(text.as_bytes()).saved, 0);
    app.press("↓↓↓⏎c").shows("Pig to 100").press("~r");
    assert!(pig::state(&app).events().len() > 200_001);
}
