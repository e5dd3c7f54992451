//! What each task is worth.

use std::collections::HashMap;
use std::fmt;
use std::iter::Sum;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use huarong_course::{Course, Step, Task};
use serde::{Serialize, Serializer};

use super::cells::Cells;

const HEADINGS: [&str; 3] = ["step", "task", "points"];

/// A number of points, in hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(pub u64);

/// The instructor's changes to the course's own points, by the numbers of the step and the task.
#[derive(Default)]
pub struct Points(HashMap<(u32, u32), Score>);

impl Score {
    /// Reads `2`, `2.5` or `2,5`. It refuses `1,000`, which means 1 to some and 1000 to others.
    pub fn parse(text: &str) -> Option<Score> {
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let is_plain = part.len() <= 2 && whole.len() <= 7 && !text.is_empty();
        let digits = format!("{whole}{part:0<2}");
        let is_plain = is_plain && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_plain).map(Score)
    }

    /// This score out of `old_maximum` as one out of `maximum`, to the nearest hundredth.
    pub fn scaled(self, old_maximum: Score, maximum: Score) -> Score {
        let exact = self.0 as f64 * maximum.0 as f64 / old_maximum.0 as f64;
        Score(exact.round() as u64)
    }

    fn number(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.number()),
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        Score(scores.map(|score| score.0).sum())
    }
}

impl Points {
    /// Reads a CSV file that has a row for each task whose points change.
    pub fn read(course: &Course, path: &Path) -> Result<Points> {
        let cells = Cells::read(path)?;
        let columns_in = |row: usize| {
            let position = |name| {
                cells.rows[row]
                    .iter()
                    .position(|it| it.text.eq_ignore_ascii_case(name))
            };
            Some((
                row,
                [
                    position(HEADINGS[0])?,
                    position(HEADINGS[1])?,
                    position(HEADINGS[2])?,
                ],
            ))
        };
        let (header, columns) = (0..cells.rows.len())
            .find_map(columns_in)
            .with_context(|| {
                format!(
                    "{} needs the headings {}",
                    path.display(),
                    HEADINGS.join(",")
                )
            })?;
        let mut points = Points::default();
        for row in header + 1..cells.rows.len() {
            let has_extra = cells.rows[row]
                .iter()
                .skip(cells.rows[header].len())
                .any(|it| !it.text.is_empty());
            let place = || format!("{}, line {}", path.display(), cells.line(row));
            ensure!(
                !has_extra,
                "{}: there are more cells than headings. Write 2.5, not 2,5",
                place()
            );
            match columns.map(|column| cells.get(row, column)) {
                ["", "", ""] => {}
                row => points.set(course, row).with_context(place)?,
            }
        }
        Ok(points)
    }

    fn set(&mut self, course: &Course, [step, task, points]: [&str; 3]) -> Result<()> {
        let step = course.step(step)?;
        let (name, last) = (step.name(), step.tasks().len());
        let found = step.tasks().iter().find(|it| task.parse() == Ok(it.number));
        let task =
            found.with_context(|| format!("{name} has tasks 1 to {last}, and no task {task:?}"))?;
        let score = Score::parse(points).with_context(|| {
            format!("{points:?} is not a number of points, such as 0, 2 or 2.25")
        })?;
        let before = self.0.insert((step.number(), task.number), score);
        ensure!(
            before.is_none(),
            "task {} of {name} is listed twice",
            task.number
        );
        Ok(())
    }

    pub fn of(&self, step: &Step, task: &Task) -> Score {
        let changed = self.0.get(&(step.number(), task.number)).copied();
        changed.unwrap_or(Score(u64::from(task.points) * 100))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_exactly_or_refused() {
        for (text, shown) in [
            ("2", "2"),
            ("100.00", "100"),
            ("0,1", "0.1"),
            (".25", "0.25"),
        ] {
            assert_eq!(Score::parse(text).unwrap().to_string(), shown);
        }
        for text in [
            "",
            "-1",
            "+1",
            "1,000",
            "1e3",
            "NaN",
            "1.2.3",
            "99999999999999999999",
        ] {
            assert_eq!(Score::parse(text), None, "{text}");
        }
        assert_eq!(Score(200).scaled(Score(300), Score(10_000)), Score(6667));
    }
}
