## The course, the puzzles' themes and repeats. The ideas' names and sentences are in ideas.ftl.

course-loading = Loading the course …
course-not-loaded = The course could not be loaded. Check the connection and choose “Next”.
course-borrowed = This lesson follows the rules “{ $variant }”, which are the nearest to the house rules.
# A chapter's name, and how many of its lessons are done.
course-chapter-done = { $name } ({ $done } of { $lessons })
# A button.
course-comes-next = Next lesson: { $title }
# A button after an idea's name and sentence.
course-to-lesson = Open the lesson
# A short button that plays the example out.
course-demonstrate = Show me
# Headings.
course-example = { $title }: example
course-step = { $title }: exercise { $step } of { $steps }
# A heading, read aloud.
course-spoken-title = { $title }.
# $moves is a list of one or more moves, of both sides.
course-example-moves = This is how it goes: { $moves }.
course-your-turn = Choose “Next”, and it is your turn.
# What a solution has won. $gain is one of the gain-… messages.
course-wins-pieces = That wins { $gain }.
course-wins-king = That gets a king.
course-wins-game = That wins the game.
course-forces-win = Nothing can stop the win now.
# Said of a solved puzzle. "Tomorrow" is for exactly 1.
course-comes-back =
    { $days ->
        [1] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
course-nothing-due =
    { $days ->
        [1] Nothing is open today. The next repeat is tomorrow.
       *[other] Nothing is open today. The next repeat is in { $days } days.
    }
course-daily = Puzzle of the day
course-about-daily = Everyone who plays by these rules gets the same puzzle today. Tomorrow there is a new one.
# A theme is the idea that a puzzle is about.
theme-heading = Themes
theme-all = All themes
theme-trained = Puzzles: { $name }
theme-untried =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
theme-record = { $solved } of { $tried } at the first try
theme-weak = Worth practising: { $solved } of { $tried } at the first try

# The chapters, in their order.
course-chapter =
    { $chapter ->
        [rules] The rules
        [basics] Winning and protecting men
        [shots] First combinations
        [position] Good positions
        [mechanisms] Advanced combinations
        [giveaway] Getting rid of men
        [endings] The endgame
       *[drills] Endgame drills
    }

# The task in each exercise of an idea. The learner has White.
course-question =
    { $idea ->
        [loose-piece] Which capture wins a man without costing one?
        [multiple-capture] Which route takes several men in one move?
        [recapture] Which move offers a man so that White can take back?
        [last-capture] Which capture gives White the last word?
        [cover] Black threatens to capture. Which move blocks the landing square?
        [escape] Black threatens to capture. Which man must step away, and where to?
        [parry] Black threatens to win men. Which move prevents that?
        [safe-move] Only one move does not lose a man. Which?
        [attack] Which move attacks a man that cannot be saved?
        [threat] Which quiet move makes a threat that Black cannot meet?
        [two-for-one] Which sacrifice wins two men for one?
        [three-for-one] Which sacrifice wins three men for one?
        [shot] Which sacrifice wins more than it costs?
        [fork] Which move attacks two men at once?
        [breeches] Where can White step between two enemy men?
        [breakthrough] Which sacrifice opens the way for a man to become a king?
        [drawing-on] Which sacrifices lead a black man to where it is taken?
        [clearing] Which sacrifice clears a landing square?
        [majority] Which move forces Black to make the capture that hurts?
        [free-move] Black will have to capture. How does White use the free move?
        [sticking] White is attacked. Which man steps up to the attacker?
        [heel] Which sacrifice prepares a backward capture that opens the way?
        [king-catch] Which sacrifice catches the black king?
        [sending-to-king] How does White let Black capture to the king row, and gain by it?
        [in-and-out] Which sacrifice sends Black into the king row and out again?
        [turkish-stroke] Which sacrifice gets the black king stuck at a man that it has taken?
        [feeding] Which move makes Black take one man after another?
        [multiple-gift] Which move gives away several men at once, and wins?
        [quiet-gift] Which quiet move prepares the gifts?
        [crowning] Which man runs for a king, and by which way?
        [back-row] Which move leaves the back row alone and loses nothing?
        [centre] Which safe move heads for the centre?
        [edge-file] Which move makes use of the edge file?
        [support] Which move backs up an advanced man?
        [development] Which rear man should close up?
        [chain] Which safe move puts three men in a line?
        [both-wings] Which move brings the two wings into balance?
        [trade-when-ahead] White has more men. Which move makes a trade?
        [trade-intruder] How does White trade off the man that has come in?
        [trade-forward] Which trade carries a white man forward?
        [outpost] Which man can settle beyond the middle?
        [restraint] Which move takes safe moves away from Black?
        [active-king] Which move brings the king into play?
        [long-diagonal] Where does the king take the long diagonal?
        [opposition] Which move leaves Black only bad moves?
       *[trapped-king] Which move takes the black king’s last safe square?
    }

# How to look for the idea. It stands above the board, and has room for about 130 letters.
course-tip =
    { $idea ->
        [loose-piece] Before each capture, look at the landing square: can the opponent take back there?
        [multiple-capture] After each jump, check whether another follows from the landing square, round a corner too.
        [recapture] A man may be taken if a second one stands ready to take the attacker.
        [last-capture] Play each capture through in your head and keep count: who captures last?
        [cover] First find the square where the attacker wants to land, then a man that can get there.
        [escape] Find the threatened man, and check on which square it is really safe.
        [parry] Pretend that the opponent is to move: what would they give up, and what would they then take?
        [safe-move] Try each move briefly and ask: what can the opponent take or give up after it?
        [attack] A good target is a man that can neither be covered nor move away safely.
        [threat] If a combination lacks only one man, a quiet move can bring it there.
        [two-for-one] The opponent must capture. Where does their man land, and what gap does it leave behind?
        [three-for-one] Enemy men with gaps between them are a ladder. The sacrifice supplies the missing rung.
        [shot] Work each possible sacrifice through until nobody can capture. Only then count.
        [fork] Look for a square from which a capture would be possible in two directions.
        [breeches] Two enemies on one line with room between them: from there both are attacked, and only one can flee.
        [breakthrough] Who stands in the way of the leading man? Make that guard capture.
        [drawing-on] Think back from the end: on which square is an enemy man missing, and how does it get there?
        [clearing] If an enemy man stands in the way of the big capture, give it something to take.
        [majority] The opponent has no free choice. Offer two captures, of which the compulsory one leads into the trap.
        [free-move] Leave the attacked man where it is, and see where the attacker will land.
        [sticking] Before fleeing, check what happens if the attacker gets one more neighbour.
        [heel] When your man captures backwards, an enemy lands on its square, right in front of the next one.
        [king-catch] A king must capture too. Look for a sacrifice that leaves it no safe landing square.
        [sending-to-king] Do not fear the new king: it must take whatever it is offered.
        [in-and-out] On the king row the man must stop. That gives White a move before the king captures on.
        [turkish-stroke] Follow the king’s route jump by jump, and leave the men that it takes on the board.
        [feeding] Each gift should lead the opponent to where the next is waiting.
        [multiple-gift] Men with gaps between them go in one move. There must be a taker left for the last one too.
        [quiet-gift] Not every gift helps. Often the opponent must first come a step closer.
        [crowning] Count the moves to the far row, and choose the way on which nobody can capture.
        [back-row] While an enemy man is near, it is better to move the other men.
        [centre] At the edge a man has only one move, and in the centre two. First check that the square is safe.
        [edge-file] A jump from the side needs a square to land on. At the edge there is none, so danger comes only along the file.
        [support] Find the man in front that has little help, and put a second one next to it.
        [development] Do not keep moving the same men. One that stays behind is missed in front.
        [chain] Look for two men on one line that lack a third in front, behind or between them.
        [both-wings] Count your men on the left and on the right, and move from the stronger side towards the weaker.
        [trade-when-ahead] Two against one is easier to win than eight against seven.
        [trade-intruder] Offer the leading enemy a man, in such a way that it is then taken itself.
        [trade-forward] In a trade it also matters where the last man ends up.
        [outpost] An outpost lasts only if no more men can attack it than can cover it.
        [restraint] Look at the squares that the opponent wants to step on, and guard them with your men.
        [active-king] At the edge a king only looks on. From the centre it reaches both wings.
        [long-diagonal] The long diagonal runs from corner to corner. Enemy men find it hard to cross.
        [opposition] Face the opponent so that each of their steps walks into a capture.
       *[trapped-king] List every square that the king can reach, and guard those that are still safe.
    }
