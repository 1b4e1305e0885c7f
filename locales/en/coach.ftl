## Hints and warnings.

# A button. Keep it short.
coach-hint = Hint

coach-seeking-hint = The computer is looking for a hint …
coach-show-move = Show the move
coach-take-back = Take it back
coach-play-anyway = Play it anyway
coach-show-line = What follows?
coach-show-threat = What is the threat?
coach-show-better = What is better?
coach-step-back = Previous
coach-step-on = Next
coach-last-position = Show the last position
coach-review = Review
coach-nothing-to-review = This game has no moves yet. You can get a review at the end of any game, in the archive and in the study view.
coach-reviewing = The computer is checking the moves …
coach-cancelled = The review was cancelled.
coach-restart = Start again
coach-finished = The review is ready.
coach-course = Course of the game
coach-moments = Deciding moments
coach-findings = Findings
coach-retry = Try again from here
coach-became-puzzles = Mistakes from this game now wait for you as puzzles.
coach-plan = The plan:
coach-to-practice = Go to practice

# $why says why the computer gave no answer.
coach-unchecked = Your move was not checked. { $why }

## A hint's move, and then its purpose.

hint-step = Move from { $from } to { $to }.

# $landings is one square, or a hint-landings.
hint-capture = Jump from { $from } to { $landings }.

hint-landings = { $earlier }, then to { $next }
hint-forced = No other move is allowed.
hint-wins-now = That wins the game.

# $moves is 2 or more.
hint-forces-win = That forces a win in { $moves } moves.

hint-gains = That can win { $gain }.

# The exchange began before this move.
hint-gains-in-all = The whole exchange wins { $gain }.

hint-idea = The idea: { $name }.

# $routes is a list of other moves.
hint-equal =
    { $count ->
        [one] { $routes } is as good.
       *[other] { $routes } are as good.
    }

# The opponent, $side, is ahead whatever is played.
hint-despite =
    { $result ->
        [won] The game cannot be saved.
        [forces-win] { side.name } can force a win whatever is played.
       *[other] { side.name } is ahead, but this is the best there is.
    }

# Follows a threat.
hint-stops-threat = This move stops that.

hint-crowns = That gets you a king.
hint-holds = Every other move is clearly worse.
threat = { side.name } threatens { $route }.
threat-to-gain = { side.name } threatens to win { $gain } with { $route }.

## What is wrong with $route. A warning puts "Careful!" before it.

harm-warning = Careful!
harm-misses-chance = { $route } misses a chance.
harm-shrinks-lead = { $route } gives up part of the lead.
harm-loses-lead = { $route } gives the lead away.
harm-weakens = { $route } weakens the position.
remedy = A better move is { $route }.

# These follow a sentence about a gain.
gain-is-carried = That counts the whole exchange.
gain-crowns-too = A new king comes with it.

# $side wins $gain in the line that the computer gives, which is not proved to be forced.
gain-in-prospect = In the line shown, { side.name } goes on to win { $gain }.
