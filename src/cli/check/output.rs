//! Printing each report as it comes, and saving its feedback.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use color_eyre::eyre::{self, Result, WrapErr};

use crate::check::write::{Feedback, Mixup, Printout};
use crate::check::{Check, Report, Submission, Verdict};
use crate::cli::args::CheckOptions;
use crate::cli::{is_broken_pipe, print};
use crate::text::{Refusal, escaped_path};

const UNCLEAR: u8 = 3;

pub struct Output {
    printout: Printout,
    feedback: Option<Feedback>,
    mixup: Mixup,
    /// The first thing that could not be written. The rest is still tried, so that less is lost.
    error: Option<eyre::Report>,
}

impl Output {
    pub fn start(
        options: &CheckOptions,
        students: &[Submission],
        checklist: &[(Check, String)],
    ) -> Result<Self, Refusal> {
        let create = |folder: &PathBuf| {
            Feedback::create(folder, checklist.iter().map(|(check, _)| *check)).map_err(|error| {
                Refusal::new(format!("--feedback: cannot use {}: {error}", escaped_path(folder)))
            })
        };
        let feedback = options.feedback.as_ref().map(create).transpose()?;
        let mut output = Self {
            printout: Printout::new(options.format, students),
            feedback,
            mixup: Mixup::default(),
            error: None,
        };
        output.print(&output.printout.start());
        Ok(output)
    }

    pub fn add(&mut self, report: &Report) {
        if let Some(Err(error)) = self
            .feedback
            .as_mut()
            .map(|feedback| feedback.add(report).wrap_err("cannot save the feedback"))
        {
            self.error.get_or_insert(error);
        }
        self.mixup.add(report);
        let text = self.printout.add(report);
        self.print(&text);
    }

    pub fn end(mut self) -> Result<ExitCode> {
        self.print(&self.printout.end());
        if let (Some(feedback), None) = (&self.feedback, &self.error) {
            let _ = writeln!(io::stderr(), "{}", feedback.summary());
        }
        if let Some(warning) = self.mixup.warning(self.printout.verdicts.len()) {
            let _ = writeln!(io::stderr(), "{warning}");
        }
        match (self.error, &self.printout.verdicts) {
            (Some(error), _) => Err(error),
            (None, verdicts) if verdicts.contains(&Verdict::Fail) => Ok(ExitCode::FAILURE),
            (None, verdicts) if verdicts.contains(&Verdict::Unclear) => Ok(ExitCode::from(UNCLEAR)),
            (None, _) => Ok(ExitCode::SUCCESS),
        }
    }

    /// A reader that stops early must not turn a fail into a pass.
    fn print(&mut self, text: &str) {
        if let Err(error) = print(text)
            && !is_broken_pipe(&error)
        {
            self.error.get_or_insert(error);
        }
    }
}
