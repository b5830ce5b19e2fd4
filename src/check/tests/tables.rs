//! Saved tables, in every ordinary form.

use super::{first_message, kinds};
use crate::check::judge::pig::{Exercise, judge_text};
use crate::check::read::{plain, table};
use crate::check::{Findings, Kind, Verdict};
use crate::games::dice::CLibrary;
use crate::games::rules::pig::USUAL_HOLD;
use crate::sweeps::is_whole;
use crate::text::grouped;

const TURNS: u64 = 10_000_000;
const SCORES: [usize; 7] = [0, 20, 21, 22, 23, 24, 25];
const EXERCISE: [u64; 7] = [6_248_964, 994_829, 950_414, 740_617, 542_030, 351_104, 172_042];
const UNFAIR: [u64; 7] = [6_048_964, 1_194_829, 950_414, 740_617, 542_030, 351_104, 172_042];

fn judged(bytes: &[u8], turns: Option<u64>, seed: Option<u32>) -> Findings {
    let text = plain(bytes);
    let exercise = Exercise { hold: USUAL_HOLD, seed: seed.map(|seed| (CLibrary::Glibc, seed)) };
    Findings::of(|findings| {
        judge_text(&text, turns.or(table::stated(&text).turns), exercise, findings)
    })
}

fn layouts(counts: [u64; 7]) -> Vec<String> {
    let rows = |row: &dyn Fn(usize, u64, f64) -> String| -> String {
        SCORES
            .into_iter()
            .zip(counts)
            .map(|(score, count)| row(score, count, count as f64 / TURNS as f64))
            .collect()
    };
    let comma = |text: String| text.replace('.', ",");
    vec![
        rows(&|score, _, share| format!("{score}\t{share:.6}\n")),
        rows(&|score, _, share| format!("  {score:>3}   {share:.3}\n\n")),
        rows(&|score, _, share| format!("{score}: {share}\n")),
        rows(&|score, _, share| format!("{score},{share}\n")),
        rows(&|score, _, share| format!("\"{score}\",\"{}\"\n", comma(share.to_string()))),
        rows(&|score, _, share| comma(format!("{score};{share:.5}\n"))),
        rows(&|score, _, share| format!("| {score} | {share:.4e} |\n")),
        rows(&|score, _, share| format!("{score} - {:.2}%\n", 100.0 * share)),
        rows(&|score, _, share| comma(format!("{score}\t{:.3} %\n", 100.0 * share))),
        rows(&|score, _, share| format!("{score} {:.4}\n", 100.0 * share)),
        rows(&|score, count, _| format!("{score} {count}\n")),
        rows(&|score, count, _| format!("{score}  {}\n", grouped(count))),
        rows(&|score, count, share| format!("{score}\t{count}\t{share:.6}\n")),
        rows(&|score, _, share| {
            format!("The chance of scoring {score} in a hold-at-20 turn is {share:.5}.\n")
        }),
        rows(&|score, _, share| format!("{:.3}% of turns scored {score}\n", 100.0 * share)),
        format!("{{{}}}\n", rows(&|score, _, share| format!("{score}: {share}, "))),
        format!("[{}]\n", rows(&|score, _, share| format!("({score}, {share}), "))),
        rows(&|score, _, share| {
            format!(
                "{score} {share:.6}\n{}",
                if score == 0 {
                    (1..20).map(|none| format!("{none} 0.000000\n")).collect()
                } else {
                    String::new()
                }
            )
        }),
    ]
}

fn savings(text: &str) -> Vec<Vec<u8>> {
    let crlf = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        format!("\x1b[32m{text}\x1b[0m").into(),
        crlf.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        crlf.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        crlf.into(),
    ]
}

#[test]
fn every_layout_heading_and_encoding_gives_the_same_verdict() {
    let surroundings = [
        ("", "", Some(TURNS)),
        ("Score\tEstimated Probability\n", "Done in 1.5 seconds\n", Some(TURNS)),
        (
            "Number of hold-at-20 turn simulations? 10000000\nScore\tEstimated Probability\n",
            "",
            None,
        ),
        (
            "C:\\lab3> pig.exe\nHow many turns?\n10,000,000\n",
            "Process returned 0 (0x0)   execution time : 2.104 s\n",
            None,
        ),
        ("Results of 10000000 turns, holding at 20:\n", "Total: 1.0\n", None),
    ];
    for (counts, verdict) in [(EXERCISE, Verdict::Pass), (UNFAIR, Verdict::Fail)] {
        for (layout, (before, after, turns)) in
            layouts(counts).iter().flat_map(|layout| surroundings.map(|around| (layout, around)))
        {
            let text = format!("{before}{layout}{after}");
            for bytes in savings(&text).into_iter().take(if is_whole() { usize::MAX } else { 1 }) {
                let findings = judged(&bytes, turns, None);
                assert_eq!(findings.verdict(), verdict, "{text}\n{findings:?}");
            }
        }
    }
}

#[test]
fn with_a_seed_the_digits_must_match_and_the_first_dice_are_shown() {
    let table = layouts(EXERCISE).remove(0);
    assert_eq!(judged(table.as_bytes(), Some(TURNS), Some(1000)).verdict(), Verdict::Pass);
    let findings = judged(table.as_bytes(), Some(TURNS), Some(333));
    assert_eq!(kinds(&findings.faults), [Kind::Seed]);
    assert!(first_message(&findings).contains("its first turns: "));
}

#[test]
fn a_text_without_a_table_or_its_turns_is_unclear_and_says_what_would_help() {
    for (text, help) in [
        ("Hello, world\n".to_owned(), "a line for each score"),
        (layouts(EXERCISE).remove(0), "--turns"),
    ] {
        let findings = judged(text.as_bytes(), None, None);
        assert!(
            findings.verdict() == Verdict::Unclear
                && findings.doubt.unwrap().message.contains(help)
        );
    }
}

#[test]
fn percentages_are_a_warning_that_strict_makes_a_fault_and_skip_removes() {
    let findings = judged(layouts(EXERCISE)[7].as_bytes(), Some(TURNS), None);
    let verdict = |strict, skipped: &[Kind]| findings.clone().marked(strict, skipped).verdict();
    assert_eq!(
        [verdict(false, &[]), verdict(true, &[]), verdict(true, &[Kind::Table])],
        [Verdict::Pass, Verdict::Fail, Verdict::Pass]
    );
}
