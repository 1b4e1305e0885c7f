## The course, the puzzles' themes and repeats.

course-loading = Chargement du cours…
course-not-loaded = Impossible de charger le cours. Vérifiez la connexion et choisissez « Suivant ».
course-borrowed = Cette leçon suit les règles « { $variant } », les plus proches des règles maison.
course-chapter-done = { $name } ({ $done } sur { $lessons })
course-comes-next = Leçon suivante : { $title }
course-to-lesson = Voir la leçon
course-demonstrate = Montrer
course-example = { $title } : exemple
course-step = { $title } : exercice { $step } sur { $steps }
course-spoken-title = { $title }.
course-example-moves = Voici la solution : { $moves }.
course-your-turn = Choisissez « Suivant », et ce sera à vous de jouer.
course-wins-pieces = On gagne ainsi { $gain }.
course-wins-king = On va ainsi à dame.
course-wins-game = La partie est gagnée.
course-forces-win = Plus rien ne peut empêcher le gain.

course-comes-back =
    { $days ->
        [1] Ce problème reviendra demain.
       *[other] Ce problème reviendra dans { $days } jours.
    }

course-nothing-due =
    { $days ->
        [1] Rien à réviser aujourd’hui. La prochaine révision aura lieu demain.
       *[other] Rien à réviser aujourd’hui. La prochaine révision aura lieu dans { $days } jours.
    }

course-daily = Problème du jour
course-about-daily = Tous ceux qui jouent avec ces règles ont aujourd’hui le même problème. Il y en aura un nouveau demain.
theme-heading = Thèmes
theme-all = Tous les thèmes
theme-trained = Problèmes : { $name }

theme-untried =
    { $puzzles ->
        [one] { $puzzles } problème
       *[other] { $puzzles } problèmes
    }

theme-record = { $solved } sur { $tried } du premier coup
theme-weak = À travailler : { $solved } sur { $tried } du premier coup

course-chapter =
    { $chapter ->
        [rules] Les règles
        [basics] Gagner et protéger des pions
        [shots] Premières combinaisons
        [position] Le jeu de position
        [mechanisms] Combinaisons avancées
        [giveaway] Se débarrasser de ses pions
        [endings] Les fins de partie
       *[drills] Fins de partie à jouer
    }

course-question =
    { $idea ->
        [loose-piece] Quelle prise gagne un pion sans en perdre ?
        [multiple-capture] Quel chemin permet de prendre plusieurs pions en un seul coup ?
        [recapture] Quel coup offre un pion en permettant aux Blancs de reprendre ?
        [last-capture] Quelle prise laisse le dernier mot aux Blancs ?
        [cover] Les Noirs menacent de prendre. Quel coup bouche la case d’arrivée ?
        [escape] Les Noirs menacent de prendre. Quel pion doit s’écarter, et où ?
        [parry] Les Noirs menacent de gagner des pions. Quel coup les en empêche ?
        [safe-move] Un seul coup ne perd pas de pion. Lequel ?
        [attack] Quel coup attaque un pion impossible à sauver ?
        [threat] Quel coup tranquille crée une menace imparable ?
        [two-for-one] Quel sacrifice rapporte deux pions pour un ?
        [three-for-one] Quel sacrifice rapporte trois pions pour un ?
        [shot] Quel sacrifice rapporte plus qu’il ne coûte ?
        [fork] Quel coup attaque deux pions à la fois ?
        [breeches] Où les Blancs peuvent-ils se glisser entre deux pions adverses ?
        [breakthrough] Quel sacrifice ouvre la voie pour aller à dame ?
        [drawing-on] Quels sacrifices amènent un pion noir là où il sera pris ?
        [clearing] Quel sacrifice dégage une case d’arrivée ?
        [majority] Quel coup impose aux Noirs la prise qui leur nuit ?
        [free-move] Les Noirs vont devoir prendre. Comment profiter de ce temps de repos ?
        [sticking] Les Blancs sont attaqués. Quel pion vient se coller à l’attaquant ?
        [heel] Quel sacrifice prépare une prise en arrière qui ouvre la voie ?
        [king-catch] Quel sacrifice permet de prendre la dame noire ?
        [sending-to-king] Comment envoyer les Noirs à dame et en tirer profit ?
        [in-and-out] Quel sacrifice envoie les Noirs à dame, puis les fait ressortir ?
        [turkish-stroke] Quel sacrifice fait buter la dame noire sur un pion déjà pris ?
        [feeding] Quel coup oblige les Noirs à prendre un pion après l’autre ?
        [multiple-gift] Quel coup gagne en donnant plusieurs pions à la fois ?
        [quiet-gift] Quel coup tranquille prépare les cadeaux ?
        [crowning] Quel pion file à dame, et par quel chemin ?
        [back-row] Quel coup laisse la ligne de fond intacte sans rien perdre ?
        [centre] Quel coup sûr mène vers le centre ?
        [edge-file] Quel coup tire parti de la colonne du bord ?
        [support] Quel coup soutient un pion avancé ?
        [development] Quel pion de l’arrière doit rejoindre les autres ?
        [chain] Quel coup sûr aligne trois pions ?
        [both-wings] Quel coup rééquilibre les deux ailes ?
        [trade-when-ahead] Les Blancs ont plus de pions. Quel coup provoque un échange ?
        [trade-intruder] Comment échanger le pion entré dans le camp des Blancs ?
        [trade-forward] Quel pionnage fait avancer un pion blanc ?
        [outpost] Quel pion peut s’installer au-delà du milieu du damier ?
        [restraint] Quel coup prive les Noirs de coups sûrs ?
        [active-king] Quel coup met la dame en jeu ?
        [long-diagonal] Sur quelle case la dame occupe-t-elle la grande diagonale ?
        [opposition] Quel coup ne laisse aux Noirs que de mauvais coups ?
       *[trapped-king] Quel coup prive la dame noire de sa dernière case sûre ?
    }

course-tip =
    { $idea ->
        [loose-piece] Avant chaque prise, regardez la case d’arrivée : l’adversaire peut-il y reprendre ?
        [multiple-capture] Après chaque saut, vérifiez si la rafle continue, même en changeant de direction.
        [recapture] Vous pouvez laisser prendre un pion si un autre est prêt à reprendre.
        [last-capture] Calculez chaque prise jusqu’au bout, en comptant les pions : qui prend en dernier ?
        [cover] Cherchez d’abord la case où l’attaquant veut arriver, puis un pion qui peut s’y placer.
        [escape] Trouvez le pion menacé, puis la case où il sera vraiment à l’abri.
        [parry] Faites comme si l’adversaire avait le trait : que donnerait-il, et que prendrait-il ensuite ?
        [safe-move] Essayez chaque coup et demandez-vous : que peut alors prendre ou sacrifier l’adversaire ?
        [attack] La bonne cible est un pion qui ne peut ni être protégé ni s’écarter sans risque.
        [threat] S’il ne manque qu’un pion pour combiner, un coup tranquille peut le mettre en place.
        [two-for-one] L’adversaire doit prendre. Où arrive son pion, et quel trou laisse-t-il derrière lui ?
        [three-for-one] Des pions adverses séparés par des trous forment une échelle. Le sacrifice fournit le barreau qui manque.
        [shot] Calculez chaque sacrifice jusqu’à ce que personne ne puisse plus prendre. Alors seulement, faites les comptes.
        [fork] Cherchez une case d’où vous pourriez prendre dans deux directions.
        [breeches] Deux pions adverses alignés, avec une place entre eux : de là, vous attaquez les deux, et un seul peut fuir.
        [breakthrough] Qui barre la route à votre pion le plus avancé ? Obligez ce gardien à prendre.
        [drawing-on] Partez de la rafle finale : sur quelle case manque-t-il un pion adverse, et comment l’y amener ?
        [clearing] Si un pion adverse gêne votre rafle, donnez-lui quelque chose à prendre.
        [majority] L’adversaire n’a pas le choix. Offrez-lui deux prises : celle que la règle impose doit le mener au piège.
        [free-move] Laissez le pion attaqué où il est, et regardez où arrivera l’attaquant.
        [sticking] Avant de fuir, regardez ce qui se passe si vous collez un autre pion à l’attaquant.
        [heel] Votre pion prend en arrière, puis un pion adverse vient sur sa case, juste devant votre pion suivant.
        [king-catch] Une dame aussi doit prendre. Cherchez un sacrifice qui ne lui laisse aucune case d’arrivée sûre.
        [sending-to-king] Ne craignez pas la nouvelle dame : elle aussi doit prendre ce qu’on lui offre.
        [in-and-out] Le pion doit s’arrêter sur la dernière rangée. Les Blancs y gagnent un temps de repos, avant que la dame prenne à son tour.
        [turkish-stroke] Suivez le trajet de la dame saut par saut, en laissant sur le damier les pions qu’elle prend.
        [feeding] Chaque cadeau doit amener l’adversaire là où l’attend le suivant.
        [multiple-gift] Des pions séparés par des trous partent en une seule rafle. Il doit rester un preneur pour le dernier.
        [quiet-gift] Tout cadeau n’est pas bon à faire. Souvent, l’adversaire doit d’abord s’approcher d’un pas.
        [crowning] Comptez les coups jusqu’à la dernière rangée, et choisissez le chemin où personne ne peut vous prendre.
        [back-row] Tant qu’un pion adverse est proche, jouez plutôt vos autres pions.
        [centre] Au bord, un pion n’a qu’un coup ; au centre, il en a deux. Vérifiez d’abord que la case est sûre.
        [edge-file] Pour prendre de côté, il faut une case d’arrivée. Au bord, il n’y en a pas, et le danger ne vient que par la colonne.
        [support] Repérez le pion avancé qui manque de soutien, et amenez-en un autre près de lui.
        [development] Ne jouez pas toujours les mêmes pions. Celui qui reste à l’arrière manque à l’avant.
        [chain] Cherchez deux pions alignés auxquels il manque le troisième : devant, derrière ou entre les deux.
        [both-wings] Comptez vos pions à gauche et à droite, puis jouez de l’aile forte vers l’aile faible.
        [trade-when-ahead] On gagne plus facilement à deux contre un qu’à huit contre sept.
        [trade-intruder] Offrez un pion au pion adverse le plus avancé, de façon à le reprendre aussitôt.
        [trade-forward] Dans un pionnage, regardez aussi sur quelle case s’arrête le dernier pion.
        [outpost] Un avant-poste ne tient que s’il a au moins autant de défenseurs que d’attaquants.
        [restraint] Repérez les cases où l’adversaire veut aller, et contrôlez-les avec vos pions.
        [active-king] Au bord, une dame reste spectatrice. Du centre, elle atteint les deux ailes.
        [long-diagonal] La grande diagonale va d’un coin à l’autre. Les pions adverses ont du mal à la franchir.
        [opposition] Placez-vous face à l’adversaire, de sorte que chacun de ses coups le mette en prise.
       *[trapped-king] Passez en revue les cases que la dame peut atteindre, et contrôlez celles qui sont encore sûres.
    }
