//! Judging each mode that a program's menu offers, as one program.

use super::charges::Case;
use super::{rematch, way_in};
use crate::check::dialogue::{Program, Transcript};
use crate::check::findings::{Findings, Kind, Problem};

/// One mode's games, and what follows from them.
pub struct Judged {
    pub way_in: Transcript,
    pub runs: Vec<Transcript>,
    pub case: Case,
    /// Whatever cut them short.
    pub outcome: Result<(), Problem>,
}

/// The first of `ways` must be the exercise. The others can only add faults. `play` is told the findings so far.
pub fn judge_each<Way>(
    program: &dyn Program,
    ways: Vec<Way>,
    findings: &mut Findings,
    play: impl Fn(Way, &Findings) -> Judged,
) -> Result<(), Problem> {
    let play = |way, findings: &Findings| {
        let mut judged = play(way, findings);
        judged.outcome = judged
            .outcome
            .and_then(|()| rematch::decline(program, &mut judged.runs, &mut judged.case));
        judged
    };
    let (mut ways, mut judged) = (ways.into_iter(), Vec::new());
    let Some(first) = ways.next() else { return Ok(()) };
    let Judged { way_in, runs, case, outcome } = play(first, findings);
    case.enter(&runs, program.dice(), findings);
    judged.push(way_in);
    let goes_on = outcome.is_ok() && !findings.has(Kind::Rules) && !findings.has(Kind::Hang);
    for way in ways.take_while(|_| goes_on && program.has_time_to_spare()) {
        let Judged { way_in, runs, case, outcome } = play(way, findings);
        if let Some(mut case) = case.only_its_charges().filter(|_| outcome.is_ok()) {
            let is_another_level = way_in::level(&way_in) != way_in::level(&judged[0]);
            case.charges.retain(|charge| !(is_another_level && charge.kind == Kind::Strategy));
            case.enter(&runs, program.dice(), findings);
            judged.push(way_in);
        }
    }
    findings.readings.extend(way_in::in_words(&judged));
    outcome
}
