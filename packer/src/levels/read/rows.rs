//! Parses the cells of a level file's rows.

use super::{Column, header::Header};
use crate::{
    diagnostics::Diagnostic,
    levels::{
        Text,
        checks::{BAD_COLUMN, BAD_VALUE, LIMIT, OUTSIDE_ANY_GRID},
        wheel::composed,
    },
    table::{Row, unguard_formula, unpadded},
};
use levelpack_runtime::{Direction, Role};
use std::ops::Range;

/// The rows of one stretch of a file. A level's cells, which repeat on each row, are kept once.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) runs: Vec<Run>,
    pub(super) problems: Vec<Diagnostic>,
    pub(super) has_roles: bool,
    words: Vec<WordCell>,
    word_text: String,
    word_attributes: Vec<Text>,
    /// The last row's level cells, as typed.
    last_level_cells: Vec<Text>,
}

/// Neighbouring rows with the same level cells.
pub(super) struct Run {
    pub(super) line: usize,
    pub(super) id: Text,
    pub(super) letters: Text,
    pub(super) width: Option<u8>,
    pub(super) height: Option<u8>,
    pub(super) attributes: Vec<Text>,
    words: Range<usize>,
}

/// A `word` cell and its neighbours, or a whole `words` or `bonus` cell.
#[derive(Clone, Copy)]
pub(super) struct WordCell {
    text_end: usize,
    line: u32,
    pub(super) direction: Direction,
    pub(super) position: (u8, u8),
    pub(super) role: Option<Role>,
}

/// One word, or a list of them.
#[derive(Clone, Copy)]
pub(super) struct RawWord<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
    pub(super) cell: WordCell,
    pub(super) attributes: &'a [Text],
}

#[inline]
fn clean(cell: &str) -> &str {
    unguard_formula(unpadded(cell))
}

fn owned(cell: &str) -> Text {
    composed(clean(cell)).into()
}

/// A row's cells by meaning.
#[derive(Clone, Copy)]
struct Cells<'a> {
    header: &'a Header,
    row: Row<'a>,
}

impl<'a> Cells<'a> {
    #[inline]
    fn get(self, column: Column) -> &'a str {
        self.header
            .place(column)
            .map_or("", |place| clean(self.row.cell(place)))
    }

    fn level_cells(self) -> impl Iterator<Item = &'a str> {
        let fixed = [
            Column::Level,
            Column::Letters,
            Column::Width,
            Column::Height,
        ];
        let fixed = fixed
            .into_iter()
            .filter_map(move |column| self.header.place(column));
        let attributes = self.header.attributes.iter().map(|&(_, place)| place);
        fixed
            .chain(attributes)
            .map(move |place| self.row.cell(place))
    }

    fn bad(self, column: Column, expected: &str) -> Diagnostic {
        let message = match self.get(column) {
            "" => format!("the cell is empty; it needs {expected}"),
            value => format!("`{value}` is not {expected}"),
        };
        Diagnostic::new(BAD_VALUE, message).in_column(column.name())
    }

    /// Spreadsheets write 3 as `3.0`, or `3,0` where the comma is the decimal mark.
    fn number(self, column: Column) -> Result<Option<i64>, Diagnostic> {
        let cell = self.get(column);
        if cell.is_empty() {
            return Ok(None);
        }
        let number = cell.parse().ok().or_else(|| {
            let (whole, fraction) = cell.split_once(['.', ','])?;
            // `1,000` may be a thousand.
            let is_zero =
                fraction.bytes().all(|b| b == b'0') && !(cell.contains(',') && fraction.len() == 3);
            whole.parse().ok().filter(|_| is_zero)
        });
        number
            .map(Some)
            .ok_or_else(|| self.bad(column, "a whole number"))
    }

    fn size(self, column: Column) -> Result<Option<u8>, Diagnostic> {
        self.number(column)?
            .map(|size| self.within_grid_limit(column, size, u8::MAX))
            .transpose()
    }

    fn coordinate(self, column: Column) -> Result<u8, Diagnostic> {
        match self.number(column)? {
            None => Err(self.bad(column, "a position, since the word has a direction")),
            Some(value @ ..0) => {
                let message = format!("{value} is outside the grid, whose positions count from 0");
                Err(Diagnostic::new(OUTSIDE_ANY_GRID, message).in_column(column.name()))
            }
            Some(value) => self.within_grid_limit(column, value, u8::MAX - 1),
        }
    }

    fn within_grid_limit(self, column: Column, value: i64, most: u8) -> Result<u8, Diagnostic> {
        u8::try_from(value)
            .ok()
            .filter(|&value| value <= most)
            .ok_or_else(|| {
                let message =
                    format!("{value} is not from 0 to {most}; a grid is at most 255 × 255");
                Diagnostic::new(LIMIT, message).in_column(column.name())
            })
    }

    fn keyword<T: Copy>(
        self,
        column: Column,
        keywords: &[(&str, T)],
        expected: &str,
    ) -> Result<T, Diagnostic> {
        let cell = self.get(column);
        let found = keywords
            .iter()
            .find(|(keyword, _)| keyword.eq_ignore_ascii_case(cell));
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| self.bad(column, expected))
    }

    fn placement(self) -> Result<(Direction, (u8, u8)), Diagnostic> {
        use Direction::{Horizontal, None, Vertical};
        const DIRECTIONS: &[(&str, Direction)] = &[
            ("none", None),
            ("horizontal", Horizontal),
            ("vertical", Vertical),
            ("", None),
            ("h", Horizontal),
            ("v", Vertical),
            ("across", Horizontal),
            ("down", Vertical),
        ];
        let direction = self.keyword(
            Column::Direction,
            DIRECTIONS,
            "horizontal, vertical or none",
        )?;
        if direction != None {
            return Ok((
                direction,
                (self.coordinate(Column::X)?, self.coordinate(Column::Y)?),
            ));
        }
        // Exporters fill the position of a word outside the grid with 0 or -1.
        let is_filler = |value: Option<i64>| matches!(value.unwrap_or(0), -1 | 0);
        if is_filler(self.number(Column::X)?) && is_filler(self.number(Column::Y)?) {
            return Ok((None, (0, 0)));
        }
        Err(
            Diagnostic::new(BAD_VALUE, "the word has a position but no direction")
                .in_column(Column::Direction.name())
                .with_help("write horizontal or vertical, or empty x and y"),
        )
    }

    fn role(self) -> Result<Option<Role>, Diagnostic> {
        let roles = [
            ("", None),
            ("answer", Some(Role::Answer)),
            ("bonus", Some(Role::Bonus)),
        ];
        self.keyword(Column::Role, &roles, "answer or bonus")
    }

    /// Whether the row has the header's names, in any order.
    fn is_a_header(self) -> bool {
        let cells = (0..self.header.cells.len()).map(|place| clean(self.row.cell(place)));
        let has = |name: &String| cells.clone().any(|cell| cell.eq_ignore_ascii_case(name));
        self.header.cells.iter().all(has)
    }

    fn repeats_header(self) -> bool {
        let mut names = self.header.cells.iter().enumerate();
        names.all(|(place, name)| clean(self.row.cell(place)).eq_ignore_ascii_case(name))
    }
}

impl Piece {
    pub(super) fn add(&mut self, header: &Header, row: Row<'_>) {
        let cells = Cells { header, row };
        let continues_run = cells.level_cells().eq(&self.last_level_cells);
        if !continues_run && cells.is_a_header() {
            let problem =
                Diagnostic::new(BAD_COLUMN, "the header stands here again, in another order");
            let problem = problem
                .at_line(row.line)
                .with_help("give all rows the same order of columns");
            return self
                .problems
                .extend((!cells.repeats_header()).then_some(problem));
        }
        let id = || cells.get(Column::Level);
        if !continues_run && id().is_empty() {
            let problem = cells.bad(Column::Level, "the level's id, on each of its rows");
            return self.problems.push(problem.at_line(row.line));
        }
        let run_problems = if continues_run {
            [None, None]
        } else {
            self.start_run(cells)
        };
        let word_problem = self.add_words(cells).err();
        let run = self.runs.last_mut().expect("a run was started");
        run.words.end = self.words.len();
        for problem in run_problems.into_iter().chain([word_problem]).flatten() {
            self.problems.push(problem.at_line(row.line).in_level(id()));
        }
    }

    fn start_run(&mut self, cells: Cells<'_>) -> [Option<Diagnostic>; 2] {
        self.last_level_cells.clear();
        self.last_level_cells
            .extend(cells.level_cells().map(Text::from));
        let (width, height) = (cells.size(Column::Width), cells.size(Column::Height));
        let attributes = cells.header.attributes.iter();
        self.runs.push(Run {
            line: cells.row.line,
            id: composed(cells.get(Column::Level)).into(),
            letters: cells.get(Column::Letters).into(),
            width: *width.as_ref().unwrap_or(&None),
            height: *height.as_ref().unwrap_or(&None),
            attributes: attributes
                .map(|&(_, place)| owned(cells.row.cell(place)))
                .collect(),
            words: self.words.len()..self.words.len(),
        });
        [width.err(), height.err()]
    }

    fn add_words(&mut self, cells: Cells<'_>) -> Result<(), Diagnostic> {
        let Cells { header, row } = cells;
        if let Some(&place) = header
            .unnamed
            .iter()
            .find(|&&place| !clean(row.cell(place)).is_empty())
        {
            let message = format!(
                "column {} has no name, but holds `{}`",
                place + 1,
                clean(row.cell(place))
            );
            return Err(Diagnostic::new(BAD_COLUMN, message)
                .with_help("name it in the header, or leave it out with --ignore-column \"\""));
        }
        if header.place(Column::Words).is_some() {
            let unplaced = (Direction::None, (0, 0));
            self.push_word(cells, Column::Words, unplaced, Some(Role::Answer))?;
            if !cells.get(Column::Bonus).is_empty() {
                self.has_roles = true;
                self.push_word(cells, Column::Bonus, unplaced, Some(Role::Bonus))?;
            }
            return Ok(());
        }
        let role = cells.role()?;
        self.has_roles |= role.is_some();
        self.push_word(cells, Column::Word, cells.placement()?, role)?;
        let attributes = header.word_attributes.iter();
        self.word_attributes
            .extend(attributes.map(|&(_, place)| owned(row.cell(place))));
        Ok(())
    }

    fn push_word(
        &mut self,
        cells: Cells<'_>,
        column: Column,
        (direction, position): (Direction, (u8, u8)),
        role: Option<Role>,
    ) -> Result<(), Diagnostic> {
        match cells.get(column) {
            "" => return Err(cells.bad(column, "a word")),
            text => self.word_text.push_str(text),
        }
        self.words.push(WordCell {
            text_end: self.word_text.len(),
            line: cells.row.line.try_into().unwrap_or(u32::MAX),
            direction,
            position,
            role,
        });
        Ok(())
    }

    pub(super) fn words(&self, run: &Run) -> impl Iterator<Item = RawWord<'_>> + use<'_> {
        let attribute_count = self.word_attributes.len() / self.words.len().max(1);
        run.words.clone().map(move |index| {
            let cell = self.words[index];
            let start = index
                .checked_sub(1)
                .map_or(0, |before| self.words[before].text_end);
            RawWord {
                text: &self.word_text[start..cell.text_end],
                line: cell.line as usize,
                cell,
                attributes: &self.word_attributes[index * attribute_count..][..attribute_count],
            }
        })
    }
}
