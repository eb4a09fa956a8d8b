### Getting better: problems, worksheets, one's own mistakes, the coach, drills and summaries.

## Problems.

problem-win = { side } to play and win in { $count }{ only-by }.
only-by = { $mode ->
    [Vcf] , by fours
    [Vct] , by threats
   *[Any] {""}
}
problem-defend = { side } to play. Only one move stops a win by threats.
problem-source = { $game }, move { $number }
problem-about = { rule } · level { $level }
theme = { $theme ->
   *[win] win
    [defence] defence
    [foul] foul
}
level = level { $level }
unsound-none = { side } has no win { means }
unsound-unknown = no win { means } was found for { side } within the limit
unsound-defence = { side } has not been shown to have exactly one defence
doubt-several = it has several solutions in { moves }: { $points }
doubt-key = its stated answer, { $stated }, is not as good as { $point }, which takes its place
doubt-open = its stated answer, { $stated }, could not be confirmed, and { $point } takes its place
worksheet-title = Problems
worksheet-answers = Answers

## Solving them on the board.

exercise-title = Problem { $number } of { $count } · { rule }
exercise-title-of-mistake = Mistake { $number } of { $count }
exercise-progress = { $solved } solved · { $failed } to try again
exercise-preparing = Working the problem out…
exercise-unsound = This problem is left out. { $cause }
exercise-mistake = { side } played { $point } here, at move { $number }. Find a better move.
exercise-judging = Checking…
exercise-go-on = Right. Now finish it in { moves }.
exercise-solved = Solved!
exercise-solved-late = That is it. This one will come back, to be solved without help.
exercise-good-enough = Yes, that is a good move.
exercise-slower = That wins too, but not in { moves }{ only-by }. Look for a quicker way.
exercise-wrong = That does not win in { moves }{ only-by }. { opponent } answers at { $point }.
exercise-loses = That loses. The board shows how { opponent } wins.
exercise-fails = That is not it.
exercise-undecided = The solver could not tell whether that wins in time, so it does not count against you.
exercise-same-move = That is the move that was played.
exercise-not-enough = Not good enough. { $verdict }
exercise-all-solved = You have solved them all.
exercise-hint = { $shape ->
    [five] You can make five at once.
    [four] The move makes a four.
    [three] The move makes an open three.
    [defence] Imagine that you pass. How would you lose?
   *[quiet] The move makes no four and no open three.
}
exercise-hint-area = It is among the dots.
exercise-hint-point = Play { $point }.
band = { $band ->
   *[0] Beginner
    [1] Easy
    [2] Medium
    [3] Hard
    [4] Expert
}
button-try-again = Try again
button-next-problem = Next
button-solve-set = Solve these problems
button-my-mistakes = Try { side }'s mistakes again
menu-band = Difficulty
refusal-no-problems = there are no problems here
refusal-in-exercise = close the problem first
refusal-clock-runs = your clock is running: finish the game first, or press Analyse
page-problems = Problems

## The coach, and drills.

standing-paused = Take the move back, or play on.
coach-remark = Think again about { $point }. { $verdict }
coach-threat = The numbers on the board show what can follow.
drill-left = That leaves the book, which has { $choice } here.
notice-drill-ends = The book ends here, and Fivefold plays on by itself.
button-take-it-back = Take it back
button-play-on = Play on
refusal-tutor-clock = a game with a coach or a drill has no clock
refusal-no-book = a drill needs a book: start the board with --book
page-tutor = Help
page-no-tutor = None
page-coach = A coach, who speaks up after a bad move
page-drill = Drill the book's repertoire

## A player's summary.

summary-title = { $player }, in { games }
summary-as = As { side }
summary-openings = By opening
summary-opening = { $name }, as { side }
summary-other-opening = Other openings
summary-tally = { $what }: { $won } won, { $drawn } drawn, { $lost } lost{ $unfinished ->
    [0] {""}
   *[other] , { $unfinished } unfinished
}
summary-mistakes = Mistakes, the most frequent first
habit = { $kind ->
    [foul] Played a foul
    [missed-short-win] Missed a five, an open four or a double threat
    [missed-fours] Missed a win by fours
    [missed-threats] Missed a win by threats
    [unblocked] Left a four or an open three unblocked
    [trapped] Was forced onto a foul
    [allowed-fork] Allowed a double threat
    [allowed-fours] Allowed a win by fours
    [allowed-threats] Allowed a win by threats
    [wasted-threat] Wasted a three or a four
    [too-slow] Let the opponent attack first
    [key-point] Left the opponent a key point
    [opening] Chose badly in the opening
   *[other] Made another slip
}
summary-habit = { habit }: { $count ->
    [one] once
   *[other] { $count } times
}{ $lost ->
    [0] {""}
    [one] , which lost 1 game
   *[other] , which lost { $lost } games
} (see { $place }, move { $number })
