//! The pile, as ASCII art.

mod arrangement;

pub use arrangement::Grouping;
use arrangement::{Arrangement, Row};
use ratatui::layout::{Flex, Offset};
use ratatui::prelude::*;

use super::{Art, Charset, Window, cells, theme};
use crate::games::rules::takeaway::{Game, Move};
use crate::tui::Drawn;
use crate::tui::screens::takeaway::Msg;

pub struct Pile<'a> {
    pub game: &'a Game,
    pub art: Art,
    pub window: Window,
    pub grouping: Grouping,
    pub lifted: Option<Move>,
    /// The coach's marks, as a heap and a size that is good to leave in it.
    pub marks: Vec<(usize, usize)>,
}

/// A row of sticks, and where it stands.
struct Shelf<'a> {
    arrangement: &'a Arrangement,
    row: &'a Row,
    /// As wide as the whole pile, so that labels may stand out past the sticks.
    area: Rect,
    /// The column of its first stick.
    left: u16,
}

impl<'a> Pile<'a> {
    pub fn new(game: &'a Game, art: Art, window: Window) -> Self {
        Self { game, art, window, grouping: Grouping::FIVES, lifted: None, marks: Vec::new() }
    }
}

impl StatefulWidget for Pile<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let start = self.game.rules().heaps;
        let gutter = match start.single() {
            Some(_) => 0,
            None if self.window.is_compact() => 8,
            None => 14,
        };
        let room = Size::new(area.width.saturating_sub(gutter), area.height);
        let arrangement = Arrangement::best(&start, self.grouping, room);
        let sprite = stick(
            self.art,
            self.window.charset,
            Size::new(arrangement.spacing.width, arrangement.stick),
        );
        let rows = self.rows_in_view(&arrangement, area, buf);

        let left =
            area.centered_horizontally(Constraint::Length(gutter + arrangement.width())).x + gutter;
        let places =
            Layout::vertical(vec![arrangement.row_height(); rows.len()]).flex(Flex::Center);
        for (row, area) in rows.iter().zip(area.layout_vec(&places)) {
            let shelf = Shelf { arrangement: &arrangement, row, area, left };
            if gutter > 0 && (row.sticks.start == 0 || *row == rows[0]) {
                self.render_heap_name(&shelf, gutter, buf);
            }
            self.render_sticks(&shelf, &sprite, buf, drawn);
            self.render_ruler(&shelf, buf);
        }
    }
}

impl Pile<'_> {
    /// All the rows, or those around the lifted sticks with arrows towards the rest.
    fn rows_in_view<'r>(
        &self,
        arrangement: &'r Arrangement,
        area: Rect,
        buf: &mut Buffer,
    ) -> &'r [Row] {
        let rows = &arrangement.rows;
        let visible = usize::from(area.height / arrangement.row_height()).min(rows.len());
        let has_lifted =
            |row: &Row| row.sticks.clone().any(|stick| self.is_lifted(row.heap, stick));
        let centre = rows.iter().position(has_lifted).unwrap_or(0);
        let first = centre.saturating_sub(visible / 2).min(rows.len() - visible);
        if first > 0 {
            Line::styled("↑", theme::KEY).right_aligned().render(area, buf);
        }
        if first + visible < rows.len()
            && let Some(last_line) = area.rows().next_back()
        {
            Line::styled("↓", theme::KEY).right_aligned().render(last_line, buf);
        }
        &rows[first..][..visible]
    }

    fn is_lifted(&self, heap: usize, stick: usize) -> bool {
        let left = self.game.heaps()[heap];
        self.lifted.is_some_and(|lifted| {
            lifted.heap == heap && (left - lifted.take..left).contains(&stick)
        })
    }

    fn render_heap_name(&self, shelf: &Shelf, gutter: u16, buf: &mut Buffer) {
        let word = if self.window.is_compact() { "" } else { " heap " };
        let number = shelf.row.heap + 1;
        let name = match self.lifted {
            Some(lifted) if lifted.heap == shelf.row.heap => {
                format!("▶{word}{number}").fg(theme::player(self.game.mover())).bold()
            }
            _ => format!(" {word}{number}").fg(theme::MUTED),
        };
        let middle = shelf.arrangement.lift + shelf.arrangement.stick / 2;
        let size = format!("({})", self.game.heaps()[shelf.row.heap]).bold();
        shelf.write(shelf.left - gutter + cells(name.width()) + 1, middle, size, buf);
        shelf.write(shelf.left - gutter, middle, name, buf);
    }

    fn render_sticks(&self, shelf: &Shelf, sprite: &Text, buf: &mut Buffer, drawn: &mut Drawn) {
        let Arrangement { spacing, lift, stick: height, ruler, .. } = *shelf.arrangement;
        let heap = shelf.row.heap;
        for stick in shelf.row.sticks.clone() {
            let x = shelf.column(stick);
            if let Some(taker) = self.game.taker_of(heap, stick) {
                shelf.write(x, lift + height - 1, ".".fg(theme::player(taker)).bold(), buf);
                continue;
            }
            let mut place =
                Rect::new(x, shelf.area.y + lift, spacing.width, height).intersection(shelf.area);
            let mut style = Style::new();
            if self.is_lifted(heap, stick) {
                place = place.offset(Offset::new(0, -i32::from(lift)));
                style = style.fg(theme::player(self.game.mover()));
                // With no room to rise, it is underlined or else reversed, so that colour is not needed.
                match (lift, ruler) {
                    (0, 0) => style = style.reversed(),
                    (0, _) => {
                        let is_last =
                            !self.is_lifted(heap, stick + 1) || stick + 1 == shelf.row.sticks.end;
                        let width =
                            if is_last { spacing.width } else { shelf.column(stick + 1) - x };
                        shelf.write(x, height, Span::styled("━".repeat(width.into()), style), buf);
                    }
                    _ => {}
                }
            } else if ruler == 0 && self.marks.contains(&(heap, stick + 1)) {
                style = style.fg(theme::GOOD).underlined();
            }
            sprite.render(place, buf);
            buf.set_style(place, style);

            let slack = (spacing.pitch - spacing.width) / 2;
            let reach =
                Rect::new(x.saturating_sub(slack), shelf.area.y, spacing.pitch, lift + height);
            drawn.on_click(reach, Msg::Point { heap, before: stick });
        }
    }

    /// Under the sticks: the coach's marks if there are any, and otherwise a lone heap's
    /// every fifth number.
    fn render_ruler(&self, shelf: &Shelf, buf: &mut Buffer) {
        let Row { heap, sticks } = shelf.row;
        let line = shelf.arrangement.lift + shelf.arrangement.stick;
        if self.marks.is_empty() && self.game.heaps().len() == 1 {
            let left = self.game.heaps()[*heap];
            let mut free_from = 0;
            for count in (sticks.start + 1..=sticks.end.min(left)).filter(|count| count % 5 == 0) {
                let label = count.to_string();
                let width = cells(label.len());
                let x = shelf
                    .column(count - 1)
                    .saturating_sub(width / 2)
                    .min(shelf.area.right().saturating_sub(width));
                if x >= free_from {
                    shelf.write(x, line, label.fg(theme::MUTED), buf);
                    free_from = x + width + 1;
                }
            }
            return;
        }
        let column = |&(_, size): &(usize, usize)| match size.checked_sub(1) {
            Some(stick) if sticks.contains(&stick) => Some((shelf.column(stick), size)),
            None if sticks.start == 0 && shelf.left >= shelf.area.x + 2 => {
                Some((shelf.left - 2, 0))
            }
            _ => None,
        };
        let marks = Vec::from_iter(self.marks.iter().filter(|it| it.0 == *heap).filter_map(column));
        let mut free_from = shelf.area.x;
        for (at, &(x, size)) in marks.iter().enumerate() {
            let free_until =
                marks.get(at + 1).map_or(shelf.area.right(), |next| next.0.saturating_sub(1));
            let digits = cells(size.to_string().len());
            let (x, label) = match () {
                () if x + digits < free_until => (x, format!("▲{size}")),
                () if x > free_from + digits => (x - digits, format!("{size}▲")),
                () => (x, "▲".to_owned()),
            };
            free_from = x + cells(label.chars().count());
            shelf.write(x, line, label.fg(theme::GOOD).bold(), buf);
        }
    }
}

/// One stick. In its art, `*` marks a line of the head, and `=` the line that stretches.
pub fn stick(art: Art, charset: Charset, room: Size) -> Text<'static> {
    let fits = |size: Size| size.width <= room.width + 1 && size.height <= room.height;
    let lines = art.largest(charset, fits).unwrap_or_default().lines;
    let stretch = usize::from(room.height) + 1 - lines.len();
    let styled = |line: &'static str| match line.split_at(1) {
        ("*", head) => vec![Line::styled(head, theme::BAD)],
        ("=", shaft) => vec![Line::styled(shaft, theme::WOOD); stretch],
        (_, wood) => vec![Line::styled(wood, theme::WOOD)],
    };
    lines.into_iter().flat_map(styled).collect()
}

impl Shelf<'_> {
    fn column(&self, stick: usize) -> u16 {
        self.left + self.arrangement.column(self.row.sticks.start, stick)
    }

    fn write(&self, x: u16, line: u16, text: Span, buf: &mut Buffer) {
        let place = Rect::new(x, self.area.y + line, cells(text.width()), 1);
        text.render(place.intersection(self.area), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rules::Player;
    use crate::games::rules::takeaway::{Last, Rules};
    use crate::tui::widgets::Look;
    use crate::tui::widgets::picture;

    fn game(heaps: &str) -> Game {
        Game::new(Rules::parsed(heaps, "1-3", Last::Loses), Player::One)
    }

    fn pile(game: &Game) -> Pile<'_> {
        Pile::new(
            game,
            Art::Matchstick,
            Window::new(Size::new(80, 24), Look { ascii: true, colour: true }),
        )
    }

    fn drawn(pile: Pile, width: u16, height: u16) -> Vec<String> {
        picture(width, height, |area, buf| pile.render(area, buf, &mut Drawn::default()))
    }

    #[test]
    fn lifted_sticks_rise_and_taken_ones_leave_a_dot() {
        let game = game("8").after(Move { heap: 0, take: 1 }).unwrap();
        let pile = Pile { lifted: Some(Move { heap: 0, take: 2 }), ..pile(&game) };
        let expected = [
            "           @ @  ",
            "@ @ @ @ @  | |  ",
            "| | | | |  | |  ",
            "| | | | |      .",
            "        5       ",
        ];
        assert_eq!(drawn(pile, 16, 5), expected);
    }

    #[test]
    fn the_coach_regroups_the_sticks_and_marks_beneath_them() {
        let game = game("7");
        let pile = Pile {
            grouping: Grouping { size: 4, first: 1 },
            marks: vec![(0, 1), (0, 5)],
            ..pile(&game)
        };
        assert_eq!(drawn(pile, 15, 2), ["i  i i i i  i i", "▲1       ▲5    "]);
    }

    #[test]
    fn a_mark_at_the_edge_has_its_number_before_it() {
        let game = game("5");
        let pile = Pile { marks: vec![(0, 1), (0, 5)], ..pile(&game) };
        assert_eq!(drawn(pile, 9, 2), ["i i i i i", "▲1     5▲"]);
    }

    #[test]
    fn no_number_on_the_ruler_is_cut() {
        let game = game("100");
        for width in 24..130 {
            let ruler = drawn(pile(&game), width, 14).join(" ");
            let numbers: Vec<usize> =
                ruler.split(' ').filter_map(|word| word.parse().ok()).collect();
            assert!(numbers.is_sorted() && numbers.last() == Some(&100), "{width}: {numbers:?}");
        }
    }
}
