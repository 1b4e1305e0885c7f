## Hints and warnings

coach-hint = Hint
coach-seeking-hint = De computer zoekt een hint…
coach-show-move = Zet tonen
coach-take-back = Zet terugnemen
coach-play-anyway = Toch spelen
coach-show-line = Wat volgt er?
coach-show-threat = Wat dreigt er?
coach-show-better = Wat is beter?
coach-step-back = Zet terug
coach-step-on = Zet verder
coach-last-position = Laatste stand tonen
coach-review = Terugblik
coach-nothing-to-review = Deze partij heeft nog geen zetten. Een terugblik vind je na elke partij, in het archief en bij ‘Analyse’.
coach-reviewing = De computer kijkt de zetten na…
coach-cancelled = De terugblik is afgebroken.
coach-restart = Opnieuw
coach-finished = De terugblik is klaar.
coach-course = Verloop van de partij
coach-moments = Beslissende momenten
coach-findings = Bevindingen
coach-retry = Opnieuw vanaf hier
coach-became-puzzles = De fouten uit deze partij staan nu als opgaven voor je klaar.
coach-plan = Het plan:
coach-to-practice = Nu oefenen
coach-unchecked = Je zet is niet nagekeken. { $why }

## A hint's move and its purpose

hint-step = Speel van { $from } naar { $to }.
hint-capture = Sla van { $from } naar { $landings }.
hint-landings = { $earlier }, dan naar { $next }
hint-forced = Een andere zet mag niet.
hint-wins-now = Daarmee win je de partij.
hint-forces-win = Zo kun je in { $moves } zetten de winst afdwingen.
hint-gains = Zo kun je { $gain } winnen.
hint-gains-in-all = De hele ruil levert { $gain } op.
hint-idea = Het idee: { $name }.
hint-equal =
    { $count ->
        [one] Even goed is { $routes }.
       *[other] Even goed zijn { $routes }.
    }
hint-despite =
    { $result ->
        [won] De partij is niet meer te redden.
        [forces-win] { side.name } kan de winst echter altijd afdwingen.
       *[other] { side.name } staat beter, maar meer zit er hier niet in.
    }
hint-stops-threat = Deze zet voorkomt dat.
hint-crowns = Zo haal je een dam.
hint-holds = Elke andere zet is duidelijk slechter.
threat = { side.name } dreigt met { $route }.
threat-to-gain = { side.name } dreigt met { $route } { $gain } te winnen.

## What is wrong with a move

harm-warning = Pas op!
harm-misses-chance = { $route } laat een kans liggen.
harm-shrinks-lead = { $route } geeft een deel van het voordeel weg.
harm-loses-lead = { $route } geeft het voordeel uit handen.
harm-weakens = { $route } verzwakt de stand.
remedy = Beter is { $route }.
gain-is-carried = De hele ruil is meegeteld.
gain-crowns-too = Daar komt nog een dam bij.
gain-in-prospect = In de getoonde variant wint { side.lower } later { $gain }.
