## The ideas of the game. $idea is an id from crates/ideas, which says when each applies.

idea-name =
    { $idea ->
        [loose-piece] Loose piece
        [multiple-capture] Multiple capture
        [recapture] Recapture
        [last-capture] The last capture
        [cover] Covering
        [escape] Moving away
        [parry] Parrying
        [safe-move] Safe move
        [attack] Attack
        [threat] Threat
        [two-for-one] Two for one
        [three-for-one] Three for one
        [shot] Shot
        [fork] Fork
        [breeches] Breeches
        [breakthrough] Breakthrough
        [drawing-on] Drawing a man on
        [clearing] Clearing
        [majority] Majority
        [free-move] Free move
        [sticking] Sticking
        [heel] Heel
        [king-catch] Catching a king
        [sending-to-king] Sending to king
        [in-and-out] In and out
        [turkish-stroke] Turkish stroke
        [feeding] Feeding
        [multiple-gift] Multiple gift
        [quiet-gift] Quiet preparation
        [crowning] Going for a king
        [back-row] Back row
        [centre] Centre
        [edge-file] Edge file
        [support] Support
        [development] Development
        [chain] Chain
        [both-wings] Both wings
        [trade-when-ahead] Trading when ahead
        [trade-intruder] Trading off an outpost
        [trade-forward] Trading forwards
        [outpost] Outpost
        [restraint] Restraint
        [active-king] Active king
        [long-diagonal] Long diagonal
        [opposition] Opposition
       *[trapped-king] Trapping a king
    }

# It stands under hints, warnings and reviews alike, so it takes neither side.
idea-sentence =
    { $idea ->
        [loose-piece] A piece that nothing protects is lost for nothing.
        [multiple-capture] Where there are gaps behind the pieces, one move takes several.
        [recapture] The opponent’s capture is answered at once.
        [last-capture] In an exchange it pays to count to the last capture.
        [cover] With the landing square filled, the attacker cannot jump.
        [escape] A threatened piece moves before it is taken.
        [parry] Before any plan comes the question of what the opponent threatens.
        [safe-move] Where other moves cost pieces, safety comes first.
        [attack] A piece is attacked, and cannot be saved without loss.
        [threat] A quiet move threatens to win pieces.
        [two-for-one] One piece is given, and the forced capture allows a double one.
        [three-for-one] One piece is given, and the forced capture allows a triple one.
        [shot] Since the opponent must capture, a sacrifice wins more than it costs.
        [fork] One piece attacks two at once, and only one can get away.
        [breeches] A piece steps between two of the opponent’s and attacks both.
        [breakthrough] A sacrifice clears the way to a king.
        [drawing-on] Sacrifices lead an opposing piece to where it is taken.
        [clearing] A forced capture empties a landing square.
        [majority] Of two captures, the rules make the opponent take the one that hurts.
        [free-move] The side under attack has a move to spare, since the attacker must then capture.
        [sticking] Instead of fleeing, a piece steps right next to the attacker.
        [heel] A backward capture opens the way for the piece behind.
        [king-catch] A sacrifice leads to the capture of a king.
        [sending-to-king] The opponent is made to crown, and the new king is used or taken.
        [in-and-out] Crowning ends the move, and the new king must then capture its way out.
        [turkish-stroke] Captured pieces stay until the move ends, and stop the king in its tracks.
        [feeding] The opponent must take one man after another.
        [multiple-gift] A forced capture takes several men at once.
        [quiet-gift] A move that offers nothing makes the gifts possible.
        [crowning] A man that gets through to the far row becomes a king.
        [back-row] Men on the back row keep the opponent from crowning.
        [centre] Towards the middle a man has more choices than at the edge.
        [edge-file] On the edge file a man cannot be taken from the side.
        [support] A man with neighbours is harder to attack than one alone.
        [development] The men at the rear close up, so that those in front leave no gaps.
        [chain] Three men in a line protect each other, and can trade.
        [both-wings] A thinly manned wing is easy to break through.
        [trade-when-ahead] The emptier the board, the more an extra piece counts.
        [trade-intruder] A trade removes the man that has crossed the middle.
        [trade-forward] Recapturing forwards in a trade gains ground.
        [outpost] A man that holds its ground past the middle cramps the opponent.
        [restraint] The opponent is left fewer moves that do not cost a piece.
        [active-king] A king does most in the centre and close to the opponent.
        [long-diagonal] A king on the long diagonal cuts the board in two.
        [opposition] The opponent must move, and has no move left that costs nothing.
       *[trapped-king] A king without a safe square is out of the game.
    }

idea-explained = { $name }: { $sentence }

# Follows the sentence that says what is wrong with a move.
idea-neglected =
    { $idea ->
        [back-row] The move opens the back row.
        [support] An advanced man now stands alone.
        [both-wings] The weaker wing gets thinner still.
        [long-diagonal] The king leaves the long diagonal.
        [chain] The move breaks up a chain.
        [restraint] The move leaves its own side fewer safe moves.
       *[centre] The man goes to the edge.
    }

# An item in the list under coach-plan.
plan-step =
    { $step ->
        [crown] Get a king.
        [take-long-diagonal] Take the long diagonal.
        [hold-long-diagonal] Keep a king on the long diagonal.
        [close-in] Bring a king closer.
        [confine] Take away the opponent’s safe squares.
        [trade] Trade pieces.
        [offer] Sacrifice, so that the opponent must jump into a capture.
        [block] Leave the opponent without a move.
       *[capture] Capture what can no longer get away.
    }
