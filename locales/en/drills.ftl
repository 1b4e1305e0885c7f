## Endings that are played out against best defence. The user always has White.

drill-fresh-position = New position
drill-win-task =
    { $moves ->
        [one] White to move and win. The quickest way takes one move.
       *[other] White to move and win. The quickest way takes { $moves } moves.
    }
# $moves is 8.
drill-hold-task = White to move and draw. { $moves } moves without a mistake are enough.
drill-solving = The computer is working this ending out: { $percent }%.
drill-win-gone = That lets Black draw. “Try again” takes the move back.
drill-lost = After that Black wins. “Try again” takes the move back.
drill-won = Won, against the best defence!
drill-held = The draw is held!

# "First Position" is a name in English draughts, and "triangle" is Petrov's triangle.
drill-name =
    { $drill ->
        [two-men] Two men against one
        [king-against-men] King against two men
        [two-kings] Two kings against one
        [triangle] Three kings against one
        [three-kings] Three kings against one
        [david-and-goliath] David and Goliath
        [single-corner] The single corner
        [three-against-two] Three kings against two
        [first-position] First Position
        [last-gifts] The last two men
        [hold-long-diagonal] One king holds three
        [one-holds-two] One king holds two
       *[hold-against-three] One king holds three
    }

# It stands above the board, and has room for about 190 letters.
drill-method =
    { $drill ->
        [two-men] First count whether the black man gets through. Either a man stands in its way until it must walk into a capture, or your own king comes in time.
        [king-against-men] The king takes a diagonal that the men must cross. First stop the one that is nearer to crowning, then attack from behind.
        [two-kings] The lone king flees to the double corner. Both kings close in. One goes into the corner and drives it out, and the other pins it at the edge.
        [triangle] Hold the long diagonal, and set the kings in a triangle that points at the enemy. Then sacrifice, so that the lone king lands where the last one takes it. The number of moves is limited.
        [three-kings] Here the lone king stands badly. Take its free lines away, and look for a sacrifice that leaves it no safe landing square. One slow move can let it escape.
        [david-and-goliath] One man can beat two if it crowns first. Choose the crowning square so that the king cuts off both men.
        [single-corner] Black’s own man takes away the king’s room. Keep it in the corner and close in with both kings, until a trade or a sacrifice leaves Black no move.
        [three-against-two] The aim is a trade, since two kings beat one. Keep the three kings together, close in, and offer the trade that Black cannot avoid.
        [first-position] Hold the black king in the double corner, so that the man must advance. Once it is in its own king’s way, a sacrifice or a trade wins. It takes patience.
        [last-gifts] Both men must go, and Black has only one taker. Offer a man only when the second must then be taken too, and never capture the taker.
        [hold-long-diagonal] On the long diagonal the lone king is safe. Stay on it, and before each move check whether a sacrifice could lure it into a capture. The corners are mostly best.
        [one-holds-two] The two black kings are in each other’s way in the single corner. Take the square in front of the corner, and always return to where neither can get out.
       *[hold-against-three] On the large board three kings catch one only after a mistake. Before each move go through every sacrifice: where must the king then capture to, and who is waiting there?
    }
