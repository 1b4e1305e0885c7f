## Hints and warnings.

coach-hint = Aiuto
coach-seeking-hint = Il computer cerca una mossa da consigliarti…
coach-show-move = Mostra la mossa
coach-take-back = Annulla la mossa
coach-play-anyway = Muovi lo stesso
coach-show-line = Come prosegue?
coach-show-threat = Qual è la minaccia?
coach-show-better = Che cos’è meglio?
coach-step-back = Indietro
coach-step-on = Avanti
coach-last-position = Mostra l’ultima posizione
coach-review = Revisione
coach-nothing-to-review = Questa partita non ha ancora mosse. Trovi la revisione alla fine di ogni partita, nell’archivio e in «Analisi».
coach-reviewing = Il computer controlla le mosse…
coach-cancelled = La revisione è stata interrotta.
coach-restart = Ricomincia
coach-finished = La revisione è pronta.
coach-course = Andamento della partita
coach-moments = Momenti decisivi
coach-findings = Riepilogo
coach-retry = Riprova da qui
coach-became-puzzles = Gli errori di questa partita ora ti aspettano come problemi da risolvere.
coach-plan = Il piano:
coach-to-practice = Esercitati
coach-unchecked = La tua mossa non è stata controllata. { $why }

## A hint's move, and then its purpose.

hint-step = Muovi da { $from } in { $to }.
hint-capture = Mangia saltando da { $from } in { $landings }.
hint-landings = { $earlier }, poi in { $next }
hint-forced = Nessun’altra mossa è permessa.
hint-wins-now = Così vinci la partita.
hint-forces-win = Così puoi forzare la vittoria in { $moves } mosse.
hint-gains = Così puoi guadagnare { $gain }.
hint-gains-in-all = L’intero cambio frutta { $gain }.
hint-idea = L’idea: { $name }.

hint-equal =
    { $count ->
        [one] Va altrettanto bene { $routes }.
       *[other] Vanno altrettanto bene { $routes }.
    }

hint-despite =
    { $result ->
        [won] La partita non si può più salvare.
        [forces-win] { side.name } però può forzare la vittoria in ogni caso.
       *[other] { side.name } sta meglio, ma qui non si può ottenere di più.
    }

hint-stops-threat = Questa mossa para la minaccia.
hint-crowns = Così vai a dama.
hint-holds = Ogni altra mossa è nettamente peggiore.
threat = { side.name } minaccia { $route }.
threat-to-gain = { side.name } minaccia di guadagnare { $gain } con { $route }.

## What is wrong with a move.

harm-warning = Attenzione!
harm-misses-chance = { $route } spreca un’occasione.
harm-shrinks-lead = { $route } cede una parte del vantaggio.
harm-loses-lead = { $route } getta via il vantaggio.
harm-weakens = { $route } indebolisce la posizione.
remedy = È meglio { $route }.
gain-is-carried = Il conto comprende l’intero cambio.
gain-crowns-too = In più si va a dama.
gain-in-prospect = { side.name } finisce per guadagnare { $gain } nella variante mostrata.
