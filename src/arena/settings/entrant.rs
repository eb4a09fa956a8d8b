//! One engine's settings.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ops::Not;
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::values::{Memory, Time};
use crate::files::shell;

/// An engine as it enters a tournament: how to start it, and what it may use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Entrant {
    /// Empty until the engine has been asked, unless the user chose one.
    pub(crate) name: String,
    pub(crate) program: PathBuf,
    pub(crate) args: Vec<String>,
    pub(crate) dir: Option<PathBuf>,
    pub(crate) turn_time: Option<Time>,
    pub(crate) game_time: Option<Time>,
    pub(crate) increment: Option<Time>,
    pub(crate) tolerance: Time,
    pub(crate) start_time: Time,
    /// The least time from its move to our next command.
    pub(crate) gap: Time,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) memory: Memory,
    /// Whether it loses a game by using more than `memory`.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) enforce_memory: bool,
    /// Whether one process plays game after game.
    pub(crate) reuse: bool,
    pub(crate) info: BTreeMap<String, String>,
    /// Found out when the run starts.
    #[serde(skip)]
    pub(crate) about: About,
}

/// What an engine does with `ABOUT`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum About {
    /// It says nothing, or exits.
    #[default]
    Ignored,
    /// It says `UNKNOWN` or `ERROR`.
    Refused,
    Answered,
}

/// Programs that say nothing of the engine that they run, without any version number.
const INTERPRETERS: [&str; 22] = [
    "bash", "bun", "dash", "deno", "dotnet", "env", "java", "julia", "lua", "luajit", "mono",
    "node", "perl", "php", "py", "pypy", "python", "rscript", "ruby", "sh", "uv", "wine",
];

impl Default for Entrant {
    fn default() -> Self {
        Self {
            name: String::new(),
            program: PathBuf::new(),
            args: Vec::new(),
            dir: None,
            turn_time: None,
            game_time: None,
            increment: None,
            tolerance: Time::millis(300),
            start_time: Time::millis(30_000),
            gap: Time::millis(0),
            nodes: None,
            depth: None,
            memory: Memory { megabytes: 70 },
            enforce_memory: false,
            reuse: false,
            info: BTreeMap::new(),
            about: About::default(),
        }
    }
}

impl Entrant {
    /// The keys that may also stand outside an engine's table, where they apply to every engine.
    pub(super) const SHARED_KEYS: [&str; 12] = [
        "turn-time",
        "game-time",
        "increment",
        "tolerance",
        "start-time",
        "gap",
        "nodes",
        "depth",
        "memory",
        "enforce-memory",
        "reuse",
        "info",
    ];
    pub(crate) const IS_MEMORY_MEASURED: bool = cfg!(any(target_os = "linux", windows));
    const NAME_LENGTH: usize = 60;
    const DEFAULT_TURN: Time = Time::millis(1_000);
    /// Ends the game of an engine that hangs under a node or depth limit.
    const UNTIMED_TURN: Time = Time::millis(300_000);

    /// Checks the settings, and fills in those that follow from the rest.
    pub(super) fn complete(&mut self) -> Result<(), String> {
        self.check()?;
        if self.turn_time.is_none() && self.game_time.is_none() {
            let counted = self.nodes.is_some() || self.depth.is_some();
            self.turn_time = Some(if counted { Self::UNTIMED_TURN } else { Self::DEFAULT_TURN });
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        let is_zero = |time: Option<Time>| time.is_some_and(|time| time.0.as_millis() == 0);
        let breaks_line = |(key, value): (&String, &String)| {
            key.is_empty() || key.contains(char::is_whitespace) || value.contains(char::is_control)
        };
        let cause = if self.program.as_os_str().is_empty() {
            "it has no program"
        } else if self.name.contains(char::is_control) {
            "its name must be one line of text"
        } else if is_zero(self.game_time) || is_zero(Some(self.start_time)) {
            "game-time and start-time must be at least 1ms"
        } else if self.nodes == Some(0) || self.depth == Some(0) {
            "nodes and depth must be at least 1"
        } else if self.increment.is_some() && self.game_time.is_none() {
            "an increment needs a game-time"
        } else if self.enforce_memory && !Self::IS_MEMORY_MEASURED {
            "memory is measured only on Linux and Windows, so it cannot be enforced here"
        } else if self.info.iter().any(breaks_line) {
            "an INFO key must be one word, and its value one line"
        } else {
            return Ok(());
        };
        Err(cause.to_owned())
    }

    /// Makes the paths absolute, so that they mean the same in any working directory. A bare name
    /// that is no file in `base` is left for the system to find on the `PATH`.
    pub(super) fn anchor(&mut self, base: &Path) {
        let absolute = |path: &Path| path::absolute(base.join(path)).unwrap_or(path.to_owned());
        let beside = base.join(&self.program);
        // Windows users leave out the `.exe`, which is added when the program is started.
        let is_beside = beside.is_file() || beside.with_added_extension(EXE_EXTENSION).is_file();
        if self.program.components().count() > 1 || is_beside {
            self.program = absolute(&self.program);
        }
        self.dir = self.dir.as_deref().map(absolute);
    }

    /// A name that fits one line of a table or a game file.
    pub(crate) fn printable(name: &str) -> String {
        let visible = name.chars().filter(|c| !c.is_control());
        visible.take(Self::NAME_LENGTH).collect::<String>().trim().to_owned()
    }

    /// Its name, or what stands for one until it has been asked.
    pub(crate) fn label(&self) -> String {
        if self.name.is_empty() { self.file_name() } else { self.name.clone() }
    }

    pub(crate) fn file_name(&self) -> String {
        let file = self.main_file();
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Self::printable(name.strip_suffix(".exe").unwrap_or(&name))
    }

    /// The program, or if that is an interpreter, what it runs.
    pub(crate) fn main_file(&self) -> PathBuf {
        if !self.is_interpreted() {
            return self.program.clone();
        }
        let is_module = |arg: &&String| !arg.starts_with('-') && !arg.contains(' ');
        let module = || self.args.iter().rfind(is_module).map(PathBuf::from);
        let file = self.file_arguments().next().map(|(_, path)| path);
        file.or_else(module).unwrap_or_else(|| self.program.clone())
    }

    fn is_interpreted(&self) -> bool {
        let name = self.program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = name.trim_end_matches(".exe").trim_end_matches(|c: char| !c.is_alphabetic());
        INTERPRETERS.contains(&name)
    }

    /// The files that make it what it is, as far as its command shows, each after its name.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let program = which::which(&self.program).ok().filter(|_| !self.is_interpreted());
        program.map(|path| ("program", path)).into_iter().chain(self.file_arguments())
    }

    /// Those such as `new.bin` and `--weights=new.bin`.
    fn file_arguments(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let dir = self.dir.as_deref().unwrap_or(Path::new(""));
        let names = self.args.iter().map(|arg| match arg.split_once('=') {
            Some((_, value)) if arg.starts_with('-') => value,
            _ => arg,
        });
        names.map(|name| (name, dir.join(name))).filter(|(_, path)| path.is_file())
    }

    pub(crate) fn command_line(&self) -> String {
        let program = self.program.to_string_lossy().into_owned();
        shell::join([&program].into_iter().chain(&self.args))
    }
}
