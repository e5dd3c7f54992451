//! Taking over the terminal, running the event loop, and giving the terminal back whatever happens.

use std::io::{self, BufWriter};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::input::Input;
use super::{App, view};

/// The time between frames while something moves, and while only the clock does.
const BUSY_FRAME: Duration = Duration::from_millis(25);
const IDLE_FRAME: Duration = Duration::from_millis(200);

/// Runs `app` until the player leaves.
pub fn run(app: &mut App) -> Result<()> {
    let stopped = stop_on_signals()?;
    let _full_screen = FullScreen::new().context("cannot use the terminal; try --lines")?;
    let mut screen = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
    let mut last_tick = Instant::now();
    while !app.is_over() {
        app.save();
        screen.draw(|frame| view::draw(frame, app))?;
        let mut inputs = read_inputs(if app.is_busy() {
            BUSY_FRAME
        } else {
            IDLE_FRAME
        })?;
        let now = Instant::now();
        app.tick(now - std::mem::replace(&mut last_tick, now));
        inputs.extend(stopped.load(Ordering::Relaxed).then_some(Input::Interrupt));
        inputs.into_iter().for_each(|input| app.handle(input));
    }
    app.save();
    Ok(())
}

/// Waits for input, and takes all that came together, so that drawing never lags behind the keys.
fn read_inputs(mut wait: Duration) -> io::Result<Vec<Input>> {
    let mut events = Vec::new();
    for _ in 0..1000 {
        if !event::poll(wait)? {
            break;
        }
        events.push(event::read()?);
        // Not zero, with which crossterm would not look at all.
        wait = Duration::from_millis(1);
    }
    Ok(Input::all_of(&events))
}

/// A flag that is set when another program asks this one to end.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stopped = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // A second signal ends even a program that is stuck.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&stopped))?;
        signal_hook::flag::register(signal, Arc::clone(&stopped))?;
    }
    Ok(stopped)
}

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its second screen, reporting the mouse.
pub(super) struct FullScreen;

impl FullScreen {
    pub(super) fn new() -> io::Result<FullScreen> {
        terminal::enable_raw_mode()?;
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        let full_screen = FullScreen;
        // A panic prints before it unwinds, and its message would vanish with the second screen.
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            print(panic);
        }));
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // On Windows, crossterm cannot read the marks around a paste.
        #[cfg(unix)]
        execute!(io::stdout(), event::EnableBracketedPaste)?;
        Ok(full_screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        // If the terminal has gone, there is nothing to restore and nobody to tell.
        #[cfg(unix)]
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
#[path = "../../tests/game/pty.rs"]
#[allow(dead_code, reason = "the tests of the whole program use the rest")]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use std::env;

    use portable_pty::CommandBuilder;

    use super::FullScreen;
    use super::pty::Pty;

    /// A student's `todo!()` can panic inside the game. This test runs itself to play that part.
    #[test]
    fn a_panic_restores_the_terminal_and_stays_readable() {
        if env::var_os("HUARONG_TEST_PANIC").is_some() {
            let _full_screen = FullScreen::new().unwrap();
            panic!("step 5 is not written");
        }
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("HUARONG_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut pty = Pty::start(command);
        assert_eq!(pty.ends(), 101);
        pty.sees("step 5 is not written");
    }
}
