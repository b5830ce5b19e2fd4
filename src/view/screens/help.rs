//! The rules and every key of the screen underneath.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Model;
use crate::app::{binding::Listing, keys};
use crate::view::page::{Page, cells, middle, wrapped};
use crate::view::toolkit::{header, log};
use crate::view::{toolkit::styles as theme, words};

const KEY_WIDTH: u16 = 11;
const WIDEST: u16 = 100;

pub fn draw(page: &mut Page, area: Rect, model: &Model, scroll: usize) {
    let body = header::draw(page, area, &model.screen.entry().to_string(), "", &[]);
    let inner = page.panel(body, "Help");
    let width = inner.width.min(WIDEST);

    let rules = words::rules(model.screen.setup());
    let summary = words::first_paragraph(&rules);
    let mut lines = wrapped(summary, width, theme::STRONG);
    lines.push(Line::default());
    for binding in keys::of_screen(model).iter().filter(|binding| binding.listing >= Listing::Help)
    {
        let mut label = binding.label.as_str();
        for line in wrapped(binding.description, width.saturating_sub(KEY_WIDTH), theme::PLAIN) {
            let key = Span::styled(
                format!("{:1$}", std::mem::take(&mut label), KEY_WIDTH.into()),
                theme::ACCENT,
            );
            lines.push(Line::from_iter([key].into_iter().chain(line)));
        }
    }
    lines.push(Line::default());
    let more = format!("The keys h, j, k and l work as arrows.{}", &rules[summary.len()..]);
    lines.extend(wrapped(&more, width, theme::PLAIN));
    if lines.len() > scroll + usize::from(inner.height) {
        page.footnote(body, Line::styled("↓ more", theme::ACCENT));
    }
    log::window(page, body, middle(inner, width, cells(lines.len())), lines, scroll);
}
