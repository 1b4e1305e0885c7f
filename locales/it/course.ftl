## The course, the puzzles' themes and repeats.

course-loading = Caricamento del corso…
course-not-loaded = Non è stato possibile caricare il corso. Controlla la connessione e scegli «Avanti».
course-borrowed = Questa lezione segue la specialità «{ $variant }», la più vicina alle regole della casa.
course-chapter-done = { $name } ({ $done } su { $lessons })
course-comes-next = Prossima lezione: { $title }
course-to-lesson = Vai alla lezione
course-demonstrate = Mostrami
course-example = { $title }: esempio
course-step = { $title }: esercizio { $step } di { $steps }
course-spoken-title = { $title }.
course-example-moves = Si gioca così: { $moves }.
course-your-turn = Scegli «Avanti» e tocca a te.
course-wins-pieces = Così guadagni { $gain }.
course-wins-king = Così vai a dama.
course-wins-game = Così vinci la partita.
course-forces-win = Ormai la vittoria non può sfuggire.
course-comes-back =
    { $days ->
        [1] Questo problema tornerà domani.
       *[other] Questo problema tornerà tra { $days } giorni.
    }
course-nothing-due =
    { $days ->
        [1] Per oggi non resta nulla. Il prossimo ripasso è domani.
       *[other] Per oggi non resta nulla. Il prossimo ripasso è tra { $days } giorni.
    }
course-daily = Problema del giorno
course-about-daily = Oggi il problema è lo stesso per tutti quelli che giocano con queste regole. Domani ce ne sarà uno nuovo.
theme-heading = Temi
theme-all = Tutti i temi
theme-trained = Problemi: { $name }
theme-untried =
    { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemi
    }
theme-record = { $solved } su { $tried } al primo tentativo
theme-weak = Da allenare: { $solved } su { $tried } al primo tentativo

course-chapter =
    { $chapter ->
        [rules] Le regole
        [basics] Guadagnare e difendere i pezzi
        [shots] I primi tiri
        [position] Il gioco di posizione
        [mechanisms] Combinazioni avanzate
        [giveaway] Liberarsi dei pezzi
        [endings] Il finale
       *[drills] Finali da giocare
    }

course-question =
    { $idea ->
        [loose-piece] Quale presa guadagna un pezzo senza perderne nessuno?
        [multiple-capture] Quale percorso mangia più pezzi in una sola mossa?
        [recapture] Quale mossa offre un pezzo in modo che il Bianco possa riprendere?
        [last-capture] Con quale presa il Bianco ha l’ultima parola?
        [cover] Il Nero minaccia di mangiare. Quale mossa chiude la casella d’arrivo?
        [escape] Il Nero minaccia di mangiare. Quale pezzo deve spostarsi, e dove?
        [parry] Il Nero minaccia di guadagnare dei pezzi. Quale mossa lo impedisce?
        [safe-move] Una sola mossa non perde un pezzo. Quale?
        [attack] Quale mossa attacca un pezzo che non può salvarsi?
        [threat] Quale mossa tranquilla crea una minaccia che il Nero non può parare?
        [two-for-one] Quale sacrificio frutta due pezzi per uno?
        [three-for-one] Quale sacrificio frutta tre pezzi per uno?
        [shot] Quale sacrificio rende più di quanto costa?
        [fork] Quale mossa attacca due pezzi insieme?
        [breeches] Dove può infilarsi il Bianco tra due pezzi avversari?
        [breakthrough] Quale sacrificio apre a una pedina la strada per andare a dama?
        [drawing-on] Quali sacrifici attirano un pezzo nero dove verrà mangiato?
        [clearing] Quale sacrificio libera una casella d’arrivo?
        [majority] Quale mossa impone al Nero la presa che lo danneggia?
        [free-move] Il Nero dovrà mangiare. Come sfrutta il Bianco la mossa libera?
        [sticking] Il Bianco è attaccato. Quale pezzo si incolla a chi attacca?
        [heel] Quale sacrificio prepara una presa all’indietro che apre la strada?
        [king-catch] Quale sacrificio cattura la dama nera?
        [sending-to-king] Come fa il Bianco a mandare a dama il Nero con una presa, e a guadagnarci?
        [in-and-out] Quale sacrificio manda il Nero a dama e poi lo fa uscire dalla base?
        [turkish-stroke] Quale sacrificio fa fermare la dama nera contro un pezzo già mangiato?
        [feeding] Quale mossa obbliga il Nero a mangiare un pezzo dopo l’altro?
        [multiple-gift] Quale mossa regala più pezzi in una volta e vince?
        [quiet-gift] Quale mossa tranquilla prepara i regali?
        [crowning] Quale pedina corre a dama, e per quale strada?
        [back-row] Quale mossa lascia intatta la base e non perde nulla?
        [centre] Quale mossa sicura porta verso il centro?
        [edge-file] Quale mossa sfrutta la colonna di sponda?
        [support] Quale mossa dà appoggio a una pedina avanzata?
        [development] Quale pedina arretrata deve raggiungere le altre?
        [chain] Quale mossa sicura mette tre pedine in fila?
        [both-wings] Quale mossa riequilibra le due ali?
        [trade-when-ahead] Il Bianco ha più pezzi. Quale mossa porta a un cambio?
        [trade-intruder] Come fa il Bianco a cambiare la pedina entrata nel suo campo?
        [trade-forward] Quale cambio porta avanti una pedina bianca?
        [outpost] Quale pedina può piazzarsi oltre la metà campo?
        [restraint] Quale mossa lascia al Nero meno mosse sicure?
        [active-king] Quale mossa porta in gioco la dama?
        [long-diagonal] Dove va la dama per occupare la grande diagonale?
        [opposition] Quale mossa lascia al Nero solo cattive mosse?
       *[trapped-king] Quale mossa toglie alla dama nera l’ultima casella sicura?
    }

course-tip =
    { $idea ->
        [loose-piece] Prima di ogni presa guarda la casella d’arrivo: lì l’avversario può riprendere?
        [multiple-capture] Dopo ogni salto controlla se dalla casella d’arrivo puoi continuare, anche cambiando direzione.
        [recapture] Puoi lasciar mangiare un pezzo, se ne hai un altro pronto a riprendere.
        [last-capture] Gioca a mente ogni presa fino in fondo e tieni il conto: chi mangia per ultimo?
        [cover] Cerca prima la casella dove vuole posarsi chi attacca, poi un pezzo che possa occuparla.
        [escape] Trova il pezzo minacciato e controlla in quale casella è davvero al sicuro.
        [parry] Fai finta che tocchi all’avversario: che cosa sacrificherebbe, e che cosa mangerebbe poi?
        [safe-move] Prova a mente ogni mossa e chiediti: dopo, che cosa può mangiare o sacrificare l’avversario?
        [attack] Un buon bersaglio è un pezzo che non si può né coprire né mettere al sicuro.
        [threat] Se a un tiro manca solo un pezzo, una mossa tranquilla può portarlo al posto giusto.
        [two-for-one] L’avversario deve mangiare. Dove si posa il suo pezzo, e quale vuoto si lascia dietro?
        [three-for-one] I pezzi avversari separati da vuoti sono come una scala. Il sacrificio aggiunge il gradino che manca.
        [shot] Calcola ogni sacrificio possibile finché nessuno può più mangiare. Solo allora conta i pezzi.
        [fork] Cerca una casella da cui potresti mangiare in due direzioni.
        [breeches] Due pezzi avversari in linea, con un vuoto in mezzo: da lì li attacchi entrambi, e solo uno può scappare.
        [breakthrough] Chi sbarra la strada alla tua pedina più avanzata? Costringi quella sentinella a mangiare.
        [drawing-on] Ragiona a ritroso: in quale casella ti serve un pezzo avversario, e come ce lo porti?
        [clearing] Se un pezzo avversario ostacola la tua presa multipla, dagli qualcosa da mangiare.
        [majority] L’avversario non può scegliere. Offrigli due prese, in modo che quella obbligata lo porti in trappola.
        [free-move] Lascia dov’è il pezzo attaccato e guarda dove si poserà chi lo mangia.
        [sticking] Prima di scappare, guarda che cosa succede se metti un altro pezzo a contatto con chi attacca.
        [heel] Se mangi all’indietro, un pezzo avversario riprende e si posa proprio davanti alla tua pedina successiva.
        [king-catch] Anche la dama deve mangiare. Cerca un sacrificio che non le lasci nessuna casella d’arrivo sicura.
        [sending-to-king] Non temere la nuova dama: anche lei deve mangiare quello che le offri.
        [in-and-out] Sulla base la pedina deve fermarsi. Così il Bianco guadagna una mossa, prima che la dama torni a mangiare.
        [turkish-stroke] Segui il percorso della dama salto per salto, lasciando sulla damiera i pezzi che mangia.
        [feeding] Ogni regalo deve portare l’avversario dove lo aspetta già il successivo.
        [multiple-gift] I tuoi pezzi separati da vuoti se ne vanno in una sola mossa. Ma deve restare chi possa mangiare anche l’ultimo.
        [quiet-gift] Non tutti i regali servono. Spesso l’avversario deve prima avvicinarsi di un passo.
        [crowning] Conta le mosse fino alla base avversaria e scegli la strada su cui nessuno può mangiare la tua pedina.
        [back-row] Finché c’è una pedina avversaria vicino alla tua base, è meglio muovere gli altri pezzi.
        [centre] Sulla sponda una pedina ha una sola mossa, al centro due. Prima però controlla che la casella sia sicura.
        [edge-file] Per prendere di lato serve una casella d’arrivo. Sulla sponda manca, quindi il pericolo viene solo lungo la colonna.
        [support] Cerca la pedina avanzata che ha poco appoggio e portagliene vicino un’altra.
        [development] Non muovere sempre le stesse pedine. Quella che resta indietro ti mancherà davanti.
        [chain] Cerca due pedine in linea a cui manca la terza: davanti, dietro o in mezzo.
        [both-wings] Conta le tue pedine a sinistra e a destra, poi muovi dall’ala più forte verso la più debole.
        [trade-when-ahead] È più facile vincere con due pezzi contro uno che con otto contro sette.
        [trade-intruder] Offri un pezzo alla pedina avversaria più avanzata, in modo da poterla poi mangiare.
        [trade-forward] In un cambio conta anche dove si ferma l’ultima pedina.
        [outpost] Un avamposto regge solo se i pezzi che possono attaccarlo non sono più di quelli che possono difenderlo.
        [restraint] Guarda le caselle dove vuole andare l’avversario e tienile sotto controllo con i tuoi pezzi.
        [active-king] Sulla sponda la dama sta solo a guardare. Dal centro raggiunge tutte e due le ali.
        [long-diagonal] La grande diagonale va da un angolo all’altro. Le pedine avversarie fanno fatica ad attraversarla.
        [opposition] Mettiti di fronte all’avversario, in modo che ogni suo passo lo porti in presa.
       *[trapped-king] Passa in rassegna tutte le caselle che la dama può raggiungere e sorveglia quelle ancora sicure.
    }
