//! Trying the picks that must be refused.

use super::exercise::picks_in_words;
use super::game::GameRun;
use super::known::{KnownProgram, Source};
use super::legal::LegalGames;
use super::round::Standing;
use crate::check::checklist::{Check, Observation};
use crate::check::dialogue::{Patience, State};
use crate::check::findings::{Findings, Kind, Problem};
use crate::check::read::vocabulary::question::{self, Question};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;

/// Both of its characters are invalid, for a program that reads one at a time.
const NEGATIVE: i64 = -9;
const TRIES_TO_REACH_A_PILE: usize = 30;
const MOST_OVERDRAWS: usize = 4;

struct Probes<'a, 'b> {
    known: &'a KnownProgram<'a>,
    games: &'b mut LegalGames<'a>,
    last: Option<Last>,
    findings: &'b mut Findings,
}

/// What a program did with an invalid pick.
enum Response {
    SeemsRefused,
    Warning(Kind, String),
    Fault(Kind, String),
}

pub fn try_all(
    games: &mut LegalGames,
    last: Option<Last>,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let mut probes = Probes { known: games.known, games, last, findings };
    if !probes.refuses_all_out_of_range()? {
        probes.each_out_of_range()?;
    }
    probes.overdraws()?;
    probes.letter()
}

impl<'a> Probes<'a, '_> {
    /// Most programs refuse them all, which three games can show. For any other, this finds nothing.
    fn refuses_all_out_of_range(&mut self) -> Result<bool, Problem> {
        if self.findings.has(Kind::Hang) || self.known.limit.source == Source::Guessed {
            return Ok(false);
        }
        let (too_many, before) = (self.known.limit.most + 1, self.findings.clone());
        let games: [&[&[i64]]; 3] = [
            &[&[too_many, too_many, 0], &[too_many, 0]],
            &[&[0, 0, too_many], &[0, too_many]],
            &[&[NEGATIVE]],
        ];
        for rounds in games {
            let mut game = self.known.new_game()?;
            if !rounds.iter().all(|picks| self.refuses_and_goes_on(&mut game, picks)) {
                *self.findings = before;
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn refuses_and_goes_on(&mut self, game: &mut GameRun, picks: &[i64]) -> bool {
        let pile = game.pile();
        if game.standing == Standing::GoesOn {
            self.expect_refusals(game, Kind::Range, picks);
        }
        self.findings.observations.status(Check::Range).is_held()
            && !self.findings.has(Kind::RefusesLegal)
            && game.is_sure
            && game.pile() < pile
    }

    /// A game for each, so that a fault comes with the fewest answers.
    fn each_out_of_range(&mut self) -> Result<(), Problem> {
        let too_many = self.known.limit.most + 1;
        for pick in [too_many, 0, NEGATIVE] {
            self.out_of_range(0, &[pick])?;
        }
        // An `if` where a loop belongs lets the second one through, and some only guard the first round.
        let later: [(usize, &[i64]); 6] = [
            (0, &[too_many, too_many]),
            (0, &[too_many, 0]),
            (0, &[0, too_many]),
            (0, &[0, 0]),
            (1, &[too_many]),
            (1, &[0]),
        ];
        for (rounds, picks) in later {
            if !self.findings.has(Kind::Range) {
                self.out_of_range(rounds, picks)?;
            }
        }
        Ok(())
    }

    fn out_of_range(&mut self, rounds: usize, picks: &[i64]) -> Result<(), Problem> {
        if self.findings.has(Kind::Hang) || rounds > 0 && self.findings.has(Kind::WrongCount) {
            return Ok(());
        }
        if self.known.limit.source == Source::Guessed && picks.iter().any(|&pick| pick > 0) {
            self.findings.observations.add(Check::Range, Observation::Unsure);
            return Ok(());
        }
        let mut game = self.known.new_game()?;
        if (0..rounds).all(|_| !game.is_over() && game.pick(1).is_ok() && game.is_sure)
            && game.standing == Standing::GoesOn
        {
            self.expect_refusals(&mut game, Kind::Range, picks);
        }
        Ok(())
    }

    fn overdraws(&mut self) -> Result<(), Problem> {
        let coverage = &self.games.coverage;
        let mut small: Vec<i64> = coverage
            .piles()
            .into_iter()
            .filter(|&pile| pile < self.known.limit.most)
            .take(MOST_OVERDRAWS)
            .collect();
        // A good computer that moves at random when it is beaten may not have left a small pile yet.
        if small.iter().all(|&pile| pile == 1)
            && coverage.has_seen_chance()
            && self.known.limit.most > 2
        {
            small.push(2);
        }
        let mut reached = None;
        for pile in small.into_iter().rev() {
            if !self.findings.has(Kind::Hang)
                && let Some(mut game) = self.reach(pile)?
            {
                self.expect_refusals(&mut game, Kind::Overdraw, &[pile + 1]);
                reached.get_or_insert(pile);
            }
        }
        reached.map_or(Ok(()), |pile| self.each_after_the_other(pile))
    }

    /// With a loop for each rule, the answer to the second is never held against the first.
    fn each_after_the_other(&mut self, pile: i64) -> Result<(), Problem> {
        let (zero, too_many) = ((Kind::Range, 0), (Kind::Overdraw, pile + 1));
        for [(first_kind, first), (kind, second)] in [[zero, too_many], [too_many, zero]] {
            if [Kind::Range, Kind::Overdraw, Kind::Hang]
                .iter()
                .all(|&kind| !self.findings.has(kind))
                && let Some(mut game) = self.reach(pile)?
                && matches!(self.response(&mut game, first_kind, first), Response::SeemsRefused)
            {
                self.expect_refusals(&mut game, kind, &[second]);
            }
        }
        Ok(())
    }

    /// A game in which the program is plainly asking for a pick from `pile`.
    fn reach(&mut self, pile: i64) -> Result<Option<GameRun<'a>>, Problem> {
        for attempt in 0..TRIES_TO_REACH_A_PILE {
            let mut game = self.games.new_game()?;
            while game.pile() > pile
                && !game.is_over()
                && let Some(pick) = self.toward(pile, game.pile(), attempt)
                && self.games.explore(&mut game, pick, self.findings)
            {}
            if game.pile() == pile && game.standing == Standing::GoesOn && game.is_sure {
                return Ok(Some(game));
            }
            // Many programs never ask for the last one.
            if game.pile() == 1 && pile == 1 || self.findings.has(Kind::Hang) {
                break;
            }
        }
        Ok(None)
    }

    fn toward(&self, goal: i64, pile: i64, attempt: usize) -> Option<i64> {
        let (coverage, most) = (&self.games.coverage, self.known.limit.most);
        // A good computer leaves a small pile only to best play.
        let best =
            self.last.filter(|_| attempt % 3 == 2).map(|last| self.known.best_pick(pile, last));
        // One that moves at random can leave it from anywhere within its reach.
        let (is_random, take) = (coverage.has_seen_chance(), most - attempt as i64 % most);
        let wanted = |at: i64| match at - goal - take {
            _ if at == goal => Some(0),
            pick => (is_random && (1..=most).contains(&pick)).then_some(pick),
        };
        best.or(coverage.detour(pile, attempt))
            .or(coverage.toward(pile, wanted))
            .or(is_random.then_some(1))
    }

    fn expect_refusals(&mut self, game: &mut GameRun, kind: Kind, picks: &[i64]) {
        for &pick in picks {
            match self.response(game, kind, pick) {
                Response::SeemsRefused => continue,
                Response::Warning(found, message) => {
                    self.findings.warn(kind.check(), found, game.finding(message))
                }
                Response::Fault(found, message) => self.fault(kind, found, game, message),
            }
            return;
        }
        self.confirm(game, kind);
    }

    /// Whatever it did in place of asking again, the line that was being tried has not held.
    fn fault(&mut self, tried: Kind, found: Kind, game: &GameRun, message: String) {
        if tried != found {
            self.findings.observations.add(tried.check(), Observation::Fault);
        }
        self.findings.fault(found, game.finding(message));
    }

    fn response(&self, game: &mut GameRun, kind: Kind, pick: i64) -> Response {
        let pile = game.pile();
        game.say(&pick.to_string(), Patience::Full);
        let asks_for_enter = question::in_a_game(&game.dialogue.last.text) == Some(Question::Enter);
        if game.heard.is_unmoved(pile) && !game.heard.asks && asks_for_enter {
            game.go_on("");
        }
        let (what, rule) = match kind {
            Kind::Overdraw => (
                format!("a pick of {pick} with only {} left", self.known.exercise.sticks(pile)),
                "Nobody may take more than is left".to_owned(),
            ),
            _ => (
                format!("a pick of {pick}"),
                format!("Only {} may be taken", picks_in_words(self.known.limit.most)),
            ),
        };
        let heard = &game.heard;
        let computer_moved = !heard.takes.is_empty();
        let has_moved = heard.shows_a_move(pile);
        let has_ended = heard.leaves || heard.winner.is_some() && !heard.asks;
        let is_an_overdraw = kind == Kind::Overdraw;
        let was_played_out = is_an_overdraw
            && !heard.asks
            && !heard.refuses
            && (heard.winner.is_some()
                || self.games.endings.include(&heard.closing)
                || has_ended && heard.others.contains(&(pile - pick)));
        let is_deducted = |shown: i64| {
            shown == pile - pick || heard.takes.first() == Some(&(pile - pick - shown))
        };
        let was_deducted = pick != 0 && heard.piles.iter().copied().any(is_deducted);
        let may_have_lost = self.last != Some(Last::Wins)
            && heard.winner.is_none_or(|winner| winner.guess() == Player::Two);
        match &game.dialogue.last.state {
            State::Crashes(cause) => {
                Response::Fault(Kind::Crash, format!("After {what} it crashed: {cause}."))
            }
            state @ (State::Floods | State::Hangs)
                if *state == State::Floods || !has_moved && !was_played_out =>
            {
                Response::Fault(
                    Kind::Hang,
                    format!(
                        "After {what} it never asks again. Read a new pick inside the loop that refuses the old one."
                    ),
                )
            }
            _ if is_an_overdraw && pile == 1 && has_ended && may_have_lost && !computer_moved => {
                Response::Warning(
                    kind,
                    format!(
                        "It ended the game on {what}. It would be better to refuse it, and ask again."
                    ),
                )
            }
            _ if computer_moved && heard.refuses && !was_deducted => Response::Fault(
                Kind::ComputerIllegal,
                format!(
                    "It refused {what}, and then the computer moved. It is still your turn, so it should ask again."
                ),
            ),
            _ if has_moved || was_played_out => Response::Fault(
                kind,
                format!("It acted on {what}. {rule}: it should refuse, and ask again."),
            ),
            _ if has_ended => Response::Warning(
                Kind::Range,
                format!("It ended the game on {what}. It would be better to ask again."),
            ),
            _ => Response::SeemsRefused,
        }
    }

    /// After a refusal, a legal pick shows whether the pile was really left alone.
    fn confirm(&mut self, game: &mut GameRun, kind: Kind) {
        let spoilers = [Kind::WrongCount, Kind::ComputerIllegal, Kind::RefusesLegal, Kind::Crash];
        let can_go_on = self.games.coverage.leads_on((game.pile(), 1))
            && !self.findings.faults.iter().any(|(found, _)| spoilers.contains(found));
        let (heard, was_asked) = (&game.heard, game.heard.asks);
        if !can_go_on {
            let is_plain =
                heard.refuses || was_asked && (game.pile() == 1 || !heard.piles.is_empty());
            return self.findings.observations.add(
                kind.check(),
                if is_plain { Observation::Right } else { Observation::Unsure },
            );
        }
        let mut outcome = self.games.pick(game, 1, self.findings);
        // Where the pile is never shown, a miscount only comes out at the end.
        while outcome.is_ok() && !game.is_over() && !self.known.wording.shows_the_pile() {
            outcome = self.games.pick(game, 1, self.findings);
        }
        match outcome {
            Ok(()) => self.findings.held(kind.check()),
            Err(Problem::Fault(Kind::RefusesLegal, _)) if !was_asked || game.pick(1).is_ok() => {
                let message = "After an invalid pick, it ignored the next answer, which was legal.";
                self.findings.warn(Check::LegalPicks, Kind::RefusesLegal, game.finding(message));
            }
            Err(Problem::Fault(Kind::WrongCount, finding)) => {
                let message = format!(
                    "An invalid pick seemed to be refused, but changed the pile. {}",
                    finding.message
                );
                self.fault(kind, kind, game, message);
            }
            Err(Problem::Fault(other, finding)) => {
                self.findings.observations.add(kind.check(), Observation::Unsure);
                self.findings.fault(
                    other,
                    game.finding(format!("This followed an invalid pick. {}", finding.message)),
                );
            }
            Err(Problem::Doubt(_)) => {
                self.findings.observations.add(kind.check(), Observation::Unsure)
            }
        }
    }

    fn letter(&mut self) -> Result<(), Problem> {
        let mut game = self.known.new_game()?;
        if game.is_over() {
            return Ok(());
        }
        game.say("z", Patience::Short);
        let lapse = match game.dialogue.last.state {
            State::Floods | State::Hangs => "loops for ever",
            State::Crashes(_) => "crashes",
            _ if game.heard.leaves => "ends the game",
            _ if game.heard.shows_a_move(game.pile()) => "makes a move",
            _ => {
                self.findings.held(Check::Letter);
                return Ok(());
            }
        };
        let message = format!(
            "Given a letter, it {lapse}. It would be better to discard the line, and ask again."
        );
        self.findings.warn(Check::Letter, Kind::Letter, game.finding(message));
        Ok(())
    }
}
