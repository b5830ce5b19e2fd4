//! Each sentence of the lesson is checked against the dice that it is about.

use super::*;
use crate::games::dice::SeededRng;
use crate::games::solve::one_turn;
use crate::sim::Statistic;
use crate::sweeps::cases;
use crate::text::{counted, grouped, percent};
use crate::tui::Screen;
use crate::tui::screens::simulation::lesson::{Lesson, Stage, sentences};
use crate::tui::screens::{Seeding, SimulationSetup, words};

fn opened(hold: u64, seed: u64) -> Driver {
    let (hold, seeding) = (Hold::clamped(hold), Seeding::Given(SeededRng::Fast(seed)));
    let mut app = Driver::playing(Setup::Simulation(SimulationSetup {
        hold,
        seeding,
        ..SimulationSetup::USUAL
    }));
    app.press("⏎");
    app
}

fn state(app: &Driver) -> &Lesson {
    let Some(Screen::Simulation(run)) = app.model.screen() else { panic!("not in a run") };
    run.lesson.as_ref().expect("not in the lesson")
}

/// Lets the step's dice be rolled, and returns all that it then says.
fn said(app: &mut Driver) -> String {
    while app.timer.is_some() {
        app.press("~");
    }
    let words = sentences::of(state(app));
    app.shows(&words.fact).shows(words.comment).hides(&words.headline);
    let mut small = app.clone();
    small.resize(40, 12).shows(&words.headline).shows(&words.fact);
    format!("{} / {}", words.headline, words.fact)
}

fn pigs(app: &Driver, stage: Stage) -> u64 {
    state(app).run(stage).tally.count(0, state(app).spread.hold())
}

#[test]
fn every_sentence_is_true_of_its_dice_however_they_fall() {
    let (mut agreed, mut pigged, mut halved) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..u64::from(cases(240)) {
        let hold = [20, 20, 20, 1, 20, 100, 20, 33][seed as usize % 8];
        let mut app = opened(hold, seed);
        let words = said(&mut app);
        let pips = Vec::from_iter(state(&app).turn.dice.iter().map(|die| die.pips() as u64));
        let sum: u64 = pips.iter().sum();
        pigged.push(pips.contains(&1));
        let expected = match pips[..] {
            [1] => "first die was a 1".to_owned(),
            [.., 1] if sum - 1 < hold => format!("loses the {} so far.", sum - 1),
            _ if sum >= hold => format!("It scores {sum} /"),
            _ => panic!("{pips:?} is no turn"),
        };
        assert!(words.contains(&expected), "{words}");

        said(app.press("⏎").press(&format!("{:02}", seed % 100)));
        let words = said(app.press("⏎"));
        let first = pigs(&app, Stage::Ten);
        assert!(words.starts_with(&format!("{} in 10 /", counted(first, "pig"))), "{words}");
        assert!(words.ends_with(&format!(" {}%.", first * 10)), "{words}");

        let words = said(app.press("⏎"));
        let second = pigs(&app, Stage::TenMore);
        agreed.push(first == second);
        let expected = match first == second {
            true => format!("again / Both runs say {}%.", first * 10),
            false => format!("said {}%, and now says {}%.", first * 10, second * 10),
        };
        assert!(
            words.contains(&expected) && app.text().contains("too few") != (first == second),
            "{words}"
        );

        let words = said(app.press("⏎"));
        assert!(words.ends_with(&format!(
            "in 100 / These hundred turns put it at {}%.",
            pigs(&app, Stage::Hundred)
        )));
        let words = said(app.press("⏎"));
        let million = pigs(&app, Stage::Million);
        assert!(words.starts_with(&percent(million as f64 / 1e6)), "{words}");
        assert!(words.contains(&format!("{} of 1,000,000 turns", grouped(million))), "{words}");

        let exact = percent(one_turn::outcomes(Hold::clamped(hold))[0].chance);
        let (guess, rolled) = (seed % 100, percent(million as f64 / 1e6));
        assert_eq!(
            said(app.press("⏎")),
            format!("Exact: {exact} / You guessed {guess}%. A million turns said {rolled}.")
        );

        let words = said(app.press("⏎"));
        let margins =
            state(&app).spread.estimates(Statistic::Share(0)).map(|it| it.margin().unwrap());
        let halves = margins.windows(2).all(|pair| (pair[1] / pair[0] - 0.5).abs() <= 0.1);
        halved.push(halves);
        assert_eq!(words.starts_with("Half the error"), halves, "{words}");
        for margin in margins.map(|margin| words::estimate(Statistic::Share(0), margin)) {
            assert!(words.contains(&margin), "{words}");
            app.shows(&format!("±{margin}"));
        }
        app.press("⏎").shows("Every turn");
    }
    for seen in [agreed, pigged, halved] {
        assert!(seen.contains(&true) && seen.contains(&false));
    }
}

#[test]
fn the_chance_that_two_runs_agree_is_what_the_dice_give() {
    let mut dice = crate::sim::Roller::new(1, Hold::clamped(20), 0);
    let mut pigs = || dice.roll(10).0.count(0, Hold::clamped(20));
    let agreed = (0..40_000).filter(|_| pigs() == pigs()).count() as f64 / 40_000.0;
    assert!((agreed - one_turn::runs_agree(Hold::clamped(20), 10)).abs() < 0.008, "{agreed}");
}

#[test]
fn the_exact_chance_is_not_seen_before_its_step_and_a_step_back_shows_the_same_dice() {
    let mut app = opened(20, 5);
    let mut seen = Vec::new();
    for _ in 0..6 {
        said(&mut app);
        assert!(
            app.hides("exact")
                .draw()
                .content
                .iter()
                .all(|cell| cell.fg != Color::Indexed(29) || cell.symbol() == " ")
        );
        seen.push(app.text());
        app.press("→");
    }
    for text in seen.iter().rev() {
        assert_eq!(&app.press("←").text(), text);
    }
    let mut hurried = opened(20, 5);
    assert_eq!(said(hurried.press("→→→→→→")), said(app.press("⏎⏎⏎⏎⏎⏎")));
    let before = said(app.press("←"));
    assert_ne!(said(app.press("r")), before);
}

#[test]
fn a_guess_is_what_was_typed_and_none_is_made_up() {
    for (keys, guess) in [
        ("100", "100"),
        ("62.5", "62.5"),
        ("62,5", "62.5"),
        ("7⌫6", "6"),
        ("250", "25"),
        ("↑↑", "55"),
    ] {
        let mut app = opened(20, 5);
        assert!(
            said(app.press("→").press(keys).press("→→→→→"))
                .contains(&format!("You guessed {guess}%.")),
            "{keys}"
        );
    }
    assert!(!said(opened(20, 5).press("→→→→→→")).contains("guessed"));
}

#[test]
fn enter_skips_no_conclusion_and_leaving_keeps_the_place() {
    let mut app = opened(20, 5);
    app.press("→70→⏎").shows("These ten turns put").shows("step 3 of 8");
    app.press("⎋").shows("Every turn").press("⏎").shows("step 3 of 8");
    assert_eq!(state(&app).guess, "70");
}

#[test]
fn the_menu_opens_the_lesson_without_showing_the_answer() {
    Driver::new(Start::Menu)
        .press("↓↓")
        .shows("l lesson")
        .press("l")
        .shows("step 1 of 8")
        .hides("exact");
}

#[test]
fn a_lesson_from_the_menu_leaves_to_the_menu_and_keeps_its_place() {
    let mut app = Driver::new(Start::Menu);
    app.press("↓↓l⏎⏎").shows("step 2 of 8");
    app.press("⎋").shows("Puzzles").hides("62.");
    app.press("l").shows("step 2 of 8");
    app.press("⎋⏎").shows("Histogram").press("⏎⎋").shows("Histogram");
}
