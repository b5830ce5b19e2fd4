//! The screen that checks programs, with made-up answers in place of the workers'.

use std::path::PathBuf;

use super::*;
use crate::check::batch::Event;
use crate::check::files::Listing;
use crate::check::replay::{PileReplay, PrintedTable, Replay, Round};
use crate::check::{
    self, Confinement, Exercise, Finding, Findings, Kind, Problem, Report, Submission,
};
use crate::games::rules::Player;

const HOSTILE: &str = "\x1b[2J\u{9b}1m\x07\r\u{202e}";

/// What a worker would answer at once. A check answers when a test says so.
pub fn answer(job: &Job) -> Option<Answer> {
    let names = ["good.c", "bad.py"].map(|name| (PathBuf::from(name), false));
    Some(match job {
        Job::List(folder) if folder.ends_with("locked") => {
            Answer::Listed(Err("cannot open locked".into()))
        }
        Job::List(_) => {
            let entries = [("locked".into(), true)].into_iter().chain(names).collect();
            Answer::Listed(Ok(Listing { folder: "/lab".into(), entries }))
        }
        Job::Find(path) if path.ends_with("lab") => {
            Answer::Found(Ok(names.map(|(name, _)| Submission::at(path.join(name))).into()))
        }
        Job::Find(path) => Answer::Found(Ok(vec![Submission::at(path)])),
        _ => return None,
    })
}

fn report(job: &check::Job, student: &Submission, printed: &str) -> Report {
    let round = |earlier: &[i64], typed: &str, take| Round {
        earlier: earlier.to_vec(),
        typed: typed.to_owned(),
        printed: vec![format!("I take {take}.{printed}")],
        take: Some(take),
    };
    let rounds = vec![round(&[], "3", 1), round(&[3, 1], "2", 4)];
    let replay = Replay::Pile(PileReplay {
        start: 23,
        first: Player::One,
        opening: vec!["23 left.".into()],
        rounds,
    });
    let fault = |message: &str| Finding {
        lines: vec![format!("I take 4.{printed}")],
        answers: vec!["3".into(), "2".into()],
        replay: matches!(job.exercise, Exercise::Takeaway(_)).then(|| replay.clone().into()),
        ..Finding::new(format!("{message}{printed}"))
    };
    let findings = Findings::of(|findings| {
        if let Exercise::Pig(pig) = job.exercise {
            let shares =
                [(0, 0.66), (21, 0.1), (22, 0.08), (23, 0.07), (24, 0.05), (25, 0.03), (26, 0.01)]
                    .into();
            findings.table = Some(PrintedTable { hold: pig.hold, turns: 100_000, shares });
        }
        findings.readings = vec!["It plays from 23.".into()];
        findings.its_own_exercise = (printed == "21 left.").then(|| "21".to_owned());
        if !student.path.ends_with("good.c") {
            findings.add(Problem::Fault(Kind::Range, fault("It acted on a pick.")));
            findings.add(Problem::Fault(Kind::ComputerIllegal, fault("The computer took 4.")));
        }
        Ok(())
    });
    job.report(student, findings)
}

impl Driver {
    /// The next report of the latest check.
    pub fn next_report(&mut self, printed: &str) -> Option<Msg> {
        let (id, job) = self.check.as_mut().filter(|(_, job)| !job.students.is_empty())?;
        let path = job.students.remove(0);
        Some(Msg::Job(*id, Answer::Checked(Event::Report(report(job, &path, printed).into()))))
    }

    pub fn report(&mut self) -> &mut Self {
        self.next_report("").into_iter().fold(self, Self::send)
    }

    fn queued(&self) -> Vec<&str> {
        let students = &self.check.as_ref().unwrap().1.students;
        students.iter().map(|student| student.path.to_str().unwrap()).collect()
    }

    fn save_the_file(&mut self) -> &mut Self {
        self.save_the_program(0)
    }

    fn save_the_program(&mut self, index: usize) -> &mut Self {
        self.send(Msg::Job(self.watch.unwrap(), Answer::Changed(index)))
    }
}

pub fn opened() -> Driver {
    let mut app = Driver::new(Start::Chooser(Confinement::Holds));
    app.press("⇱");
    app
}

#[test]
fn nothing_runs_until_the_button_is_pressed() {
    let mut app = opened();
    app.press("⏎⇲→⏎").shows("It runs confined").shows("21 matchsticks").press("→⏎⏎⎋⏎");
    assert!(app.check.is_none() && app.watch.is_none());
    assert_eq!(app.press("⏎").queued(), ["/lab/bad.py"]);
}

#[test]
fn where_nothing_can_be_confined_one_program_runs_and_says_so_and_a_class_is_refused() {
    let mut app = Driver::new(Start::Chooser(Confinement::Unavailable("it is old".into())));
    app.press("↑↑⏎").shows("It runs unconfined").press("⏎").shows("since it is old");
    assert!(app.check.is_none());
    app.press("↓↓⏎⏎").report().shows("Check, unconfined");
    Driver::new(Start::Chooser(Confinement::Waived))
        .press("↑↑⏎⏎")
        .shows("0 of 2")
        .shows("unconfined");
}

#[test]
fn a_folder_that_cannot_be_opened_says_so_and_keeps_the_list() {
    opened().press("↓↓⏎").shows("Cannot open locked.").shows("bad.py");
}

#[test]
fn a_replay_runs_to_the_move_that_went_wrong_and_stops() {
    let mut app = opened();
    app.press("↓↓↓↓⏎⏎")
        .shows("checking")
        .report()
        .shows("It acted on a pick.")
        .shows("To see it, type: 3, 2");
    app.clone().press("⏎~~~~").shows("Move 3 of 3, from 19").shows("It acted on a pick.");
    app.press("↓⏎").shows("Move 1 of 4, from 23").hides("I take").press("~").shows("I take 1.");
    app.press("~~~~").shows("Move 4 of 4, from 17").shows("The computer took 4.");
    app.press("⇱").shows("Move 1 of 4").press("⇲").shows("Move 4 of 4");
    app.press("←").shows("You type 2.").press("⏎").shows("Replay the bug");
}

#[test]
fn a_pig_table_stands_beside_the_exact_bars() {
    opened().press("→→→↓↓↓↓⏎⏎").report().press("⏎").shows("66.0").shows("62.5").shows("26");
}

#[test]
fn a_report_from_before_a_save_is_dropped() {
    let mut app = opened();
    let stale = app.press("↓↓↓↓⏎⏎").next_report("").unwrap();
    let first = app.check.as_ref().unwrap().0;
    assert!(app.save_the_file().effects.contains(&Effect::Cancel(first)));
    app.send(stale.clone())
        .hides("fail")
        .press("~")
        .send(stale)
        .hides("fail")
        .report()
        .shows("fail");
}

#[test]
fn a_class_fills_in_and_a_save_checks_only_that_program_again() {
    let mut app = opened();
    app.press("↓⏎⏎").shows("0 of 2").hides("Save marks").report().shows("✓ good");
    app.report().shows("1 pass, 1 fail").save_the_program(1).press("~").shows("1 of 2");
    assert_eq!(app.queued(), ["/lab/bad.py"]);
    assert!(
        matches!(&app.report().press("s").effects[..], [Effect::SaveMarks(_, reports)] if reports.len() == 2)
    );
}

#[test]
fn a_replay_that_starts_just_after_a_save_does_not_hold_up_its_check() {
    let mut app = opened();
    app.press("↓⏎⏎").report().report().press("↓").save_the_program(0);
    app.press("r~").shows("Move 2 of 3");
    assert_eq!(app.queued(), ["/lab/good.c"]);
}

#[test]
fn a_result_has_its_score_and_says_how_it_was_read_where_there_is_room() {
    let mut app = opened();
    app.press("↓⏎⏎").report().report().press("⇲").shows("fail: 0 of 100");
    app.resize(120, 36).shows("It plays from 23.").resize(80, 22).hides("It plays from 23.");
    app.press("⇱").hides("It acted on a pick.");
}

#[test]
fn marks_are_no_longer_called_saved_once_a_program_changes() {
    let mut app = opened();
    let Effect::SaveMarks(id, _) = app.press("↓⏎⏎").report().report().press("s").effects[0]
    else {
        panic!("nothing was saved")
    };
    app.send(Msg::Job(id, Answer::Saved(Ok("marked".into())))).shows("Saved in marked");
    app.save_the_file().hides("Saved in");
}

#[test]
fn a_classs_marks_are_still_there_after_a_look_at_the_chooser() {
    let mut app = opened();
    app.press("↓⏎⏎")
        .report()
        .report()
        .press("e")
        .shows("All of this folder")
        .press("⎋")
        .shows("2 of 2");
}

#[test]
fn leaving_cancels_the_check_and_returning_goes_on_with_it() {
    let mut app = opened();
    let check = app.press("↓⏎⏎").report().check.as_ref().unwrap().0;
    assert_eq!(app.press("⎋").effects, [Effect::Cancel(check)]);
    app.shows("Continue: 1 of 2 checked");
    assert_eq!(app.press("⏎").queued(), ["/lab/bad.py"]);
}

#[test]
fn a_program_that_is_saved_while_its_mark_is_away_is_checked_on_the_return_and_no_sooner() {
    for (away, back) in [("⎋", "⏎"), ("e", "⎋"), ("e↓↓↓⏎⎋", "⎋")] {
        let mut app = opened();
        let check = app.press("↓⏎⏎").report().report().check.as_ref().unwrap().0;
        app.press(away).save_the_program(1).press("~");
        assert_eq!(app.check.as_ref().unwrap().0, check);
        app.press(back).shows("1 of 2");
        assert_eq!(app.queued(), ["/lab/bad.py"]);
    }
}

#[test]
fn a_long_name_of_wide_letters_is_cut_to_its_room() {
    let exercise = crate::tui::screens::check::chooser::Chooser::default().exercise;
    let job = check::Job::new(
        exercise,
        vec![Submission::at(format!("{}.c", "棒".repeat(40)))],
        Confinement::Holds,
    );
    Driver::new(Start::Check(job.into())).report().shows("棒 …");
}

#[test]
fn a_programs_name_and_output_are_only_text() {
    let exercise = crate::tui::screens::check::chooser::Chooser::default().exercise;
    let job = check::Job::new(
        exercise,
        vec![Submission::at(format!("a{HOSTILE}.c")), Submission::at("b.c")],
        Confinement::Holds,
    );
    let mut app = Driver::new(Start::Check(job.into()));
    let report = app.next_report(HOSTILE).unwrap();
    app.send(report);
    for keys in ["", "⏎~~~~"] {
        let text = app.press(keys).resize(160, 48).text().replace('\n', "");
        assert!(
            text.contains("[2J") && !text.contains(char::is_control) && !text.contains('\u{202e}'),
            "{text}"
        );
    }
}

#[test]
fn the_chooser_starts_on_a_program() {
    Driver::new(Start::Chooser(Confinement::Holds)).shows("▶ good.c");
}

#[test]
fn nims_rules_are_set_in_a_form_and_enforced() {
    let mut app = opened();
    app.press("⇲→→⏎→⏎").shows("Nim's rules").press("3⏎").shows("of 5 or more");
    app.press("31↓1-4↓→⏎").shows("It starts from 31").press("⏎");
    let words = app.check.as_ref().unwrap().1.exercise.assignment().words();
    assert_eq!(words, "nim --heaps 31 --take 1-4 --last loses");
}

fn marked_class() -> Driver {
    let mut app = opened();
    app.press("↓⏎⏎").report().report().shows("100");
    app
}

#[test]
fn a_classs_marks_are_never_dropped_unasked() {
    for leaving in ["q", "⎋q", "eq", "e↓↓⏎⏎"] {
        let mut app = marked_class();
        let check = app.check.as_ref().unwrap().0;
        let has_left = |app: &Driver| {
            app.effects.contains(&Effect::Quit) || app.check.as_ref().unwrap().0 != check
        };
        assert!(!has_left(app.press(leaving).shows("Save the marks?")));
        assert!(!has_left(app.clone().press("⎋").hides("Save the marks?")));
        assert!(has_left(app.clone().press("d")));
        let [Effect::SaveMarks(id, reports)] = &app.press("⏎").effects.clone()[..] else {
            panic!("nothing was saved")
        };
        assert_eq!(reports.len(), 2);
        let saved = |news| Msg::Job(*id, Answer::Saved(news));
        assert!(!has_left(
            app.clone().send(saved(Err("the disk is full".into()))).shows("disk is full")
        ));
        assert!(has_left(app.send(saved(Ok("marked".into())))));
    }
}

#[test]
fn marks_are_saved_if_the_app_is_ended_from_outside_and_nobody_is_left_out() {
    let mut app = opened();
    let [Effect::SaveMarks(_, reports)] =
        &app.press("↓⏎⏎").report().send(Msg::Terminated).effects[..]
    else {
        panic!("nothing was saved")
    };
    assert_eq!(Vec::from_iter(reports.iter().map(Report::score)), [Some(100), None]);
}

#[test]
fn a_class_that_mostly_plays_another_game_is_told_the_likely_exercise() {
    let mut app = opened();
    app.press("↓⏎⏎");
    for _ in 0..2 {
        let report = app.hides("another exercise").next_report("21 left.").unwrap();
        app.send(report);
    }
    app.shows("2 of 2 fit another exercise. Did you mean `check 21`?");
}

#[test]
fn a_report_that_is_too_long_opens_on_a_whole_check() {
    for (width, height) in [(76, 22), (80, 22), (80, 23), (76, 23), (76, 24)] {
        let text = marked_class().press("↓").resize(width, height).text();
        let first = text.lines().nth(2).unwrap().split("││").nth(1).unwrap();
        assert!(first.trim_start().starts_with(['–', '✓', '✗']), "{text}");
    }
}
