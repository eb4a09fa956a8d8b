//! The player's end of the dialogue: a terminal with line editing, or a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, iter, thread};

use indicatif::{ProgressBar, ProgressStyle};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::StopHandle;
use crate::cli::common::interrupt_self;
use crate::cli::input::{TooLong, read_line};
use crate::words;

const TICK: Duration = Duration::from_millis(100);

pub(super) enum Console {
    Editor(Box<DefaultEditor>),
    /// Lines from a thread of their own, since Ctrl-C does not wake a read.
    Plain(Receiver<io::Result<Result<String, TooLong>>>),
}

impl Console {
    pub(super) fn open() -> anyhow::Result<Self> {
        let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
            let config = Config::builder().auto_add_history(true).build();
            return Ok(Self::Editor(Box::new(DefaultEditor::with_config(config)?)));
        }
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            iter::from_fn(|| read_line(&mut stdin).transpose()).try_for_each(|l| sender.send(l))
        });
        Ok(Self::Plain(lines))
    }

    /// The trimmed answer, or `None` at the end of input or on Ctrl-C, which also sets `stop`.
    pub(super) fn ask(
        &mut self,
        prompt: &str,
        stop: &StopHandle,
    ) -> anyhow::Result<Option<String>> {
        match self {
            Self::Editor(editor) => match until_stopped(stop, || editor.readline(prompt)) {
                Ok(line) => Ok(Some(line.trim().to_owned())),
                Err(ReadlineError::Eof) => Ok(None),
                Err(ReadlineError::Interrupted) => {
                    stop.stop();
                    Ok(None)
                }
                Err(_) if stop.is_stopped() => Ok(None),
                Err(error) => Err(error.into()),
            },
            Self::Plain(lines) => loop {
                write!(io::stdout(), "{prompt}")?;
                io::stdout().flush()?;
                match receive(lines, stop).transpose()? {
                    Some(Ok(line)) => {
                        // A terminal has echoed the line itself.
                        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
                            say(line.replace(char::is_control, " "))?;
                        }
                        return Ok(Some(line));
                    }
                    Some(Err(too_long)) => say(format_args!("\n{too_long}"))?,
                    None => return Ok(say("").map(|()| None)?),
                }
            },
        }
    }
}

/// Runs the line editor, which would sleep through a SIGTERM or a SIGHUP if it were not woken.
fn until_stopped<T>(stop: &StopHandle, edit: impl FnOnce() -> T) -> T {
    let (editing, has_ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while has_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if stop.is_stopped() {
                    interrupt_self();
                }
            }
        });
        let line = edit();
        drop(editing);
        line
    })
}

fn receive<T>(channel: &Receiver<T>, stop: &StopHandle) -> Option<T> {
    while !stop.is_stopped() {
        match channel.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => {}
            received => return received.ok(),
        }
    }
    None
}

pub(super) fn say(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{text}")
}

/// Does slow work while a terminal shows `scene` and a spinner, both wiped away afterwards.
pub(super) fn thinking<T>(scene: &str, work: impl FnOnce() -> T) -> T {
    let style =
        ProgressStyle::with_template(&format!("{{msg}}{{spinner}} {}", words!("play-thinking")));
    let spinner = ProgressBar::new_spinner().with_style(style.expect("it is well formed"));
    spinner.set_message(scene.to_owned());
    spinner.enable_steady_tick(TICK);
    let result = work();
    spinner.finish_and_clear();
    result
}
