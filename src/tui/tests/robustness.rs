//! Random walks. They press what the key table offers, so a new screen is found without being told.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use proptest::sample::Index;
use ratatui::style::Color;

use super::*;
use crate::games::rules::puzzle::Puzzle;
use crate::sweeps::{is_whole, seeded};
use crate::tui::Screen;
use crate::tui::keys::Listing;
use crate::tui::screens::takeaway::{Phase, Takeaway};
use crate::tui::screens::{Ending, Entry, Loss, Preset, Request};

/// A key from the table. Those that abandon a game are offered less often, so that games end.
fn offered_key(app: &Driver, choice: usize) -> KeyEvent {
    let weight = |key: KeyEvent| match key.code {
        KeyCode::Esc | KeyCode::Char('n' | 'e' | '?' | 'u') => 1,
        KeyCode::Enter | KeyCode::Char('r' | ' ') => 40,
        KeyCode::Char('b') => 20,
        _ => 4,
    };
    let offered = table::active(&app.model).into_iter().flat_map(|binding| binding.keys);
    let weighted: Vec<KeyEvent> = offered.flat_map(|(key, _)| vec![key; weight(key)]).collect();
    weighted[choice % weighted.len()]
}

pub fn wander(app: &mut Driver, fair: &mut FairRng) {
    match (fair.below(12), app.model.screen()) {
        (0, Some(Screen::Simulation(_))) => {
            app.roll([1, 7, 100, 5000, 100_000, 10_000_000][fair.below(6) as usize])
        }
        (0 | 3, Some(Screen::Checking(_))) => app.report(),
        (1 | 2, _) => app.press("~"),
        _ => app.send(Msg::Key(offered_key(app, fair.bits() as usize))),
    };
}

/// One example of each kind of screen, told apart by its keys and its number of panels.
static SCREENS: LazyLock<Vec<Driver>> = LazyLock::new(|| {
    let (mut found, mut fair) = (BTreeMap::new(), FairRng::new(4, 0));
    for walk in 0..40 {
        let mut app = Driver::new(Start::Menu);
        app.press(&"↓".repeat(walk));
        for _ in 0..300 {
            wander(&mut app, &mut fair);
            let keys: Vec<_> =
                table::active(&app.model).iter().map(|binding| binding.brief).collect();
            let kind = (app.model.subject().in_the_menu(), keys, app.text().matches("╭─ ").count());
            found.entry(kind).or_insert_with(|| app.clone());
        }
    }
    let mut unrecorded = takeaway::game(Preset::TwentyOne, "hard");
    unrecorded.press("44441").send(Msg::Notice("a long reason ".repeat(20)));
    let measured = ["", "⇥", "⇥⇥", "⇥⇥⏎"]
        .map(|keys| strategies::opened().measure(100).press(keys).measure(60).clone());
    let checked = [("↓⏎⏎", "↓"), ("↓↓↓↓⏎⏎", "⏎~~~"), ("←↓↓↓↓⏎⏎", "⏎"), ("↓⏎⏎", "q"), ("→→e", "")]
        .map(|(running, looking)| {
            checking::opened().press(running).report().report().press(looking).clone()
        });
    let reviewed = pig::play_to_the_end(&mut pig::game("optimal", 30)).clone();
    found.into_values().chain(checked).chain([unrecorded, reviewed]).chain(measured).collect()
});

fn screens() -> impl Iterator<Item = Driver> {
    SCREENS.iter().cloned()
}

#[test]
fn the_walk_reaches_the_far_corners() {
    let seen: String = screens().map(|mut app| app.text()).collect();
    for corner in [
        "Move 1 of",
        "Binary sum",
        "Against a score of",
        "chance at first",
        "Done",
        "by hold value",
        "Help",
        "Start anew?",
        "One idea each",
        "Working back",
        "It runs confined",
        "What it printed",
        "The binary sum",
        "no value does better",
    ] {
        assert!(seen.contains(corner), "{corner}");
    }
}

#[test]
fn every_screen_draws_at_every_size_or_says_what_it_needs() {
    let widths = [0, 1, 2, 39, 40, 41, 59, 75, 76, 119, 120];
    let grid = widths
        .into_iter()
        .flat_map(|width| [0, 1, 11, 12, 14, 17, 21, 22, 36].map(|height| (width, height)));
    let stride = if is_whole() { 1 } else { 7 };
    for (index, mut app) in screens().enumerate() {
        let huge = [(467, 145), (500, 200), (500, 12), (40, 200), (160, 48)][index % 5];
        for (width, height) in grid.clone().skip(index % stride).step_by(stride).chain([huge]) {
            let text = app.resize(width, height).text();
            match (width, height) {
                (40.., 12..) => {
                    assert!(
                        text.contains("? help")
                            || text.contains("Esc back")
                            || text.contains("Esc keep"),
                        "{text}"
                    )
                }
                (11.., 1..) => assert!(text.contains("Needs 40x12"), "{text}"),
                _ => {}
            }
        }
    }
}

#[test]
fn a_window_that_shrinks_just_before_a_frame_gets_the_notice() {
    for mut app in screens() {
        app.size = Size::new(1, 30);
        app.draw();
        app.size = Size::new(20, 5);
        app.shows("Needs 40x12");
    }
}

#[test]
fn settings_at_their_limits_can_be_played_and_drawn() {
    let mut fair = FairRng::new(5, 0);
    for keys in [
        "e↓↓1⏎",
        "e↓↓0,3,0⏎",
        "e↓↓100↓any↓↓18446744073709551615⏎",
        "e↓↓1,1,1,1,96↓96⏎",
        "↓↓e1↓1⏎",
        "↓↓e1e13↓100↓18446744073709551615⏎",
        "↓↓↓e↓1↓↓2⏎",
        "↓↓↓e↓100↓↓200⏎",
    ] {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            let mut app = Driver::new(Start::Menu);
            assert!(app.resize(width, height).press(keys).model.form.is_none(), "{keys}");
            for _ in 0..100 {
                wander(&mut app, &mut fair);
                assert_legal(&app.model);
                app.draw();
            }
        }
    }
}

#[test]
fn the_footer_keeps_the_keys_that_move_even_in_the_smallest_window() {
    for mut app in screens() {
        app.resize(40, 12);
        for binding in
            table::active(&app.model).iter().filter(|binding| binding.listing == Listing::Always)
        {
            app.shows(&format!("{} {}", binding.label, binding.brief));
        }
    }
}

#[test]
fn every_glyph_has_an_ascii_stand_in_and_no_colour_is_left() {
    for mut app in screens() {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            app.look = Look { ascii: false, colour: true };
            let questions = app.resize(width, height).text().matches('?').count();
            app.look = Look { ascii: true, colour: false };
            let text = app.text();
            assert!(text.is_ascii() && text.matches('?').count() == questions, "{text}");
            assert!(
                app.draw()
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
            );
        }
    }
}

#[test]
fn every_colour_has_a_contrast_of_3_on_white_and_on_near_black() {
    let cells = screens()
        .flat_map(|mut app| [app.draw(), app.resize(160, 48).draw()])
        .flat_map(|buffer| buffer.content);
    let colours: HashSet<(Color, Color)> = cells.map(|cell| (cell.fg, cell.bg)).collect();
    assert!(colours.len() > 7);
    for colours in colours {
        let ink = match colours {
            (Color::Reset, Color::Reset) => continue,
            (Color::Indexed(index @ 16..), Color::Reset) => luminance(palette::rgb(index)),
            other => panic!("{other:?} depends on the terminal's theme"),
        };
        for paper in [luminance([0xff; 3]), luminance([0x1e; 3])] {
            let contrast = (ink.max(paper) + 0.05) / (ink.min(paper) + 0.05);
            assert!(contrast >= 3.0, "{colours:?} has {contrast:.2}");
        }
    }
}

/// As WCAG defines it.
fn luminance(rgb: [u8; 3]) -> f64 {
    let [red, green, blue] = rgb.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[derive(Debug, Clone)]
enum Step {
    Offered(usize),
    Typed(char),
    Send(Msg),
    Resize(u16, u16),
    Timer,
    Progress(u64),
    /// A timer or a worker's message from earlier on.
    Stale(Index),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        26 => any::<usize>().prop_map(Step::Offered),
        3 => prop_oneof![any::<char>(), prop::char::range('0', '9')].prop_map(Step::Typed),
        3 => (0..100_u16, 0..30_u16).prop_map(|at| Step::Send(Msg::Click(at.into()))),
        1 => (-30..30_isize).prop_map(|lines| Step::Send(Request::Scroll(lines).into())),
        1 => "[1-9]{1,2}(,[1-9]){0,4}|.{0,50}".prop_map(|text| Step::Send(Msg::Paste(text))),
        1 => (30..170_u16, 9..50_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        3 => Just(Step::Timer),
        2 => (1..5000_u64).prop_map(Step::Progress),
        2 => any::<Index>().prop_map(Step::Stale),
    ]
}

fn assert_legal(model: &Model) {
    match model.screen() {
        Some(Screen::Takeaway(screen)) => {
            let game = &screen.game;
            assert!(
                game.plies()
                    .all(|ply| game.rules().moves(ply.before).any(|legal| legal == ply.played))
            );
            assert!(match screen.phase {
                Phase::Choosing(pick) | Phase::Asked { lifted: pick, .. } =>
                    game.check(pick).is_ok() && screen.is_person(game.mover()),
                Phase::Thinking(reply) | Phase::Lifting(reply) =>
                    game.check(reply).is_ok() && !screen.is_person(game.mover()),
                Phase::Ended(Ending::Over { winner, .. }) => game.winner() == Some(winner),
                Phase::Ended(Ending::Review { at, .. }) =>
                    game.winner().is_some() && at < game.moves().len(),
            });
        }
        Some(Screen::Simulation(run)) => {
            assert!(run.progress.tally.turns() <= run.spec.turns.get())
        }
        Some(Screen::Pig(pig)) => {
            let scores = pig
                .game
                .events()
                .iter()
                .flat_map(|(state, _)| [state.position.mine, state.position.theirs]);
            assert!(scores.max() < Some(pig.setup.goal.size()));
        }
        _ => {}
    }
}

/// Each game that was under way has gone on from where it was, or redo gets back to there.
/// Only an answer to the question may end one.
fn assert_nothing_lost(before: &Model, app: &Driver) {
    let places =
        Entry::MENU.iter().copied().chain(Puzzle::all().map(Preset::Puzzle).map(Entry::Takeaway));
    let asked_about = before.question.and_then(|question| match question.about {
        Loss::Game(setup) => Some(Entry::of(setup)),
        Loss::Marks => None,
    });
    for place in places.filter(|&place| Some(place) != asked_about) {
        match (before.screen_at(place), app.model.screen_at(place)) {
            (Some(Screen::Takeaway(was)), Some(Screen::Takeaway(is))) if was.is_under_way() => {
                let goes_on = |game: &Takeaway| game.game.moves().starts_with(was.game.moves());
                let redone = || matches!(app.clone().press("U").model.screen(), Some(Screen::Takeaway(game)) if goes_on(game));
                assert!(is.setup == was.setup && is.contest.seed == was.contest.seed);
                assert!(goes_on(is) || redone(), "{:?} became {:?}", was.game, is.game);
            }
            (Some(Screen::Pig(was)), Some(Screen::Pig(is))) if was.is_under_way() => {
                assert!(is.setup == was.setup && is.game.events().starts_with(was.game.events()));
            }
            (was, is) => assert!(was.is_none() || is.is_some(), "{place:?} is gone"),
        }
    }
}

fn take(step: Step, app: &mut Driver, earlier: &mut Vec<Msg>) {
    match step {
        Step::Offered(choice) => app.send(Msg::Key(offered_key(app, choice))),
        Step::Typed(typed) => app.send(Msg::Key(KeyCode::Char(typed).into())),
        Step::Send(msg) => app.send(msg),
        Step::Resize(width, height) => app.resize(width, height),
        Step::Timer => app.press("~"),
        Step::Progress(turns) => {
            earlier.extend(app.watch.map(|watch| Msg::Job(watch, Answer::Changed(0))));
            earlier.extend(app.progress(turns));
            earlier.extend(app.next_report(""));
            app.send(earlier[earlier.len() - 1].clone())
        }
        Step::Stale(index) => app.send(index.get(earlier).clone()),
    };
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn nothing_breaks_the_app_or_loses_a_game_or_bars_the_way_to_the_menu(
        steps in prop::collection::vec(step(), 200..600),
    ) {
        let mut app = Driver::new(Start::Menu);
        let mut earlier = vec![Msg::Resize(app.size)];
        for step in steps {
            earlier.extend(app.timer.map(Msg::Timer));
            earlier.append(&mut app.solved);
            let before = app.model.clone();
            take(step, &mut app, &mut earlier);
            app.draw();
            assert_legal(&app.model);
            assert_nothing_lost(&before, &app);
        }
        app.resize(80, 24).press("⎋⎋⎋⎋⎋").shows("Enter open");
    }
}
