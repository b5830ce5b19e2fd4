//! The files of a folder, beside the exercise and what it checks.

use crossterm::event::KeyCode;
use ratatui::prelude::*;

use super::checklist::promises;
use super::list::{ListRow, LongList};
use crate::check::Confinement;
use crate::check::run::CAN_RUN_PROGRAMS;
use crate::text::escaped_path;
use crate::tui::Drawn;
use crate::tui::keys::Step;
use crate::tui::screens::check::Msg;
use crate::tui::screens::check::chooser::{self, Chooser, Row};
use crate::tui::screens::{Entry, Request};
use crate::tui::widgets::{Button, Buttons, Header, Message, Window, cells, framed, panel, theme};

const WITHOUT_TERMINALS: &str = "This system has no pseudo-terminals to run programs on. Use WSL or, for Pig, save your program's output and run: toothpick-tui check pig --table FILE";

const UNCONFINED: &str = "It runs unconfined, with your rights.";

pub struct ChooserScreen<'a> {
    pub chooser: &'a Chooser,
    pub window: Window,
}

impl StatefulWidget for ChooserScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let Self { chooser, window } = self;
        let folder = &chooser.listing.folder;
        let rule = [folder.as_os_str(), folder.file_name().unwrap_or_default()]
            .map(|path| escaped_path(path.as_ref()));
        let title = Entry::Check.about().title.to_owned();
        let body = Header { title, rule: rule.into(), aside: Vec::new() }.over(area, buf);
        if !CAN_RUN_PROGRAMS {
            return Message::plain(WITHOUT_TERMINALS)
                .render(body.centered_vertically(Length(5)), buf);
        }
        let [upper, below] = body
            .layout(&Layout::vertical([Fill(1), Length(if window.is_compact() { 2 } else { 3 })]));
        let panes = match window.is_compact() {
            true => Layout::vertical([Fill(1), Length(1)]),
            false => Layout::horizontal([Fill(2), Fill(3)]),
        };
        let [files, exercise] = upper.layout(&panes);
        let row = |index| self.row(index);
        LongList {
            block: panel("Program", window),
            count: chooser.count(),
            chosen: chooser.chosen,
            row: &row,
        }
        .render(files, buf, drawn);

        let (name, (place, count)) = (chooser.exercise.assignment().name(), chooser.place());
        let block = panel(&format!("Exercise {place}/{count}: ◀ {name} ▶"), window);
        let inner = framed(block, exercise, buf);
        promises(chooser.exercise, inner.width).render(inner, buf);
        drawn.on_click(
            Rect { height: 1, ..exercise },
            Msg::Chooser(chooser::Msg::Exercise(Step::Forward)),
        );
        self.render_question(below, buf, drawn);
    }
}

impl ChooserScreen<'_> {
    /// A first click chooses a row, and a second opens it.
    fn row(&self, index: usize) -> ListRow {
        let name = match self.chooser.row(index) {
            Row::Parent => "../".to_owned(),
            Row::WholeFolder => "All of this folder".to_owned(),
            Row::Folder(name) => format!("{}/", escaped_path(name)),
            Row::File(name) => escaped_path(name),
        };
        let is_chosen = index == self.chooser.chosen;
        let msg = if is_chosen { chooser::Msg::Open } else { chooser::Msg::Choose(index) };
        let mark = Span::styled(if is_chosen { "▶" } else { " " }, theme::KEY);
        ListRow { mark, name, aside: String::new(), msg: Msg::Chooser(msg).into() }
    }

    fn render_question(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let places = match self.window.is_compact() {
            true => Layout::vertical([Length(1), Fill(1)]),
            false => Layout::horizontal([Fill(1), Fill(1)]),
        };
        let [words, buttons] = area.layout(&places);
        let asking = self.chooser.asking;
        let warning = match &self.chooser.confinement {
            Some(Confinement::Holds) => "It runs confined to a copy of itself.".fg(theme::MUTED),
            Some(_) if asking.is_some() => UNCONFINED.fg(theme::BAD).bold(),
            Some(_) => UNCONFINED.fg(theme::MUTED),
            None => Span::default(),
        };
        let warning = Line::from(warning).centered();
        let what =
            Line::from(format!("Check it as {}?", self.chooser.exercise.assignment().name()))
                .centered();
        let lines = Text::from_iter(
            asking.filter(|_| words.height > 1).map(|_| what).into_iter().chain([warning]),
        );
        let place = words.centered_vertically(Length(cells(lines.height())));
        lines.render(place, buf);
        let offered = self.chooser.buttons();
        let button = |offer: &chooser::Button| match offer {
            chooser::Button::Run if asking.is_some() => Button::new("Run it", Request::Restart),
            chooser::Button::Run => Button::new("Run it", Msg::Chooser(chooser::Msg::Open)),
            chooser::Button::Rules => Button::new("Rules", Request::OpenSettings),
            chooser::Button::Back => Button::for_key("Back", KeyCode::Esc),
        };
        let selected = offered.iter().position(|&offer| Some(offer) == asking);
        Buttons::new(offered.iter().map(button), selected).render(buttons, buf, drawn);
    }
}
