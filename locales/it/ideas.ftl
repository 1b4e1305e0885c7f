## The ideas of the game.

idea-name =
    { $idea ->
        [loose-piece] Pezzo indifeso
        [multiple-capture] Presa multipla
        [recapture] Ripresa
        [last-capture] L’ultima presa
        [cover] Copertura
        [escape] Fuga
        [parry] Parata
        [safe-move] Mossa sicura
        [attack] Attacco
        [threat] Minaccia
        [two-for-one] Due per uno
        [three-for-one] Tre per uno
        [shot] Tiro
        [fork] Forchetta
        [breeches] Occhiali
        [breakthrough] Sfondamento
        [drawing-on] Adescamento
        [clearing] Sgombero
        [majority] Priorità di presa
        [free-move] Tempo di riposo
        [sticking] Incollatura
        [heel] Colpo di tacco
        [king-catch] Cattura della dama
        [sending-to-king] Mandare a dama
        [in-and-out] Dentro e fuori
        [turkish-stroke] Colpo turco
        [feeding] Regali in serie
        [multiple-gift] Regalo multiplo
        [quiet-gift] Preparazione tranquilla
        [crowning] Andare a dama
        [back-row] La base
        [centre] Centro
        [edge-file] Colonna di sponda
        [support] Appoggio
        [development] Sviluppo
        [chain] Catena
        [both-wings] Le due ali
        [trade-when-ahead] Cambiare in vantaggio
        [trade-intruder] Cambiare l’avamposto
        [trade-forward] Cambio in avanti
        [outpost] Avamposto
        [restraint] Togliere spazio
        [active-king] Dama attiva
        [long-diagonal] Grande diagonale
        [opposition] Opposizione
       *[trapped-king] Chiudere la dama
    }

idea-sentence =
    { $idea ->
        [loose-piece] Un pezzo che nessuno difende si perde senza compenso.
        [multiple-capture] Se dietro i pezzi ci sono dei vuoti, una sola mossa ne mangia più d’uno.
        [recapture] Alla presa dell’avversario si risponde subito con un’altra.
        [last-capture] In un cambio conviene contare fino all’ultima presa.
        [cover] Se la casella d’arrivo è occupata, chi attacca non può saltare.
        [escape] Un pezzo minacciato si sposta prima di essere mangiato.
        [parry] Prima di ogni piano bisogna chiedersi che cosa minaccia l’avversario.
        [safe-move] Quando le altre mosse costano pezzi, la sicurezza viene prima di tutto.
        [attack] Un pezzo viene attaccato e non si può salvare senza perdite.
        [threat] Una mossa tranquilla minaccia di guadagnare dei pezzi.
        [two-for-one] Si sacrifica un pezzo: l’avversario deve mangiarlo e ne perde due.
        [three-for-one] Si sacrifica un pezzo: l’avversario deve mangiarlo e ne perde tre.
        [shot] Dato che l’avversario deve mangiare, un sacrificio rende più di quanto costa.
        [fork] Un pezzo ne attacca due insieme, e solo uno può scappare.
        [breeches] Un pezzo si infila tra due pezzi avversari e li attacca entrambi.
        [breakthrough] Un sacrificio apre la strada per andare a dama.
        [drawing-on] I sacrifici attirano un pezzo avversario dove verrà mangiato.
        [clearing] Una presa obbligata libera una casella d’arrivo.
        [majority] Tra due prese, la regola impone all’avversario quella che lo danneggia.
        [free-move] Chi è attaccato ha una mossa libera, perché poi chi attacca deve mangiare.
        [sticking] Invece di scappare, un pezzo si mette a contatto con chi attacca.
        [heel] Una presa all’indietro apre la strada al pezzo che sta dietro.
        [king-catch] Un sacrificio attira la dama dove verrà mangiata.
        [sending-to-king] L’avversario è costretto ad andare a dama, e la nuova dama gli si ritorce contro.
        [in-and-out] La presa finisce sulla base, e la nuova dama deve poi uscirne mangiando.
        [turkish-stroke] I pezzi mangiati restano sulla damiera fino alla fine della mossa e fermano la dama.
        [feeding] L’avversario deve mangiare un pezzo dopo l’altro.
        [multiple-gift] Una presa obbligata porta via più pezzi in una volta.
        [quiet-gift] Una mossa che non offre nulla rende possibili i regali.
        [crowning] Una pedina che raggiunge la base avversaria diventa dama.
        [back-row] Le pedine sulla propria base impediscono all’avversario di andare a dama.
        [centre] Verso il centro una pedina ha più possibilità che sulla sponda.
        [edge-file] Sulla colonna di sponda una pedina non può essere presa di lato.
        [support] Una pedina con altre vicino è più difficile da attaccare di una isolata.
        [development] Le pedine arretrate avanzano, così davanti non restano vuoti.
        [chain] Tre pedine in fila si difendono a vicenda e possono fare un cambio.
        [both-wings] Su un’ala sguarnita l’avversario sfonda facilmente.
        [trade-when-ahead] Più la damiera si svuota, più conta un pezzo di vantaggio.
        [trade-intruder] Un cambio elimina la pedina avversaria che ha superato la metà campo.
        [trade-forward] Chi in un cambio riprende in avanti guadagna spazio.
        [outpost] Una pedina che resiste oltre la metà campo toglie spazio all’avversario.
        [restraint] All’avversario restano meno mosse che non costino un pezzo.
        [active-king] Una dama rende di più al centro e vicino all’avversario.
        [long-diagonal] Una dama sulla grande diagonale taglia in due la damiera.
        [opposition] L’avversario deve muovere, e ogni mossa gli costa qualcosa.
       *[trapped-king] Una dama senza caselle sicure è fuori gioco.
    }

idea-explained = { $name }. { $sentence }

idea-neglected =
    { $idea ->
        [back-row] La mossa apre la base.
        [support] Una pedina avanzata ora è isolata.
        [both-wings] L’ala più debole si sguarnisce ancora.
        [long-diagonal] La dama lascia la grande diagonale.
        [chain] La mossa spezza una catena.
        [restraint] La mossa lascia meno mosse sicure alla propria parte.
       *[centre] La pedina va sulla sponda.
    }

plan-step =
    { $step ->
        [crown] Andare a dama.
        [take-long-diagonal] Occupare la grande diagonale.
        [hold-long-diagonal] Tenere la grande diagonale.
        [close-in] Avvicinarsi con la dama.
        [confine] Togliere all’avversario le caselle sicure.
        [trade] Cambiare i pezzi.
        [offer] Sacrificare, per costringere l’avversario a finire in presa.
        [block] Lasciare l’avversario senza mosse.
       *[capture] Mangiare quello che non può più scappare.
    }
