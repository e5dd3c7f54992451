//! The text of a save: a version, the start board, the goal, the moves, and a last line.

use anyhow::{Context, Result, bail, ensure};
use huarong_solver::{read_moves, write_moves};

use crate::play::Round;
use crate::{notation, text};

const HEADING: &str = "huarong save";
const VERSION: u64 = 1;
/// Without it, a file that was cut short would pass for a shorter game.
const LAST_LINE: &str = "end";

pub fn write(round: &Round) -> String {
    let (start, goal) = (round.deal(), round.goal());
    let moves = format!("moves: {}", write_moves(round.moves()));
    let moves = moves.trim_end();
    format!("{HEADING} {VERSION}\nstart: {start}\ngoal: {goal}\n{moves}\n{LAST_LINE}\n")
}

/// The game in `text`, with every move made.
pub fn read(text: &str) -> Result<Round> {
    let mut lines = (1..)
        .zip(text::lines(text).map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    check_version(lines.next().context("it is empty")?.1)?;
    let mut field = |name: &str| {
        let (number, line) = lines
            .next()
            .with_context(|| format!("it is cut short: the line \"{name}\" is missing"))?;
        let value = line.strip_prefix(name).with_context(|| {
            let found = text::quoted(line);
            format!("line {number} should begin with \"{name}\", but is {found}")
        })?;
        anyhow::Ok(value.trim())
    };
    let start = notation::read(field("start:")?).context("the start board is wrong")?;
    let goal = notation::read(field("goal:")?).context("the goal is wrong")?;
    let moves = read_moves(field("moves:")?).context("the moves are wrong")?;
    let is_over = field(LAST_LINE)?.is_empty() && lines.next().is_none();
    ensure!(is_over, "there is text after \"{LAST_LINE}\"");
    let (from, to) = (start.size(), goal.size());
    ensure!(
        from == to,
        "the start board is {from}, but the goal is {to}"
    );
    let mut round = Round::new(start, goal);
    for (number, direction) in (1..).zip(moves) {
        ensure!(
            round.slide(direction),
            "move {number} ({}) is illegal: no tile can slide {direction} there",
            direction.letter()
        );
    }
    Ok(round)
}

fn check_version(line: &str) -> Result<()> {
    match line.strip_prefix(HEADING).map(|rest| rest.trim().parse()) {
        Some(Ok(VERSION)) => Ok(()),
        Some(Ok(version)) if version > VERSION => bail!(
            "it is a version {version} save, from a newer huarong; this one reads version {VERSION}"
        ),
        _ => bail!("it is not a saved game, which begins with \"{HEADING} {VERSION}\""),
    }
}

#[cfg(test)]
mod tests {
    use huarong_board::Direction;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::goal::Pattern;
    use crate::testing::{any_board, seeded};

    const SAVE: &str = "huarong save 1\nstart: 0 1/3 2\ngoal: 1 2/3 0\nmoves: LU\nend\n";

    #[test]
    fn version_1_is_read_and_written() {
        let edited = format!("# mine\n\n{}", SAVE.replace('\n', " \r\n"));
        for text in [SAVE, &edited, &SAVE.replace("LU", "L1 U")] {
            let round = read(text).unwrap();
            assert!(round.is_won());
            assert_eq!(write(&round), SAVE);
        }
    }

    #[test]
    fn a_fault_is_named() {
        for (old, new, cause) in [
            ("save 1", "save 2", "from a newer huarong"),
            ("huarong", "shopping", "not a saved game"),
            (
                "0 1/3 2",
                "0 1/1 2",
                "start board is wrong: 1 appears twice",
            ),
            ("1 2/3 0", "1 2 3/4 5 0", "is 2x2, but the goal is 3x2"),
            ("goal:", "gaol:", "line 3 should begin with \"goal:\""),
            ("LU", "LL", "move 2 (L) is illegal"),
            ("LU", "Lw", "character 2 is 'w'"),
            ("LU", "L99999999999", "more than"),
            ("U\nend\n", "", "cut short"),
            ("end\n", "end\nmore", "text after"),
        ] {
            let message = format!("{:#}", read(&SAVE.replace(old, new)).unwrap_err());
            assert!(message.contains(cause), "{new}: {message}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_game_reads_back_whole_and_never_in_part(
            deal in any_board(6),
            tries in prop::collection::vec(select(&Direction::ALL[..]), 0..60),
            cut in any::<Index>(),
        ) {
            let mut round = Round::new(deal.clone(), Pattern::Spiral.board(deal.size()));
            for direction in tries {
                round.slide(direction);
            }
            let text = write(&round);
            let loaded = read(&text).unwrap();
            prop_assert_eq!(
                (loaded.deal(), loaded.goal(), loaded.moves(), loaded.board()),
                (round.deal(), round.goal(), round.moves(), round.board())
            );
            prop_assert!(read(&text[..cut.index(text.len() - 1)]).is_err());
        }

        #[test]
        fn any_damage_gives_a_game_or_a_harmless_message(
            place in 0..SAVE.len(),
            noise in prop::collection::vec(any::<u8>(), 0..4),
        ) {
            let mut bytes = SAVE.as_bytes().to_vec();
            bytes.splice(place..=place, noise);
            match read(&text::decode(&bytes)) {
                Ok(round) => prop_assert!(read(&write(&round)).is_ok()),
                Err(error) => {
                    let message = format!("{error:#}");
                    prop_assert!(!message.contains(char::is_control));
                }
            }
        }
    }
}
