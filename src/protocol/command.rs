//! The commands, and what the first line of each one says.

use std::fmt;
use std::str::FromStr;

use super::database_request::{Action, FileAction, Request};
use super::info::Info;
use super::quoted::Quoted;
use super::rejection::Rejection;
use super::words::{is_pass, split_word};
use crate::game::OpeningRule;
use crate::types::{Error, Point, Size};

/// A whole command, well formed but not yet checked against the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Point),
    /// `TURN -1,-1`.
    Pass,
    Board(Vec<Stone>),
    Takeback(Point),
    Play(Point),
    Swap2Board(Vec<Point>),
    /// With the choices so far, as text.
    Opening(OpeningRule, String),
    Info(Info),
    About,
    Help,
    Show,
    Stop,
    End,
    // The rest belong to the Yixin extension.
    SetBoard(Vec<Stone>),
    ShowForbid,
    ShowInfo,
    HashClear,
    BestMoves(usize),
    SearchDefend,
    Balance {
        stones: usize,
        target: i32,
    },
    Swap2Open,
    Swap2Choose {
        stones: usize,
    },
    Soosorv(SoosorvStep, Vec<Point>),
    Block(BlockEdit),
    Database(Request),
}

#[cfg(any(test, fuzzing))]
impl Command {
    pub(super) fn opens_a_file(&self) -> bool {
        matches!(self, Self::Database(Request::File(..)) | Self::Info(Info::UseBook(true)))
    }
}

/// A line of `BOARD`.
pub(super) type Stone = (Point, Field);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Own,
    Opponent,
    Dead,
}

/// What `YXSOOSORVSTEP1` to `6` ask for. A number is the count of fifth stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SoosorvStep {
    Open,
    FirstSwap,
    Fourth,
    SecondSwap(usize),
    Offer(usize),
    Keep,
}

/// A change to the moves that the engine must not choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum BlockEdit {
    AddPoints(Vec<Point>),
    RemovePoints(Vec<Point>),
    ResetPoints,
    AddPath(Vec<Point>),
    RemovePath(Vec<Point>),
    ResetPaths,
}

pub(super) type Parsed = Result<Command, Rejection>;

/// A command as far as it has been read, by what it still needs.
pub(super) enum Draft {
    Complete(Parsed),
    /// Lines of `x,y,field`, up to `DONE`.
    Stones(fn(Vec<Stone>) -> Command, Vec<Stone>),
    /// Lines of `x,y`, up to `DONE`.
    Points(fn(Vec<Point>) -> Command, Vec<Point>),
    /// The same, for a step that may carry a count.
    Soosorv(SoosorvStep, Vec<Point>),
    /// The moves to the position that a database command is about, up to `DONE`.
    Moves(Action, Vec<Point>),
    /// A line with the name of a file.
    Path(FileAction),
    /// A list, and what its first line already has of it.
    Begun(Box<Draft>, String),
    /// Text in quotes, from which the function makes the draft that reads on after it.
    Text(fn(String) -> Draft, Quoted),
    /// Refused, but only once its lines up to `DONE` have gone by.
    SkipList(Rejection),
    /// Refused, but only once its second line has gone by.
    SkipLine(Rejection),
}

impl Draft {
    /// Reads the first line of a command.
    pub(super) fn parse(line: &str) -> Self {
        let (word, rest) = split_word(line);
        let head = Head { name: word.to_ascii_uppercase(), rest };
        head.gomocup()
            .or_else(|| head.yixin())
            .or_else(|| head.database())
            .or_else(|| head.unsupported())
            .unwrap_or_else(|| {
                let advice = match line.parse::<Point>() {
                    Ok(point) => format!("to move there, write TURN {point}"),
                    Err(_) if ["QUIT", "EXIT", "Q"].contains(&head.name.as_str()) => {
                        "to leave, write END".to_owned()
                    }
                    Err(_) => "HELP lists the commands".to_owned(),
                };
                let cause = format!("'{}' is not a command: {advice}", Error::excerpt(word));
                Self::Complete(Err(Rejection::Unknown(cause)))
            })
    }
}

/// The first line of a command.
struct Head<'a> {
    name: String,
    rest: &'a str,
}

impl Head<'_> {
    fn gomocup(&self) -> Option<Draft> {
        Some(match self.name.as_str() {
            "START" => self.start("15"),
            "RECTSTART" => self.start("20,15"),
            "RESTART" => self.bare(Command::Restart),
            "BEGIN" => self.bare(Command::Begin),
            "TURN" if is_pass(self.rest) => Draft::Complete(Ok(Command::Pass)),
            "TURN" => self.point(Command::Turn),
            "TAKEBACK" => self.point(Command::Takeback),
            "PLAY" => self.point(Command::Play),
            "BOARD" => self.list(Draft::Stones(Command::Board, Vec::new())),
            "SWAP2BOARD" => self.points(Command::Swap2Board),
            "OPENING" => self.opening(),
            "INFO" => Draft::Complete(Info::parse(self.rest).map(Command::Info)),
            "ABOUT" => self.bare(Command::About),
            "HELP" => self.bare(Command::Help),
            "SHOW" => self.bare(Command::Show),
            "END" => self.bare(Command::End),
            "DONE" => self.error("ends a list, but none is open: write BOARD first"),
            _ => return None,
        })
    }

    fn yixin(&self) -> Option<Draft> {
        use {BlockEdit::*, Command::*};
        Some(match self.name.as_str() {
            "YXSTOP" | "STOP" => self.bare(Stop),
            "YXBOARD" => self.list(Draft::Stones(SetBoard, Vec::new())),
            "YXSHOWFORBID" => self.bare(ShowForbid),
            "YXSHOWINFO" => self.bare(ShowInfo),
            "YXHASHCLEAR" => self.bare(HashClear),
            "YXNBEST" => self.number(3, BestMoves),
            "YXSEARCHDEFEND" => self.bare(SearchDefend),
            "YXBALANCEONE" => self.number(0, |target| Balance { stones: 1, target }),
            "YXBALANCETWO" => self.number(0, |target| Balance { stones: 2, target }),
            "YXSWAP2STEP1" => self.bare(Swap2Open),
            "YXSWAP2STEP2" => self.bare(Swap2Choose { stones: 3 }),
            "YXSWAP2STEP3" => self.bare(Swap2Choose { stones: 5 }),
            "YXSOOSORVSTEP1" => self.bare(Soosorv(SoosorvStep::Open, Vec::new())),
            "YXSOOSORVSTEP2" => self.points(|points| Soosorv(SoosorvStep::FirstSwap, points)),
            "YXSOOSORVSTEP3" => self.points(|points| Soosorv(SoosorvStep::Fourth, points)),
            "YXSOOSORVSTEP4" => self.counted(SoosorvStep::SecondSwap),
            "YXSOOSORVSTEP5" => self.counted(SoosorvStep::Offer),
            "YXSOOSORVSTEP6" => self.points(|points| Soosorv(SoosorvStep::Keep, points)),
            "YXBLOCK" => self.points(|points| Block(AddPoints(points))),
            "YXBLOCKUNDO" => self.points(|points| Block(RemovePoints(points))),
            "YXBLOCKRESET" => self.bare(Block(ResetPoints)),
            "YXBLOCKPATH" => self.points(|path| Block(AddPath(path))),
            "YXBLOCKPATHUNDO" => self.points(|path| Block(RemovePath(path))),
            "YXBLOCKPATHRESET" => self.bare(Block(ResetPaths)),
            _ => return None,
        })
    }

    fn database(&self) -> Option<Draft> {
        let moves = |action| Draft::Moves(action, Vec::new());
        Some(match self.name.as_str() {
            "YXSAVEDATABASE" => self.bare(Command::Database(Request::Save)),
            "YXEDITTEXTDATABASE" => {
                self.text(|text| Draft::Moves(Action::SetComment(text), Vec::new()))
            }
            name if let Some(action) = FileAction::named(name) => match self.rest {
                "" => Draft::Path(action),
                path => Draft::Complete(Ok(Command::Database(action.on(path)))),
            },
            name if let Some(action) = Action::named(name) => self.list(moves(action)),
            name => Action::with_arguments(name, self.rest)?.map_or_else(
                |form| Draft::SkipList(Rejection::Ignored(format!("{name}: it {form}"))),
                moves,
            ),
        })
    }

    /// Yixin commands that we know only well enough to read past them.
    fn unsupported(&self) -> Option<Draft> {
        const DATABASE: &str = "it is a command of Yixin's own, which Fivefold lacks";
        let alone = |rejection| Draft::Complete(Err(rejection));
        let (draft, cause): (fn(Rejection) -> Draft, _) = match self.name.strip_prefix("YX")? {
            "DBCHECK" | "DBFIX" => (alone, DATABASE),
            "DBTOPOS" | "TXTTODB" => (Draft::SkipLine, DATABASE),
            name if name.contains("DATABASE") => (Draft::SkipList, DATABASE),
            "HASHDUMP" | "HASHLOAD" => (Draft::SkipLine, "Fivefold keeps no hash file"),
            "SHOWHASHUSAGE" | "PRINTFEATURE" => (alone, "Fivefold has no such report"),
            "FORBID" => (alone, "Fivefold cannot forbid a point to one side; block it instead"),
            "DRAW" | "RESIGN" => (alone, "Fivefold plays every game to its end"),
            _ => return None,
        };
        Some(draft(Rejection::Ignored(format!("{}: {cause}", Error::excerpt(&self.name)))))
    }

    fn bare(&self, command: Command) -> Draft {
        match self.rest {
            "" => Draft::Complete(Ok(command)),
            _ => self.error("takes nothing after it: write it alone on its line"),
        }
    }

    fn start(&self, example: &str) -> Draft {
        // Yixin-Board writes the two sides with a space between them.
        let size = self.rest.parse().or_else(|_| {
            let (width, height) = split_word(self.rest);
            format!("{width},{height}").parse()
        });
        let form = format!("a board size from {} to {}", Size::MIN, Size::MAX);
        self.argument(size.ok().map(Command::Start), &form, example)
    }

    fn opening(&self) -> Draft {
        let (rule, choices) = split_word(self.rest);
        let choices = choices.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        match rule.parse() {
            Ok(rule) => Draft::Complete(Ok(Command::Opening(rule, choices))),
            Err(_) => self.argument(None, "an opening rule", "taraguchi10"),
        }
    }

    fn counted(&self, step: fn(usize) -> SoosorvStep) -> Draft {
        let cause = || format!("{0} needs the count of fifth stones: write {0} 2", self.name);
        match self.rest.parse() {
            Ok(count) => Draft::Soosorv(step(count), Vec::new()),
            Err(_) => Draft::SkipList(Rejection::Error(cause())),
        }
    }

    fn point(&self, command: fn(Point) -> Command) -> Draft {
        let form = "a point of the board, x,y counting from 0";
        self.argument(self.rest.parse().ok().map(command), form, "7,7")
    }

    fn number<T: FromStr + fmt::Display>(&self, default: T, command: fn(T) -> Command) -> Draft {
        let example = default.to_string();
        let number = if self.rest.is_empty() { Some(default) } else { self.rest.parse().ok() };
        self.argument(number.map(command), "a whole number", &example)
    }

    fn argument(&self, command: Option<Command>, form: &str, example: &str) -> Draft {
        let found = match (command, self.rest) {
            (Some(command), _) => return Draft::Complete(Ok(command)),
            (None, "") => String::new(),
            (None, rest) => format!(", not '{}'", Error::excerpt(rest)),
        };
        self.error(&format!("needs {form}{found}: write {} {example}", self.name))
    }

    fn points(&self, command: fn(Vec<Point>) -> Command) -> Draft {
        self.list(Draft::Points(command, Vec::new()))
    }

    fn list(&self, draft: Draft) -> Draft {
        Draft::Begun(Box::new(draft), self.rest.to_owned())
    }

    fn text(&self, then: fn(String) -> Draft) -> Draft {
        match self.rest.starts_with('"') {
            true => Draft::Text(then, Quoted::default()),
            false => then(self.rest.to_owned()),
        }
    }

    fn error(&self, cause: &str) -> Draft {
        Draft::Complete(Err(Rejection::Error(format!("{} {cause}", self.name))))
    }
}

/// The reply to `HELP`.
pub(super) const HELP: &str = "\
Points are x,y, counting from 0,0 at the top left. Letter case does not matter.
START 15         a new game on a square board, 5 to 32 points a side
RECTSTART 20,15  a new game on a board 20 wide and 15 high
RESTART          a new game on the same board
BEGIN            the engine makes the first move
TURN 7,7         your move; the engine answers with its own
BOARD            lines of x,y,1 (engine) or x,y,2 (you), then DONE; the engine moves
TAKEBACK 7,7     remove a stone
PLAY 7,7         put a stone of the engine's there
SWAP2BOARD       0, 3 or 5 lines of x,y, then DONE; the engine opens or picks a side
OPENING rif      then the choices so far; the engine takes that opening rule's next step
INFO key value   timeout_turn, timeout_match, time_left (ms), max_memory (bytes), max_node,
                 max_depth, max_moves, thread_num, pondering, level (1 to 10), seed, and rule
                 (0 freestyle, 1 standard, 4 Renju, 8 or 9 Caro)
YXBOARD          like BOARD, but the engine does not move
YXNBEST 3        list the best moves, and play the first
YXSEARCHDEFEND   list the moves that do not lose, and play the best
YXBALANCEONE     play the move that leaves the game most level; YXBALANCETWO plays two
YXBLOCK          lines of x,y, then DONE: moves to avoid until YXBLOCKRESET
YXSHOWFORBID     list the points that Renju forbids to Black
YXHASHCLEAR      forget earlier searches
YXSETDATABASE    then a line with a file's name: open that book, or make it
YXSTOP           move now
SHOW             draw the board
ABOUT            name and version
HELP             this list; docs/yixin-protocol.md has the other Yixin commands
END              quit";
