## Endings that are played out against best defence.

drill-fresh-position = Nuova posizione
drill-win-task =
    { $moves ->
        [one] Il Bianco muove e vince. La via più breve è di una mossa.
       *[other] Il Bianco muove e vince. La via più breve è di { $moves } mosse.
    }
drill-hold-task = Il Bianco muove e patta. Bastano { $moves } mosse senza errori.
drill-solving = Il computer sta calcolando questo finale: { $percent }%.
drill-win-gone = Così il Nero riesce a pattare. «Riprova» annulla la mossa.
drill-lost = Così vince il Nero. «Riprova» annulla la mossa.
drill-won = Hai vinto, contro la difesa migliore!
drill-held = Hai tenuto la patta!

drill-name =
    { $drill ->
        [two-men] Due pedine contro una
        [king-against-men] Dama contro due pedine
        [two-kings] Due dame contro una
        [triangle] Tre dame contro una
        [three-kings] Tre dame contro una
        [david-and-goliath] Davide e Golia
        [single-corner] Il cantone
        [three-against-two] Tre dame contro due
        [first-position] Prima posizione
        [last-gifts] Gli ultimi due pezzi
        [hold-long-diagonal] Una dama resiste a tre
        [one-holds-two] Una dama ne blocca due
       *[hold-against-three] Una dama resiste a tre
    }

drill-method =
    { $drill ->
        [two-men] Prima conta le mosse: la pedina nera passa? O una tua pedina le sbarra la strada fino a costringerla a mettersi in presa, oppure la tua dama arriva in tempo.
        [king-against-men] Occupa con la dama una diagonale che le pedine devono attraversare. Ferma prima la pedina più vicina alla tua base, poi attaccale alle spalle.
        [two-kings] La dama nera si rifugia nel biscacco, l’angolo con due caselle. Avvicina le tue dame: una entra nel biscacco e la scaccia, l’altra la blocca sulla sponda.
        [triangle] Tieni la grande diagonale e disponi le dame a triangolo, con la punta verso la dama nera. Poi sacrifica, per farla finire in presa della tua ultima dama. Il numero di mosse è limitato.
        [three-kings] Qui la dama nera è messa male. Toglile le linee libere e cerca un sacrificio che non le lasci nessuna casella d’arrivo sicura. Basta una mossa lenta e può sfuggirti.
        [david-and-goliath] Una pedina può batterne due, se va a dama per prima. Scegli la casella dove andare a dama in modo da tagliare la strada a tutte e due.
        [single-corner] La pedina nera toglie spazio alla sua dama. Tieni la dama nell’angolo, il cantone, e avvicinati con le tue due, finché un cambio o un sacrificio lascia il Nero senza mosse.
        [three-against-two] L’obiettivo è un cambio, perché due dame vincono contro una. Tieni unite le tre dame, avvicinati e offri il cambio che il Nero non può evitare.
        [first-position] Tieni la dama nera nel biscacco, l’angolo con due caselle, così la pedina deve avanzare. Quando intralcia la sua dama, vinci con un sacrificio o un cambio. Ci vuole pazienza.
        [last-gifts] Devi liberarti di tutti e due i pezzi, e il Nero ne ha uno solo per mangiarli. Offri il primo solo se poi deve mangiare anche il secondo, e non mangiare mai il suo.
        [hold-long-diagonal] Sulla grande diagonale la tua dama è al sicuro. Restaci, e prima di ogni mossa controlla se un sacrificio può attirarla in presa. Di solito gli angoli sono il posto migliore.
        [one-holds-two] Le due dame nere si intralciano nel cantone, l’angolo con una sola casella. Occupa la casella davanti all’angolo e torna sempre dove impedisci a entrambe di uscire.
       *[hold-against-three] Sulla damiera grande tre dame ne catturano una solo dopo un errore. Prima di ogni mossa esamina tutti i sacrifici: dove finirebbe la tua dama mangiando, e chi la aspetta lì?
    }
