//! The terminal's events, reduced to those that the game answers.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::play::is_text;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(char),
    /// An arrow, as the letter that means the same.
    Arrow(char),
    /// A character of pasted text. It can make a move, but is never a command.
    Pasted(char),
    Enter,
    Escape,
    Backspace,
    Interrupt,
    /// At a column and row of the screen.
    Click(u16, u16),
    /// By so many cells to the right, and down.
    Scroll(isize, isize),
}

/// How many cells a paging key scrolls.
const PAGE: isize = 5;

impl Input {
    /// The inputs in `events`, which came together.
    ///
    /// Not every terminal marks a paste, so keys that come together and look like text are one too.
    pub fn all_of(events: &[Event]) -> Vec<Input> {
        let typed = events.iter().filter_map(|event| match Input::of(event) {
            Some(Input::Key(key)) => Some(key),
            _ => None,
        });
        let is_paste = is_text(typed);
        let mut inputs = Vec::new();
        for event in events {
            match (event, Input::of(event)) {
                (Event::Paste(text), _) => {
                    inputs.extend(text::narrow(text).chars().map(Input::Pasted))
                }
                (_, Some(Input::Key(key))) if is_paste => inputs.push(Input::Pasted(key)),
                (_, input) => inputs.extend(input),
            }
        }
        inputs
    }

    fn of(event: &Event) -> Option<Input> {
        match event {
            // Windows reports a key's release too.
            Event::Key(key) if key.kind != KeyEventKind::Release => Input::of_key(key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Some(Input::Scroll(0, -1)),
                MouseEventKind::ScrollDown => Some(Input::Scroll(0, 1)),
                MouseEventKind::ScrollLeft => Some(Input::Scroll(-1, 0)),
                MouseEventKind::ScrollRight => Some(Input::Scroll(1, 0)),
                _ => None,
            },
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Option<Input> {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        Some(match key.code {
            KeyCode::Char('c' | 'C') if control => Input::Interrupt,
            KeyCode::Char('j') if control => Input::Enter,
            KeyCode::Char('h') if control => Input::Backspace,
            // Both at once are AltGr, with which some keyboards type plain characters.
            KeyCode::Char(c) if control == alt => Input::Key(text::narrow_char(c)),
            KeyCode::Up => Input::Arrow('w'),
            KeyCode::Left => Input::Arrow('a'),
            KeyCode::Down => Input::Arrow('s'),
            KeyCode::Right => Input::Arrow('d'),
            KeyCode::F(1) => Input::Key('?'),
            KeyCode::Enter => Input::Enter,
            KeyCode::Esc => Input::Escape,
            KeyCode::Backspace => Input::Backspace,
            KeyCode::PageUp => Input::Scroll(0, -PAGE),
            KeyCode::PageDown => Input::Scroll(0, PAGE),
            KeyCode::Home => Input::Scroll(-PAGE, 0),
            KeyCode::End => Input::Scroll(PAGE, 0),
            _ => return None,
        })
    }

    /// The character that this stands for, as a small letter.
    pub fn letter(self) -> Option<char> {
        match self {
            Input::Key(key) | Input::Arrow(key) => Some(key.to_ascii_lowercase()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_a_repeat_count_but_a_release_does_not() {
        let kinds = [
            KeyEventKind::Press,
            KeyEventKind::Repeat,
            KeyEventKind::Release,
        ];
        let inputs = kinds.map(|kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Char('ｗ'), KeyModifiers::NONE, kind);
            Input::of(&Event::Key(key))
        });
        assert_eq!(inputs, [Some(Input::Key('w')), Some(Input::Key('w')), None]);
    }
}
