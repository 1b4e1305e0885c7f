## The ideas of the game.

idea-name =
    { $idea ->
        [loose-piece] Pieza indefensa
        [multiple-capture] Captura múltiple
        [recapture] Recaptura
        [last-capture] La última captura
        [cover] Cubrir
        [escape] Escapar
        [parry] Defensa
        [safe-move] Jugada segura
        [attack] Ataque
        [threat] Amenaza
        [two-for-one] Dos por uno
        [three-for-one] Tres por uno
        [shot] Combinación
        [fork] Ataque doble
        [breeches] Entre dos piezas
        [breakthrough] Ruptura
        [drawing-on] Atracción
        [clearing] Despeje
        [majority] Prioridad de captura
        [free-move] Tiempo de reposo
        [sticking] Pegarse al atacante
        [heel] Golpe de talón
        [king-catch] Caza de la dama
        [sending-to-king] Envío a dama
        [in-and-out] Entrar y salir
        [turkish-stroke] Golpe turco
        [feeding] Entregas en cadena
        [multiple-gift] Entrega múltiple
        [quiet-gift] Preparación tranquila
        [crowning] Camino a dama
        [back-row] Primera fila
        [centre] Centro
        [edge-file] Columna lateral
        [support] Apoyo
        [development] Desarrollo
        [chain] Cadena
        [both-wings] Los dos flancos
        [trade-when-ahead] Cambiar con ventaja
        [trade-intruder] Cambiar el peón avanzado
        [trade-forward] Cambiar hacia delante
        [outpost] Peón avanzado
        [restraint] Restricción
        [active-king] Dama activa
        [long-diagonal] Diagonal principal
        [opposition] Oposición
       *[trapped-king] Encierro de la dama
    }

idea-sentence =
    { $idea ->
        [loose-piece] Una pieza sin protección se pierde a cambio de nada.
        [multiple-capture] Si hay huecos detrás de las piezas, una sola jugada se lleva varias.
        [recapture] A la captura del rival le sigue enseguida la propia.
        [last-capture] En un cambio conviene contar hasta la última captura.
        [cover] Si la casilla de llegada está ocupada, el atacante no puede saltar.
        [escape] Una pieza amenazada se aparta antes de que la capturen.
        [parry] Antes de hacer planes, hay que mirar qué amenaza el rival.
        [safe-move] Cuando otras jugadas cuestan piezas, lo primero es la seguridad.
        [attack] Se ataca una pieza que no puede salvarse sin pérdidas.
        [threat] Una jugada tranquila amenaza con ganar piezas.
        [two-for-one] Se entrega una pieza: el rival debe capturarla y pierde dos.
        [three-for-one] Se entrega una pieza: el rival debe capturarla y pierde tres.
        [shot] Como el rival debe capturar, un sacrificio rinde más de lo que cuesta.
        [fork] Una pieza ataca a dos a la vez, y solo una puede escapar.
        [breeches] Una pieza se mete entre dos contrarias y ataca a ambas.
        [breakthrough] Un sacrificio abre el camino para coronar.
        [drawing-on] Los sacrificios llevan una pieza contraria adonde será capturada.
        [clearing] Una captura forzada deja libre una casilla de llegada.
        [majority] De dos capturas, la regla impone al rival la que le perjudica.
        [free-move] El bando atacado tiene una jugada libre, porque después el atacante debe capturar.
        [sticking] En vez de huir, una pieza se pega al atacante.
        [heel] Una captura hacia atrás abre paso a la pieza que está detrás.
        [king-catch] Un sacrificio atrae a la dama adonde será capturada.
        [sending-to-king] El rival se ve obligado a coronar capturando, y la nueva dama es su perdición.
        [in-and-out] La captura termina en la última fila, y luego la nueva dama debe salir capturando.
        [turkish-stroke] Las piezas capturadas siguen en el tablero hasta el final de la jugada y frenan a la dama.
        [feeding] El rival debe capturar un peón tras otro.
        [multiple-gift] Una captura forzada se lleva varios peones de una vez.
        [quiet-gift] Una jugada que no ofrece nada hace posibles las entregas.
        [crowning] Un peón que llega a la última fila se convierte en dama.
        [back-row] Los peones de la primera fila impiden que el rival corone.
        [centre] Hacia el centro, un peón tiene más opciones que en el borde.
        [edge-file] En la columna lateral, un peón no puede ser capturado de lado.
        [support] Es más difícil atacar a un peón acompañado que a uno solo.
        [development] Los peones de atrás avanzan para que no queden huecos delante.
        [chain] Tres peones en línea se protegen entre sí y permiten hacer cambios.
        [both-wings] Por un flanco desguarnecido, el rival se abre paso con facilidad.
        [trade-when-ahead] Cuanto más vacío está el tablero, más vale una pieza de ventaja.
        [trade-intruder] Un cambio elimina el peón que ha entrado en campo propio.
        [trade-forward] Quien recaptura hacia delante en un cambio gana espacio.
        [outpost] Un peón que se sostiene en campo contrario le quita espacio al rival.
        [restraint] Al rival le quedan menos jugadas que no le cuesten una pieza.
        [active-king] Una dama rinde más en el centro y cerca del rival.
        [long-diagonal] Una dama en la diagonal principal parte el tablero en dos.
        [opposition] El rival debe mover, y todas las jugadas que le quedan le cuestan algo.
       *[trapped-king] Una dama sin casillas seguras queda fuera de juego.
    }

idea-explained = { $name }: { $sentence }

idea-neglected =
    { $idea ->
        [back-row] La jugada abre la primera fila.
        [support] Un peón adelantado se queda solo.
        [both-wings] El flanco más débil se debilita aún más.
        [long-diagonal] La dama deja la diagonal principal.
        [chain] La jugada deshace una cadena.
        [restraint] La jugada deja menos jugadas seguras a su propio bando.
       *[centre] El peón se va al borde.
    }

plan-step =
    { $step ->
        [crown] Hacer dama.
        [take-long-diagonal] Ocupar la diagonal principal.
        [hold-long-diagonal] Conservar la diagonal principal.
        [close-in] Acercar la dama.
        [confine] Quitarle al rival las casillas seguras.
        [trade] Cambiar piezas.
        [offer] Sacrificar para que el rival tenga que saltar a la trampa.
        [block] Dejar al rival sin jugadas.
       *[capture] Capturar lo que ya no puede escapar.
    }
