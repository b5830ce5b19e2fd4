use super::*;

pub fn opened() -> Driver {
    let mut app = Driver::new(Start::Menu);
    app.click("Pig strategies");
    app
}

#[test]
fn each_curve_names_its_own_best_value() {
    let mut app = opened();
    app.shows("Working it out")
        .measure(100)
        .shows("Holding at 20 scores 8.14 points a turn: no value does better.");
    app.press("↑↑↑↑↑")
        .shows("Holding at 25 scores 8.00 points a turn: 20 or 21 is best, with 8.14.");
    app.press("→↓↓↓↓↓").shows("Holding at 20 takes 12.64 turns to reach 100:");
    app.clone().press("↓").shows("12.64 turns to reach 100: 20 is best, by a hair.");
    app.press("⇥").shows("wins 50.0% (53.5% going first, 46.5% second):").shows("25 is best");
    app.press("⇥").shows("With 0 points to 0, perfect play holds at a turn total of 21+.");
    app.press(&"⏎".repeat(20))
        .shows("With 0 points to 99, perfect play rolls on until it has won.")
        .press("-")
        .shows("score of 95");
}

#[test]
fn the_curve_fills_in_and_names_no_best_until_it_is_whole() {
    let mut app = opened();
    app.measure(30).shows("Holding at 20 scores 8.14 points a turn.");
    assert_eq!(app.text().matches('▼').count(), 1, "only in the legend");
    assert_eq!(app.measure(70).text().matches('▼').count(), 3);
}

#[test]
fn leaving_cancels_the_work_and_coming_back_continues_it() {
    let mut app = opened();
    let survey = app.survey.unwrap().0;
    assert!(app.measure(30).press("⎋").effects.contains(&Effect::Cancel(survey)));
    app.press("⏎");
    assert!(
        matches!(app.effects[..], [Effect::Start(_, Job::Survey(from, ..))] if from.get() == 31)
    );
    assert_eq!(app.measure(70).press("⎋⏎").effects, []);
}

#[test]
fn figures_against_the_last_opponent_are_dropped() {
    let mut app = opened();
    let late = app.press("⇥⇥").measurements(100);
    app.press("⏎").shows("who holds at 25");
    for msg in late {
        app.send(msg);
    }
    app.shows("Working it out").measure(100).press("↑↑↑↑↑").shows("wins 50.0%");
}

#[test]
fn one_key_simulates_the_value_and_one_plays_against_it() {
    opened().press("↑↑s").shows("roll to 22");
    let mut app = opened();
    app.press("↑↑p")
        .shows("holds at 22")
        .press("r⎋")
        .shows("Changed: opponent holds at 22")
        .hides("hold at 22")
        .click("Pig strategies")
        .press("p")
        .shows("Start anew?");
}
