## Hints and warnings.

coach-hint = Indice
coach-seeking-hint = L’ordinateur cherche un indice…
coach-show-move = Voir le coup
coach-take-back = Annuler le coup
coach-play-anyway = Jouer quand même
coach-show-line = Et ensuite ?
coach-show-threat = Quelle menace ?
coach-show-better = Meilleur coup
coach-step-back = Précédent
coach-step-on = Suivant
coach-last-position = Voir la dernière position
coach-review = Revue
coach-nothing-to-review = Aucun coup n’a encore été joué. La revue est proposée à la fin de chaque partie, dans les archives et dans « Analyse ».
coach-reviewing = L’ordinateur examine les coups…
coach-cancelled = La revue a été interrompue.
coach-restart = Recommencer
coach-finished = La revue est prête.
coach-course = Déroulement de la partie
coach-moments = Moments décisifs
coach-findings = En résumé
coach-retry = Rejouer à partir d’ici
coach-became-puzzles = Des erreurs de cette partie vous attendent maintenant sous forme de problèmes.
coach-plan = Le plan :
coach-to-practice = S’entraîner
coach-unchecked = Votre coup n’a pas été vérifié. { $why }

## A hint's move, and then its purpose.

hint-step = Jouez de { $from } à { $to }.
hint-capture = Prenez en sautant de { $from } à { $landings }.
hint-landings = { $earlier }, puis à { $next }
hint-forced = Aucun autre coup n’est permis.
hint-wins-now = Vous gagnez ainsi la partie.
hint-forces-win = Vous pouvez ainsi forcer le gain en { $moves } coups.
hint-gains = Vous pouvez ainsi gagner { $gain }.
hint-gains-in-all = Au total, l’échange rapporte { $gain }.
hint-idea = L’idée : { $name }.

hint-equal =
    { $count ->
        [one] { $routes } est tout aussi bon.
       *[other] { $routes } sont tout aussi bons.
    }

hint-despite =
    { $result ->
        [won] La partie ne peut plus être sauvée.
        [forces-win] Mais { side.name } peuvent forcer le gain dans tous les cas.
       *[other] { side.start } ont l’avantage, mais il n’y a pas mieux à faire ici.
    }

hint-stops-threat = Ce coup pare la menace.
hint-crowns = Vous allez ainsi à dame.
hint-holds = Tout autre coup est nettement moins bon.
threat = { side.start } menacent de jouer { $route }.
threat-to-gain = { side.start } menacent de gagner { $gain } par { $route }.

## What is wrong with a move.

harm-warning = Attention !
harm-misses-chance = { $route } laisse passer une occasion.
harm-shrinks-lead = { $route } cède une partie de l’avantage.
harm-loses-lead = { $route } laisse filer l’avantage.
harm-weakens = { $route } affaiblit la position.
remedy = Mieux vaut jouer { $route }.
gain-is-carried = Tout l’échange est compté.
gain-crowns-too = Un passage à dame s’y ajoute.
gain-in-prospect = { side.start } finissent par gagner { $gain } dans la variante montrée.
