//! Every bar and curve is read back from the screen, and must stand at its value.

mod reading;

use std::convert::identity;
use std::ops::Range;

use proptest::prelude::*;

use self::reading::{Chart, Ruler, bar_height, is_near, line, numbers, row_with};
use super::*;
use crate::games::dice::SeededRng;
use crate::games::solve::one_turn;
use crate::games::solve::pig_review::Review;
use crate::sim::{Row, Statistic};
use crate::sweeps::seeded;
use crate::tui::Screen;
use crate::tui::screens::simulation::Simulation;
use crate::tui::screens::{Seeding, SimulationSetup};
use crate::tui::widgets::Ceilings;

const SIZES: [(u16, u16); 10] = [
    (40, 12),
    (47, 15),
    (61, 19),
    (75, 21),
    (80, 24),
    (93, 27),
    (100, 30),
    (120, 36),
    (161, 49),
    (200, 55),
];
const HOLDS: [u64; 7] = [1, 2, 7, 20, 33, 64, 100];
const BLUE: Color = Color::Indexed(33);
const PINK: Color = Color::Indexed(168);
const GREEN: Color = Color::Indexed(29);

fn run_of(hold: u64, seed: u64) -> Driver {
    let (hold, seeding) = (Hold::clamped(hold), Seeding::Given(SeededRng::Fast(seed)));
    Driver::playing(Setup::Simulation(SimulationSetup { hold, seeding, ..SimulationSetup::USUAL }))
}

fn state(app: &Driver) -> Simulation {
    let Some(Screen::Simulation(run)) = app.model.screen() else {
        panic!("another screen is on show")
    };
    (**run).clone()
}

/// The columns at which the bars of one colour begin, along the floor of a panel.
fn bars_along(buf: &Buffer, floor: u16, panel: &Range<u16>, colours: &[Color]) -> Vec<u16> {
    let is_a_bar = |x: u16| colours.contains(&buf[(x, floor - 1)].fg);
    let columns = Vec::from_iter(panel.clone().filter(|&x| is_a_bar(x)));
    columns.chunk_by(|a, b| a + 1 == *b).map(|bar| bar[0]).collect()
}

/// Each panel's scale is read from its own ticks, and must be the one that all its bars stand on.
fn assert_histogram_is_true(app: &mut Driver) {
    let (run, buf, text) = (state(app), app.draw(), app.text());
    let title = row_with(&buf, " Every turn ");
    let top = title + 1 + u16::from(app.size.width >= 120 && app.size.height >= 36);
    let floor = (top..).find(|&y| line(&buf, y).contains("score")).unwrap();
    let second = line(&buf, title).to_lowercase().split("scores").next().unwrap().rfind(['─', '-']);
    let split = line(&buf, title)[..second.unwrap()].chars().count() as u16 - 1;
    let (rows, height) = (run.results().rows, f64::from(floor - top));
    let (bar_slack, tick_slack) = if app.look.ascii { (0.32, 0.76) } else { (0.126, 0.251) };
    let panels = [
        (0..split, &rows[..], run.ceilings.all.share),
        (split..buf.area.width, &rows[1..], run.ceilings.scores.share),
    ];
    assert_eq!(text.contains("magnified"), panels[1].2 < panels[0].2, "{text}");

    for (panel, rows, ceiling) in panels {
        let ticks =
            (top..floor).flat_map(|y| numbers(&buf, y).into_iter().map(move |tick| (tick, y)));
        let ticks = Vec::from_iter(ticks.filter(|(tick, _)| panel.contains(&tick.x)));
        assert!(!ticks.is_empty(), "{text}");
        for (tick, y) in ticks {
            let part = match buf[(tick.end(), y)].symbol() {
                "▔" => 1.0,
                "▁" | "_" => 0.0,
                _ => 0.5,
            };
            let error = f64::from(floor - 1 - y) + part - tick.value() / ceiling * height;
            assert!(error.abs() <= tick_slack, "{} in\n{text}", tick.text);
        }

        let mut rolled = bars_along(&buf, floor, &panel, &[PINK]);
        match bars_along(&buf, floor, &panel, &[BLUE])[..] {
            // In the narrowest window they stand side by side.
            [first] => rolled.extend(first..panel.end),
            ref apart => rolled.extend(apart),
        }
        let exact = bars_along(&buf, floor, &panel, &[GREEN]);
        let with_exact = if rows[0].score == 0 { 1 } else { rows.len() };
        assert!(rolled.len() >= rows.len(), "{text}");
        assert_eq!(exact.len(), if run.results().turns < 4 { 0 } else { with_exact }, "{text}");
        let values = rows.iter().map(|row| row.estimate.value).zip(rolled);
        for (share, x) in values.chain(rows.iter().map(|row| row.estimate.exact).zip(exact)) {
            let error = bar_height(&buf, x, floor, top) - share / ceiling * height;
            assert!(error.abs() <= bar_slack, "{share} at {x} in\n{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn at_any_size_and_frame_the_bars_on_an_axis_stand_in_the_ratio_of_their_values(
        seed: u64,
        hold in prop_oneof![Just(20), 1..=100_u64],
        (width, height) in (40..220_u16, 12..60_u16),
        frames in prop::collection::btree_set(0..50, 1..6),
        ascii: bool,
    ) {
        let mut app = run_of(hold, seed);
        app.look.ascii = ascii;
        for frame in frames {
            assert_histogram_is_true(app.resize(width, height).roll(1.3_f64.powi(frame) as u64));
        }
    }
}

#[test]
fn every_bar_and_tick_stands_at_its_value() {
    for hold in HOLDS {
        let mut app = run_of(hold, 1388);
        for turns in [1, 2, 3, 5, 9, 20, 60, 191, 1000, 30_000, 10_000_000] {
            app.roll(turns);
            for (index, (width, height)) in SIZES.into_iter().enumerate() {
                app.look.ascii = (index as u64 + turns).is_multiple_of(3);
                assert_histogram_is_true(app.resize(width, height));
            }
        }
    }
}

#[test]
fn each_figure_is_its_bars_share_in_percent() {
    let mut app = run_of(20, 1);
    let rows = state(app.roll(214)).results().rows;
    let buf = app.draw();
    let scores = |part: fn(&Row) -> f64| rows[1..].iter().map(part).sum::<f64>();
    for (name, part) in [
        ("rolled", (|row| row.estimate.value) as fn(&Row) -> f64),
        ("exact ", |row| row.estimate.exact),
    ] {
        let shares = [part(&rows[0]), scores(part)].into_iter().chain(rows[1..].iter().map(part));
        let printed = numbers(&buf, row_with(&buf, name)).into_iter().map(|word| word.text);
        assert_eq!(Vec::from_iter(printed), Vec::from_iter(shares.map(crate::text::percent)));
    }
}

#[test]
fn at_every_hold_value_the_finished_bars_fill_most_of_their_panels() {
    for hold in 1..=100 {
        let mut app = run_of(hold, hold);
        assert_histogram_is_true(app.roll(10_000_000));
        let (Ceilings { all, scores }, rows) = (state(&app).ceilings, state(&app).results().rows);
        let tallest = rows[1..].iter().map(|row| row.estimate.value).fold(0.0, f64::max);
        assert!(tallest > 0.55 * scores.share && rows[0].estimate.value > 0.55 * all.share);
    }
}

#[test]
fn the_band_stays_within_what_is_possible() {
    for (width, height) in SIZES {
        let buf = run_of(20, 3).press("→").roll(3).resize(width, height).draw();
        let chart = Chart::under("Share of", &buf, f64::log10);
        let (dots, (_, top)) = (chart.dots(Color::Indexed(244)), chart.place((0.0, 1.0)));
        assert!(!dots.is_empty() && dots.iter().all(|dot| dot.1 > top - 0.13), "{buf:?}");
    }
}

#[test]
fn the_axes_start_at_100_percent_and_come_down_without_flickering() {
    let frames = (1..64).chain((0..40).map(|frame| (64.0 * 1.15_f64.powi(frame)) as u64));
    for (hold, seed) in HOLDS.into_iter().flat_map(|hold| (0..12).map(move |seed| (hold, seed))) {
        let mut app = run_of(hold, seed);
        assert_eq!(app.text().matches("100%").count(), 2);
        let (mut last, mut rose_at) = (1.0, 0);
        for turns in frames.clone() {
            let ceiling = state(app.roll(turns)).ceilings.scores.share;
            assert!(ceiling >= last || turns >= 10 * rose_at, "hold {hold}, seed {seed}");
            rose_at = if ceiling > last { turns } else { rose_at };
            last = ceiling;
        }
    }
}

#[test]
fn the_estimate_follows_its_trail_and_settles_on_the_exact_line() {
    for (hold, keys, title, colour) in
        [(20, "→", "Share of", PINK), (20, "↓↓", "Share of", BLUE), (64, "↑", "Mean", BLUE)]
    {
        let mut app = run_of(hold, 5);
        app.press(keys);
        for turns in [1, 3, 40, 2000, 10_000_000] {
            let run = state(app.roll(turns));
            let point = |tally: &crate::sim::Tally| {
                ((tally.turns() as f64).log10(), run.followed.of(*tally, run.spec.hold))
            };
            let points: Vec<(f64, f64)> = run.progress.trail().iter().map(point).collect();
            let exact = run.followed.after_one_turn(run.spec.hold).exact;
            for (width, height) in SIZES {
                let buf = app.resize(width, height).draw();
                let chart = Chart::under(title, &buf, f64::log10);
                chart.assert_curve(&points, colour);
                let (end, level) = chart.place((7.0, exact));
                assert!(chart.dots(GREEN).iter().all(|dot| (dot.1 - level).abs() < 0.13));
                let line = if run.is_finished() { colour } else { GREEN };
                assert!(is_near(&chart.dots(line), (end, level), 0.26, 0.14), "{buf:?}");
            }
        }
    }
}

#[test]
fn each_pile_holds_its_runs_and_its_bracket_spans_19_in_20() {
    for (hold, keys, statistic) in [
        (20, "", Statistic::Share(0)),
        (20, "↑", Statistic::Mean),
        (100, "↓", Statistic::Share(100)),
    ] {
        let mut app = run_of(hold, 2);
        let all = state(app.press("→→f").press(keys)).spread.estimates(statistic);
        for (width, height) in SIZES.into_iter().skip(1) {
            let (buf, text) = (app.resize(width, height).draw(), app.text());
            let marked = |&y: &u16| line(&buf, y).contains('▲') && !line(&buf, y).contains("exact");
            let brackets: Vec<u16> = (0..height).filter(marked).collect();
            let labels = numbers(&buf, brackets[2] + 1);
            let [.., first, second, _] = &labels[..] else { panic!("{text}") };
            let ruler = match labels.len() {
                3 => Ruler::through(
                    (second.middle(), second.value()),
                    (labels[2].middle(), labels[2].value()),
                ),
                _ => Ruler::through(
                    (first.middle(), first.value()),
                    (second.middle(), second.value()),
                ),
            };
            for (estimates, &floor) in all.iter().zip(&brackets) {
                let at = |symbol| {
                    (0..width).find(|&x| buf[(x, floor)].symbol() == symbol).map(f64::from)
                };
                let (middle, exact) = (
                    estimates.middle().unwrap(),
                    statistic.after_one_turn(Hold::clamped(hold)).exact,
                );
                for (symbol, value) in [("╰", *middle.start()), ("╯", *middle.end()), ("▲", exact)]
                {
                    let drawn = at(symbol).or(at("▲")).unwrap();
                    assert!((drawn - ruler.cell(value)).abs() <= 0.51, "{symbol} in\n{text}");
                }

                let top = floor + 1 - (brackets[1] - brackets[0]);
                let columns: Vec<u16> = (0..width)
                    .filter(|&x| [PINK, BLUE].contains(&buf[(x, floor - 1)].fg))
                    .collect();
                let reach = (0.5 / estimates.turns as f64 / ruler.per_cell).abs();
                let runs = |x: u16| -> f64 {
                    let offsets =
                        estimates.values.iter().map(|&value| ruler.cell(value) - f64::from(x));
                    offsets
                        .map(|at| ((at + reach).min(0.5) - (at - reach).max(-0.5)).max(0.0))
                        .sum()
                };
                let drawn = |x: u16| bar_height(&buf, x, floor, top);
                let most =
                    |of: &dyn Fn(u16) -> f64| columns.iter().map(|&x| of(x)).fold(0.0, f64::max);
                let rows_a_run = most(&drawn) / most(&runs);
                for &x in &columns {
                    assert!(
                        (drawn(x) - runs(x) * rows_a_run).abs() < 0.13,
                        "column {x} in\n{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_hold_curves_pass_through_their_values_and_peak_at_their_marks() {
    let mut app = strategies::opened();
    let Some(Screen::Strategies(screen)) = app.measure(100).model.screen().cloned() else {
        panic!()
    };
    let duels: Vec<f64> = screen.duels.iter().map(|duel| duel.overall()).collect();
    let assert_true = |app: &mut Driver, title: &str, values: &[f64], best: &[usize]| {
        let in_view = (1..).map(f64::from).zip(values.iter().copied()).skip(9).take(31);
        let (buf, points) = (app.draw(), Vec::from_iter(in_view));
        let chart = Chart::under(title, &buf, identity);
        chart.assert_curve(&points, BLUE);
        let (arrow, rows) = if title.starts_with("Turns") { ("▲", 1.0) } else { ("▼", -1.0) };
        for hold in best {
            let (x, y) = chart.place(points[hold - 10]);
            assert!(is_near(&chart.marks(arrow), (x, y + rows), 0.51, 0.51), "{buf:?}");
            let stands_out = |dot: &(f64, f64)| (dot.1 - y) * rows > 0.13;
            assert!(!chart.dots(BLUE).iter().any(stands_out), "{buf:?}");
        }
    };
    let means: Vec<f64> = Hold::all().map(one_turn::mean).collect();
    for (width, height) in SIZES {
        app.resize(width, height);
        assert_true(&mut app, "Points a turn", &means, &[20, 21]);
        assert_true(app.press("⇥"), "Turns to reach", &screen.turns, &[20]);
        assert_true(app.press("⇥"), "holds at 20", &duels, &[25]);
        app.press("⇥⇥");
        if width >= 80 {
            let mut menu = Driver::new(Start::Menu);
            assert_true(
                menu.resize(width, height).press("↓↓↓↓"),
                "─ Pig strategies",
                &means,
                &[20, 21],
            );
        }
    }
}

#[test]
fn the_coachs_curve_passes_through_each_chance_of_winning() {
    let mut app = pig::game("optimal", 100);
    let Some(Screen::Pig(screen)) = pig::play_to_the_end(&mut app).model.screen().cloned() else {
        panic!()
    };
    let chances = Review::new(&USUAL_PIG, &screen.game).chances;
    let points = Vec::from_iter((0..).map(f64::from).zip(chances));
    for (width, height) in SIZES.into_iter().filter(|size| size.0 >= 80) {
        Chart::under(" to win ", &app.resize(width, height).draw(), identity)
            .assert_curve(&points, BLUE);
    }
}
