//! Pretended games of Pig: each correct one passes, and each of its faulty twins is told its fault.

use strum::VariantArray;

use super::pig_student::{Bug, Student};
use super::{kinds, messages};
use crate::check::judge::pig_game::{Exercise, Variant};
use crate::check::judge::pig_rules::Holder;
use crate::check::{Assignment, Findings, Kind, Verdict, seeming};
use crate::games::opponent::Opponent;
use crate::sweeps::{cases, is_whole};

/// With how many people play.
const SETS: [(Variant, usize); 5] = [
    (Variant::Game, 1),
    (Variant::Game, 2),
    (Variant::Turn, 0),
    (Variant::Solo, 0),
    (Variant::Duel, 0),
];

fn as_set(variant: Variant, people: usize) -> Exercise {
    let exercise = Exercise::of(variant, Holder::USUAL);
    if people == 2 { Exercise { opponent: Some(Opponent::Human), ..exercise } } else { exercise }
}

fn judged(student: &Student, exercise: Exercise) -> Findings {
    Findings::of(|findings| exercise.judge(student, &[], findings))
}

#[test]
fn a_correct_game_holds_every_line_in_any_wording() {
    let mut wrong = Vec::new();
    for (variant, people) in SETS {
        for seed in 0..cases(12).into() {
            let student = Student::drawn(seed, variant, people, None);
            let exercise = if variant == Variant::Game && seed % 2 == 0 {
                Exercise::GAME
            } else {
                as_set(variant, people)
            };
            let findings = judged(&student, exercise);
            let holds_all = exercise
                .checklist()
                .iter()
                .all(|(check, _)| findings.observations.status(*check).is_held());
            if findings.verdict() != Verdict::Pass || !holds_all {
                wrong.push(format!(
                    "{student:?}\n{:?} {:?} {:?}",
                    messages(&findings),
                    findings.doubt.as_ref().map(|it| &it.message),
                    findings.notes
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_planted_fault_is_named_and_no_other() {
    let twins = SETS.into_iter().flat_map(|(variant, people)| {
        let bugs = Bug::VARIANTS.iter().filter(move |bug| bug.can_show_in(variant, people));
        bugs.map(move |&bug| (variant, people, bug))
    });
    let mut wrong = Vec::new();
    for (seed, (variant, people, bug)) in (0..).zip(twins).step_by(if is_whole() { 1 } else { 5 }) {
        let student = Student::drawn(seed, variant, people, Some(bug));
        let findings = judged(&student, as_set(variant, people));
        if kinds(&findings.faults) != [bug.kind()] {
            wrong.push(format!("{student:?}\n{:?} {:?}", messages(&findings), findings.doubt));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_program_of_another_exercise_is_never_judged_and_is_told_its_own() {
    for (seed, (variant, people)) in (0..).zip(SETS) {
        let student = Student::drawn(seed, variant, people, None);
        for exercise in crate::check::Exercise::ALL {
            if exercise.assignment().words() != variant.to_string() {
                let findings =
                    Findings::of(|findings| exercise.assignment().judge(&student, &[], findings));
                assert!(
                    !seeming::is_its_exercise(&exercise, &findings),
                    "{variant} {exercise:?} {:?}",
                    messages(&findings)
                );
                let own = seeming::another_exercise(&student, &exercise)
                    .map(|it| it.assignment().words());
                assert_eq!(own, Some(variant.to_string()), "{exercise:?}");
            }
        }
    }
}

#[test]
fn a_game_with_other_players_than_were_set_has_that_fault_alone() {
    for (seed, people) in (0..6).zip([1, 2].into_iter().cycle()) {
        let findings = judged(
            &Student::drawn(seed, Variant::Game, people, None),
            as_set(Variant::Game, 3 - people),
        );
        assert_eq!(kinds(&findings.faults), [Kind::Rules], "{seed} {findings:?}");
    }
}
