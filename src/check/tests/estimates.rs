//! Pretended programs that estimate a figure of Pig, by playing.

use std::cell::Cell;

use super::{first_message, kinds};
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::estimate::{Asked, Exercise};
use crate::check::judge::pig_rules::Holder;
use crate::check::{Assignment, Findings, Kind, Verdict};
use crate::games::dice::FairRng;
use crate::sweeps::cases;

#[derive(Clone)]
struct Student {
    asked: Asked,
    sides: u32,
    hold: u32,
    minds_the_goal: bool,
    extra_games: i32,
    prints: fn(f64, u32) -> String,
    runs: Cell<u64>,
}

const WORDINGS: [fn(f64, u32) -> String; 3] = [
    |figure, _| format!("Result: {figure}"),
    |figure, games| {
        format!("Over {games} games to 100, holding at 20, it comes to {figure:.4}.\nBye")
    },
    |figure, _| format!("Ergebnis: {figure:.3}").replace('.', ","),
];

impl Student {
    fn right(asked: Asked, seed: u64) -> Self {
        let prints = WORDINGS[seed as usize % WORDINGS.len()];
        Self {
            asked,
            sides: 6,
            hold: 20,
            minds_the_goal: true,
            extra_games: 0,
            prints,
            runs: Cell::new(1000 * seed),
        }
    }

    fn turns_to_win(&self, rng: &mut FairRng) -> u32 {
        let (mut turns, mut score, mut total) = (0, 0, 0);
        while score < 100 {
            let die = 1 + rng.below(self.sides);
            total = if die == 1 { 0 } else { total + die };
            if die == 1 || total >= self.hold || self.minds_the_goal && score + total >= 100 {
                (turns, score, total) = (turns + 1, score + total, 0);
            }
        }
        turns
    }

    fn judged(&self) -> Findings {
        let exercise = Exercise { asked: self.asked, holder: Holder::USUAL };
        Findings::of(|findings| exercise.judge(self, &[], findings))
    }
}

impl Program for Student {
    fn start(&self, _: u64) -> Result<Box<dyn Run + '_>, Problem> {
        Ok(Box::new(self))
    }
}

impl Run for &Student {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let Some(games) = answer.and_then(|it| it.parse::<u32>().ok()) else {
            return Reply { text: "Games? ".to_owned(), state: State::Waits };
        };
        let rng = &mut FairRng::new(self.runs.replace(self.runs.get() + 1), 0);
        let game = |_| match self.asked {
            Asked::Average => self.turns_to_win(rng),
            Asked::First => u32::from(self.turns_to_win(rng) <= self.turns_to_win(rng)),
        };
        let sum: u32 = (0..games.saturating_add_signed(self.extra_games)).map(game).sum();
        Reply { text: (self.prints)(f64::from(sum) / f64::from(games), games), state: State::Exits }
    }
}

#[test]
fn a_right_figure_passes_in_any_wording() {
    for seed in 0..cases(18).into() {
        for asked in [Asked::Average, Asked::First] {
            let findings = Student::right(asked, seed).judged();
            assert_eq!(findings.verdict(), Verdict::Pass, "{asked} {seed} {findings:?}");
        }
    }
}

#[test]
fn the_starters_share_is_read_beside_the_others_though_a_short_run_swaps_them() {
    let prints = |share: f64, games| {
        let share = if games < 2000 { 1.0 - share } else { share };
        format!("Player 1 wins {:.2}%\nPlayer 2 wins {:.2}%", 100.0 * share, 100.0 - 100.0 * share)
    };
    let findings = Student { prints, ..Student::right(Asked::First, 0) }.judged();
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
}

#[test]
fn a_wrong_figure_is_told_its_mistake() {
    for seed in 0..cases(6).into() {
        let [average, first] = [Asked::Average, Asked::First].map(|it| Student::right(it, seed));
        for (student, kind, cause) in [
            (Student { sides: 5, ..average.clone() }, Kind::Estimate, "never shows a 6"),
            (Student { sides: 5, ..first.clone() }, Kind::Estimate, "never shows a 6"),
            (Student { hold: 21, ..average.clone() }, Kind::Estimate, "only above"),
            (
                Student { minds_the_goal: false, ..average.clone() },
                Kind::Estimate,
                "Hold as soon as that wins",
            ),
            (
                Student { prints: |it, _| format!("Turns: {}", it.floor()), ..average.clone() },
                Kind::Estimate,
                "too few decimals",
            ),
            (
                Student { prints: |it, _| format!("{:.2}%", 100.0 - 100.0 * it), ..first.clone() },
                Kind::Estimate,
                "second player's",
            ),
            (Student { extra_games: -1, ..average.clone() }, Kind::Turns, "just one"),
            (Student { extra_games: 1, ..average }, Kind::Turns, "just one"),
        ] {
            let findings = student.judged();
            assert_eq!(kinds(&findings.faults), [kind], "{cause} {seed}");
            assert!(first_message(&findings).contains(cause), "{seed} {findings:?}");
        }
    }
}

#[test]
fn a_pass_names_the_hold_values_that_it_cannot_rule_out() {
    for (asked, others) in [(Asked::Average, "19"), (Asked::First, "19 or 21")] {
        let notes = Student::right(asked, 0).judged().notes;
        assert!(notes[0].starts_with(&format!("Holding at {others} gives")), "{notes:?}");
    }
}

#[test]
fn a_share_above_1_is_quoted_as_it_was_printed() {
    let prints = |figure: f64, _| format!("Share: {:.4}", figure / (1.0 - figure));
    let findings = Student { prints, ..Student::right(Asked::First, 0) }.judged();
    assert!(first_message(&findings).starts_with("It gives 1."), "{findings:?}");
}
