//! Arbitrary text for every parser: none panics, and whatever we print we can read back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;

use crate::check::judge::pig;
use crate::check::read::{self, table};
use crate::check::tests::Parrot;
use crate::check::{Findings, Kinds, Verdict};
use crate::games::dice::{CLibrary, SeededRng};
use crate::games::opponent::{BotName, Opponent, Strategy as PigStrategy};
use crate::games::rules::pig::{Goal, Hold, USUAL_HOLD};
use crate::games::rules::takeaway::{Amounts, Heaps};
use crate::sim::{Results, Spec, Turns, flat_out};
use crate::sweeps::seeded;
use crate::text::{self, Seconds};
use crate::tui::store::Played;

/// Mostly the pieces that parsers look for, since wholly random text is refused at once.
fn awkward_text(pieces: usize) -> impl Strategy<Value = String> {
    let words = "hold|:|any|million|e|E-|k|\\^|\\*|x| to |nan|inf|turns|score|%|class |void main\\(|\"outcomes\"|you |lose|computer takes ";
    let piece = prop_oneof![
        6 => "[0-9]{1,3}",
        1 => "[0-9]{15,25}|1e[0-9]{3}|[０-９⁰¹²³⁴]",
        6 => "[-,. ;'\n\t\r–\\[\\]{}\"?\u{a0}\u{feff}\x1b]",
        3 => prop::string::string_regex(words).unwrap(),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..pieces).prop_map(|pieces| pieces.concat())
}

fn reads_back<T: FromStr<Err: Display + Debug + PartialEq> + Display + Debug + PartialEq>(
    input: &str,
) {
    match input.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value), "{input:?}"),
        Err(refusal) => assert!(!refusal.to_string().contains(char::is_control), "{refusal}"),
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_typed_value_is_refused_harmlessly_or_reads_back(input in awkward_text(7)) {
        reads_back::<Turns>(&input);
        reads_back::<Goal>(&input);
        reads_back::<Heaps>(&input);
        reads_back::<Amounts>(&input);
        reads_back::<Opponent<PigStrategy>>(&input);
        let others = [input.parse::<BotName>().err(), input.parse::<Seconds>().err(), input.parse::<Kinds>().err(), CLibrary::Glibc.parse_seed(&input).err()];
        prop_assert!(others.iter().flatten().all(|refusal| !refusal.to_string().contains(char::is_control)));
    }

    #[test]
    fn printed_numbers_and_amounts_read_back(number: u64, digits in 1..1000_u64, power in 0..11_u32, amounts in prop::collection::vec(1..=100_u8, 1..9)) {
        prop_assert_eq!(text::whole(&text::grouped(number), 0..=u64::MAX), Ok(number));
        let round = digits % 100 * 10_u64.pow(power);
        prop_assert_eq!(text::whole(&text::short(round as f64), 0..=u64::MAX), Ok(round));
        let amounts: Amounts = text::list(amounts, "or").parse().unwrap();
        prop_assert_eq!(amounts.in_words().parse(), Ok(amounts));
    }

    #[test]
    fn a_record_line_reads_back_and_damage_is_skipped(game in awkward_text(9), rules: String, won: bool, cut: prop::sample::Index) {
        let played = Played { game: game.clone(), rules, opponent: game.clone(), won, helped: !won };
        let line = played.line();
        prop_assert_eq!((Played::read(line.as_bytes()), line.lines().count()), (Some(played), 1));
        let damaged = [&line.as_bytes()[..cut.index(line.len() - 2)], b"\0", game.as_bytes()].concat();
        prop_assert_eq!(Played::read(&damaged), None);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_text_breaks_the_table_reader(text in awkward_text(80), bytes: Vec<u8>, turns in prop::option::of(1..3000_u64)) {
        for text in [read::plain(text.as_bytes()), read::plain(&bytes)] {
            prop_assert!(!text.contains(|c: char| c.is_control() && !c.is_whitespace()));
            crate::check::language::failure(&text);
            let (turns, exercise) = (turns.or(table::stated(&text).turns), pig::Exercise { hold: USUAL_HOLD, seed: None });
            let findings = Findings::of(|findings| pig::judge_text(&text, turns, exercise, findings));
            prop_assert!(findings.verdict() != Verdict::Pass || turns < Some(1000), "{text}");
        }
    }

    #[test]
    fn a_program_that_babbles_never_passes(
        replies in prop::collection::vec(awkward_text(14), 1..12),
        exercise in prop::sample::select(&crate::check::Exercise::ALL[..]),
    ) {
        let findings = Findings::of(|findings| exercise.assignment().judge(&Parrot(replies), &[], findings));
        prop_assert_ne!(findings.verdict(), Verdict::Pass);
    }

    #[test]
    fn every_saved_simulation_reads_back_as_a_fair_table(turns in 1..5000_u64, hold in 1..=100_u64, seed: u32) {
        let spec = Spec { turns: Turns::clamped(turns), hold: Hold::clamped(hold), dice: SeededRng::C(CLibrary::Msvc, seed) };
        let csv = Results::new(spec, flat_out(spec)).csv();
        prop_assert_eq!(table::stated(&csv), table::Stated { turns: Some(turns), hold: Some(hold) });
        let exercise = pig::Exercise { hold: spec.hold, seed: Some((CLibrary::Msvc, seed)) };
        let findings = Findings::of(|findings| pig::judge_text(&csv, Some(turns), exercise, findings));
        prop_assert!(findings.verdict() == Verdict::Pass && findings.warnings.is_empty(), "{csv}{findings:?}");
    }
}
