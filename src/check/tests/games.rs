//! Pretended games in thousands of wordings.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::student::{Bug, Student};
use super::{Parrot, kinds};
use crate::check::judge::takeaway::{Brief, judge};
use crate::check::{Findings, Kind, Verdict};
use crate::opponent::Bot;
use crate::solve::takeaway::tests::seeded;

const TWENTY_THREE: (i64, i64) = (23, 3);
const TWENTY_ONE: (i64, i64) = (21, 4);

fn judged(student: &Student, brief: &Brief) -> Findings {
    Findings::of(|findings| judge(student, brief, &[], findings))
}

fn brief_for(game: (i64, i64)) -> Brief {
    if game == TWENTY_ONE { Brief::twenty_one(None) } else { Brief::twenty_three(None) }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_correct_game_never_fails_in_any_wording(seed: u64, game in select(&[TWENTY_THREE, TWENTY_ONE][..])) {
        let student = Student::drawn(seed, game, None);
        let findings = judged(&student, &brief_for(game));
        prop_assert!(findings.verdict() != Verdict::Fail && findings.warnings.is_empty(), "{student:?}\n{findings:?}");
    }

    #[test]
    fn a_planted_fault_is_found_and_named(seed: u64, game in select(&[TWENTY_THREE, TWENTY_ONE][..]), bug in select(Bug::VARIANTS)) {
        // Only a computer that moves at random leaves 2, from which too many can be taken.
        let game = if bug == Bug::Overdraws { TWENTY_THREE } else { game };
        let student = Student::drawn(seed, game, Some(bug));
        let findings = judged(&student, &brief_for(game));
        let is_named = kinds(&findings.faults).contains(&bug.kind());
        prop_assert!(is_named || findings.verdict() == Verdict::Unclear, "{student:?}\n{findings:?}");
    }
}

#[test]
fn hardly_any_wording_is_unclear() {
    let is_unclear = |&seed: &usize| {
        let (game, bug) =
            ([TWENTY_THREE, TWENTY_ONE][seed % 2], Bug::VARIANTS.get(seed / 2 % 25).copied());
        judged(&Student::drawn(seed as u64, game, bug), &brief_for(game)).verdict()
            == Verdict::Unclear
    };
    assert!((0..400).filter(is_unclear).count() <= 4);
}

#[test]
fn a_fault_is_shown_by_the_shortest_game() {
    let findings =
        judged(&Student::drawn(1, TWENTY_ONE, Some(Bug::TakesZero)), &brief_for(TWENTY_ONE));
    let (kind, fault) = &findings.faults[0];
    assert_eq!(
        (
            *kind,
            fault.answers.iter().filter(|answer| answer.parse::<i64>().is_ok()).collect::<Vec<_>>()
        ),
        (Kind::Range, vec![&"0".to_owned()])
    );
}

#[test]
fn the_opponent_flag_holds_the_computer_to_that_rule() {
    let verdicts = |bot| -> Vec<Verdict> {
        let brief = Brief::twenty_three(Some(bot));
        (0..12)
            .map(|seed| judged(&Student::drawn(seed, TWENTY_THREE, None), &brief).verdict())
            .collect()
    };
    let mirror = verdicts(Bot::Mirror);
    assert!(
        mirror.contains(&Verdict::Pass) && mirror.contains(&Verdict::Fail),
        "half of them move at random"
    );
    assert_eq!(verdicts(Bot::Perfect), [Verdict::Fail; 12]);
    assert_eq!(verdicts(Bot::Random), [Verdict::Pass; 12]);
}

#[test]
fn a_game_that_stops_after_one_round_fails() {
    let program =
        Parrot(vec!["21 left. Pick 1-4: ".to_owned(), "The computer takes 4. 16 left.".to_owned()]);
    let findings = Findings::of(|findings| judge(&program, &brief_for(TWENTY_ONE), &[], findings));
    assert_eq!(kinds(&findings.faults), [Kind::NoVerdict]);
}
