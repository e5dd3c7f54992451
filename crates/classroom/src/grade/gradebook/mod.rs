//! Filling in one column of a platform's gradebook, or of a roster.

mod layout;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use huarong_course::text::{count, one_line};

use super::cells::Cells;
use super::collect::Owner;
use super::marks::Student;
use super::points::Score;
use super::sheet::as_text;
use layout::Layout;

/// A gradebook, and the place in it of each student who has handed something in.
pub struct Gradebook {
    cells: Cells,
    layout: Layout,
    /// For each student, their place, or why they have none.
    places: Vec<Result<Place, &'static str>>,
}

struct Place {
    row: usize,
    maximum: Option<Score>,
    has_decimal_comma: bool,
}

impl Gradebook {
    /// All that can be wrong with a gradebook is found here, before the long wait for marks.
    pub fn open(
        path: &Path,
        owners: &[&Owner],
        column: Option<&str>,
        id_column: Option<&str>,
    ) -> Result<Gradebook> {
        let cells = Cells::read(path)?;
        let cannot_use = || format!("cannot fill in {}", path.display());
        let layout = Layout::find(&cells, owners, column, id_column).with_context(cannot_use)?;
        let rows = Vec::from_iter(
            owners
                .iter()
                .map(|it| layout.rows_of(&cells, layout.ids, it)),
        );
        ensure!(
            rows.iter().any(|rows| !rows.is_empty()),
            "{}: no student's id or name is in the column {:?}",
            cannot_use(),
            cells.get(layout.header, layout.ids)
        );
        let place = |own: &Vec<usize>| match own[..] {
            [] => Ok(Err("no row has their id")),
            [_, _, ..] => Ok(Err("several rows have their id")),
            [row] if rows.iter().filter(|other| other.contains(&row)).count() > 1 => {
                Ok(Err("another submission fits the same row"))
            }
            [row] => Place::new(&cells, &layout, row).map(Ok),
        };
        let places = rows
            .iter()
            .map(place)
            .collect::<Result<_>>()
            .with_context(cannot_use)?;
        Ok(Gradebook {
            cells,
            layout,
            places,
        })
    }

    /// The whole file with the marks in it, and an account of what was and was not filled in.
    pub fn fill(&self, students: &[Student]) -> (Vec<u8>, String) {
        let (cells, layout) = (&self.cells, &self.layout);
        let (mut changes, mut left) = (Vec::new(), String::new());
        for (student, place) in students.iter().zip(&self.places) {
            let why = match place {
                Err(why) => *why,
                Ok(_) if student.is_unmarked => "their work was not found or not opened",
                Ok(place) => {
                    changes.push((place.row, place.text(student)));
                    continue;
                }
            };
            left += &format!(
                "\n  Not filled in for {}: {why}",
                one_line(&student.label())
            );
        }
        let account = format!(
            "Filled in {:?} for {}, matched by {:?}. Other rows are as they were.{left}",
            layout.heading,
            count(changes.len(), "student"),
            cells.get(layout.header, layout.ids)
        );
        if cells.get(layout.header, layout.marks) != layout.heading {
            changes.push((layout.header, as_text(&layout.heading)));
        }
        changes.sort();
        (cells.with(layout.marks, &changes), account)
    }
}

impl Place {
    fn new(cells: &Cells, layout: &Layout, row: usize) -> Result<Place> {
        let Some((line, column)) = layout.maximum_for(cells, row) else {
            // A spreadsheet that divides cells with semicolons writes 7.5 as 7,5.
            let has_decimal_comma = cells.delimiter == ';';
            return Ok(Place {
                row,
                maximum: None,
                has_decimal_comma,
            });
        };
        let text = cells.get(line, column);
        let maximum = Score::parse(text).filter(|it| it.0 > 0).with_context(|| {
            let (line, heading) = (cells.line(line), &layout.heading);
            format!("line {line} gives {text:?} as the most points for {heading:?}. It must be a number above 0")
        })?;
        let has_decimal_comma = text.contains(',');
        Ok(Place {
            row,
            maximum: Some(maximum),
            has_decimal_comma,
        })
    }

    fn text(&self, student: &Student) -> String {
        let scaled = |maximum| student.score.scaled(student.max_score, maximum);
        let text = self.maximum.map_or(student.score, scaled).to_string();
        text.replace('.', if self.has_decimal_comma { "," } else { "." })
    }
}
