## The course, the puzzles' themes and repeats.

course-loading = Cargando el curso…
course-not-loaded = No se pudo cargar el curso. Comprueba la conexión y elige «Siguiente».
course-borrowed = Esta lección sigue las reglas «{ $variant }», las más parecidas a las reglas caseras.
course-chapter-done = { $name } ({ $done } de { $lessons })
course-comes-next = Siguiente lección: { $title }
course-to-lesson = Ir a la lección
course-demonstrate = Ver cómo
course-example = { $title }: ejemplo
course-step = { $title }: ejercicio { $step } de { $steps }
course-spoken-title = { $title }.
course-example-moves = Se juega así: { $moves }.
course-your-turn = Ahora te toca a ti: elige «Siguiente».
course-wins-pieces = Así ganas { $gain }.
course-wins-king = Así haces dama.
course-wins-game = Así ganas la partida.
course-forces-win = Ya nada puede impedir la victoria.

course-comes-back =
    { $days ->
        [1] El problema volverá a salir mañana.
       *[other] El problema volverá a salir dentro de { $days } días.
    }

course-nothing-due =
    { $days ->
        [1] Hoy no hay nada pendiente. La próxima repetición es mañana.
       *[other] Hoy no hay nada pendiente. La próxima repetición es dentro de { $days } días.
    }

course-daily = Problema del día
course-about-daily = Todos los que juegan con estas reglas reciben hoy el mismo problema. Mañana habrá otro.
theme-heading = Temas
theme-all = Todos los temas
theme-trained = Problemas: { $name }

theme-untried =
    { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemas
    }

theme-record = { $solved } de { $tried } al primer intento
theme-weak = Conviene practicar: { $solved } de { $tried } al primer intento

course-chapter =
    { $chapter ->
        [rules] Las reglas
        [basics] Ganar y proteger peones
        [shots] Primeras combinaciones
        [position] Juego de posición
        [mechanisms] Combinaciones avanzadas
        [giveaway] Deshacerse de los peones
        [endings] El final
       *[drills] Práctica de finales
    }

course-question =
    { $idea ->
        [loose-piece] ¿Qué captura gana un peón sin perder ninguno?
        [multiple-capture] ¿Qué camino se lleva varios peones en una jugada?
        [recapture] ¿Qué jugada ofrece un peón de modo que las blancas puedan recapturar?
        [last-capture] ¿Con qué captura tienen las blancas la última palabra?
        [cover] Las negras amenazan con capturar. ¿Qué jugada tapa la casilla de llegada?
        [escape] Las negras amenazan con capturar. ¿Qué peón debe apartarse, y adónde?
        [parry] Las negras amenazan con ganar peones. ¿Qué jugada lo impide?
        [safe-move] Solo hay una jugada que no pierde un peón. ¿Cuál es?
        [attack] ¿Qué jugada ataca un peón que no tiene salvación?
        [threat] ¿Qué jugada tranquila crea una amenaza que las negras no pueden parar?
        [two-for-one] ¿Qué sacrificio gana dos peones por uno?
        [three-for-one] ¿Qué sacrificio gana tres peones por uno?
        [shot] ¿Qué sacrificio rinde más de lo que cuesta?
        [fork] ¿Qué jugada ataca dos peones a la vez?
        [breeches] ¿Dónde pueden meterse las blancas entre dos peones contrarios?
        [breakthrough] ¿Qué sacrificio le abre a un peón el camino a dama?
        [drawing-on] ¿Qué sacrificios llevan un peón negro adonde será capturado?
        [clearing] ¿Qué sacrificio despeja una casilla de llegada?
        [majority] ¿Qué jugada impone a las negras la captura que les perjudica?
        [free-move] Las negras tendrán que capturar. ¿Cómo aprovechan las blancas la jugada libre?
        [sticking] Las negras atacan. ¿Qué peón blanco se pega al atacante?
        [heel] ¿Qué sacrificio prepara una captura hacia atrás que abre el paso?
        [king-catch] ¿Qué sacrificio caza la dama negra?
        [sending-to-king] ¿Cómo sacan ventaja las blancas obligando a las negras a coronar con una captura?
        [in-and-out] ¿Qué sacrificio hace que las negras entren en dama y vuelvan a salir?
        [turkish-stroke] ¿Qué sacrificio hace que la dama negra tropiece con un peón que ya ha capturado?
        [feeding] ¿Qué jugada obliga a las negras a capturar un peón tras otro?
        [multiple-gift] ¿Qué jugada entrega varios peones de una vez y gana?
        [quiet-gift] ¿Qué jugada tranquila prepara las entregas?
        [crowning] ¿Qué peón corre a coronar, y por qué camino?
        [back-row] ¿Qué jugada deja intacta la primera fila y no pierde nada?
        [centre] ¿Qué jugada segura lleva hacia el centro?
        [edge-file] ¿Qué jugada aprovecha la columna lateral?
        [support] ¿Qué jugada da apoyo a un peón adelantado?
        [development] ¿Qué peón de atrás debe acercarse a los demás?
        [chain] ¿Qué jugada segura pone tres peones en línea?
        [both-wings] ¿Qué jugada equilibra los dos flancos?
        [trade-when-ahead] Las blancas tienen más peones. ¿Qué jugada fuerza un cambio?
        [trade-intruder] ¿Cómo cambian las blancas el peón que ha entrado en su campo?
        [trade-forward] ¿Qué cambio hace avanzar un peón blanco?
        [outpost] ¿Qué peón puede instalarse en campo contrario?
        [restraint] ¿Qué jugada deja a las negras con menos jugadas seguras?
        [active-king] ¿Qué jugada pone la dama en juego?
        [long-diagonal] ¿En qué casilla ocupa la dama la diagonal principal?
        [opposition] ¿Qué jugada les deja a las negras solo jugadas malas?
       *[trapped-king] ¿Qué jugada le quita a la dama negra su última casilla segura?
    }

course-tip =
    { $idea ->
        [loose-piece] Antes de capturar, mira la casilla de llegada: ¿puede el rival recapturar allí?
        [multiple-capture] Tras cada salto, comprueba si puedes seguir desde donde caes, también cambiando de dirección.
        [recapture] Puedes dejar que capturen un peón si tienes otro listo para llevarse al atacante.
        [last-capture] Calcula cada captura hasta el final y lleva la cuenta: ¿quién captura el último?
        [cover] Busca primero la casilla donde quiere caer el atacante, y luego un peón que pueda ocuparla.
        [escape] Localiza el peón amenazado y comprueba en qué casilla está de verdad a salvo.
        [parry] Imagina que le toca al rival: ¿qué entregaría y qué capturaría después?
        [safe-move] Prueba cada jugada y pregúntate: ¿qué puede capturar o sacrificar después el rival?
        [attack] Un buen objetivo es un peón al que no se puede cubrir y que no tiene escapatoria segura.
        [threat] Si a una combinación solo le falta un peón, una jugada tranquila puede ponerlo en su sitio.
        [two-for-one] El rival está obligado a capturar. ¿Dónde cae su peón y qué hueco deja atrás?
        [three-for-one] Los peones contrarios con huecos entre ellos son una escalera. El sacrificio pone el peldaño que falta.
        [shot] Calcula cada sacrificio posible hasta que nadie pueda capturar. Solo entonces haz la cuenta.
        [fork] Busca una casilla desde la que se pueda capturar en dos direcciones.
        [breeches] Dos piezas contrarias en línea con un hueco en medio: desde ahí atacas a las dos, y solo una puede huir.
        [breakthrough] ¿Quién le cierra el paso a tu peón más adelantado? Obliga a ese guardián a capturar.
        [drawing-on] Piensa desde el final: ¿en qué casilla te hace falta un peón contrario, y cómo lo llevas allí?
        [clearing] Si un peón contrario estorba para la gran captura, dale algo que capturar.
        [majority] El rival no puede elegir. Ofrécele dos capturas, de modo que la obligatoria lo lleve a la trampa.
        [free-move] Deja el peón atacado donde está y mira dónde va a caer el atacante.
        [sticking] Antes de huir, mira qué pasa si le pones otro peón al lado al atacante.
        [heel] Cuando tu peón captura hacia atrás, uno contrario cae en su casilla, justo delante de tu siguiente peón.
        [king-catch] La dama también está obligada a capturar. Busca un sacrificio que no le deje dónde caer a salvo.
        [sending-to-king] No le temas a la nueva dama: también ella debe capturar lo que le ofrezcas.
        [in-and-out] Al coronar, el peón tiene que pararse. Eso te da una jugada antes de que la dama siga capturando.
        [turkish-stroke] Sigue el camino de la dama salto a salto, sin quitar del tablero los peones que captura.
        [feeding] Cada entrega debe llevar al rival adonde ya lo espera la siguiente.
        [multiple-gift] Si dejas huecos entre tus peones, se van en una jugada. Al rival debe quedarle con qué capturar el último.
        [quiet-gift] No toda entrega ayuda. A menudo el rival tiene que acercarse antes un paso.
        [crowning] Cuenta las jugadas hasta la última fila y elige el camino en el que nadie pueda capturarte.
        [back-row] Mientras haya un peón contrario cerca, es mejor mover los otros peones.
        [centre] En el borde, un peón tiene una sola jugada; en el centro, dos. Comprueba antes que la casilla sea segura.
        [edge-file] Para capturar de lado hace falta una casilla de llegada. En el borde no la hay, así que el peligro solo viene por la columna.
        [support] Busca el peón adelantado que tiene poco apoyo y ponle otro al lado.
        [development] No muevas siempre los mismos peones. El que se queda atrás hace falta delante.
        [chain] Busca dos peones en línea a los que les falte un tercero delante, detrás o en medio.
        [both-wings] Cuenta tus peones a izquierda y derecha, y mueve del flanco más fuerte hacia el más débil.
        [trade-when-ahead] Es más fácil ganar con dos contra uno que con ocho contra siete.
        [trade-intruder] Ofrécele una pieza al peón contrario más adelantado, de modo que puedas recapturar.
        [trade-forward] En un cambio también cuenta dónde se queda el último peón.
        [outpost] Un peón avanzado solo se sostiene si no pueden atacarlo más peones de los que pueden cubrirlo.
        [restraint] Fíjate en las casillas a las que quiere ir el rival y vigílalas con tus peones.
        [active-king] En el borde, la dama solo mira. Desde el centro llega a los dos flancos.
        [long-diagonal] La diagonal principal va de esquina a esquina. A los peones contrarios les cuesta cruzarla.
        [opposition] Ponte frente al rival de modo que cada paso suyo te dé una captura.
       *[trapped-king] Mira todas las casillas a las que llega la dama y vigila las que aún son seguras.
    }
