## Endings that are played out against best defence. The user always has White.

drill-fresh-position = Neue Stellung
drill-win-task =
    { $moves ->
        [one] Weiß zieht und gewinnt. Am schnellsten geht es in einem Zug.
       *[other] Weiß zieht und gewinnt. Am schnellsten geht es in { $moves } Zügen.
    }
# $moves is 8.
drill-hold-task = Weiß zieht und hält remis. { $moves } Züge ohne Fehler genügen.
drill-solving = Der Computer berechnet dieses Endspiel: { $percent } %.
drill-win-gone = Damit hält Schwarz remis. „Noch einmal“ nimmt den Zug zurück.
drill-lost = Danach gewinnt Schwarz. „Noch einmal“ nimmt den Zug zurück.
drill-won = Gewonnen, gegen die beste Verteidigung!
drill-held = Remis gehalten!

# "First Position" is a name in English draughts, and "triangle" is Petrov's triangle.
drill-name =
    { $drill ->
        [two-men] Zwei Steine gegen einen
        [king-against-men] Dame gegen zwei Steine
        [two-kings] Zwei Damen gegen eine
        [triangle] Drei Damen gegen eine
        [three-kings] Drei Damen gegen eine
        [david-and-goliath] David und Goliath
        [single-corner] Die einfache Ecke
        [three-against-two] Drei Damen gegen zwei
        [first-position] Erste Stellung
        [last-gifts] Die letzten beiden Steine
        [hold-long-diagonal] Eine Dame hält drei
        [one-holds-two] Eine Dame hält zwei
       *[hold-against-three] Eine Dame hält drei
    }

# It stands above the board, and has room for about 190 letters.
drill-method =
    { $drill ->
        [two-men] Zuerst zählen, ob der schwarze Stein durchkommt. Entweder stellt sich ihm ein Stein in den Weg, bis er in den Schlag laufen muss, oder die eigene Dame kommt rechtzeitig.
        [king-against-men] Die Dame besetzt eine Diagonale, die die Steine überqueren müssen. Zuerst den aufhalten, der seinem Ziel näher ist, dann von hinten angreifen.
        [two-kings] Die einzelne Dame flieht in die Doppelecke. Beide Damen rücken heran. Eine geht in die Ecke hinein und treibt sie heraus, die andere stellt sie am Rand.
        [triangle] Die lange Diagonale halten und die Damen zum Dreieck stellen, dessen Spitze zum Gegner zeigt. Dann opfern, sodass seine Dame in den Schlag der letzten gerät. Die Zahl der Züge ist begrenzt.
        [three-kings] Hier steht die einzelne Dame schlecht. Die freien Linien besetzen und ein Opfer suchen, nach dem sie kein sicheres Landefeld hat. Ein langsamer Zug kann sie entkommen lassen.
        [david-and-goliath] Ein Stein kann gegen zwei gewinnen, wenn er zuerst zur Dame wird. Das Krönungsfeld so wählen, dass die Dame beiden Steinen den Weg abschneidet.
        [single-corner] Der eigene Stein nimmt der schwarzen Dame den Platz. Die Dame in der Ecke halten und mit beiden eigenen heranrücken, bis ein Abtausch oder ein Opfer Schwarz den letzten Zug nimmt.
        [three-against-two] Das Ziel ist ein Abtausch, denn zwei Damen gewinnen gegen eine. Die drei Damen zusammenhalten, heranrücken und den Tausch anbieten, dem Schwarz nicht ausweichen kann.
        [first-position] Die schwarze Dame in der Doppelecke festhalten, damit der Stein vorrücken muss. Steht er seiner Dame im Weg, gewinnt ein Opfer oder ein Abtausch. Das dauert: Geduld.
        [last-gifts] Beide Steine müssen weg, und Schwarz hat nur einen Abnehmer. Erst anbieten, wenn er danach auch den zweiten nehmen muss, und ihn niemals selbst schlagen.
        [hold-long-diagonal] Auf der langen Diagonale ist die einzelne Dame sicher. Dort bleiben und vor jedem Zug prüfen, ob ein Opfer sie in einen Schlag locken kann. Meist sind die Ecken am besten.
        [one-holds-two] Die beiden schwarzen Damen stehen sich in der einfachen Ecke im Weg. Das Feld vor der Ecke besetzen und nach jedem Zug dorthin zurückkehren, wo keine herauskommt.
       *[hold-against-three] Auf dem großen Brett fangen drei Damen eine nur nach einem Fehler. Vor jedem Zug alle Opfer durchgehen: Wohin muss die Dame dann schlagen, und wer wartet dort?
    }
