use std::time::Duration;

use super::*;
use crate::tui::screens::SimulationSetup;

pub fn run() -> Driver {
    Driver::playing(Setup::Simulation(SimulationSetup::USUAL))
}

#[test]
fn the_keys_steer_the_worker() {
    let mut app = run();
    let double = Pace::default().faster();
    for (keys, control) in [
        (" ", Control::Pause),
        ("+ ", Control::Play(double)),
        ("-", Control::Play(Pace::default())),
        (".", Control::Step),
        ("f", Control::Play(Pace::FULL)),
    ] {
        assert_eq!(app.press(keys).steered(), Some(control), "{keys:?}");
    }
    assert_eq!(app.press("e").effects, [], "a look at the settings leaves the run as it was");
    assert_eq!(app.press("⎋⎋").steered(), Some(Control::Pause));
}

#[test]
fn a_cancelled_run_never_leaks_into_the_next() {
    for restart in ["r", "e⏎", "⎋e⏎"] {
        let mut app = run();
        let stale = app.progress(777).unwrap();
        app.press(restart).send(stale).shows(" 0 turns");
        app.roll(555).shows(" 555 turns");
    }
}

#[test]
fn running_again_repeats_a_given_seed_and_redraws_a_drawn_one() {
    let spec = |app: &mut Driver| app.run.unwrap().1;
    let mut given = Driver::playing(Setup::Simulation(SimulationSetup::EXERCISE));
    assert_eq!(spec(given.press("r")), Spec::EXERCISE);
    let mut drawn = run();
    assert_ne!(spec(&mut drawn), spec(drawn.press("r")));
}

#[test]
fn up_and_down_choose_the_score_that_the_chart_follows() {
    let mut app = run();
    app.roll(1000).press("⇥").shows("Share of pigs").press("↓").shows("Share of 20s");
    app.press("↑↑").shows("Mean score").press("↑").shows("Share of 25s");
}

#[test]
fn two_arrows_and_enter_start_a_run() {
    Driver::new(Start::Menu)
        .press("↓↓⏎")
        .roll(215)
        .shows("215 turns")
        .shows("on the way to 10,000,000")
        .shows("a sample:")
        .shows("turn 215");
}

#[test]
fn tabs_answer_keys_and_clicks_and_one_view_shows_at_any_size() {
    let mut app = run();
    app.roll(1000)
        .hides("Difference")
        .click("Table")
        .shows("Difference")
        .press("→")
        .shows("─ Every turn");
    app.press("←←←").shows("95% band").press("←").resize(120, 36).hides("Difference");
    app.resize(200, 55).shows("─ Every turn").hides("95% band").hides("Difference");
}

#[test]
fn a_run_restarted_while_paused_stays_paused_and_leaves_its_trail() {
    let mut app = run();
    assert!(matches!(
        app.roll(1000).press(" r").effects[..],
        [Effect::Cancel(_), Effect::Start(_, Job::Simulate(_, Control::Pause))]
    ));
    app.shows("Paused").press("⇥").shows("earlier runs");
    assert_eq!(app.press("d").steered(), Some(Control::StepDie));
}

#[test]
fn a_long_time_left_is_shown_as_reported() {
    let mut app = run();
    let tally = crate::sim::flat_out(Spec { turns: Turns::clamped(9000), ..Spec::EXERCISE });
    let time_left = Some(Duration::from_secs(75));
    let progress = Progress { tally, time_left, ..Progress::default() };
    app.send(Msg::Job(app.run.unwrap().0, Answer::Progress(progress.into())));
    app.shows(" 1 min 15 s left");
}

#[test]
fn the_exact_marks_come_with_their_explanation() {
    for (width, height) in [(40, 12), (80, 24), (160, 48)] {
        let mut app = run();
        for turns in [1, 3, 4, 100, 5000, 10_000_000] {
            let has_marks = app
                .resize(width, height)
                .roll(turns)
                .draw()
                .content
                .iter()
                .any(|cell| cell.fg == Color::Indexed(29) && cell.symbol() != " ");
            assert_eq!(
                (
                    has_marks,
                    ["exact one", "exact chance", "exact bars"]
                        .iter()
                        .any(|words| app.text().contains(words))
                ),
                (turns > 3, turns > 3)
            );
        }
    }
}

#[test]
fn the_spread_follows_a_new_run_and_takes_other_sizes() {
    let mut app = run();
    let first = app.press("→→f").text();
    assert_ne!(app.press("←r→f").text(), first);
    app.press("+++f").shows("10,000 turns").shows("160,000 turns").shows("about half the spread");
    app.press("←r→").shows("in 0 runs").shows("40,000 turns").press("----f").shows(" 40 turns");
    let given = || Driver::playing(Setup::Simulation(SimulationSetup::EXERCISE));
    assert_eq!(given().press("→→f←r→f").text(), given().press("→→f").text());
}

#[test]
fn hidden_exact_values_show_in_no_view_until_they_are_asked_for() {
    let mut app = Driver::new(Start::Menu);
    app.press("↓↓").hides("62.5").press("e↑→").hides("8.14").press("⏎").roll(500).press("←←f←←");
    let has_green =
        |app: &mut Driver| app.draw().content.iter().any(|cell| cell.fg == Color::Indexed(29));
    for (width, height) in [(40, 12), (80, 24), (200, 55)] {
        for _ in 0..4 {
            app.resize(width, height)
                .press("→")
                .hides("0.624541")
                .hides("62.5%")
                .hides("Difference")
                .hides("band");
            assert!(!has_green(&mut app) && has_green(app.press("x")));
            app.press("x");
        }
    }
    assert!(!has_green(app.press("r").roll(500)) && !has_green(app.press("e=").roll(500)));
}

#[test]
fn the_spread_piles_up_only_while_it_is_watched_and_leaves_the_run_alone() {
    let mut app = run();
    app.roll(1000).press("→→~").shows("in 7 runs").press("~~").shows("in 21 runs");
    assert_eq!(app.press(" ~~").shows("in 21 runs").shows("Paused").timer, None);
    assert_eq!(app.press(" →~~").timer, None);
    app.press("←").press(&"~".repeat(150)).shows("in 1,000 runs").shows("about half the spread");
    assert_eq!(app.timer, None);
    let first = app.text();
    assert!(app.press("r").effects.iter().all(|effect| matches!(effect, Effect::Timer(..))));
    assert_ne!(app.press("f").text(), first);
    app.press("→").shows("1,000 turns");
}

#[test]
fn a_score_too_rare_for_short_runs_is_not_said_to_halve_its_spread() {
    let setup = SimulationSetup { hold: Hold::clamped(100), ..SimulationSetup::USUAL };
    Driver::playing(Setup::Simulation(setup)).press("→→f↑↑").shows("did not halve");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_result() {
    let mut app = run();
    app.press("s").shows("no turn has been rolled yet");
    assert!(matches!(app.roll(1000).press("s").effects[..], [Effect::SaveCsv { .. }]));
    app.send(Msg::Job(app.run.unwrap().0, Answer::Saved(Err("the disk is full".into()))));
    app.shows("Not saved: the disk is full").press("x").shows(" 1,000 turns");
}

#[test]
fn the_table_has_every_row_at_any_height() {
    let mut app = run();
    app.roll(1000).press("←");
    for (width, height) in (12..50).flat_map(|height| [(40, height), (80, height), (120, height)]) {
        app.resize(width, height).shows("0.017173").shows("8.141795");
    }
}
