//! The boxes that open over the board: the help, and the question of a new game's size.

use huarong_board::Style as Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::app::{App, Mode};
use super::area::centred;
use super::palette::Role;
use crate::words::{self, Message};

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// Draws the dialog that is open, if one is.
pub fn draw(frame: &mut ratatui::Frame, body: Rect, app: &App) {
    let (title, text) = match &app.mode {
        Mode::Help => (Message::Keys, help(app)),
        Mode::Size(typed) => (Message::NewGame, size(app, typed.as_deref())),
        _ => return,
    };
    let block = Block::bordered()
        .border_set(if app.appearance.style == Frame::Box {
            border::PLAIN
        } else {
            ASCII_BORDER
        })
        .title(format!(" {} ", title.text(app.appearance.lang)).bold())
        .padding(Padding::horizontal(2));
    let (columns, rows) = (text.width() + 6, text.height() + 2);
    let room = if rows > body.height.into() {
        frame.area()
    } else {
        body
    };
    frame.render_widget(Clear, room);
    frame.render_widget(
        Paragraph::new(text).block(block),
        centred(room, columns, rows),
    );
}

fn help(app: &App) -> Text<'static> {
    let line = |(keys, purpose): (&'static str, &'static str)| {
        let keys = keys.to_string() + &" ".repeat(11 - keys.width());
        Line::from(vec![
            Span::styled(keys, app.appearance.colours.style(Role::Key)),
            purpose.into(),
        ])
    };
    let entries = words::help(app.appearance.lang, app.session().inverted(), true);
    entries.into_iter().map(line).collect()
}

fn size(app: &App, typed: Option<&str>) -> Text<'static> {
    let answer = match typed {
        Some(typed) => Line::from(vec![typed.to_string().bold(), " ".reversed()]),
        // Shown as selected: typing replaces it.
        None => app
            .session()
            .round()
            .board()
            .size()
            .to_string()
            .reversed()
            .into(),
    };
    Text::from(vec![
        Message::SizeForms.text(app.appearance.lang).into(),
        answer,
    ])
}
