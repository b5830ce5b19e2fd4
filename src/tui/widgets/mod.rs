//! The parts that screens are made of: widgets of our own, and ratatui's as we dress them.

mod art;
mod axes;
mod big_text;
mod buttons;
mod columns;
mod dice;
mod footer;
mod header;
mod histogram;
mod hold_curve;
mod log;
mod look;
mod map;
mod panel;
mod pile;
mod plot;
mod prose;
mod scores;
mod tab_bar;
mod text_field;
pub mod theme;
mod units;
mod window;

pub use art::Art;
pub use axes::{Axis, Scale, Unit, render_labels};
pub use big_text::BigText;
pub use buttons::{Button, Buttons};
pub use columns::{Columns, Fill};
pub use dice::Dice;
pub use footer::Footer;
pub use header::Header;
pub use histogram::{Ceilings, EveryTurn, Exact, Histogram};
pub use hold_curve::HoldCurve;
pub use log::{Log, scrollbar};
pub use look::Look;
pub use map::Map;
pub use panel::{framed, note, panel};
pub use pile::{Grouping, Pile, stick};
pub use plot::{Mark, Plot, Series, Stroke};
pub use prose::{Message, captioned, shortened, wrapped};
pub use scores::Scores;
pub use tab_bar::TabBar;
pub use text_field::TextField;
pub use units::cells;
pub use window::{Charset, Room, Window};

/// Renders a widget alone, for the expected pictures in its tests.
#[cfg(test)]
fn picture(
    width: u16,
    height: u16,
    render: impl FnOnce(ratatui::layout::Rect, &mut ratatui::buffer::Buffer),
) -> Vec<String> {
    let mut buf = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(0, 0, width, height));
    render(buf.area, &mut buf);
    let rows = buf.content.chunks(width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}
