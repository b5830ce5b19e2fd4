//! Pretended games of one pile for two people, or that take up to half.

use std::cell::Cell;

use super::student::one_of;
use super::{kinds, messages};
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::takeaway::{Exercise, Limit, Rules};
use crate::check::{Assignment, Check, Findings, Kind, Verdict};
use crate::games::dice::FairRng;
use crate::games::opponent::Opponent;
use crate::games::rules::takeaway::Last;
use crate::sweeps::cases;

/// `{n}` is the mover's name, `{p}` the pile and `{m}` the most that may be taken from it.
const PROMPTS: &[&str] = &[
    "There are {p} marbles left.\n{n}, how many do you take? ",
    "{n}'s turn. Pile: {p}\nTake 1 to {m}: ",
    "Haufen {p}\n{n} nimmt: ",
];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Bug {
    TakesZero,
    TakesOneMore,
    RefusalCostsTheTurn,
    KeepsTheTurn,
    ComputerTakesOneMore,
    Miscounts,
    SwapsTheWinner,
}

#[derive(Debug)]
struct Student {
    is_for_two: bool,
    limit: Limit,
    bug: Option<Bug>,
    prompt: &'static str,
    draws_its_pile: bool,
    runs: Cell<u64>,
}

struct Playing<'a> {
    student: &'a Student,
    rng: FairRng,
    pile: i64,
    mover: usize,
    moves: usize,
}

impl Program for Student {
    fn next_seed(&self) -> u64 {
        self.runs.replace(self.runs.get() + 1)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        let mut rng = FairRng::new(seed, 0);
        let pile = if self.draws_its_pile { 20 + i64::from(rng.below(40)) } else { 25 };
        Ok(Box::new(Playing { student: self, rng, pile, mover: 0, moves: 0 }))
    }
}

impl Playing<'_> {
    fn has(&self, bug: Bug) -> bool {
        self.student.bug == Some(bug)
    }

    fn most(&self) -> i64 {
        self.student.limit.at(self.pile, None).min(self.pile)
    }

    fn name(&self, side: usize) -> &'static str {
        (if self.student.is_for_two { ["Player 1", "Player 2"] } else { ["Human", "Computer"] })
            [side]
    }

    fn take(&mut self, amount: i64) {
        self.moves += 1;
        self.pile -=
            amount - i64::from(self.has(Bug::Miscounts) && self.moves == 3 && self.pile > amount);
        self.mover ^= usize::from(!self.has(Bug::KeepsTheTurn) || self.pile != 2);
    }
}

impl Run for Playing<'_> {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let mut text = String::new();
        let least = i64::from(!self.has(Bug::TakesZero));
        let most = (self.most() + i64::from(self.has(Bug::TakesOneMore))).min(self.pile);
        match answer.map(|it| it.parse().ok().filter(|pick| (least..=most).contains(pick))) {
            Some(Some(pick)) => self.take(pick),
            Some(None) => {
                text += "That is not allowed.\n";
                self.mover ^= usize::from(self.has(Bug::RefusalCostsTheTurn));
            }
            None => {}
        }
        if !self.student.is_for_two && self.mover == 1 && self.pile > 0 {
            let choices =
                (self.most() + i64::from(self.has(Bug::ComputerTakesOneMore))).min(self.pile);
            let take = 1 + i64::from(self.rng.below(choices as u32));
            text += &format!("Now {} are left. The computer takes {take}.\n", self.pile);
            self.take(take);
        }
        if self.pile == 0 {
            let winner = self.name(self.mover ^ usize::from(self.has(Bug::SwapsTheWinner)));
            return Reply { text: format!("{text}{winner} wins!\n"), state: State::Exits };
        }
        let prompt = self.student.prompt.replace("{n}", self.name(self.mover));
        text +=
            &prompt.replace("{p}", &self.pile.to_string()).replace("{m}", &self.most().to_string());
        Reply { text, state: State::Waits }
    }
}

fn students(bug: Option<Bug>) -> impl Iterator<Item = Student> {
    let games = [(true, Limit::UpTo(3)), (true, Limit::Half), (false, Limit::Half)];
    (0..u64::from(cases(4))).flat_map(move |seed| {
        let mut rng = FairRng::new(seed, bug.map_or(0, |bug| 1 + bug as u64));
        games.map(|(is_for_two, limit)| {
            let (prompt, draws_its_pile) = (one_of(PROMPTS, &mut rng), rng.below(2) == 0);
            Student { is_for_two, limit, bug, prompt, draws_its_pile, runs: Cell::new(1000 * seed) }
        })
    })
}

fn as_set(student: &Student) -> Exercise {
    let rules = Rules { limit: Some(student.limit), last: Some(Last::Loses), ..Rules::default() };
    Exercise::nim(rules).against(student.is_for_two.then_some(Opponent::Human)).unwrap()
}

fn judged(student: &Student, exercise: Exercise) -> Findings {
    Findings::of(|findings| exercise.judge(student, &[], findings))
}

#[test]
fn a_correct_game_passes_whether_its_rules_are_given_or_learnt() {
    for student in students(None) {
        for exercise in [as_set(&student), Exercise::NIM] {
            let findings = judged(&student, exercise);
            let lines = [Check::Range, Check::TurnOrder, Check::Count, Check::Winner];
            let holds = lines.iter().all(|&line| findings.observations.status(line).is_held());
            assert!(findings.verdict() == Verdict::Pass && holds, "{student:?}\n{findings:?}");
        }
        let stated = judged(&student, Exercise::NIM).readings.concat();
        assert_eq!(stated.contains("for two people"), student.is_for_two, "{stated}");
        assert_eq!(stated.contains("half of the pile"), student.limit == Limit::Half, "{stated}");
    }
}

#[test]
fn a_planted_fault_is_named_and_no_other() {
    let for_two_and_alone = [
        (Bug::TakesZero, [Some(Kind::Range); 2]),
        (Bug::TakesOneMore, [Some(Kind::Range); 2]),
        (Bug::RefusalCostsTheTurn, [Some(Kind::TurnOrder), Some(Kind::Range)]),
        (Bug::KeepsTheTurn, [Some(Kind::TurnOrder), Some(Kind::ComputerIllegal)]),
        (Bug::ComputerTakesOneMore, [None, Some(Kind::ComputerIllegal)]),
        (Bug::Miscounts, [Some(Kind::WrongCount); 2]),
        (Bug::SwapsTheWinner, [Some(Kind::WrongWinner); 2]),
    ];
    let mut wrong = Vec::new();
    for (bug, kind) in for_two_and_alone {
        for student in students(Some(bug)) {
            let findings = judged(&student, as_set(&student));
            // A pick of too many may also be of more than is left.
            let found = Vec::from_iter(
                kinds(&findings.faults).into_iter().filter(|&it| it != Kind::Overdraw),
            );
            if found != kind[usize::from(!student.is_for_two)].as_slice() {
                wrong.push(format!("{student:?}\n{:?}", messages(&findings)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_game_with_other_players_is_unclear_and_gets_its_own_flags() {
    for student in students(None) {
        let exercise =
            Exercise::TWENTY_THREE.against((!student.is_for_two).then_some(Opponent::Human));
        let findings = judged(&student, exercise.unwrap());
        assert_eq!(findings.verdict(), Verdict::Unclear, "{student:?}");
        let own = findings.its_own_exercise.unwrap();
        assert_eq!(own.contains("--opponent human"), student.is_for_two, "{own}");
        assert_eq!(own.contains("--take half"), student.limit == Limit::Half, "{own}");
    }
}
