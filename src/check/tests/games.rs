//! Pretended games in thousands of wordings, and under all sorts of rules.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use strum::VariantArray;

use super::student::{Bug, Homework, Student};
use super::{Parrot, first_message, kinds, phrases};
use crate::check::checklist::Status;
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::takeaway::{Exercise, Rules};
use crate::check::{Assignment, Check, Findings, Kind, Verdict};
use crate::games::opponent::{Bot, BotName, Opponent};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;
use crate::sweeps::seeded;
use crate::text::list;

const CLASSICS: [Homework; 2] = [Homework::TWENTY_THREE, Homework::TWENTY_ONE];

fn judged(student: &Student, exercise: &Exercise) -> Findings {
    Findings::of(|findings| exercise.judge(student, &[], findings))
}

fn classic(game: Homework) -> Exercise {
    if game == Homework::TWENTY_ONE { Exercise::TWENTY_ONE } else { Exercise::TWENTY_THREE }
}

fn any_game() -> impl Strategy<Value = Homework> {
    let (ends, sides) = (select(Last::VARIANTS), select(&Player::BOTH[..]));
    (2..=8_i64, 0..40_i64, ends, sides).prop_map(|(most, more, last, first)| Homework {
        start: 5 * most + 3 + more,
        most,
        last,
        first,
    })
}

/// Holds each line of the checklist, and each fault, against what the program really did.
fn untruths(student: &Student, exercise: &Exercise, findings: &Findings) -> Vec<String> {
    let truth = |check| student.truth.borrow().get(&check).copied().unwrap_or_default();
    let checks = exercise
        .checklist()
        .into_iter()
        .map(|(check, _)| check)
        .chain([Check::Runs, Check::Letter]);
    let is_untrue = |&check: &Check| match (findings.observations.status(check), truth(check)) {
        (Status::NotJudged, _) => false,
        (Status::Held { .. }, _) if check == Check::Rules => {
            exercise.rules.or(student.game.rules()) != student.game.rules()
        }
        (Status::Held { tried }, truth) => truth.wrong > 0 || tried.get() > truth.right,
        (Status::Failed { .. }, truth) => truth.wrong == 0,
    };
    let lines = checks.filter(is_untrue).map(|check| {
        format!("{check}: {:?}, but {:?}", findings.observations.status(check), truth(check))
    });
    let clauses = student.game.rules().clauses();
    let stated = findings
        .readings
        .iter()
        .filter_map(|reading| reading.strip_prefix("It was played as a game that "));
    let unread = Rules { last: None, ..student.game.rules() }.clauses();
    let is_true = |stated: &&str| {
        [&clauses, &unread].iter().any(|clauses| *stated == list(*clauses, "and") + ".")
    };
    lines.chain(stated.filter(|stated| !is_true(stated)).map(str::to_owned)).collect()
}

fn assert_true(student: &Student, exercise: &Exercise) -> Result<(), TestCaseError> {
    let findings = judged(student, exercise);
    let is_right = match student.bug {
        None => findings.faults.is_empty() && findings.warnings.is_empty(),
        Some(bug) => {
            kinds(&findings.faults).contains(&bug.kind())
                || findings.verdict() == Verdict::Unclear
                || findings.observations.status(bug.kind().check()) == Status::NotJudged
                    && !findings.notes.is_empty()
        }
    };
    let untruths = untruths(student, exercise, &findings);
    prop_assert!(is_right && untruths.is_empty(), "{untruths:?}\n{student:?}\n{findings:?}");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_that_is_said_of_a_correct_game_is_true(seed: u64, game in select(&CLASSICS[..])) {
        assert_true(&Student::drawn(seed, game, None), &classic(game))?;
    }

    #[test]
    fn a_planted_fault_is_named_and_all_else_is_true(seed: u64, game in select(&CLASSICS[..]), bug in select(Bug::VARIANTS)) {
        // These need a computer that moves at random.
        let game = if matches!(bug, Bug::Overdraws | Bug::ComputerSeldomTakesTooMany) { Homework::TWENTY_THREE } else { game };
        assert_true(&Student::drawn(seed, game, Some(bug)), &classic(game))?;
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_rules_are_learnt_or_enforced(seed: u64, game in any_game(), are_given: bool) {
        let exercise = Exercise::nim(if are_given { game.rules() } else { Rules::default() });
        assert_true(&Student::drawn(seed, game, None), &exercise)?;
    }

    #[test]
    fn a_fault_is_named_under_rules_that_are_learnt(
        seed: u64,
        game in any_game(),
        bug in select(&[Bug::TakesZero, Bug::TakesNegatives, Bug::Miscounts, Bug::EndsInSilence, Bug::ForfeitsTheTurn][..]),
    ) {
        assert_true(&Student::drawn(seed, game, Some(bug)), &Exercise::nim(Rules::default()))?;
    }

    #[test]
    fn another_game_gets_one_fault_and_its_own_rules(seed: u64, game in any_game()) {
        let student = Student { gate: None, ..Student::drawn(seed, game, None) };
        let findings = judged(&student, &Exercise::TWENTY_ONE);
        prop_assume!(game.start != 21 && findings.verdict() != Verdict::Unclear);
        prop_assert_eq!(kinds(&findings.faults), [Kind::Rules], "{:?}\n{:?}", student, findings);
        prop_assert!(first_message(&findings).starts_with(&format!("It starts from {}, not 21.", game.start)), "{student:?}\n{findings:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn other_numbers_neither_fail_a_game_nor_hide_its_miscount(
        seed: u64,
        game in select(&CLASSICS[..]),
        asides in subsequence(phrases::ASIDES, 1..=3),
    ) {
        let twin = Student { asides: asides.concat(), ..Student::drawn(seed, game, Some(Bug::Miscounts)) };
        let findings = judged(&twin, &classic(game));
        prop_assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{:?}\n{:?}", twin, findings);
        let right = Student { bug: None, ..twin };
        let findings = judged(&right, &classic(game));
        prop_assert_eq!(findings.verdict(), Verdict::Pass, "{:?}\n{:?}", right, findings);
    }
}

#[test]
fn hardly_any_wording_is_unclear() {
    let is_unclear = |&seed: &usize| {
        let (game, bug) = (CLASSICS[seed % 2], Bug::VARIANTS.get(seed / 2 % 25).copied());
        judged(&Student::drawn(seed as u64, game, bug), &classic(game)).verdict()
            == Verdict::Unclear
    };
    let unclear: Vec<usize> = (0..200).filter(is_unclear).collect();
    assert!(unclear.len() <= 4, "{unclear:?}");
}

#[test]
fn other_rules_are_seldom_unclear() {
    let is_unclear = |&seed: &i64| {
        let (last, first) =
            (Last::VARIANTS[seed as usize % 2], Player::BOTH[seed as usize / 2 % 2]);
        let student = Student::drawn(
            seed as u64,
            Homework { start: 24 + seed % 17, most: 2 + seed % 3, last, first },
            None,
        );
        let student = Student { gate: student.gate.filter(|(_, key)| *key != "{s}"), ..student };
        judged(&student, &Exercise::nim(Rules::default())).verdict() == Verdict::Unclear
    };
    let unclear: Vec<i64> = (0..60).filter(is_unclear).collect();
    assert!(unclear.len() <= 3, "{unclear:?}");
}

#[test]
fn a_fault_is_shown_by_the_shortest_game() {
    let findings = judged(
        &Student::drawn(1, Homework::TWENTY_ONE, Some(Bug::TakesZero)),
        &Exercise::TWENTY_ONE,
    );
    let (kind, fault) = &findings.faults[0];
    let picks: Vec<&String> =
        fault.answers.iter().filter(|answer| answer.parse::<i64>().is_ok()).collect();
    assert_eq!((*kind, picks), (Kind::Range, vec![&"0".to_owned()]));
}

#[test]
fn the_opponent_flag_holds_the_computer_to_that_rule() {
    let verdicts = |bot| -> Vec<Verdict> {
        let exercise =
            Exercise::TWENTY_THREE.against(Some(Opponent::Computer(BotName::Bot(bot)))).unwrap();
        (0..12)
            .map(|seed| {
                judged(&Student::drawn(seed, Homework::TWENTY_THREE, None), &exercise).verdict()
            })
            .collect()
    };
    let mirror = verdicts(Bot::Mirror);
    assert!(
        mirror.contains(&Verdict::Pass) && mirror.contains(&Verdict::Fail),
        "half of them move at random"
    );
    assert_eq!(verdicts(Bot::Perfect), [Verdict::Fail; 12]);
    for seed in 0..12 {
        let student = Student::drawn(seed, Homework::TWENTY_THREE, None);
        let findings = judged(
            &student,
            &Exercise::TWENTY_THREE
                .against(Some(Opponent::Computer(BotName::Bot(Bot::Random))))
                .unwrap(),
        );
        assert_eq!(findings.verdict(), Verdict::Pass, "{student:?}\n{findings:?}");
    }
}

#[test]
fn a_game_that_stops_after_one_round_fails() {
    let program =
        Parrot(vec!["21 sticks left. Pick 1-4: ".to_owned(), "The computer takes 4.".to_owned()]);
    let findings = Findings::of(|findings| Exercise::TWENTY_ONE.judge(&program, &[], findings));
    assert!(kinds(&findings.faults).contains(&Kind::NoVerdict), "{findings:?}");
}

#[test]
fn a_game_for_two_people_is_unclear_whatever_numbers_it_prints() {
    struct TwoPeople(i64, i64);
    impl Program for TwoPeople {
        fn start(&self, _: u64) -> Result<Box<dyn Run + '_>, Problem> {
            Ok(Box::new(Self(23, 1)))
        }
    }
    impl Run for TwoPeople {
        fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
            let Self(pile, player) = self;
            let pick =
                answer.and_then(|pick| pick.parse().ok()).filter(|pick| (1..=3).contains(pick));
            let echo = pick
                .map(|pick: i64| format!("Player {player} has taken {pick}.\n"))
                .unwrap_or_default();
            (*pile, *player) = pick.map_or((*pile, *player), |pick| (*pile - pick, 3 - *player));
            let text = format!("{echo}{pile} remain\nYour move, player {player}\n");
            Reply { text, state: if *pile > 0 { State::Waits } else { State::Exits } }
        }
    }
    let findings =
        Findings::of(|findings| Exercise::TWENTY_THREE.judge(&TwoPeople(0, 0), &[], findings));
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}

#[test]
fn a_crash_on_a_guessed_answer_to_a_menu_is_no_fault() {
    struct NumberedMenu;
    impl Program for NumberedMenu {
        fn start(&self, _: u64) -> Result<Box<dyn Run + '_>, Problem> {
            Ok(Box::new(Self))
        }
    }
    impl Run for NumberedMenu {
        fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
            let state = match answer.map(str::parse::<u8>) {
                None => State::Waits,
                Some(Ok(_)) => State::Exits,
                Some(Err(_)) => State::Crashes("ValueError: not a number".to_owned()),
            };
            Reply { text: "Would you like to play a friend[1] or me[2]? y/n".to_owned(), state }
        }
    }
    let findings =
        Findings::of(|findings| Exercise::TWENTY_THREE.judge(&NumberedMenu, &[], findings));
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}

#[test]
fn a_first_pick_at_a_bare_prompt_is_no_part_of_the_way_in() {
    let game = Homework { start: 56, most: 7, last: Last::Loses, first: Player::One };
    assert_true(&Student::drawn(9737318637404848543, game, None), &Exercise::NIM).unwrap();
}

#[test]
fn a_swapped_winner_is_not_excused_by_moves_that_were_never_told() {
    let game = Homework::TWENTY_ONE;
    let student = Student::drawn(7_358_533_967_294_247_275, game, Some(Bug::SwapsTheWinner));
    assert_true(&student, &classic(game)).unwrap();
}
