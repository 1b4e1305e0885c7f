## The ideas of the game. $idea is an id from crates/ideas, which says when each applies.

idea-name =
    { $idea ->
        [loose-piece] Ungedeckter Stein
        [multiple-capture] Mehrfachschlag
        [recapture] Zurückschlagen
        [last-capture] Der letzte Schlag
        [cover] Decken
        [escape] Ausweichen
        [parry] Abwehr
        [safe-move] Sicherer Zug
        [attack] Angriff
        [threat] Drohung
        [two-for-one] Zwei für einen
        [three-for-one] Drei für einen
        [shot] Kombination
        [fork] Gabel
        [breeches] Zwischen zwei Steine
        [breakthrough] Durchbruch
        [drawing-on] Hinlenkung
        [clearing] Räumung
        [majority] Vorrang beim Schlagen
        [free-move] Freies Tempo
        [sticking] Kleben
        [heel] Fersenschlag
        [king-catch] Damenfang
        [sending-to-king] Zur Dame schicken
        [in-and-out] Rein und raus
        [turkish-stroke] Türkischer Schlag
        [feeding] Füttern
        [multiple-gift] Mehrfachgeschenk
        [quiet-gift] Stille Vorbereitung
        [crowning] Weg zur Dame
        [back-row] Grundreihe
        [centre] Zentrum
        [edge-file] Randlinie
        [support] Rückhalt
        [development] Nachrücken
        [chain] Kette
        [both-wings] Beide Flügel
        [trade-when-ahead] Tauschen im Vorteil
        [trade-intruder] Vorposten abtauschen
        [trade-forward] Vorwärts tauschen
        [outpost] Vorposten
        [restraint] Einengen
        [active-king] Aktive Dame
        [long-diagonal] Lange Diagonale
        [opposition] Opposition
       *[trapped-king] Dame einsperren
    }

# It stands under hints, warnings and reviews alike, so it takes neither side.
idea-sentence =
    { $idea ->
        [loose-piece] Ein Stein, den nichts deckt, geht ohne Ersatz verloren.
        [multiple-capture] Wo hinter den Steinen Lücken sind, nimmt ein Zug gleich mehrere.
        [recapture] Auf den Schlag des Gegners folgt sofort der eigene.
        [last-capture] Beim Abtausch lohnt es, bis zum letzten Schlag zu zählen.
        [cover] Ist das Landefeld besetzt, kann der Angreifer nicht springen.
        [escape] Ein bedrohter Stein zieht weg, bevor er geschlagen wird.
        [parry] Vor dem eigenen Plan kommt die Frage, was der Gegner droht.
        [safe-move] Wo andere Züge Steine kosten, zählt zuerst die Sicherheit.
        [attack] Ein Stein wird angegriffen und ist nicht ohne Verlust zu retten.
        [threat] Ein stiller Zug droht, Steine zu gewinnen.
        [two-for-one] Ein Stein wird geopfert, und der erzwungene Schlag erlaubt einen Doppelschlag.
        [three-for-one] Ein Stein wird geopfert, und der erzwungene Schlag erlaubt einen dreifachen.
        [shot] Weil der Gegner schlagen muss, bringt ein Opfer mehr ein, als es kostet.
        [fork] Ein Stein greift zwei zugleich an, und nur einer kann entkommen.
        [breeches] Ein Stein stellt sich zwischen zwei gegnerische und greift beide an.
        [breakthrough] Ein Opfer macht den Weg zur Dame frei.
        [drawing-on] Opfer lenken einen gegnerischen Stein dorthin, wo er geschlagen wird.
        [clearing] Ein erzwungener Schlag macht ein Landefeld frei.
        [majority] Von zwei Schlägen schreibt die Regel dem Gegner den vor, der ihm schadet.
        [free-move] Wer angegriffen ist, hat einen Zug frei, denn der Angreifer muss danach schlagen.
        [sticking] Statt zu fliehen, stellt sich ein Stein dicht an den Angreifer.
        [heel] Ein Schlag rückwärts macht dem Stein dahinter den Weg frei.
        [king-catch] Ein Opfer lockt die Dame dorthin, wo sie geschlagen wird.
        [sending-to-king] Der Gegner muss zur Dame schlagen, und die neue Dame wird ihm zum Verhängnis.
        [in-and-out] Auf der Grundreihe endet der Schlag, und die neue Dame muss danach wieder herausschlagen.
        [turkish-stroke] Geschlagene Steine bleiben bis zum Ende des Zuges stehen und halten die Dame auf.
        [feeding] Der Gegner muss einen Stein nach dem anderen nehmen.
        [multiple-gift] Ein erzwungener Schlag nimmt gleich mehrere Steine mit.
        [quiet-gift] Ein Zug, der nichts anbietet, macht die Geschenke erst möglich.
        [crowning] Ein Stein, der die gegnerische Grundreihe erreicht, wird zur Dame.
        [back-row] Steine auf der eigenen Grundreihe versperren dem Gegner den Weg zur Dame.
        [centre] Zur Mitte hin hat ein Stein mehr Möglichkeiten als am Rand.
        [edge-file] Auf der Randlinie kann ein Stein nicht von der Seite geschlagen werden.
        [support] Ein Stein mit Nachbarn ist schwerer anzugreifen als einer allein.
        [development] Die hinteren Steine schließen auf, damit vorn keine Lücken bleiben.
        [chain] Drei Steine in einer Linie decken einander und können tauschen.
        [both-wings] Auf einem dünn besetzten Flügel bricht der Gegner leicht durch.
        [trade-when-ahead] Je leerer das Brett, desto mehr zählt ein Stein Vorsprung.
        [trade-intruder] Ein Abtausch beseitigt den Stein, der in die eigene Hälfte eingedrungen ist.
        [trade-forward] Wer beim Abtausch nach vorn zurückschlägt, gewinnt Raum.
        [outpost] Ein Stein, der sich jenseits der Mitte hält, nimmt dem Gegner Raum.
        [restraint] Dem Gegner bleiben weniger Züge, die keinen Stein kosten.
        [active-king] Eine Dame wirkt am stärksten in der Mitte und nahe am Gegner.
        [long-diagonal] Eine Dame auf der langen Diagonale teilt das Brett in zwei Hälften.
        [opposition] Der Gegner muss ziehen und hat keinen Zug mehr, der nichts kostet.
       *[trapped-king] Eine Dame ohne sicheres Feld kann nicht mehr eingreifen.
    }

idea-explained = { $name }: { $sentence }

# Follows the sentence that says what is wrong with a move.
idea-neglected =
    { $idea ->
        [back-row] Der Zug öffnet die Grundreihe.
        [support] Ein vorgerückter Stein steht nun allein.
        [both-wings] Der schwächere Flügel wird noch dünner.
        [long-diagonal] Die Dame verlässt die lange Diagonale.
        [chain] Der Zug löst eine Kette auf.
        [restraint] Nach dem Zug hat die eigene Seite weniger sichere Züge.
       *[centre] Der Stein geht an den Rand.
    }

# An item in the list under coach-plan.
plan-step =
    { $step ->
        [crown] Eine Dame holen.
        [take-long-diagonal] Die lange Diagonale besetzen.
        [hold-long-diagonal] Die lange Diagonale besetzt halten.
        [close-in] Mit der Dame heranrücken.
        [confine] Dem Gegner die sicheren Felder nehmen.
        [trade] Abtauschen.
        [offer] Opfern, damit der Gegner in den Schlag laufen muss.
        [block] Dem Gegner den letzten Zug nehmen.
       *[capture] Schlagen, was nicht mehr entkommt.
    }
