## The course, the puzzles' themes and repeats. The ideas' names and sentences are in ideas.ftl.

course-loading = Der Kurs wird geladen …
course-not-loaded =
    { $tone ->
        [informal] Der Kurs ließ sich nicht laden. Prüfe die Verbindung und wähle „Weiter“.
       *[formal] Der Kurs ließ sich nicht laden. Prüfen Sie die Verbindung und wählen Sie „Weiter“.
    }
course-borrowed = Diese Lektion folgt den Regeln „{ $variant }“, die den Hausregeln am nächsten kommen.
# A chapter's name, and how many of its lessons are done.
course-chapter-done = { $name } ({ $done } von { $lessons })
# A button.
course-comes-next = Nächste Lektion: { $title }
# A button after an idea's name and sentence.
course-to-lesson = Zur Lektion
# A short button that plays the example out.
course-demonstrate = Vorführen
# Headings.
course-example = { $title }: Beispiel
course-step = { $title }: Übung { $step } von { $steps }
# A heading, read aloud.
course-spoken-title = { $title }.
# $moves is a list of one or more moves, of both sides.
course-example-moves = So geht es: { $moves }.
course-your-turn =
    { $tone ->
        [informal] Mit „Weiter“ bist du an der Reihe.
       *[formal] Mit „Weiter“ sind Sie an der Reihe.
    }
# What a solution has won. $gain is one of the gain-… messages.
course-wins-pieces = Das gewinnt { $gain }.
course-wins-king = Das bringt eine Dame.
course-wins-game = Damit ist die Partie gewonnen.
course-forces-win = Der Sieg ist nicht mehr aufzuhalten.
# Said of a solved puzzle. "Tomorrow" is for exactly 1.
course-comes-back =
    { $days ->
        [1] Die Aufgabe kommt morgen wieder.
       *[other] Die Aufgabe kommt in { $days } Tagen wieder.
    }
course-nothing-due =
    { $days ->
        [1] Für heute ist nichts offen. Die nächste Wiederholung kommt morgen.
       *[other] Für heute ist nichts offen. Die nächste Wiederholung kommt in { $days } Tagen.
    }
course-daily = Aufgabe des Tages
course-about-daily = Alle, die nach diesen Regeln spielen, bekommen heute dieselbe Aufgabe. Morgen gibt es eine neue.
# A theme is the idea that a puzzle is about.
theme-heading = Themen
theme-all = Alle Themen
theme-trained = Aufgaben: { $name }
theme-untried =
    { $puzzles ->
        [one] { $puzzles } Aufgabe
       *[other] { $puzzles } Aufgaben
    }
theme-record = { $solved } von { $tried } auf Anhieb
theme-weak = Üben lohnt sich: { $solved } von { $tried } auf Anhieb

# The chapters, in their order.
course-chapter =
    { $chapter ->
        [rules] Die Regeln
        [basics] Steine gewinnen und schützen
        [shots] Erste Kombinationen
        [position] Gut stehen
        [mechanisms] Kombinationen für Fortgeschrittene
        [giveaway] Steine loswerden
        [endings] Das Endspiel
       *[drills] Endspiele ausspielen
    }

# The task in each exercise of an idea. The learner has White.
course-question =
    { $idea ->
        [loose-piece] Welcher Schlag gewinnt einen Stein, ohne einen zu kosten?
        [multiple-capture] Welcher Weg nimmt mehrere Steine in einem Zug?
        [recapture] Welcher Zug bietet einen Stein so an, dass Weiß zurückschlagen kann?
        [last-capture] Mit welchem Schlag behält Weiß das letzte Wort?
        [cover] Schwarz droht zu schlagen. Welcher Zug versperrt das Landefeld?
        [escape] Schwarz droht zu schlagen. Welcher Stein muss wohin ausweichen?
        [parry] Schwarz droht, Steine zu gewinnen. Welcher Zug verhindert das?
        [safe-move] Nur ein Zug verliert keinen Stein. Welcher?
        [attack] Welcher Zug greift einen Stein an, der sich nicht retten kann?
        [threat] Welcher stille Zug droht etwas, das Schwarz nicht abwehren kann?
        [two-for-one] Welches Opfer bringt zwei Steine für einen?
        [three-for-one] Welches Opfer bringt drei Steine für einen?
        [shot] Welches Opfer bringt mehr ein, als es kostet?
        [fork] Welcher Zug greift zwei Steine zugleich an?
        [breeches] Wo kann sich Weiß zwischen zwei gegnerische Steine stellen?
        [breakthrough] Welches Opfer öffnet einem Stein den Weg zur Dame?
        [drawing-on] Welche Opfer lenken einen schwarzen Stein in den Schlag?
        [clearing] Welches Opfer macht ein Landefeld frei?
        [majority] Welcher Zug zwingt Schwarz zu dem Schlag, der ihm schadet?
        [free-move] Schwarz muss gleich schlagen. Wie nutzt Weiß den freien Zug?
        [sticking] Weiß ist angegriffen. Welcher Stein stellt sich an den Angreifer?
        [heel] Welches Opfer bereitet einen Schlag rückwärts vor, der den Weg frei macht?
        [king-catch] Welches Opfer fängt die schwarze Dame?
        [sending-to-king] Wie lässt Weiß Schwarz zur Dame schlagen und gewinnt dabei?
        [in-and-out] Welches Opfer schickt Schwarz auf die Grundreihe und wieder heraus?
        [turkish-stroke] Welches Opfer lässt die schwarze Dame an einem geschlagenen Stein hängen bleiben?
        [feeding] Mit welchem Zug muss Schwarz einen Stein nach dem anderen nehmen?
        [multiple-gift] Welcher Zug gibt mehrere Steine auf einmal ab und gewinnt?
        [quiet-gift] Welcher stille Zug bereitet die Geschenke vor?
        [crowning] Welcher Stein läuft zur Dame, und auf welchem Weg?
        [back-row] Welcher Zug lässt die Grundreihe stehen und verliert nichts?
        [centre] Welcher sichere Zug führt zur Mitte?
        [edge-file] Welcher Zug nutzt die Randlinie?
        [support] Welcher Zug gibt einem vorgerückten Stein Rückhalt?
        [development] Welcher hintere Stein sollte aufschließen?
        [chain] Welcher sichere Zug stellt drei Steine in eine Linie?
        [both-wings] Welcher Zug bringt die beiden Flügel ins Gleichgewicht?
        [trade-when-ahead] Weiß hat mehr Steine. Welcher Zug tauscht ab?
        [trade-intruder] Wie tauscht Weiß den eingedrungenen Stein ab?
        [trade-forward] Welcher Abtausch bringt einen weißen Stein nach vorn?
        [outpost] Welcher Stein kann sich jenseits der Mitte festsetzen?
        [restraint] Welcher Zug nimmt Schwarz sichere Züge?
        [active-king] Welcher Zug bringt die Dame ins Spiel?
        [long-diagonal] Wo besetzt die Dame die lange Diagonale?
        [opposition] Nach welchem Zug hat Schwarz nur noch schlechte Züge?
       *[trapped-king] Welcher Zug nimmt der schwarzen Dame das letzte sichere Feld?
    }

# How to look for the idea. It stands above the board, and has room for about 130 letters.
course-tip =
    { $idea ->
        [loose-piece] Vor jedem Schlag auf das Landefeld schauen: Kann der Gegner dort zurückschlagen?
        [multiple-capture] Nach jedem Sprung prüfen, ob es vom Landefeld aus weitergeht, auch um die Ecke.
        [recapture] Ein Stein darf geschlagen werden, wenn ein zweiter bereitsteht, um den Angreifer zu nehmen.
        [last-capture] Jeden Schlag im Kopf zu Ende spielen und mitzählen: Wer schlägt zuletzt?
        [cover] Zuerst das Feld suchen, auf dem der Angreifer landen will, dann einen Stein, der dorthin kann.
        [escape] Den bedrohten Stein finden und prüfen, auf welchem Feld er wirklich sicher ist.
        [parry] So tun, als wäre der Gegner am Zug: Was würde er opfern, und was dann schlagen?
        [safe-move] Jeden Zug kurz ausprobieren und fragen: Was kann der Gegner danach schlagen oder opfern?
        [attack] Ein gutes Ziel ist ein Stein, der weder gedeckt werden noch sicher wegziehen kann.
        [threat] Fehlt zu einer Kombination nur ein Stein, kann ein stiller Zug ihn hinbringen.
        [two-for-one] Der Gegner muss schlagen. Wo landet sein Stein, und welche Lücke lässt er hinter sich?
        [three-for-one] Gegnerische Steine mit Lücken dazwischen sind eine Leiter. Das Opfer liefert die fehlende Sprosse.
        [shot] Jedes mögliche Opfer durchrechnen, bis niemand mehr schlagen kann. Erst dann zählen.
        [fork] Ein Feld suchen, von dem aus sich in zwei Richtungen schlagen ließe.
        [breeches] Zwei Gegner auf einer Linie mit Platz dazwischen: Von dort sind beide angegriffen, und nur einer kann fliehen.
        [breakthrough] Wer versperrt dem vordersten Stein den Weg? Diesen Wächter zum Schlagen zwingen.
        [drawing-on] Vom Ende her denken: Auf welchem Feld fehlt ein gegnerischer Stein, und wie kommt er dorthin?
        [clearing] Steht ein gegnerischer Stein dem großen Schlag im Weg, bekommt er etwas zu schlagen.
        [majority] Der Gegner darf nicht frei wählen. Zwei Schläge anbieten, von denen der vorgeschriebene in die Falle führt.
        [free-move] Den angegriffenen Stein stehen lassen und schauen, wo der Angreifer landen wird.
        [sticking] Vor der Flucht prüfen, was geschieht, wenn der Angreifer noch einen Nachbarn bekommt.
        [heel] Schlägt der eigene Stein rückwärts, rückt ein gegnerischer auf sein Feld nach, genau vor den nächsten.
        [king-catch] Auch eine Dame muss schlagen. Gesucht ist ein Opfer, nach dem sie kein sicheres Landefeld hat.
        [sending-to-king] Keine Angst vor der neuen Dame: Auch sie muss schlagen, was ihr angeboten wird.
        [in-and-out] Auf der Grundreihe muss der Stein anhalten. Das schenkt Weiß einen Zug, bevor die Dame weiterschlägt.
        [turkish-stroke] Den Weg der Dame Sprung für Sprung verfolgen und die geschlagenen Steine dabei stehen lassen.
        [feeding] Jedes Geschenk soll den Gegner dorthin führen, wo schon das nächste wartet.
        [multiple-gift] Eigene Steine mit Lücken dazwischen gehen in einem Zug. Auch für den letzten muss ein Abnehmer bleiben.
        [quiet-gift] Nicht jedes Geschenk hilft. Oft muss der Gegner erst einen Schritt näher kommen.
        [crowning] Die Züge bis zur Grundreihe zählen und den Weg wählen, auf dem niemand schlagen kann.
        [back-row] Solange ein gegnerischer Stein nahe ist, ziehen besser die anderen Steine.
        [centre] Am Rand hat ein Stein nur einen Zug, in der Mitte zwei. Vorher prüfen, ob das Feld sicher ist.
        [edge-file] Wer von der Seite schlägt, braucht ein Feld zum Landen. Am Rand fehlt es, dort droht nur Gefahr entlang der Linie.
        [support] Den Stein suchen, der vorn wenig Hilfe hat, und einen zweiten zu ihm stellen.
        [development] Nicht immer mit denselben Steinen ziehen. Wer zurückbleibt, fehlt vorn.
        [chain] Zwei Steine hintereinander suchen, denen vorn, hinten oder dazwischen der dritte fehlt.
        [both-wings] Die eigenen Steine links und rechts zählen und von der stärkeren Seite zur schwächeren ziehen.
        [trade-when-ahead] Zwei gegen einen ist leichter zu gewinnen als acht gegen sieben.
        [trade-intruder] Dem vordersten Gegner einen Stein so anbieten, dass er danach selbst geschlagen wird.
        [trade-forward] Beim Tausch zählt auch, wo der letzte Stein stehen bleibt.
        [outpost] Ein Vorposten hält sich nur, wenn ihn nicht mehr Steine angreifen, als ihn decken können.
        [restraint] Auf die Felder schauen, die der Gegner betreten will, und sie mit eigenen Steinen bewachen.
        [active-king] Am Rand schaut eine Dame nur zu. Von der Mitte aus erreicht sie beide Flügel.
        [long-diagonal] Die lange Diagonale führt von Ecke zu Ecke. Gegnerische Steine kommen nur schwer hinüber.
        [opposition] Sich dem Gegner so gegenüberstellen, dass jeder seiner Schritte in einen Schlag führt.
       *[trapped-king] Alle Felder aufzählen, die die Dame erreicht, und die bewachen, die noch sicher sind.
    }
