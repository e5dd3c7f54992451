//! Which cells of a gradebook hold the students' ids, the marks, and the most that a mark can be.

use anyhow::{Context, Result, bail, ensure};

use crate::grade::cells::{Cell, Cells};
use crate::grade::collect::{Owner, Platform};

/// The heading of the column that is added to a roster, unless another is named.
const NEW_COLUMN: &str = "score";
const MOODLE_MAXIMUM: &str = "Maximum Grade";
/// How many rows at the top may be a title.
const TITLE_ROWS: usize = 10;

pub struct Layout {
    /// The row of headings.
    pub header: usize,
    pub ids: usize,
    /// The column to fill in, and its heading. The column may be a new one.
    pub marks: usize,
    pub heading: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// This column has ids such as `Participant 123`, and each row has its own maximum.
    Moodle(usize),
    /// This row has the maximum of each column.
    Canvas(usize),
    Roster,
}

impl Layout {
    pub fn find(
        cells: &Cells,
        owners: &[&Owner],
        column: Option<&str>,
        id_column: Option<&str>,
    ) -> Result<Layout> {
        ensure!(!cells.rows.is_empty(), "it is empty");
        let header = header(cells, owners, id_column)?;
        let headings: Vec<&str> = cells.rows[header]
            .iter()
            .map(|it| it.text.as_str())
            .collect();
        let kind = kind(cells, header, &headings, owners)?;
        let mut layout = Layout {
            header,
            ids: 0,
            marks: 0,
            heading: String::new(),
            kind,
        };
        layout.ids = match id_column {
            Some(name) => named(&headings, name)?.with_context(|| no_such(&headings, name))?,
            None => layout.column_of_ids(cells, owners, &headings)?,
        };
        let marks = match (column, kind) {
            (name, Kind::Roster) => named(&headings, name.unwrap_or(NEW_COLUMN))?,
            (Some(name), _) => {
                Some(named(&headings, name)?.with_context(|| no_such(&headings, name))?)
            }
            (None, _) => Some(platforms_column(&headings, kind)?),
        };
        let width = cells.rows[header..].iter().map(Vec::len).max();
        layout.marks = marks.or(width).unwrap_or_default();
        let heading = marks.map(|column| headings[column]).or(column);
        layout.heading = heading.unwrap_or(NEW_COLUMN).to_string();
        ensure!(
            layout.marks != layout.ids,
            "the marks would replace the ids"
        );
        Ok(layout)
    }

    /// The row and column of the most that the mark in `row` can be. A roster has none.
    pub fn maximum_for(&self, cells: &Cells, row: usize) -> Option<(usize, usize)> {
        match self.kind {
            Kind::Moodle(_) => {
                let mut headings = cells.rows[self.header].iter();
                let named = headings.position(|it| it.text.eq_ignore_ascii_case(MOODLE_MAXIMUM));
                Some((row, named.unwrap_or(self.marks + 1)))
            }
            Kind::Canvas(maximums) => Some((maximums, self.marks)),
            Kind::Roster => None,
        }
    }

    /// The rows that are `owner`'s, going by `column`.
    pub fn rows_of(&self, cells: &Cells, column: usize, owner: &Owner) -> Vec<usize> {
        // Moodle's ids mean nothing outside its own worksheet, and others mean nothing in it.
        let is_from_moodle = owner.platform == Some(Platform::Moodle);
        let is_theirs = |row: &usize| match cells.get(*row, column) {
            cell if self.kind == Kind::Moodle(column) => {
                is_from_moodle && is_of(participant(cell), owner)
            }
            cell if is_from_moodle => !cell.is_empty() && cell == owner.name,
            cell => is_of(cell, owner),
        };
        (self.header + 1..cells.rows.len())
            .filter(is_theirs)
            .collect()
    }

    /// The platform's own column, or else the one that has the most of the students' ids.
    fn column_of_ids(&self, cells: &Cells, owners: &[&Owner], headings: &[&str]) -> Result<usize> {
        let is_from = |platform| owners.iter().any(|owner| owner.platform == Some(platform));
        match (self.kind, named(headings, "ID")) {
            (Kind::Moodle(column), _) if is_from(Platform::Moodle) => return Ok(column),
            (Kind::Canvas(_), Ok(Some(column))) if is_from(Platform::Canvas) => return Ok(column),
            _ => {}
        }
        // A student with no id is only matched by name in a column that the instructor names.
        let with_id = || owners.iter().filter(|owner| owner.id.is_some());
        let rows_by = |column| {
            let rows = with_id().map(|owner| Owner {
                name: String::new(),
                ..(*owner).clone()
            });
            Vec::from_iter(rows.map(|owner| self.rows_of(cells, column, &owner)))
        };
        let found = |column: &usize| rows_by(*column).iter().filter(|it| !it.is_empty()).count();
        let best = (0..headings.len())
            .rev()
            .max_by_key(found)
            .filter(|it| found(it) > 0);
        let best = best.with_context(|| {
            format!(
                "no column has any student's id. Name one with --id-column: {}",
                headings.join(", ")
            )
        })?;
        let is_rival =
            |other: &usize| found(other) == found(&best) && rows_by(*other) != rows_by(best);
        if let Some(rival) = (0..headings.len()).find(is_rival) {
            let (best, rival) = (headings[best], headings[rival]);
            bail!("the ids may be in {best:?} or in {rival:?}. Name one with --id-column");
        }
        Ok(best)
    }
}

/// Whether `cell` is exactly the owner's id or name, apart from what keeps it text in a spreadsheet.
fn is_of(cell: &str, owner: &Owner) -> bool {
    let formula = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let cell = formula.or(cell.strip_prefix('\'')).unwrap_or(cell);
    !cell.is_empty() && (owner.id.as_deref() == Some(cell) || owner.name == cell)
}

/// The number in `Participant 123`, whatever the site's language.
fn participant(cell: &str) -> &str {
    &cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}

/// The row that has the heading which the user named, or else the first of the fullest.
fn header(cells: &Cells, owners: &[&Owner], id_column: Option<&str>) -> Result<usize> {
    let texts = |row: usize| cells.rows[row].iter().map(|it| it.text.as_str());
    let is_a_student = |row| texts(row).any(|cell| owners.iter().any(|owner| is_of(cell, owner)));
    let top = (0..cells.rows.len().min(TITLE_ROWS)).take_while(|row| !is_a_student(*row));
    let rank = |row: &usize| {
        let is_named = texts(*row).any(|text| Some(text) == id_column);
        (
            is_named,
            texts(*row).filter(|text| !text.is_empty()).count(),
        )
    };
    let header = Vec::from_iter(top).into_iter().rev().max_by_key(rank);
    header.context("its first row is a student's. Add a row of headings")
}

fn kind(cells: &Cells, header: usize, headings: &[&str], owners: &[&Owner]) -> Result<Kind> {
    let mut rows = header + 1..cells.rows.len();
    let find = |name| named(headings, name).ok().flatten();
    if let (Some(column), Some(_)) = (find("Identifier"), find(MOODLE_MAXIMUM)) {
        return Ok(Kind::Moodle(column));
    }
    // In another language, Moodle's worksheet is known by its first column.
    let is_a_participant = |row: usize| {
        let (cell, number) = (cells.get(row, 0), participant(cells.get(row, 0)));
        let mut from_moodle = owners
            .iter()
            .filter(|it| it.platform == Some(Platform::Moodle));
        cell != number && from_moodle.any(|it| it.id.as_deref() == Some(number))
    };
    if rows.clone().any(is_a_participant) {
        return Ok(Kind::Moodle(0));
    }
    let is_label = |cell: &Cell| cell.text.split_whitespace().eq(["Points", "Possible"]);
    let maximums = rows.find(|row| cells.rows[*row].iter().any(is_label));
    let is_canvas =
        find("SIS User ID").is_some() && headings.iter().any(|it| canvas_title(it).is_some());
    ensure!(
        maximums.is_some() || !is_canvas,
        "it looks like Canvas's, but has no row of Points Possible. Export it again"
    );
    Ok(maximums.map_or(Kind::Roster, Kind::Canvas))
}

/// The column to fill in when none is named: Moodle's `Grade`, or Canvas's only assignment.
fn platforms_column(headings: &[&str], kind: Kind) -> Result<usize> {
    let fits = |column: &usize| match kind {
        Kind::Moodle(_) => headings[*column].eq_ignore_ascii_case("Grade"),
        _ => canvas_title(headings[*column]).is_some(),
    };
    match Vec::from_iter((0..headings.len()).filter(fits))[..] {
        [column] => Ok(column),
        _ => bail!(
            "name the column to fill in with --column: {}",
            headings.join(", ")
        ),
    }
}

/// `Week 1` for `Week 1 (123)`.
fn canvas_title(heading: &str) -> Option<&str> {
    let (title, number) = heading.strip_suffix(')')?.rsplit_once(" (")?;
    number.parse::<u64>().ok().map(|_| title)
}

fn named(headings: &[&str], name: &str) -> Result<Option<usize>> {
    let fits = |column: &usize| {
        let heading = headings[*column];
        heading.eq_ignore_ascii_case(name) || canvas_title(heading) == Some(name)
    };
    let columns: Vec<usize> = (0..headings.len()).filter(fits).collect();
    ensure!(
        columns.len() <= 1,
        "{} columns are called {name:?}",
        columns.len()
    );
    Ok(columns.first().copied())
}

fn no_such(headings: &[&str], name: &str) -> String {
    format!("it has no column {name:?}. It has: {}", headings.join(", "))
}
