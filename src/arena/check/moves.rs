//! The checks that ask for moves. The first look only at the form of the answer.

use std::mem;
use std::time::Duration;

use super::examiner::{Examiner, Outcome, Problem, Trial};
use super::{advice, positions};
use crate::arena::answer::{Reply, is_ok};
use crate::arena::commands;
use crate::arena::exchange::Lapse;
use crate::arena::player::Player;
use crate::arena::settings::{Entrant, Time};
use crate::game::Game;
use crate::types::{Point, Size};

pub(super) fn begin(examiner: &mut Examiner) -> Outcome {
    let size = examiner.settings.size;
    let trial = examiner.in_game(|player| ask_point(player, "BEGIN\n", advice::BEGIN));
    trial.map(|(answer, _)| examiner.favourite = on_board(answer, size)).into()
}

pub(super) fn turn(examiner: &mut Examiner) -> Outcome {
    let request = format!("TURN {}\n", examiner.settings.size.center());
    answers(examiner, &request, advice::TURN)
}

pub(super) fn board(examiner: &mut Examiner) -> Outcome {
    let request = commands::board(&positions::opening(examiner.settings, 4));
    answers(examiner, &request, advice::BOARD)
}

pub(super) fn empty_board(examiner: &mut Examiner) -> Outcome {
    answers(examiner, "BOARD\nDONE\n", advice::EMPTY_BOARD)
}

fn answers(examiner: &mut Examiner, request: &str, advice: &str) -> Outcome {
    examiner.in_game(|player| ask_point(player, request, advice).map(drop)).into()
}

pub(super) fn crlf(examiner: &mut Examiner) -> Outcome {
    let settings = examiner.settings;
    let crlf = |lines: &str| lines.replace('\n', "\r\n");
    let requests = ["BEGIN\n".to_owned(), commands::board(&positions::opening(settings, 4))];
    let trial = requests.iter().try_for_each(|request| {
        examiner.launch(|player| {
            player.request(&crlf(&commands::start(settings.size)));
            let started = player.wait_for(player.entrant.start_time.0, |line| is_ok(&line.text));
            started.map_err(|silence| Problem::of_silence(player, silence, advice::CRLF))?;
            player.process.send(&crlf(&commands::info(player.entrant, settings)));
            // The same request has passed with LF, so nothing else can be the cause.
            player.ask(&crlf(request)).map(drop).map_err(|fault| Problem::of(fault, advice::CRLF))
        })
    });
    trial.into()
}

/// A crowded board shows wrong coordinates. Taking its favourite point shows a deaf ear for `TURN`.
pub(super) fn legal(examiner: &mut Examiner) -> Outcome {
    let settings = examiner.settings;
    let crowded = examiner.in_game(|player| play(player, positions::crowded(settings), 3));
    let trial = crowded.and_then(|()| {
        let mut game = positions::opening(settings, 0);
        let favourite = examiner.favourite.unwrap_or(settings.size.center());
        game.play(favourite).expect("it is on the empty board");
        examiner.in_game(|player| play(player, game, 2))
    });
    trial.into()
}

pub(super) fn fouls(examiner: &mut Examiner) -> Outcome {
    match positions::overline(examiner.settings) {
        Some(game) => examiner.in_game(|player| play(player, game, 1)).into(),
        None => Outcome::Skipped("the board is too small".to_owned()),
    }
}

pub(super) fn swap2(examiner: &mut Examiner) -> Outcome {
    let settings = examiner.settings;
    let step = |stones: usize, player: &mut Player| {
        let mut game = positions::opening(settings, stones);
        let lines: String = game.moves().iter().flatten().map(|p| format!("{p}\n")).collect();
        let (reply, _) = ask(player, &format!("SWAP2BOARD\n{lines}DONE\n"), advice::SWAP2)?;
        let points = match (stones, reply) {
            (3 | 5, Reply::Swap) => Vec::new(),
            (_, Reply::Points(points))
                if matches!((stones, points.len()), (0, 3) | (3, 1 | 2) | (5, 1)) =>
            {
                points
            }
            _ => {
                let what = format!("Swap2 allows no such answer to {stones} stones");
                return Err(Problem::new(what, advice::SWAP2));
            }
        };
        let placed = points.into_iter().try_for_each(|point| place(&mut game, point));
        placed.map_err(|what| Problem::new(what, advice::SWAP2))
    };
    let mut steps = [0, 3, 5].into_iter();
    steps.try_for_each(|stones| examiner.in_game(|player| step(stones, player))).into()
}

pub(super) fn time_limit(examiner: &mut Examiner) -> Outcome {
    let game = positions::opening(examiner.settings, 5);
    let request = commands::board(&game);
    let trial = examiner.in_game(|player| ask_point(player, &request, advice::BOARD));
    trial.map(|(_, time)| format!("it took {} ms", time.as_millis())).into()
}

/// As at the end of a long game, when far less is left than a move may take.
pub(super) fn game_clock(examiner: &mut Examiner) -> Outcome {
    let request = commands::board(&positions::opening(examiner.settings, 5));
    let left = examiner.entrant.turn_time.or(examiner.entrant.game_time);
    let turn_time = left.map(|left| Time((60 * left.0).min(Time::UNLIMITED.0)));
    let short_of_time = Entrant { turn_time, game_time: left, ..examiner.entrant.clone() };
    let usual = mem::replace(&mut examiner.entrant, short_of_time);
    let trial = examiner.in_game(|player| {
        player.ask(&request).map(drop).map_err(|fault| Problem::of(fault, advice::GAME_CLOCK))
    });
    examiner.entrant = usual;
    trial.into()
}

/// Lets it make so many moves, each of which must be legal.
fn play(player: &mut Player, mut game: Game, moves: usize) -> Trial {
    let given = game.moves().len();
    let mut request = match game.moves() {
        [Some(first)] => format!("TURN {first}\n"),
        _ => commands::board(&game),
    };
    for _ in 0..moves {
        let form = if request.starts_with("TURN") { advice::TURN } else { advice::BOARD };
        let (answer, _) = ask_point(player, &request, form)?;
        let placed = place(&mut game, answer);
        placed.map_err(|what| Problem::new(what, diagnose(&game, given, answer)))?;
        // A simple bot takes the first free point, so that is the one to take from it.
        let Some(&reply) = game.legal_points().first() else { break };
        game.play(reply).expect("it is legal");
        if game.outcome().is_some() {
            break;
        }
        request = format!("TURN {reply}\n");
    }
    Ok(())
}

/// The likeliest cause of an illegal answer, in a game that began with so many `given` stones.
fn diagnose(game: &Game, given: usize, [x, y]: [i64; 2]) -> &'static str {
    let size = game.size();
    let is_free = |at| on_board(at, size).is_some_and(|point| game.stone(point).is_none());
    let point = on_board([x, y], size);
    if is_free([x, y]) {
        return advice::FOULS;
    }
    match game.moves().iter().position(|&played| played == point) {
        Some(ply) if ply >= given && game.mover(ply) == game.to_move() => advice::OWN_MOVES,
        Some(ply) if ply >= given || given == 1 => advice::THEIR_MOVES,
        _ if is_free([y, x]) => advice::SWAPPED,
        _ if is_free([x.saturating_sub(1), y.saturating_sub(1)]) => advice::COUNT_FROM_0,
        Some(_) => advice::BOARD_STONES,
        None if x == size.width() as i64 || y == size.height() as i64 => advice::COUNT_FROM_0,
        None => advice::BOARD_SIZE,
    }
}

fn place(game: &mut Game, [x, y]: [i64; 2]) -> Result<(), String> {
    let point = on_board([x, y], game.size()).ok_or(format!("{x},{y} is off the board"))?;
    game.play(point).map_err(|error| error.to_string())
}

fn on_board([x, y]: [i64; 2], size: Size) -> Option<Point> {
    Point::new(x.try_into().ok()?, y.try_into().ok()?).filter(|&point| size.contains(point))
}

fn ask_point(player: &mut Player, request: &str, advice: &str) -> Trial<([i64; 2], Duration)> {
    match ask(player, request, advice)? {
        (Reply::Points(points), time) if points.len() == 1 => Ok((points[0], time)),
        _ => Err(Problem::new("a move is one point", advice::FORM)),
    }
}

/// The `advice` says what the request means, for an engine that seems not to know.
pub(super) fn ask(player: &mut Player, request: &str, advice: &str) -> Trial<(Reply, Duration)> {
    let answer = player.ask(request);
    answer.map_err(|fault| match player.exchange.lapse {
        Some(Lapse::Slow) => Problem::of(fault, advice::SLOW),
        Some(Lapse::Unflushed) => Problem::of(fault, advice::FLUSH),
        Some(Lapse::Malformed) if advice != advice::SWAP2 => Problem::of(fault, advice::FORM),
        _ => Problem::of(fault, advice),
    })
}
