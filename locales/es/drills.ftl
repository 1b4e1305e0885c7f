## Endings that are played out against best defence.

drill-fresh-position = Nueva posición

drill-win-task =
    { $moves ->
        [one] Las blancas juegan y ganan. Basta una jugada.
       *[other] Las blancas juegan y ganan. Bastan { $moves } jugadas.
    }

drill-hold-task = Las blancas juegan y hacen tablas. Bastan { $moves } jugadas sin errores.
drill-solving = La máquina está calculando este final: { $percent } %.
drill-win-gone = Así las negras hacen tablas. Con «Otra vez» se deshace la jugada.
drill-lost = Así ganan las negras. Con «Otra vez» se deshace la jugada.
drill-won = ¡Has ganado contra la mejor defensa!
drill-held = ¡Has logrado las tablas!

drill-name =
    { $drill ->
        [two-men] Dos peones contra uno
        [king-against-men] Dama contra dos peones
        [two-kings] Dos damas contra una
        [triangle] Tres damas contra una
        [three-kings] Tres damas contra una
        [david-and-goliath] David y Goliat
        [single-corner] La esquina simple
        [three-against-two] Tres damas contra dos
        [first-position] Primera posición
        [last-gifts] Los dos últimos peones
        [hold-long-diagonal] Una dama resiste a tres
        [one-holds-two] Una dama resiste a dos
       *[hold-against-three] Una dama resiste a tres
    }

drill-method =
    { $drill ->
        [two-men] Calcula primero si el peón negro logra pasar. O un peón le cierra el paso hasta que tenga que entregarse, o tu dama llega a tiempo.
        [king-against-men] Pon la dama en una diagonal que los peones deban cruzar. Frena al más adelantado y luego ataca por detrás.
        [two-kings] La dama sola huye a la esquina doble. Acerca tus dos damas. Una entra en la esquina y la echa de allí; la otra la encierra en el borde.
        [triangle] Conserva la diagonal principal y forma con las damas un triángulo que apunte al rival. Luego sacrifica para que su dama caiga donde la capture la última. Hay un límite de jugadas.
        [three-kings] Aquí la dama sola está mal situada. Quítale las líneas libres y busca un sacrificio que no le deje dónde caer a salvo. Una jugada lenta puede dejarla escapar.
        [david-and-goliath] Un peón puede vencer a dos si corona primero. Elige dónde coronar para que la dama les corte el paso a los dos.
        [single-corner] A la dama negra le estorba su propio peón. Mantenla en la esquina y acerca tus dos damas, hasta que un cambio o un sacrificio deje a las negras sin jugadas.
        [three-against-two] El objetivo es un cambio, porque dos damas ganan a una. Mantén juntas las tres, acércalas y ofrece el cambio que las negras no puedan evitar.
        [first-position] Retén la dama negra en la esquina doble para que el peón tenga que avanzar. Cuando este estorbe a su dama, ganarás con un sacrificio o un cambio. Ten paciencia.
        [last-gifts] Debes entregar los dos peones, y las negras solo tienen una pieza para capturarlos. No ofrezcas uno hasta que deba llevarse también el otro, y nunca captures esa pieza.
        [hold-long-diagonal] En la diagonal principal, la dama sola está a salvo. No salgas de ella, y antes de cada jugada mira si un sacrificio puede llevarte a una trampa. Las esquinas suelen ser lo mejor.
        [one-holds-two] Las dos damas negras se estorban en la esquina simple. Ocupa la casilla frente a la esquina y vuelve siempre adonde ninguna de las dos pueda salir.
       *[hold-against-three] En el tablero grande, tres damas solo cazan a una si comete un error. Antes de cada jugada, mira todos los sacrificios: ¿dónde tendría que caer tu dama y quién la espera allí?
    }
