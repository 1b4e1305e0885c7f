## Endings that are played out against best defence.

drill-fresh-position = Nova posição

drill-win-task =
    { $moves ->
        [1] As brancas jogam e ganham. Basta um lance.
       *[other] As brancas jogam e ganham. Dá para vencer em { $moves } lances.
    }

drill-hold-task = As brancas jogam e empatam. Bastam { $moves } lances sem erro.
drill-solving = O computador está calculando este final: { $percent }%.
drill-win-gone = Assim as pretas empatam. “Tentar de novo” desfaz o lance.
drill-lost = Assim as pretas vencem. “Tentar de novo” desfaz o lance.
drill-won = Você venceu, e contra a melhor defesa!
drill-held = Você segurou o empate!

drill-name =
    { $drill ->
        [two-men] Duas pedras contra uma
        [king-against-men] Dama contra duas pedras
        [two-kings] Duas damas contra uma
        [triangle] Três damas contra uma
        [three-kings] Três damas contra uma
        [david-and-goliath] Davi e Golias
        [single-corner] O canto simples
        [three-against-two] Três damas contra duas
        [first-position] Primeira posição
        [last-gifts] As duas últimas pedras
        [hold-long-diagonal] Uma dama segura três
        [one-holds-two] Uma dama segura duas
       *[hold-against-three] Uma dama segura três
    }

drill-method =
    { $drill ->
        [two-men] Primeiro, calcule se a pedra preta consegue passar. Ou uma pedra barra o caminho até ela ter que se entregar, ou a sua dama chega a tempo.
        [king-against-men] Ocupe com a dama uma diagonal que as pedras precisem cruzar. Barre primeiro a mais avançada, depois ataque por trás.
        [two-kings] A dama sozinha foge para o canto duplo. Aproxime suas duas damas. Uma entra no canto e a expulsa de lá; a outra a prende na lateral.
        [triangle] Mantenha a grande diagonal e forme com as damas um triângulo apontado para o adversário. Depois sacrifique, para que a dama dele caia na mira da sua última. O número de lances é limitado.
        [three-kings] Aqui a dama sozinha está mal colocada. Tire dela as linhas livres e procure um sacrifício que a deixe sem casa segura para pousar. Um lance lento pode deixá-la escapar.
        [david-and-goliath] Uma pedra pode vencer duas se virar dama primeiro. Escolha onde fazer a dama de modo que ela corte o caminho das duas.
        [single-corner] A pedra preta tira o espaço da própria dama. Mantenha essa dama no canto e aproxime as suas duas, até que uma troca ou um sacrifício deixe as pretas sem lances.
        [three-against-two] O objetivo é uma troca, pois duas damas vencem uma. Mantenha as três juntas, aproxime-as e ofereça a troca que as pretas não podem evitar.
        [first-position] Segure a dama preta no canto duplo, para a pedra ter que avançar. Quando ela atrapalhar a própria dama, um sacrifício ou uma troca ganha. Tenha paciência.
        [last-gifts] As duas pedras precisam sair, e as pretas só têm uma peça para capturá-las. Só ofereça uma quando a outra também tiver que ser levada, e nunca capture essa peça.
        [hold-long-diagonal] Na grande diagonal, a dama sozinha está segura. Fique nela e, antes de cada lance, veja se um sacrifício pode atraí-la para uma armadilha. Os cantos costumam ser o melhor lugar.
        [one-holds-two] As duas damas pretas se atrapalham no canto simples. Ocupe a casa em frente ao canto e volte sempre para onde nenhuma delas consiga sair.
       *[hold-against-three] No tabuleiro grande, três damas só pegam uma depois de um erro. Antes de cada lance, confira todos os sacrifícios: onde sua dama teria que pousar, e quem a espera lá?
    }
