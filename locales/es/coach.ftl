## Hints and warnings.

coach-hint = Pista
coach-seeking-hint = La máquina busca una pista…
coach-show-move = Ver la jugada
coach-take-back = Deshacer jugada
coach-play-anyway = Mover igualmente
coach-show-line = ¿Qué sigue?
coach-show-threat = ¿Qué amenaza?
coach-show-better = ¿Qué es mejor?
coach-step-back = Anterior
coach-step-on = Siguiente
coach-last-position = Ver la última posición
coach-review = Repaso
coach-nothing-to-review = Esta partida aún no tiene jugadas. Puedes pedir un repaso al final de cada partida, en el historial y en «Análisis».
coach-reviewing = La máquina revisa las jugadas…
coach-cancelled = Se ha cancelado el repaso.
coach-restart = Otra vez
coach-finished = El repaso está listo.
coach-course = Evolución de la partida
coach-moments = Momentos decisivos
coach-findings = Conclusiones
coach-retry = Reintentar desde aquí
coach-became-puzzles = Algunos errores de esta partida te esperan ahora como problemas.
coach-plan = El plan:
coach-to-practice = Ir a practicar
coach-unchecked = Tu jugada no se ha revisado. { $why }

## A hint's move, and then its purpose.

hint-step = Mueve de { $from } a { $to }.
hint-capture = Salta de { $from } a { $landings }.
hint-landings = { $earlier }, luego a { $next }
hint-forced = No se permite otra jugada.
hint-wins-now = Así ganas la partida.
hint-forces-win = Así puedes forzar la victoria en { $moves } jugadas.
hint-gains = Así puedes ganar { $gain }.
hint-gains-in-all = El cambio completo permite ganar { $gain }.
hint-idea = La idea: { $name }.

hint-equal =
    { $count ->
        [one] Igual de buena es { $routes }.
       *[other] Igual de buenas son { $routes }.
    }

hint-despite =
    { $result ->
        [won] La partida ya no tiene salvación.
        [forces-win] Aun así, { side.name } pueden forzar la victoria.
       *[other] { side.opening } están mejor, pero aquí no se puede lograr más.
    }

hint-stops-threat = Esta jugada lo impide.
hint-crowns = Así haces dama.
hint-holds = Cualquier otra jugada es claramente peor.
threat = { side.opening } amenazan con { $route }.
threat-to-gain = { side.opening } amenazan con jugar { $route } y ganar { $gain }.

## What is wrong with a move.

harm-warning = ¡Cuidado!
harm-misses-chance = { $route } deja pasar una oportunidad.
harm-shrinks-lead = { $route } cede parte de la ventaja.
harm-loses-lead = { $route } deja escapar la ventaja.
harm-weakens = { $route } debilita la posición.
remedy = Es mejor { $route }.
gain-is-carried = La cuenta incluye todo el cambio.
gain-crowns-too = Además, se corona un peón.
gain-in-prospect = { side.opening } acaban ganando { $gain } en la variante mostrada.
