//! Pretended Pig programs, which roll real dice.

use std::collections::BTreeMap;

use super::{first_message, kinds};
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::pig::{Exercise, judge_text};
use crate::check::{Assignment, Check, Findings, Kind, Verdict};
use crate::games::dice::FairRng;
use crate::games::rules::pig::{Hold, USUAL_HOLD};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Slip {
    None,
    HoldsAbove,
    DieFromZero,
    OneKeepsTheTotal,
    NeverReset,
    SecondRoll,
    BanksTheOne,
    EightSides,
    WholeDivision,
    SeedsInTheLoop,
    OneTurnTooMany,
    IgnoresTheTurns,
    IgnoresTheHold,
    PlaysNoTurns,
}

fn table(slip: Slip, turns: i64, hold: i64, seed: u64, decimals: usize) -> String {
    let mut rng = FairRng::new(seed, 0);
    let (mut counts, mut total) = (BTreeMap::<i64, i64>::new(), 0);
    let turns = if slip == Slip::IgnoresTheTurns { 10_000 } else { turns };
    for _ in 0..turns + i64::from(slip == Slip::OneTurnTooMany) {
        total *= i64::from(slip == Slip::NeverReset);
        if slip == Slip::SeedsInTheLoop {
            rng = FairRng::new(seed, 0);
        }
        let mut roll = || {
            i64::from(rng.below(if slip == Slip::EightSides { 8 } else { 6 }))
                + i64::from(slip != Slip::DieFromZero)
        };
        loop {
            match roll() {
                1 if slip == Slip::BanksTheOne && total + 1 == hold => total += 1,
                1 => {
                    total *= i64::from(slip == Slip::OneKeepsTheTotal);
                    break;
                }
                _ if slip == Slip::SecondRoll => total += roll(),
                pips => total += pips,
            }
            if total >= hold + i64::from(slip == Slip::HoldsAbove) {
                break;
            }
        }
        *counts.entry(total).or_default() += 1;
    }
    let share = |count: i64| {
        if slip == Slip::WholeDivision {
            (count / turns) as f64
        } else {
            count as f64 / turns as f64
        }
    };
    let rows: String = counts
        .into_iter()
        .map(|(score, count)| format!("{score}\t{:.decimals$}\n", share(count)))
        .collect();
    format!("Score\tProbability\n{rows}")
}

#[derive(Clone, Copy)]
struct Student {
    slip: Slip,
    /// Each prompt, and whether it asks for the turns or for the hold value.
    prompts: &'static [(&'static str, bool)],
    asked: usize,
    turns: i64,
    hold: i64,
}

impl Program for Student {
    fn start(&self, _: u64) -> Result<Box<dyn Run + '_>, Problem> {
        Ok(Box::new(*self))
    }
}

impl Run for Student {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        if let Some(answer) = answer {
            let (prompt, is_turns) = self.prompts[self.asked];
            match answer.parse().unwrap_or(0) {
                ..=0 if self.slip != Slip::PlaysNoTurns => {
                    return Reply { text: format!("No.\n{prompt}"), state: State::Waits };
                }
                number if is_turns => self.turns = number,
                _ if self.slip == Slip::IgnoresTheHold => {}
                number => self.hold = number,
            }
            self.asked += 1;
        }
        match self.prompts.get(self.asked) {
            Some((prompt, _)) => Reply { text: (*prompt).to_owned(), state: State::Waits },
            None => {
                Reply { text: table(self.slip, self.turns, self.hold, 5, 6), state: State::Exits }
            }
        }
    }
}

const USUAL_PROMPT: &[(&str, bool)] = &[("Number of hold-at-20 turn simulations? ", true)];

fn judged(slip: Slip, prompts: &'static [(&'static str, bool)], hold: Hold) -> Findings {
    let student = Student { slip, prompts, asked: 0, turns: 1000, hold: 20 };
    Findings::of(|findings| Exercise { hold, seed: None }.judge(&student, &[], findings))
}

#[test]
fn a_correct_program_passes_whatever_it_asks_and_in_either_order() {
    let with_a_hold_value: [&[(&str, bool)]; 4] = [
        &[("What value should we hold at? ", false), ("Hold-at-N turn simulations? ", true)],
        &[("How many turns? ", true), ("Stop rolling each turn at: ", false)],
        &[("Plantarse en: ", false), ("Cantidad de partidas: ", true)],
        &[("Wie oft? ", true), ("Ab wann halten? ", false)],
    ];
    let cases = with_a_hold_value.map(|prompts| (prompts, Hold::clamped(17)));
    for (prompts, hold) in cases.into_iter().chain([
        (USUAL_PROMPT, USUAL_HOLD),
        (&[("N = ", true)], USUAL_HOLD),
        (&[("", true)], USUAL_HOLD),
    ]) {
        let findings = judged(Slip::None, prompts, hold);
        assert!(
            findings.verdict() == Verdict::Pass && findings.warnings.is_empty(),
            "{prompts:?}: {findings:?}"
        );
    }
}

#[test]
fn each_usual_mistake_is_named() {
    for (slip, kind, cause) in [
        (Slip::HoldsAbove, Kind::Table, "holding only above 20"),
        (Slip::DieFromZero, Kind::Table, "a die of 0 to 5"),
        (Slip::OneKeepsTheTotal, Kind::Table, "keeps its total"),
        (Slip::NeverReset, Kind::Table, "not set back to 0"),
        (Slip::SecondRoll, Kind::Table, "again for the value"),
        (Slip::BanksTheOne, Kind::Table, "banked if it reaches"),
        (Slip::EightSides, Kind::Table, "a die of 1 to 8"),
        (Slip::WholeDivision, Kind::Table, "one whole number is divided by another"),
        (Slip::SeedsInTheLoop, Kind::Table, "seeded inside the loop"),
        (Slip::OneTurnTooMany, Kind::Turns, "Asked for 7 turns, it counted 8"),
        (Slip::IgnoresTheTurns, Kind::Turns, "cannot be the shares of 7 turns"),
        (Slip::PlaysNoTurns, Kind::Range, "The table is right. It tried to play 0 turns"),
    ] {
        let findings = judged(slip, USUAL_PROMPT, USUAL_HOLD);
        assert!(
            kinds(&findings.faults) == [kind] && first_message(&findings).contains(cause),
            "{slip:?}: {findings:?}"
        );
    }
    let held =
        |slip, check| judged(slip, USUAL_PROMPT, USUAL_HOLD).observations.status(check).is_held();
    assert!(held(Slip::None, Check::Turns) && held(Slip::None, Check::Table));
    assert!(!held(Slip::WholeDivision, Check::Turns) && !held(Slip::IgnoresTheTurns, Check::Table));
    assert!(first_message(&judged(Slip::None, &[], USUAL_HOLD)).contains("never asks"));
}

#[test]
fn a_table_is_judged_whatever_decides_its_turns_and_under_two_hold_values() {
    assert_eq!(
        kinds(&judged(Slip::HoldsAbove, &[], USUAL_HOLD).faults),
        [Kind::Table, Kind::Turns]
    );
    let ignored = judged(
        Slip::IgnoresTheHold,
        &[("Hold at? ", false), ("How many turns? ", true)],
        USUAL_HOLD,
    );
    assert!(first_message(&ignored).contains("It ignores the hold value"), "{ignored:?}");
}

#[test]
fn scores_out_of_order_are_a_warning() {
    let rows = table(Slip::None, 1000, 20, 1, 6);
    let text: String = rows.split_inclusive('\n').rev().collect();
    let exercise = Exercise { hold: USUAL_HOLD, seed: None };
    let findings = Findings::of(|findings| judge_text(&text, Some(1000), exercise, findings));
    assert_eq!((findings.verdict(), kinds(&findings.warnings)), (Verdict::Pass, vec![Kind::Table]));
}

#[test]
fn ten_thousand_fair_tables_of_any_length_and_precision_all_pass() {
    for seed in 0..crate::sweeps::cases(10_000) as usize {
        let (turns, decimals) = ([1, 2, 10, 37, 100, 1000, 5000][seed % 7], 2 + seed % 5);
        let text = table(Slip::None, turns, 20, seed as u64, decimals);
        let findings = Findings::of(|findings| {
            judge_text(
                &text,
                Some(turns as u64),
                Exercise { hold: USUAL_HOLD, seed: None },
                findings,
            )
        });
        assert_eq!(findings.verdict(), Verdict::Pass, "{turns} turns:\n{text}{findings:?}");
    }
}
