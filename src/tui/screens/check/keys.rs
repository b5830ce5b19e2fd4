//! The keys of the chooser, of the results and of a replay.

use crossterm::event::KeyCode;

use super::chooser::{self, Button, Chooser};
use super::results::Results;
use super::{Checking, Msg};
use crate::check::run::CAN_RUN_PROGRAMS;
use crate::tui::Action;
use crate::tui::keys::{Binding, Group, Step, common};
use crate::tui::screens::{Offer, Request};

impl Checking {
    pub fn keys(&self) -> Vec<Binding> {
        self.results
            .as_ref()
            .map_or_else(|| self.chooser.keys(self.earlier.is_some()), Results::keys)
    }
}

impl Chooser {
    fn keys(&self, has_results: bool) -> Vec<Binding> {
        use chooser::Msg::{Ask, Choose, Exercise, Open};
        let by = |rows: isize| {
            move |step: Step| Msg::Chooser(Choose(self.chosen.saturating_add_signed(step.by(rows))))
        };
        match self.asking {
            _ if !CAN_RUN_PROGRAMS => vec![common::menu()],
            Some(button) => Group::Choose.of([
                Binding::left_right(|step| {
                    Msg::Chooser(Ask(Some(step.among(button, &self.buttons()))))
                })
                .footer("choose")
                .help("Choose a button"),
                Binding::enter(match button {
                    Button::Run => Action::from(Request::Restart),
                    Button::Rules => Request::OpenSettings.into(),
                    Button::Back => Msg::Chooser(Ask(None)).into(),
                })
                .always("press")
                .help("Press it"),
                Binding::esc(Msg::Chooser(Ask(None))).always("back").help("Back to the list"),
            ]),
            None => Group::Choose.of([
                Binding::up_down(by(1)).footer("file").help("Choose a file or a folder"),
                Binding::left_right(|step| Msg::Chooser(Exercise(step)))
                    .footer("exercise")
                    .help("Choose the exercise"),
                Binding::enter(Msg::Chooser(Open))
                    .always("open")
                    .help("Open a folder, or go on to run a program"),
                common::settings()
                    .footer("rules")
                    .help("Nim's rules")
                    .when(self.settings().is_some()),
                Binding::pair("PgUp/PgDn", &[KeyCode::PageUp], &[KeyCode::PageDown], by(15))
                    .help("By 15 files"),
                Binding::home_end(by(isize::MAX)).help("The first, or the last"),
                match has_results {
                    true => Binding::esc(Msg::Switch).always("results").help("Back to the results"),
                    false => common::menu(),
                },
            ]),
        }
    }
}

impl Results {
    pub fn offers(&self) -> Vec<Offer> {
        let has_a_table = self.report().is_some_and(|report| report.findings.table.is_some());
        let (is_a_class, findings) = (self.states.len() > 1, self.findings().len());
        let next = (self.finding + 1) % findings.max(1);
        let offers = [
            self.replayed().map(|_| Offer::new('r', "Replay the bug", Msg::Replay)),
            has_a_table.then(|| Offer::new('r', "See its table", Msg::Replay)),
            (is_a_class && findings > 1).then(|| Offer::new('f', "Next fault", Msg::Finding(next))),
            self.report().map(|_| Offer::new('a', "Check again", Msg::Again)),
            self.report().map(|_| Offer::new('e', "New check", Msg::Switch)),
            // It comes last, since it appears while another may be chosen.
            (self.reports().count() == self.states.len())
                .then(|| Offer::new('s', "Save marks", Msg::Save)),
        ];
        offers.into_iter().flatten().collect()
    }

    fn keys(&self) -> Vec<Binding> {
        if self.replay.is_some() {
            return Group::Watch.of([
                Binding::left_right(|step| Msg::StepReplay(step.by(1)))
                    .footer("step")
                    .help("One move back, or on")
                    .when(self.replayed().is_some()),
                Binding::home_end(|step| Msg::StepReplay(step.by(isize::MAX)))
                    .help("The start, or the bug")
                    .when(self.replayed().is_some()),
                Binding::enter(Msg::CloseReplay),
                Binding::esc(Msg::CloseReplay)
                    .always("back")
                    .help("Back to the checklist; so does Enter"),
                common::scroll_log(),
            ]);
        }
        let (offers, findings) = (self.offers(), self.findings().len());
        let up_down = match self.states.len() {
            1 => Binding::up_down(|step| Msg::Finding(step.within(self.finding, findings)))
                .footer_if(findings > 1, "fault")
                .help("Choose a fault"),
            count => Binding::up_down(|step| Msg::Program(step.within(self.chosen, count)))
                .always("student")
                .help("Choose a student"),
        };
        let mut table = vec![
            up_down,
            Binding::home_end(|step| {
                Msg::Program(self.chosen.saturating_add_signed(step.by(isize::MAX)))
            })
            .help("The first student, or the last")
            .when(self.states.len() > 1),
            Binding::left_right(|step| Msg::Button(step.within(self.button, offers.len())))
                .footer("choose")
                .help("Choose a button")
                .when(!offers.is_empty()),
        ];
        table.extend(
            offers
                .get(self.button)
                .map(|offer| Binding::enter(offer.msg.clone()).always("press").help("Press it")),
        );
        table.extend(offers.into_iter().map(|Offer { key, msg, .. }| {
            Binding::letter(key, msg).help(match key {
                'r' => "Replay the fault, or draw the table",
                'f' => "The next fault",
                'a' => "Check this program again",
                's' => "Save the reports and marks.csv",
                _ => "Another file, or another exercise",
            })
        }));
        table.extend([common::scroll_log().footer("scroll"), common::menu()]);
        Group::Choose.of(table)
    }
}
