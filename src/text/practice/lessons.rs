//! Each lesson's rule and task. The page's text shows the same rules.

use dame_rules::{Goal, Priority, Rules};

use crate::practice::Topic;
use crate::text::Lang;

pub struct LessonText {
    pub title: &'static str,
    pub rule: &'static str,
    /// `{0}` is the square to reach.
    pub task: &'static str,
}

pub fn lesson(lang: Lang, rules: &Rules, topic: Topic) -> LessonText {
    let [de, en] = words(rules, topic);
    let [title, rule, task] = *lang.pick(de, en);
    LessonText { title, rule, task }
}

fn words(rules: &Rules, topic: Topic) -> &'static [[&'static str; 3]; 2] {
    let straight = rules.board.is_orthogonal();
    match topic {
        Topic::Step if straight => &[
            [
                "Der erste Zug",
                "Ein Stein zieht ein Feld weit geradeaus oder zur Seite, nie schräg und nie zurück.",
                "Wählen Sie den Stein und dann ein freies Feld vor oder neben ihm.",
            ],
            [
                "The first move",
                "A man moves one square straight ahead or sideways, never diagonally and never back.",
                "Choose the man, then an empty square ahead of it or beside it.",
            ],
        ],
        Topic::Step => &[
            [
                "Der erste Zug",
                "Ein Stein zieht ein Feld weit schräg nach vorn, nie zurück.",
                "Wählen Sie den Stein und dann ein freies Feld schräg vor ihm.",
            ],
            [
                "The first move",
                "A man moves one square diagonally forwards, never back.",
                "Choose the man, then an empty square diagonally ahead of it.",
            ],
        ],
        Topic::Capture => &[
            [
                "Schlagen",
                "Ein Stein schlägt einen gegnerischen Nachbarn, indem er über ihn auf das freie Feld dahinter springt.",
                "Springen Sie über den schwarzen Stein.",
            ],
            [
                "Capturing",
                "A man captures a neighbour of the other side by jumping over it to the empty square behind.",
                "Jump over the black man.",
            ],
        ],
        Topic::Backwards => &[
            [
                "Rückwärts schlagen",
                "Steine ziehen nur vorwärts, schlagen aber auch rückwärts.",
                "Schlagen Sie den schwarzen Stein, der hinter Ihrem steht.",
            ],
            [
                "Capturing backwards",
                "Men move only forwards, but they capture backwards too.",
                "Capture the black man behind you.",
            ],
        ],
        Topic::ForwardsOnly => &[
            [
                "Nie rückwärts",
                "Ein Stein schlägt nur in die Richtungen, in die er auch zieht. Was hinter ihm steht, kann er nicht schlagen.",
                "Zwei Nachbarn, aber nur einen dürfen Sie schlagen. Welchen?",
            ],
            [
                "Never backwards",
                "A man captures only in the directions in which it moves. Whatever stands behind it is safe.",
                "Two neighbours, but you may capture only one. Which?",
            ],
        ],
        Topic::EightWays => &[
            [
                "Gerade schlagen",
                "Geschlagen wird auch waagerecht und senkrecht, von einem dunklen Feld zum nächsten.",
                "Schlagen Sie waagerecht oder senkrecht.",
            ],
            [
                "Straight captures",
                "Captures also run along rows and columns, from one dark square to the next.",
                "Capture along the row or the column.",
            ],
        ],
        Topic::Duty => &[
            [
                "Schlagzwang",
                "Wer schlagen kann, muss schlagen. Jeder andere Zug ist dann verboten.",
                "Nur einer Ihrer Steine darf jetzt ziehen. Finden Sie ihn.",
            ],
            [
                "The duty to capture",
                "If you can capture, you must. No other move is allowed then.",
                "Only one of your men may move now. Find it.",
            ],
        ],
        Topic::Chain => &[
            [
                "Mehrfach schlagen",
                "Kann der Stein nach dem Sprung weiterschlagen, muss er es tun, auch um die Ecke. Alles zusammen ist ein Zug.",
                "Schlagen Sie alle drei Steine, einen Sprung nach dem anderen.",
            ],
            [
                "Multiple captures",
                "If the man can capture again after a jump, it must, round corners too. It is all one move.",
                "Capture all three men, one jump at a time.",
            ],
        ],
        Topic::MostPieces => &[
            [
                "Der längste Schlag",
                "Gibt es mehrere Schläge, müssen Sie einen wählen, der die meisten Steine nimmt.",
                "Schlagen Sie so viele Steine wie möglich.",
            ],
            [
                "The longest capture",
                "Given several captures, you must choose one that takes the most pieces.",
                "Capture as many men as you can.",
            ],
        ],
        Topic::HighestValue => &[
            [
                "Der wertvollste Schlag",
                "Gibt es mehrere Schläge, ist der wertvollste Pflicht. Eine Dame zählt etwas weniger als zwei Steine.",
                "Wählen Sie den wertvolleren Schlag.",
            ],
            [
                "The best capture",
                "Given several captures, you must choose the most valuable. A king counts just under two men.",
                "Choose the more valuable capture.",
            ],
        ],
        Topic::FreeChoice => &[
            [
                "Freie Wahl",
                "Sie müssen nicht den längsten Schlag wählen. Den gewählten müssen Sie aber zu Ende führen.",
                "Schlagen Sie einen Stein oder zwei, ganz wie Sie möchten.",
            ],
            [
                "A free choice",
                "You need not choose the longest capture, but you must finish the one you choose.",
                "Capture one man or two, as you please.",
            ],
        ],
        Topic::Crown if rules.goal == Goal::FirstKing => &[
            [
                "Die erste Dame",
                "Endet sein Zug auf der gegnerischen Grundreihe, wird ein Stein zur Dame. Die erste Dame gewinnt die Partie.",
                "Gewinnen Sie mit einem Zug.",
            ],
            [
                "The first king",
                "A man whose move ends on the far row becomes a king. The first king wins the game.",
                "Win in one move.",
            ],
        ],
        Topic::Crown => &[
            [
                "Eine Dame holen",
                "Endet sein Zug auf der gegnerischen Grundreihe, wird ein Stein zur Dame. Eine Dame erkennen Sie an der Krone.",
                "Ziehen Sie einen Stein auf die oberste Reihe.",
            ],
            [
                "Crowning",
                "A man whose move ends on the far row becomes a king. You know it by its crown.",
                "Move a man to the top row.",
            ],
        ],
        Topic::KingSteps => &[
            [
                "Die Dame zieht",
                "Die Dame zieht ein Feld weit schräg, vorwärts oder rückwärts.",
                "Ziehen Sie die Dame zurück auf Feld {0}.",
            ],
            [
                "The king moves",
                "A king moves one square diagonally, forwards or backwards.",
                "Move the king back to square {0}.",
            ],
        ],
        Topic::KingFlies if straight => &[
            [
                "Die Dame zieht",
                "Die Dame zieht gerade über beliebig viele freie Felder: vor, zurück oder zur Seite.",
                "Ziehen Sie die Dame zurück auf Feld {0}.",
            ],
            [
                "The king moves",
                "A king moves in a straight line across any number of empty squares: ahead, back or sideways.",
                "Move the king back to square {0}.",
            ],
        ],
        Topic::KingFlies => &[
            [
                "Die Dame zieht",
                "Die Dame zieht schräg über beliebig viele freie Felder, vorwärts oder rückwärts.",
                "Ziehen Sie die Dame zurück auf Feld {0}.",
            ],
            [
                "The king moves",
                "A king moves diagonally across any number of empty squares, forwards or backwards.",
                "Move the king back to square {0}.",
            ],
        ],
        Topic::KingJumps => &[
            [
                "Die Dame schlägt",
                "Die Dame springt über einen Nachbarn auf das Feld direkt dahinter, vorwärts oder rückwärts.",
                "Schlagen Sie mit der Dame rückwärts.",
            ],
            [
                "The king captures",
                "A king jumps a neighbour and lands directly behind it, forwards or backwards.",
                "Capture backwards with the king.",
            ],
        ],
        Topic::KingStrikesFromAfar => &[
            [
                "Die Dame schlägt",
                "Die Dame schlägt auch aus der Ferne und landet auf einem beliebigen freien Feld dahinter. Kann sie von einem davon weiterschlagen, muss sie es tun.",
                "Schlagen Sie den Stein aus der Ferne.",
            ],
            [
                "The king captures",
                "A king also captures from afar, and lands on any empty square behind. If it can capture again from one of them, it must.",
                "Capture the man from afar.",
            ],
        ],
        Topic::KingLandsBehind => &[
            [
                "Die Dame schlägt",
                "Die Dame schlägt auch aus der Ferne, muss aber direkt hinter dem geschlagenen Stein landen.",
                "Schlagen Sie den Stein aus der Ferne.",
            ],
            [
                "The king captures",
                "A king also captures from afar, but must land directly behind the piece it takes.",
                "Capture the man from afar.",
            ],
        ],
        Topic::Giveaway => &[
            [
                "Steine loswerden",
                "Wer keine Steine mehr hat, gewinnt. Dabei hilft Ihnen der Schlagzwang.",
                "Ziehen Sie so, dass Schwarz Ihren letzten Stein schlagen muss.",
            ],
            [
                "Giving men away",
                "Whoever has no pieces left wins. The duty to capture helps you.",
                "Move so that Black must capture your last man.",
            ],
        ],
        Topic::KingsAreSafe => &[
            [
                "Geschützte Damen",
                "Eine Dame kann nur von einer Dame geschlagen werden.",
                "Stein oder Dame? Schlagen Sie, was erlaubt ist.",
            ],
            [
                "Kings are safe",
                "Only a king can capture a king.",
                "Man or king? Capture the one you may.",
            ],
        ],
        Topic::KingFirst if rules.priorities.first() == Some(&Priority::ByKing) => &[
            [
                "Vorrang der Dame",
                "Können ein Stein und eine Dame schlagen, muss die Dame es tun.",
                "Stein oder Dame? Finden Sie heraus, wer schlagen muss.",
            ],
            [
                "The king goes first",
                "If a man and a king can both capture, the king must.",
                "Man or king? Capture with the one that goes first.",
            ],
        ],
        Topic::KingFirst => &[
            [
                "Vorrang der Dame",
                "Können ein Stein und eine Dame gleich viel schlagen, muss die Dame es tun.",
                "Stein oder Dame? Finden Sie heraus, wer schlagen muss.",
            ],
            [
                "The king goes first",
                "If a man and a king can make equal captures, the king must.",
                "Man or king? Capture with the one that goes first.",
            ],
        ],
        Topic::MostKings => &[
            [
                "Die meisten Damen",
                "Sind zwei Schläge sonst gleich, müssen Sie den wählen, der mehr Damen nimmt.",
                "Stein oder Dame? Schlagen Sie, was erlaubt ist.",
            ],
            [
                "The most kings",
                "Of two otherwise equal captures, you must choose the one that takes more kings.",
                "Man or king? Capture the one you may.",
            ],
        ],
        Topic::Reverse => &[
            [
                "Umkehren",
                "Geschlagene Steine verschwinden sofort. Die Dame darf auf derselben Linie umkehren und weiterschlagen.",
                "Schlagen Sie beide Steine in einem Zug.",
            ],
            [
                "Turning back",
                "Captured pieces leave at once. A king may turn straight back and capture again.",
                "Capture both men in one move.",
            ],
        ],
        Topic::VictimsLeave => &[
            [
                "Freie Bahn",
                "Geschlagene Steine verschwinden sofort. Die Dame darf die frei gewordenen Felder noch im selben Zug überqueren.",
                "Schlagen Sie alle vier Steine in einem Zug.",
            ],
            [
                "A clear way",
                "Captured pieces leave at once. A king may cross their squares in the same move.",
                "Capture all four men in one move.",
            ],
        ],
        Topic::CrownInPassing => &[
            [
                "Dame im Vorbeigehen",
                "Erreicht ein Stein beim Schlagen die gegnerische Grundreihe, wird er sofort zur Dame und schlägt als Dame weiter.",
                "Schlagen Sie beide Steine in einem Zug.",
            ],
            [
                "Crowned on the way",
                "A man that reaches the far row in a capture becomes a king at once, and carries on capturing as a king.",
                "Capture both men in one move.",
            ],
        ],
        Topic::PassFarRow => &[
            [
                "Noch keine Dame",
                "Muss ein Stein von der gegnerischen Grundreihe aus weiterschlagen, wird er dort nicht zur Dame.",
                "Schlagen Sie beide Steine in einem Zug.",
            ],
            [
                "Not yet a king",
                "A man that must keep capturing from the far row is not crowned there.",
                "Capture both men in one move.",
            ],
        ],
    }
}
