## The ideas of the game.

idea-name =
    { $idea ->
        [loose-piece] Pièce sans protection
        [multiple-capture] Rafle
        [recapture] Reprise
        [last-capture] La dernière prise
        [cover] Protection
        [escape] Esquive
        [parry] Parade
        [safe-move] Coup sûr
        [attack] Attaque
        [threat] Menace
        [two-for-one] Deux pour un
        [three-for-one] Trois pour un
        [shot] Combinaison
        [fork] Fourchette
        [breeches] Lunette
        [breakthrough] Percée
        [drawing-on] Promenade
        [clearing] Dégagement
        [majority] Prise majoritaire
        [free-move] Temps de repos
        [sticking] Collage
        [heel] Coup de talon
        [king-catch] Prise de la dame
        [sending-to-king] Envoi à dame
        [in-and-out] Aller-retour
        [turkish-stroke] Coup turc
        [feeding] Cadeaux en série
        [multiple-gift] Cadeau multiple
        [quiet-gift] Préparation tranquille
        [crowning] Passage à dame
        [back-row] Ligne de fond
        [centre] Centre
        [edge-file] Colonne du bord
        [support] Soutien
        [development] Développement
        [chain] Colonne de pionnage
        [both-wings] Équilibre des ailes
        [trade-when-ahead] Échanger avec l’avantage
        [trade-intruder] Échanger un avant-poste
        [trade-forward] Pionnage en avant
        [outpost] Avant-poste
        [restraint] Blocage
        [active-king] Dame active
        [long-diagonal] Grande diagonale
        [opposition] Opposition
       *[trapped-king] Dame enfermée
    }

idea-sentence =
    { $idea ->
        [loose-piece] Une pièce que rien ne protège est perdue sans contrepartie.
        [multiple-capture] Quand il y a des trous derrière les pièces, un seul coup en prend plusieurs.
        [recapture] L’adversaire prend, et on reprend aussitôt.
        [last-capture] Dans un échange, mieux vaut compter jusqu’à la dernière prise.
        [cover] Si la case d’arrivée est occupée, l’attaquant ne peut pas sauter.
        [escape] Une pièce menacée s’écarte avant d’être prise.
        [parry] Avant de suivre son plan, il faut chercher la menace adverse.
        [safe-move] Quand les autres coups coûtent des pièces, la sécurité passe d’abord.
        [attack] Une pièce est attaquée et ne peut pas être sauvée sans perte.
        [threat] Un coup tranquille menace de gagner des pièces.
        [two-for-one] On donne une pièce, et la prise forcée permet d’en reprendre deux.
        [three-for-one] On donne une pièce, et la prise forcée permet d’en reprendre trois.
        [shot] Comme l’adversaire doit prendre, un sacrifice rapporte plus qu’il ne coûte.
        [fork] Une pièce en attaque deux à la fois, et une seule peut s’échapper.
        [breeches] Une pièce se glisse entre deux pièces adverses et les attaque toutes les deux.
        [breakthrough] Un sacrifice ouvre la voie pour aller à dame.
        [drawing-on] Des sacrifices amènent une pièce adverse là où elle sera prise.
        [clearing] Une prise forcée libère une case d’arrivée.
        [majority] Entre deux prises, la règle impose à l’adversaire celle qui lui nuit.
        [free-move] Le camp attaqué dispose d’un coup libre, car l’attaquant devra prendre ensuite.
        [sticking] Au lieu de fuir, une pièce vient se coller à l’attaquant.
        [heel] Une prise en arrière ouvre la voie à la pièce placée derrière.
        [king-catch] Un sacrifice attire la dame là où elle sera prise.
        [sending-to-king] Une prise forcée envoie l’adversaire à dame, et cette nouvelle dame cause sa perte.
        [in-and-out] La prise s’arrête sur la dernière rangée, et la nouvelle dame doit ensuite en ressortir en prenant.
        [turkish-stroke] Les pièces prises restent en place jusqu’à la fin du coup et arrêtent la dame.
        [feeding] L’adversaire doit prendre un pion après l’autre.
        [multiple-gift] Une prise forcée emporte plusieurs pions à la fois.
        [quiet-gift] Un coup qui n’offre rien rend les cadeaux possibles.
        [crowning] Un pion qui atteint la dernière rangée devient dame.
        [back-row] Les pions restés sur la ligne de fond empêchent l’adversaire d’aller à dame.
        [centre] Un pion a plus de possibilités vers le centre qu’au bord.
        [edge-file] Sur la colonne du bord, un pion ne peut pas être pris de côté.
        [support] Un pion bien entouré est plus difficile à attaquer qu’un pion isolé.
        [development] Les pions de l’arrière avancent pour ne pas laisser de trous.
        [chain] Trois pions alignés se protègent et permettent un échange.
        [both-wings] L’adversaire perce facilement une aile dégarnie.
        [trade-when-ahead] Plus le damier se vide, plus une pièce d’avance compte.
        [trade-intruder] Un échange élimine le pion adverse qui a franchi le milieu du damier.
        [trade-forward] Reprendre vers l’avant lors d’un échange fait gagner du terrain.
        [outpost] Un pion qui se maintient au-delà du milieu prive l’adversaire d’espace.
        [restraint] Il reste à l’adversaire moins de coups qui ne coûtent pas de pièce.
        [active-king] Une dame est plus forte au centre et près de l’adversaire.
        [long-diagonal] Une dame sur la grande diagonale coupe le damier en deux.
        [opposition] L’adversaire doit jouer, et tous ses coups lui coûtent quelque chose.
       *[trapped-king] Une dame sans case sûre ne peut plus intervenir.
    }

idea-explained = { $name } : { $sentence }

idea-neglected =
    { $idea ->
        [back-row] Ce coup dégarnit la ligne de fond.
        [support] Un pion avancé se retrouve isolé.
        [both-wings] L’aile la plus faible se dégarnit encore.
        [long-diagonal] La dame quitte la grande diagonale.
        [chain] Ce coup défait une colonne de pionnage.
        [restraint] Ce coup laisse moins de coups sûrs à son propre camp.
       *[centre] Le pion va au bord du damier.
    }

plan-step =
    { $step ->
        [crown] Aller à dame.
        [take-long-diagonal] Occuper la grande diagonale.
        [hold-long-diagonal] Garder la grande diagonale.
        [close-in] Rapprocher la dame.
        [confine] Priver l’adversaire de ses cases sûres.
        [trade] Échanger des pièces.
        [offer] Sacrifier pour obliger l’adversaire à se mettre en prise.
        [block] Priver l’adversaire de son dernier coup.
       *[capture] Prendre ce qui ne peut plus s’échapper.
    }
