use super::*;
use crate::app::setup::SimulationSetup;
use crate::sim::worker::Control;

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
    assert_eq!(app.press("⎋⎋").effects, [Effect::CancelRun]);
}

#[test]
fn a_cancelled_run_never_leaks_into_the_next() {
    for restart in ["r", "e⏎", "⎋⏎⏎"] {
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
    run().roll(1000).shows("P(0)").press("↓").shows("P(20)").press("↑↑").shows("P(25)");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_result() {
    let mut app = run();
    app.press("s").shows("no turn has been rolled yet");
    assert!(matches!(app.roll(1000).press("s").effects[..], [Effect::SaveCsv { .. }]));
    app.send(app::simulation::Msg::Saved(Err("the disk is full".into())).into());
    app.shows("Not saved: the disk is full").shows("1,000 of 10,000,000 turns");
}
