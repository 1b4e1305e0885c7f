## Endings that are played out against best defence.

drill-fresh-position = Nouvelle position

drill-win-task =
    { $moves ->
        [one] Les Blancs jouent et gagnent. Un seul coup peut suffire.
       *[other] Les Blancs jouent et gagnent. { $moves } coups peuvent suffire.
    }

drill-hold-task = Les Blancs jouent et font nulle. Il suffit de { $moves } coups sans erreur.
drill-solving = L’ordinateur calcule cette fin de partie : { $percent } %.
drill-win-gone = Les Noirs peuvent maintenant faire nulle. « Réessayer » annule le coup.
drill-lost = Après ce coup, les Noirs gagnent. « Réessayer » annule le coup.
drill-won = Gagné, contre la meilleure défense !
drill-held = Vous avez tenu la nulle !

drill-name =
    { $drill ->
        [two-men] Deux pions contre un
        [king-against-men] Dame contre deux pions
        [two-kings] Deux dames contre une
        [triangle] Trois dames contre une
        [three-kings] Trois dames contre une
        [david-and-goliath] David et Goliath
        [single-corner] Le coin simple
        [three-against-two] Trois dames contre deux
        [first-position] La première position
        [last-gifts] Les deux derniers pions
        [hold-long-diagonal] Une dame résiste à trois
        [one-holds-two] Une dame résiste à deux
       *[hold-against-three] Une dame résiste à trois
    }

drill-method =
    { $drill ->
        [two-men] Comptez d’abord les coups : le pion noir passe-t-il ? Soit un pion lui barre la route jusqu’à ce qu’il doive se mettre en prise, soit votre dame arrive à temps.
        [king-against-men] Placez la dame sur une diagonale que les pions doivent franchir. Arrêtez d’abord le plus proche du but, puis attaquez par-derrière.
        [two-kings] La dame seule se réfugie dans le coin double. Approchez vos deux dames : l’une entre dans le coin et l’en chasse, l’autre la bloque au bord.
        [triangle] Tenez la grande diagonale et formez un triangle pointé vers la dame adverse. Puis sacrifiez pour la mettre en prise devant votre dernière dame. Le nombre de coups est limité.
        [three-kings] Ici, la dame seule est mal placée. Occupez les lignes libres et cherchez un sacrifice qui ne lui laisse aucune case d’arrivée sûre. Un temps perdu, et elle peut s’échapper.
        [david-and-goliath] Un pion peut l’emporter sur deux s’il va à dame le premier. Choisissez sa case d’arrivée pour que la dame coupe la route aux deux pions.
        [single-corner] La dame noire est gênée par son propre pion. Gardez-la dans le coin et approchez vos deux dames, jusqu’à ce qu’un échange ou un sacrifice prive les Noirs de leur dernier coup.
        [three-against-two] Cherchez l’échange, car deux dames gagnent contre une. Gardez vos trois dames groupées, approchez-les et proposez un échange que les Noirs ne peuvent pas éviter.
        [first-position] Retenez la dame noire dans le coin double pour forcer le pion à avancer. Quand il gêne sa propre dame, un sacrifice ou un échange gagne. C’est long : patience.
        [last-gifts] Il faut donner vos deux pions, et les Noirs n’ont qu’un preneur. N’offrez le premier que s’il doit ensuite prendre le second, et ne prenez jamais ce preneur.
        [hold-long-diagonal] Sur la grande diagonale, la dame seule est à l’abri. Restez-y et vérifiez avant chaque coup qu’aucun sacrifice ne peut l’attirer dans un piège. Les coins sont souvent les plus sûrs.
        [one-holds-two] Les deux dames noires se gênent dans le coin simple. Occupez la case devant le coin, et revenez toujours là où aucune des deux ne peut sortir.
       *[hold-against-three] Sur le grand damier, trois dames n’en prennent une qu’après une erreur. Avant chaque coup, examinez tous les sacrifices : où votre dame arriverait-elle en prenant, et qui l’y attend ?
    }
