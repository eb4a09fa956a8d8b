//! How to mend each failure.

pub(super) const LAUNCH: &str =
    "Give the command that runs it, in quotes if it has several words: \"python3 bot.py\".";
pub(super) const CRASH: &str = "Mend what ends it: it must keep running until END.";

pub(super) const START: &str = "START 15 begins a game on a 15x15 board. Clear the board, and \
    answer with a line that holds just OK, in capitals and with no prompt.";
pub(super) const RECTSTART: &str = "RECTSTART 20,15 begins a game on 20 columns and 15 rows. \
    Clear the board, and answer with a line that holds just OK.";
pub(super) const SLOW_START: &str = "If it only needs longer, give --start-time; but Gomocup \
    charges that time to the first move.";
pub(super) const ABOUT: &str = "Answer ABOUT with a line such as name=\"MyBot\", version=\"1.0\". \
    Without it, c-gomoku-cli waits for ever, and other managers use the file's name.";
pub(super) const INFO: &str = "Answer INFO with nothing at all, and ignore the keys that you do \
    not know. A value need not be a number, and may hold spaces.";
pub(super) const RESTART: &str = "Answer RESTART with OK, and clear the board. Without it, \
    Piskvork starts the program again for each game.";
pub(super) const UNKNOWN: &str = "Answer a command that you do not know with UNKNOWN, and go on.";
pub(super) const END: &str = "Exit at once on END. Managers kill a brain that does not, or wait \
    for ever.";
pub(super) const END_OF_INPUT: &str = "Exit when reading meets the end of the input, or the \
    program outlives a manager that crashes.";

pub(super) const BEGIN: &str =
    "BEGIN asks for the first move of the game. Answer with a line such as 7,7.";
pub(super) const TURN: &str =
    "TURN 7,7 gives the opponent's move. Record it, and answer with a line such as 8,6.";
pub(super) const BOARD: &str = "Games with an opening start with BOARD. Clear the board, read \
    lines x,y,field (1 is your stone, 2 the opponent's) until DONE, and then answer with a move.";
pub(super) const EMPTY_BOARD: &str = "DONE may follow BOARD at once: Gomocup's judge sends that \
    in place of BEGIN. Answer with a first move.";
pub(super) const CRLF: &str = "Piskvork and Gomocup's judge end their lines with CR LF. Strip the \
    white space from each line before you compare it.";
pub(super) const SWAP2: &str = "SWAP2BOARD is followed by lines x,y and DONE. Answer no stones \
    with three points on one line; three with SWAP, one point or two; five with SWAP or one point.";

pub(super) const FORM: &str = "Write a move as two whole numbers with a comma between them, \
    alone on its line: 7,7. Use no brackets, letters or other words.";
pub(super) const FLUSH: &str = "End each answer with a line feed and flush it, as with \
    print(..., flush=True), fflush(stdout) or std::endl. Read the input a line at a time.";
pub(super) const SLOW: &str = "Answer within INFO timeout_turn, which is in milliseconds, and \
    look for a loop that never ends. To try it with more time, give --turn-time.";
pub(super) const GAME_CLOCK: &str = "INFO time_left is what remains for the whole game, in \
    milliseconds. Spend only a part of it, even if timeout_turn allows more.";

pub(super) const COUNT_FROM_0: &str =
    "Count columns and rows from 0, not from 1: the top left point is 0,0.";
pub(super) const BOARD_SIZE: &str = "Take the size of the board from START. Columns and rows go \
    from 0 to one less than that.";
pub(super) const SWAPPED: &str = "It seems to swap x and y. The column comes first and the row \
    second, in what it reads and in what it writes.";
pub(super) const OWN_MOVES: &str =
    "Put your own move on your board too: the manager does not send it back.";
pub(super) const THEIR_MOVES: &str = "Put the stone of TURN on your board before you choose.";
pub(super) const BOARD_STONES: &str = "Put each stone of BOARD on your board, and choose only \
    among the empty points.";
pub(super) const FOULS: &str = "Under INFO rule 4, Black loses by making six in a row, two fours \
    or two open threes. The side with no more stones than the other is Black.";

pub(super) const MEMORY: &str = "Stay within INFO max_memory, which is in bytes and covers the \
    whole process. To try it with another limit, give --memory.";
pub(super) const STRAY: &str = "Begin each line that is no answer with MESSAGE or DEBUG and a \
    space. Under Piskvork any other line loses the game.";
pub(super) const LINE_FEED: &str = "End each line with LF or CR LF. Gomocup's judge does not \
    take CR alone for the end of a line.";
pub(super) const STDERR: &str = "Piskvork reads stderr as if it were stdout, so there these lines \
    lose the game. Begin each with DEBUG and a space.";
pub(super) const OUT_OF_TIME: &str = "Make it start faster, or raise --start-time, which gives \
    the whole check more time.";
