## Hints and warnings.

# A button. Keep it short.
coach-hint = Tipp

coach-seeking-hint = Der Computer sucht einen Tipp …
coach-show-move = Zug zeigen
coach-take-back = Zug zurücknehmen
coach-play-anyway = Trotzdem ziehen
coach-show-line = Was folgt?
coach-show-threat = Was droht?
coach-show-better = Was ist besser?
coach-step-back = Zug zurück
coach-step-on = Zug vor
coach-last-position = Letzte Stellung zeigen
coach-review = Rückblick
coach-nothing-to-review = Diese Partie hat noch keine Züge. Einen Rückblick gibt es am Ende jeder Partie, im Archiv und in der Analyse.
coach-reviewing = Der Computer prüft die Züge …
coach-cancelled = Der Rückblick wurde abgebrochen.
coach-restart = Noch einmal
coach-finished = Der Rückblick ist fertig.
coach-course = Verlauf der Partie
coach-moments = Entscheidende Momente
coach-findings = Auswertung
coach-retry = Ab hier noch einmal

coach-became-puzzles =
    { $tone ->
       *[formal] Fehler aus dieser Partie warten jetzt als Aufgaben auf Sie.
        [informal] Fehler aus dieser Partie warten jetzt als Aufgaben auf dich.
    }

coach-plan = Der Plan:
coach-to-practice = Zum Üben

# $why says why the computer gave no answer.
coach-unchecked =
    { $tone ->
       *[formal] Ihr Zug wurde nicht geprüft. { $why }
        [informal] Dein Zug wurde nicht geprüft. { $why }
    }

## A hint's move, and then its purpose.

hint-step =
    { $tone ->
       *[formal] Ziehen Sie von { $from } nach { $to }.
        [informal] Ziehe von { $from } nach { $to }.
    }

# $landings is one square, or a hint-landings.
hint-capture =
    { $tone ->
       *[formal] Schlagen Sie von { $from } nach { $landings }.
        [informal] Schlage von { $from } nach { $landings }.
    }

hint-landings = { $earlier }, dann nach { $next }
hint-forced = Kein anderer Zug ist erlaubt.

hint-wins-now =
    { $tone ->
       *[formal] Damit gewinnen Sie die Partie.
        [informal] Damit gewinnst du die Partie.
    }

# $moves is 2 or more.
hint-forces-win =
    { $tone ->
       *[formal] So können Sie den Sieg in { $moves } Zügen erzwingen.
        [informal] So kannst du den Sieg in { $moves } Zügen erzwingen.
    }

hint-gains =
    { $tone ->
       *[formal] So können Sie { $gain } gewinnen.
        [informal] So kannst du { $gain } gewinnen.
    }

# The exchange began before this move.
hint-gains-in-all = Der ganze Abtausch bringt { $gain }.

hint-idea = Die Idee: { $name }.

# $routes is a list of other moves.
hint-equal =
    { $count ->
        [one] Ebenso gut ist { $routes }.
       *[other] Ebenso gut sind { $routes }.
    }

# The opponent, $side, is ahead whatever is played.
hint-despite =
    { $result ->
        [won] Die Partie ist nicht mehr zu retten.
        [forces-win] { side.name } kann den Sieg aber in jedem Fall erzwingen.
       *[other] { side.name } steht besser, doch mehr ist hier nicht zu holen.
    }

# Follows a threat.
hint-stops-threat = Dieser Zug wehrt das ab.

hint-crowns =
    { $tone ->
       *[formal] So holen Sie eine Dame.
        [informal] So holst du eine Dame.
    }

hint-holds = Jeder andere Zug ist deutlich schlechter.
threat = { side.name } droht mit { $route }.
threat-to-gain = { side.name } droht, mit { $route } { $gain } zu gewinnen.

## What is wrong with $route. A warning puts "Careful!" before it.

harm-warning = Vorsicht!
harm-misses-chance = { $route } lässt eine Chance aus.
harm-shrinks-lead = { $route } gibt einen Teil des Vorteils her.
harm-loses-lead = { $route } gibt den Vorteil aus der Hand.
harm-weakens = { $route } schwächt die Stellung.
remedy = Besser ist { $route }.

# These follow a sentence about a gain.
gain-is-carried = Der ganze Abtausch ist mitgezählt.
gain-crowns-too = Eine Dame kommt noch dazu.

# $side wins $gain in the line that the computer gives, which is not proved to be forced.
gain-in-prospect = In der gezeigten Zugfolge gewinnt { side.name } später { $gain }.
