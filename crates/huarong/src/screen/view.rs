//! Laying out the screen: a heading, the board beside its goal, remarks, and a legend of keys.

use huarong_board::BLANK;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};
use step03_print::plain;
use step04_find_blank::blank_position;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::app::{App, Mode};
use super::area::centred;
use super::dialog;
use super::grid::Grid;
use super::palette::Role;
use super::tiles::Tiles;
use crate::appearance::Appearance;
use crate::play::{Round, SolverReply};
use crate::words::{Legend, Message};

/// The smallest window that the game is drawn in.
const LEAST: (u16, u16) = (24, 8);
/// The space between the board and the goal beside it.
const GUTTER: u16 = 4;

pub fn draw(frame: &mut Frame, app: &mut App) {
    let area = frame.area();
    if area.width < LEAST.0 || area.height < LEAST.1 {
        app.viewport.hide();
        let text = Paragraph::new(Message::TooSmall.text(app.appearance.lang));
        frame.render_widget(text.wrap(Wrap { trim: true }), area);
        return;
    }
    let [top, body, middle, foot] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(if area.height < 14 { 2 } else { 3 }),
        Constraint::Length(1),
    ])
    .areas(area);
    draw_heading(frame, top, app);
    let fits = draw_board(frame, body, app);
    draw_remarks(frame, middle, app, fits);
    frame.render_widget(legend(app, foot.width), foot);
    dialog::draw(frame, body, app);
}

/// The round whose board is on the screen.
fn shown(app: &App) -> &Round {
    match &app.mode {
        Mode::Replay(replay) => &replay.shown,
        _ => app.session().round(),
    }
}

fn draw_heading(frame: &mut Frame, area: Rect, app: &App) {
    let (round, lang) = (shown(app), app.appearance.lang);
    let seconds = app.clock.unwrap_or_default().as_secs();
    let score = Line::from(match &app.mode {
        Mode::Replay(replay) => Message::Replay(round.steps(), replay.steps).text(lang) + " ",
        _ => {
            let steps = Message::Steps(round.steps()).text(lang);
            format!("{steps}   {}:{:02} ", seconds / 60, seconds % 60)
        }
    });
    let title = Line::from(vec![
        Span::styled(
            format!(" {}", Message::Title.text(lang)),
            app.appearance.colours.style(Role::Key),
        ),
        Span::raw(format!("  {}", round.board().size())),
    ]);
    if title.width() + score.width() < area.width.into() {
        frame.render_widget(title, area);
    }
    frame.render_widget(score.bold().right_aligned(), area);
}

/// Draws the board, with the goal beside it if there is room. Tells whether all of the board shows.
fn draw_board(frame: &mut Frame, body: Rect, app: &mut App) -> bool {
    let round = shown(app);
    let is_goal = matches!(app.mode, Mode::Goal);
    let board = if is_goal { round.goal() } else { round.board() };
    let panel = panel(round, &app.appearance);
    let room = |beside: usize| {
        (
            usize::from(body.width).saturating_sub(beside),
            body.height.into(),
        )
    };
    let mut beside = panel.width() + usize::from(GUTTER) + 2;
    if panel.height() > body.height.into()
        || !Grid::within(room(beside), board, &app.appearance).fits(room(beside))
    {
        beside = 0;
    }
    let grid = Grid::within(room(beside), board, &app.appearance);
    let (columns, rows) = grid.extent();
    let mut window = centred(body, columns + beside.saturating_sub(2), rows);
    if beside > 0 {
        window.width = columns as u16;
        let x = window.right() + GUTTER;
        let area = Rect {
            x,
            width: panel.width() as u16,
            ..centred(body, 0, panel.height())
        };
        frame.render_widget(panel, area);
    }
    let blank = blank_position(board);
    app.viewport.place(grid, window, blank);

    let round = shown(app);
    let tiles = Tiles {
        board: if is_goal { round.goal() } else { round.board() },
        goal: round.goal(),
        appearance: &app.appearance,
        grid,
        hinted: match app.notice {
            Some(Message::Hint { tile, .. }) => Some(tile),
            _ => None,
        },
        is_won: round.is_won(),
        is_whole: is_goal || round.is_won(),
        shows_numbers: app.shows_numbers,
    };
    tiles.paint(frame.buffer_mut(), window, app.viewport.offset);
    grid.fits(room(0))
}

/// The goal, and how much of it has been reached.
fn panel(round: &Round, appearance: &Appearance) -> Text<'static> {
    let (board, goal) = (round.board(), round.goal());
    let pairs = board.tiles().iter().zip(goal.tiles());
    let at_home = pairs.filter(|&(tile, home)| tile == home && *tile != BLANK);
    let all = goal.tiles().len() - 1;
    let progress = |count| Message::AtHome(count, all).text(appearance.lang);
    let mut line = progress(at_home.count());
    // Always as wide as it will get, or the board beside it would shift during play.
    line += &" ".repeat(progress(all).len() - line.len());
    let faint = appearance.colours.style(Role::Faint);
    let mut text = Text::from(Line::styled(Message::Goal.text(appearance.lang), faint));
    text.extend(Text::raw(plain(goal)));
    text.extend([Line::default(), Line::styled(line, faint)]);
    text
}

fn draw_remarks(frame: &mut Frame, area: Rect, app: &App, fits: bool) {
    let (session, colours) = (app.session(), app.appearance.colours);
    let mut remarks: Vec<(Message, Style)> = Vec::new();
    let mut add =
        |message: Option<Message>, style| remarks.extend(message.map(|text| (text, style)));
    let (plain, warning) = (Style::new(), colours.style(Role::Warning));
    let is_won = session.round().is_won();
    add(session.save_failure().cloned(), warning);
    match &app.mode {
        Mode::Replay(replay) if replay.is_over() => add(Some(Message::ReplayOver), plain),
        Mode::Replay(replay) => add(replay.paused.then_some(Message::Paused), plain),
        Mode::Goal => add(Some(Message::GoalView), plain),
        Mode::Playing if is_won => {
            add(
                Some(Message::Won(session.round().steps())),
                colours.style(Role::Won),
            );
            match &app.comparison {
                SolverReply::Known(comparison) => add(Some(comparison.clone()), plain),
                SolverReply::Pending => add(Some(Message::Measuring), colours.style(Role::Faint)),
                SolverReply::Unknown => {}
            }
            add(
                app.notice.clone().or(session.help_taken()),
                colours.style(Role::Faint),
            );
        }
        _ => {
            // The welcome gives way to anything that matters more.
            let has_room =
                fits && Message::Welcome.text(app.appearance.lang).width() <= area.width.into();
            add(
                app.notice
                    .clone()
                    .filter(|notice| has_room || *notice != Message::Welcome),
                plain,
            );
            add(session.why_unwinnable(), warning);
        }
    }
    add(
        (!fits).then_some(Message::Scrolls),
        colours.style(Role::Faint),
    );
    let mut lines = Vec::new();
    for (message, style) in remarks {
        let margin = if let Message::Won(_) = message {
            "  "
        } else {
            ""
        };
        for line in wrapped(&message.text(app.appearance.lang), area.width.into()) {
            lines.push(Line::from(Span::styled(
                format!("{margin}{line}{margin}"),
                style,
            )));
        }
    }
    // Where there is room, an empty line sets the remarks off from the board.
    if lines.len() < area.height.into() {
        lines.insert(0, Line::default());
    }
    frame.render_widget(Paragraph::new(lines).centered(), area);
}

/// `text` in lines of at most `width` columns. Chinese has no spaces, and may break anywhere.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(|c: char| c == ' ' || c.width() == Some(2)) {
        match lines.last_mut() {
            Some(line) if line.width() + word.trim_end().width() <= width => line.push_str(word),
            _ => lines.push(word.to_string()),
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_string())
        .collect()
}

fn legend(app: &App, width: u16) -> Line<'static> {
    let legend = match app.mode {
        Mode::Replay(_) => Legend::Replay,
        Mode::Size(_) => Legend::Size,
        Mode::Help | Mode::Goal => Legend::Back,
        _ if app.session().round().is_won() => Legend::Won,
        _ => Legend::Playing,
    };
    let colours = app.appearance.colours;
    let mut line = Line::default();
    for (key, purpose) in legend.entries(app.appearance.lang) {
        let key = Span::styled(format!(" {key}"), colours.style(Role::Key));
        let purpose = Span::styled(format!(" {purpose} "), colours.style(Role::Faint));
        if line.width() + key.width() + purpose.width() <= width.into() {
            line.extend([key, purpose]);
        }
    }
    line.centered()
}
