//! Playing every legal pick at every pile that can be reached, and keeping what was seen.

use std::collections::{BTreeMap, BTreeSet};

use super::coverage::{Coverage, Spot};
use super::endings::Endings;
use super::game::GameRun;
use super::known::{KnownProgram, Source};
use super::round::Outcome;
use crate::check::checklist::{Check, Observation};
use crate::check::dialogue::Dice;
use crate::check::findings::{Finding, Findings, Kind, Problem};
use crate::check::read::wording::Opening;
use crate::games::rules::takeaway::Last;
use crate::text::{counted, list};

const MOST_GAMES: usize = 80;
const MOST_GAMES_FOR_CHANCE: usize = 250;
/// A computer that moves at random may never again leave a pile that it left once.
const MOST_GAMES_IN_VAIN: usize = 12;
/// A fault in one move of four is then missed with a chance of 0.75^17, or under 1 in 100.
const VISITS_FOR_CHANCE: usize = 17;

/// A move of the computer's, by the shortest way that it was seen.
pub struct ComputerMove {
    pub opening: Opening,
    /// Every move up to it, and last itself.
    pub takes: Vec<i64>,
    pub evidence: Finding,
    pub times: usize,
}

pub struct LegalGames<'a> {
    pub known: &'a KnownProgram<'a>,
    pub coverage: Coverage,
    pub endings: Endings,
    /// Each opening, and the start of the first game that had it.
    pub openings: Vec<(Opening, Finding)>,
    /// By the pile that it faced, the pick before, and what it took.
    pub moves: BTreeMap<(i64, i64, i64), ComputerMove>,
    /// Where each kind of fault has shown.
    faults: BTreeMap<Kind, BTreeSet<Spot>>,
    /// Whether runs that came close together had the same dice.
    pub repeats_itself: bool,
    /// Whether it refused a pick that it had allowed, under a limit that was only learnt.
    pub has_no_fixed_limit: bool,
    games: usize,
    /// Those that could not be followed to their end.
    lost: Vec<Finding>,
}

impl<'a> LegalGames<'a> {
    pub fn new(known: &'a KnownProgram) -> Self {
        Self {
            known,
            coverage: Coverage::default(),
            endings: Endings::default(),
            openings: Vec::new(),
            moves: BTreeMap::new(),
            faults: BTreeMap::new(),
            repeats_itself: false,
            has_no_fixed_limit: false,
            games: 0,
            lost: Vec::new(),
        }
    }

    pub fn try_every_pick(&mut self, findings: &mut Findings) -> Result<(), Problem> {
        let known = self.known;
        let untried = |coverage: &Coverage, from: i64| {
            // Only by chance does a computer leave 2, where the rules are most often broken.
            let seeks_two = coverage.has_seen_chance() && !coverage.has_tried((2, 1));
            let is_wanted = |pile, pick| {
                !coverage.has_tried((pile, pick))
                    || seeks_two && pile - pick == known.limit.most + 2
            };
            coverage.toward(from, |pile| known.picks_at(pile).rfind(|&pick| is_wanted(pile, pick)))
        };
        self.play_while_it_helps(MOST_GAMES, findings, untried, Coverage::spots)?;
        // A good computer only loses to best play, under one ending or the other.
        for last in [Last::Wins, Last::Loses].into_iter().filter(|_| !known.exercise.is_classic()) {
            self.play(findings, |_, pile| Some(known.best_pick(pile, last)))?;
        }
        match self.lost.first() {
            Some(lost) if self.moves.is_empty() && findings.faults.is_empty() => {
                Err(Problem::Doubt(lost.clone()))
            }
            _ => Ok(()),
        }
    }

    /// Seeks each fault once more, by the shortest way that is now known.
    pub fn shorten_faults(&mut self, findings: &mut Findings) -> Result<(), Problem> {
        let known = self.known;
        for (_, spots) in self.faults.clone().into_iter().filter(|(kind, _)| *kind != Kind::Hang) {
            let sighted = |pile| known.picks_at(pile).find(|&pick| spots.contains(&(pile, pick)));
            self.play(findings, |coverage, from| coverage.toward(from, sighted))?;
        }
        Ok(())
    }

    /// Returns to each pile until a rare move would have shown.
    pub fn repeat_for_chance(&mut self, findings: &mut Findings) -> Result<(), Problem> {
        let known = self.known;
        let may_be_random = match known.program.dice() {
            Dice::InTheSource => true,
            Dice::Unknown => self.coverage.has_seen_chance() && self.throws_anew_each_run()?,
            Dice::None => self.coverage.has_seen_other_dice(),
        };
        if !may_be_random || findings.has(Kind::ComputerIllegal) || findings.has(Kind::WrongCount) {
            return Ok(());
        }
        let rarest = |coverage: &Coverage, from: i64| {
            coverage.toward(from, |pile| {
                let picks = known
                    .picks_at(pile - 1)
                    .filter(|pick| coverage.visits(pile - pick) < VISITS_FOR_CHANCE);
                picks.min_by_key(|pick| coverage.visits(pile - pick))
            })
        };
        let progress = |coverage: &Coverage| {
            (1..1000).map(|pile| coverage.visits(pile).min(VISITS_FOR_CHANCE)).sum()
        };
        self.play_while_it_helps(MOST_GAMES_FOR_CHANCE, findings, rarest, progress)?;
        let seldom = self.coverage.seldom_visited(VISITS_FOR_CHANCE);
        if !seldom.is_empty() && self.coverage.has_seen_chance() {
            let piles = if seldom.len() > 6 {
                counted(seldom.len() as u64, "pile")
            } else {
                format!("a pile of {}", list(seldom, "or"))
            };
            findings.notes.push(format!("The computer moved from {piles} fewer than {VISITS_FOR_CHANCE} times, so a rare fault there could be missed."));
        }
        Ok(())
    }

    /// An executable that seeds from the clock repeats itself within a second, so more games show nothing.
    fn throws_anew_each_run(&mut self) -> Result<bool, Problem> {
        let mut different = BTreeSet::new();
        for _ in 0..4 {
            let mut game = self.known.new_game()?;
            while !game.is_over() && game.pick(1).is_ok() {}
            different.insert(game.takes);
        }
        self.repeats_itself = different.len() <= 2;
        Ok(!self.repeats_itself)
    }

    fn play_while_it_helps(
        &mut self,
        most_games: usize,
        findings: &mut Findings,
        wanted: impl Fn(&Coverage, i64) -> Option<i64>,
        progress: impl Fn(&Coverage) -> usize,
    ) -> Result<(), Problem> {
        let mut in_vain = 0;
        while self.games < most_games && in_vain < MOST_GAMES_IN_VAIN && !findings.has(Kind::Hang) {
            if self.games > MOST_GAMES_IN_VAIN && !self.known.program.has_time_to_spare() {
                findings.note_once(
                    "It is slow, so fewer games were played than usual. Raise --timeout for more.",
                );
                break;
            }
            let (before, attempt) =
                (progress(&self.coverage), if in_vain % 2 == 1 { self.games } else { 0 });
            self.play(findings, |coverage, pile| {
                wanted(coverage, pile).map(|pick| coverage.detour(pile, attempt).unwrap_or(pick))
            })?;
            in_vain = if progress(&self.coverage) > before { 0 } else { in_vain + 1 };
            if self
                .openings
                .iter()
                .all(|(opening, _)| wanted(&self.coverage, opening.pile.guess()).is_none())
            {
                break;
            }
        }
        Ok(())
    }

    pub fn new_game(&mut self) -> Result<GameRun<'a>, Problem> {
        self.games += 1;
        self.known.new_game()
    }

    /// Plays one game for as long as `choose` has a pick, or until its first fault.
    fn play(
        &mut self,
        findings: &mut Findings,
        choose: impl Fn(&Coverage, i64) -> Option<i64>,
    ) -> Result<(), Problem> {
        let mut game = self.new_game()?;
        self.known.program.note_progress(findings);
        if !self.openings.iter().any(|(opening, _)| *opening == game.opening) {
            self.openings.push((game.opening, game.finding("")));
        }
        while !game.is_over()
            && let Some(pick) = choose(&self.coverage, game.pile())
            && self.explore(&mut game, pick, findings)
        {}
        Ok(())
    }

    /// Plays a legal pick, and notes where it led. Returns false if that has spoilt the game.
    pub fn explore(&mut self, game: &mut GameRun, pick: i64, findings: &mut Findings) -> bool {
        let spot = (game.pile(), pick);
        let outcome = self.pick(game, pick, findings);
        self.coverage.record(spot, (outcome.is_ok() && !game.is_over()).then(|| game.pile()));
        outcome.map_err(|problem| self.spoilt(spot, problem, findings)).is_ok()
    }

    /// Plays a legal pick, and counts what held in its round.
    pub fn pick(
        &mut self,
        game: &mut GameRun,
        pick: i64,
        findings: &mut Findings,
    ) -> Result<(), Problem> {
        let (was_sure, left) = (game.is_sure, game.pile() - pick);
        let Outcome { take, is_counted, .. } = game.pick(pick)?;
        findings.held(Check::Runs);
        if was_sure && (take.is_some() || is_counted) {
            findings.held(Check::LegalPicks);
        }
        if was_sure && is_counted && game.is_sure {
            findings.held(Check::Count);
        }
        if let Some(take) = take.and_then(|take| take.seen()).filter(|_| was_sure) {
            findings.held(Check::ComputerMoves);
            self.coverage.record_moves(game.opening.start(), &game.takes);
            let seen = || ComputerMove {
                opening: game.opening,
                takes: game.takes.clone(),
                evidence: game.finding(""),
                times: 0,
            };
            let known = self.moves.entry((left, pick, take)).or_insert_with(seen);
            if game.dialogue.answers.len() < known.evidence.answers.len() {
                *known = ComputerMove { times: known.times, ..seen() };
            }
            known.times += 1;
        }
        // A number in words of their own may have been a move of more than was left.
        if take.is_none() && game.heard.others.iter().any(|&number| number > left && left > 0) {
            findings.observations.add(Check::ComputerMoves, Observation::Unsure);
            findings.note_once(
                "The computer's last move is told in words of its own, which could not be read.",
            );
        }
        if game.is_over() { self.endings.add(game) } else { Ok(()) }
    }

    fn spoilt(&mut self, (pile, pick): Spot, problem: Problem, findings: &mut Findings) {
        // An ending that went wrong is not one that named its winner.
        if pile - pick <= 1 && !matches!(problem, Problem::Fault(Kind::RefusesLegal, _)) {
            findings.observations.add(Check::Winner, Observation::Unsure);
        }
        let is_given = self.known.exercise.rules.most.is_some();
        match problem {
            // Some games end at the last one, so that it may not be taken.
            Problem::Fault(Kind::RefusesLegal, finding) if pick == pile && !is_given => {
                findings.warn(Check::LegalPicks, Kind::RefusesLegal, finding);
            }
            Problem::Fault(Kind::RefusesLegal, finding)
                if self.known.limit.source != Source::Stated =>
            {
                let message = format!(
                    "{} It allows that pick from other piles, so its rules are not understood.",
                    finding.message
                );
                self.has_no_fixed_limit = true;
                findings.add(Problem::Doubt(finding.saying(message)));
            }
            Problem::Fault(kind, finding) => {
                self.faults.entry(kind).or_default().insert((pile, pick));
                findings.fault(kind, finding);
            }
            Problem::Doubt(finding) => self.lost.push(finding),
        }
    }

    pub fn account_for_lost_games(&self, findings: &mut Findings) {
        let Some(shortest) = self.lost.iter().min_by_key(|lost| lost.answers.len()) else { return };
        findings.observations.add(Check::ComputerMoves, Observation::Unsure);
        if 5 * self.lost.len() > self.games || self.endings.is_empty() {
            return findings.add(Problem::Doubt(shortest.clone()));
        }
        let (lost, picks) = (counted(self.lost.len() as u64, "game"), shortest.answers.join(", "));
        findings.notes.push(format!(
            "{lost} of {} could not be followed to the end, as after the answers {picks}.",
            self.games
        ));
    }

    /// Whether the computer's moves are explained without dice: by the pile, or by the pick.
    pub fn follows_a_rule(&self) -> bool {
        let round = self.known.limit.most + 1;
        let is_explained = |kept: i64| {
            self.moves.keys().all(|&(pile, pick, take)| {
                (pile - take - kept) % round == 0
                    || (pile - kept) % round == 0
                    || pick + take == round
            })
        };
        !self.coverage.has_seen_chance() && (is_explained(0) || is_explained(1))
    }
}
