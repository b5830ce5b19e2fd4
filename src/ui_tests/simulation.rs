use std::time::Duration;

use super::*;
use crate::app::setup::SimulationSetup;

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
        ("e", Control::Pause),
    ] {
        assert_eq!(app.press(keys).effects, [Effect::ControlRun(control)], "{keys:?}");
    }
    assert_eq!(app.press("⎋⎋").effects, [Effect::ControlRun(Control::Pause)]);
}

#[test]
fn a_cancelled_run_never_leaks_into_the_next() {
    for restart in ["r", "e⏎", "⎋e⏎"] {
        let mut app = run();
        let stale = app.progress(777).unwrap();
        app.press(restart).send(stale).shows(" 0 of 10,000,000 turns");
        app.roll(555).shows("555 of 10,000,000 turns");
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
    app.roll(1000).press("⇥").shows("a turn scores 0").press("↓").shows("a turn scores 20");
    app.press("↑↑").shows("The mean score").press("↑").shows("a turn scores 25");
}

#[test]
fn two_arrows_and_enter_start_a_run() {
    Driver::new(Start::Menu)
        .press("↓↓⏎")
        .roll(215)
        .shows("215 of 10,000,000 turns")
        .shows("Turn 215");
}

#[test]
fn tabs_answer_keys_and_clicks_and_a_large_window_shows_all_three() {
    let mut app = run();
    app.roll(1000)
        .hides("Difference")
        .click("Table")
        .shows("Difference")
        .press("→")
        .shows("0 (pig)");
    app.press("←←")
        .shows("95% band")
        .resize(120, 36)
        .shows("What a turn scores")
        .shows("Difference");
}

#[test]
fn a_run_restarted_while_paused_stays_paused_and_leaves_its_trail() {
    let mut app = run();
    assert!(matches!(
        app.roll(1000).press(" r").effects[..],
        [Effect::StartRun(.., Control::Pause)]
    ));
    app.shows("Paused").press("⇥").shows("earlier runs");
    assert_eq!(app.press("d").effects, [Effect::ControlRun(Control::StepDie)]);
}

#[test]
fn the_rate_and_the_time_left_are_shown_as_reported() {
    let mut app = run();
    let progress = Progress {
        turns_a_second: 2e5,
        time_left: Some(Duration::from_secs(75)),
        ..Progress::default()
    };
    app.send(app::simulation::Msg::Progress(app.run.unwrap().0, progress.into()).into());
    app.shows(" 1 min 15 s left, 200k turns a second");
}

#[test]
fn every_score_has_its_bar_at_any_width() {
    let mut app = run();
    app.roll(100_000).press("z");
    for width in 40..130 {
        let picture = app.resize(width, 30).draw();
        let bars = |row: &[ratatui::buffer::Cell]| {
            let is_bar = |cell: &ratatui::buffer::Cell| {
                cell.symbol() == "█" && cell.fg == Color::Indexed(29)
            };
            row.chunk_by(|a, b| is_bar(a) == is_bar(b)).filter(|run| is_bar(&run[0])).count()
        };
        assert_eq!(picture.content.chunks(width.into()).map(bars).max(), Some(7), "{width}");
    }
}

#[test]
fn a_failed_save_says_why_and_keeps_the_result() {
    let mut app = run();
    app.press("s").shows("no turn has been rolled yet");
    assert!(matches!(app.roll(1000).press("s").effects[..], [Effect::SaveCsv { .. }]));
    app.send(app::simulation::Msg::Saved(Err("the disk is full".into())).into());
    app.shows("Not saved: the disk is full").press("z").shows("1,000 of 10,000,000 turns");
}

#[test]
fn the_table_has_every_row_at_any_height() {
    let mut app = run();
    app.roll(1000).press("←");
    for (width, height) in (13..50).flat_map(|height| [(40, height), (80, height), (120, height)]) {
        app.resize(width, height).shows("0.017173").shows("8.141795");
    }
}
