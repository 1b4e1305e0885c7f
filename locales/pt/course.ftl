## The course, the puzzles' themes and repeats.

course-loading = Carregando o curso…
course-not-loaded = Não foi possível carregar o curso. Verifique a conexão e escolha “Próximo”.
course-borrowed = Esta lição segue as regras “{ $variant }”, as mais parecidas com as regras da casa.
course-chapter-done = { $name } ({ $done } de { $lessons })
course-comes-next = Próxima lição: { $title }
course-to-lesson = Abrir a lição
course-demonstrate = Mostrar
course-example = { $title }: exemplo
course-step = { $title }: exercício { $step } de { $steps }
course-spoken-title = { $title }.
course-example-moves = Funciona assim: { $moves }.
course-your-turn = Escolha “Próximo”, e será a sua vez.
course-wins-pieces = Assim você ganha { $gain }.
course-wins-king = Assim você faz uma dama.
course-wins-game = Com isso, você vence a partida.
course-forces-win = Agora nada impede a vitória.

course-comes-back =
    { $days ->
        [1] Este desafio volta amanhã.
       *[other] Este desafio volta daqui a { $days } dias.
    }

course-nothing-due =
    { $days ->
        [1] Nada pendente por hoje. A próxima repetição é amanhã.
       *[other] Nada pendente por hoje. A próxima repetição é daqui a { $days } dias.
    }

course-daily = Desafio do dia
course-about-daily = Todo mundo que joga com estas regras recebe hoje o mesmo desafio. Amanhã tem outro.
theme-heading = Temas
theme-all = Todos os temas
theme-trained = Desafios: { $name }

theme-untried =
    { $puzzles ->
        [1] { $puzzles } desafio
       *[other] { $puzzles } desafios
    }

theme-record = { $solved } de { $tried } na primeira tentativa
theme-weak = Vale a pena treinar: { $solved } de { $tried } na primeira tentativa

course-chapter =
    { $chapter ->
        [rules] As regras
        [basics] Ganhar e proteger pedras
        [shots] Primeiras combinações
        [position] Jogo de posição
        [mechanisms] Combinações avançadas
        [giveaway] Livrar-se das pedras
        [endings] O final
       *[drills] Treino de finais
    }

course-question =
    { $idea ->
        [loose-piece] Qual captura ganha uma pedra sem perder nenhuma?
        [multiple-capture] Qual caminho leva várias pedras em um só lance?
        [recapture] Qual lance oferece uma pedra de modo que as brancas possam recapturar?
        [last-capture] Com qual captura as brancas têm a última palavra?
        [cover] As pretas ameaçam capturar. Qual lance fecha a casa de chegada?
        [escape] As pretas ameaçam capturar. Qual pedra precisa fugir, e para onde?
        [parry] As pretas ameaçam ganhar pedras. Qual lance impede isso?
        [safe-move] Só um lance não perde pedra. Qual?
        [attack] Qual lance ataca uma pedra que não tem salvação?
        [threat] Qual lance discreto cria uma ameaça sem defesa para as pretas?
        [two-for-one] Qual sacrifício ganha duas pedras por uma?
        [three-for-one] Qual sacrifício ganha três pedras por uma?
        [shot] Qual sacrifício rende mais do que custa?
        [fork] Qual lance ataca duas pedras ao mesmo tempo?
        [breeches] Onde as brancas podem entrar no meio de duas pedras adversárias?
        [breakthrough] Qual sacrifício abre caminho para uma pedra virar dama?
        [drawing-on] Quais sacrifícios levam uma pedra preta até onde ela será capturada?
        [clearing] Qual sacrifício libera uma casa de chegada?
        [majority] Qual lance obriga as pretas a fazer a captura que as prejudica?
        [free-move] As pretas vão ter que capturar. Como as brancas aproveitam o tempo livre?
        [sticking] As brancas estão sob ataque. Qual pedra cola no atacante?
        [heel] Qual sacrifício prepara uma captura para trás que abre o caminho?
        [king-catch] Qual sacrifício pega a dama preta?
        [sending-to-king] Como as brancas obrigam as pretas a capturar e fazer dama, e saem ganhando?
        [in-and-out] Qual sacrifício faz as pretas entrarem na base das brancas e saírem de novo?
        [turkish-stroke] Qual sacrifício faz a dama preta esbarrar em uma pedra que ela já capturou?
        [feeding] Qual lance obriga as pretas a capturar uma pedra atrás da outra?
        [multiple-gift] Qual lance entrega várias pedras de uma vez e vence?
        [quiet-gift] Qual lance discreto prepara as entregas?
        [crowning] Qual pedra corre para virar dama, e por qual caminho?
        [back-row] Qual lance não mexe na base e não perde nada?
        [centre] Qual lance seguro leva ao centro?
        [edge-file] Qual lance aproveita a coluna lateral?
        [support] Qual lance dá apoio a uma pedra avançada?
        [development] Qual pedra de trás deve se juntar às outras?
        [chain] Qual lance seguro põe três pedras em linha?
        [both-wings] Qual lance equilibra as duas alas?
        [trade-when-ahead] As brancas têm mais pedras. Qual lance força uma troca?
        [trade-intruder] Como as brancas trocam a pedra invasora?
        [trade-forward] Qual troca leva uma pedra branca para a frente?
        [outpost] Qual pedra pode se firmar além do meio do tabuleiro?
        [restraint] Qual lance deixa as pretas com menos lances seguros?
        [active-king] Qual lance põe a dama no jogo?
        [long-diagonal] Em qual casa a dama ocupa a grande diagonal?
        [opposition] Qual lance deixa as pretas só com lances ruins?
       *[trapped-king] Qual lance tira a última casa segura da dama preta?
    }

course-tip =
    { $idea ->
        [loose-piece] Antes de capturar, olhe a casa de chegada: o adversário pode recapturar ali?
        [multiple-capture] Depois de cada salto, veja se dá para continuar de onde você pousou, mesmo mudando de direção.
        [recapture] Você pode deixar capturarem uma pedra se outra estiver pronta para levar o atacante.
        [last-capture] Calcule cada captura até o fim e vá contando: quem captura por último?
        [cover] Ache primeiro a casa onde o atacante quer pousar, depois uma pedra que possa chegar lá.
        [escape] Ache a pedra ameaçada e confira em qual casa ela fica segura de verdade.
        [parry] Faça de conta que é a vez do adversário: o que ele entregaria, e o que capturaria depois?
        [safe-move] Teste cada lance e pergunte: o que o adversário pode capturar ou sacrificar depois?
        [attack] Um bom alvo é a pedra que não pode receber cobertura nem fugir com segurança.
        [threat] Se falta só uma pedra para a combinação, um lance discreto pode colocá-la no lugar.
        [two-for-one] O adversário é obrigado a capturar. Onde a pedra dele pousa, e que buraco ela deixa para trás?
        [three-for-one] Pedras adversárias com casas vazias entre elas são uma escada. O sacrifício põe o degrau que falta.
        [shot] Calcule cada sacrifício possível até ninguém mais poder capturar. Só então faça a conta.
        [fork] Procure uma casa de onde dê para capturar em duas direções.
        [breeches] Duas peças adversárias em linha, com espaço no meio: dali você ataca as duas, e só uma consegue fugir.
        [breakthrough] Quem barra o caminho da sua pedra mais avançada? Obrigue essa sentinela a capturar.
        [drawing-on] Pense de trás para a frente: em qual casa falta uma pedra adversária, e como levá-la até lá?
        [clearing] Se uma pedra adversária atrapalha a grande captura, dê a ela algo para capturar.
        [majority] O adversário não escolhe livremente. Ofereça duas capturas, de modo que a obrigatória leve à armadilha.
        [free-move] Deixe a pedra atacada onde está e veja onde o atacante vai pousar.
        [sticking] Antes de fugir, veja o que acontece se você encostar mais uma pedra no atacante.
        [heel] Quando sua pedra captura para trás, uma adversária pousa na casa dela, bem na frente da sua próxima pedra.
        [king-catch] A dama também é obrigada a capturar. Procure um sacrifício que a deixe sem casa segura para pousar.
        [sending-to-king] Não tenha medo da nova dama: ela também precisa capturar o que você oferecer.
        [in-and-out] Ao virar dama, a pedra tem que parar. Isso dá a você um lance antes de a dama voltar a capturar.
        [turkish-stroke] Siga o caminho da dama salto a salto, sem tirar do tabuleiro as pedras que ela captura.
        [feeding] Cada entrega deve levar o adversário até onde a próxima já está esperando.
        [multiple-gift] Com casas vazias entre elas, suas pedras saem em um só lance. Também precisa sobrar quem capture a última.
        [quiet-gift] Nem toda entrega ajuda. Muitas vezes o adversário precisa antes chegar um passo mais perto.
        [crowning] Conte os lances até a última fileira e escolha o caminho em que ninguém possa capturar.
        [back-row] Enquanto houver uma pedra adversária por perto, é melhor jogar com as outras pedras.
        [centre] Na lateral, a pedra tem um lance só; no centro, tem dois. Confira antes se a casa é segura.
        [edge-file] Para capturar de lado, é preciso uma casa de chegada. Na lateral ela não existe, e o perigo só vem pela coluna.
        [support] Ache a pedra que está na frente com pouca ajuda e ponha outra junto dela.
        [development] Não jogue sempre com as mesmas pedras. A que fica para trás faz falta na frente.
        [chain] Procure duas pedras em linha e veja onde falta a terceira: na frente, atrás ou no meio.
        [both-wings] Conte suas pedras à esquerda e à direita e jogue da ala mais forte para a mais fraca.
        [trade-when-ahead] É mais fácil vencer com duas contra uma do que com oito contra sete.
        [trade-intruder] Ofereça uma pedra à adversária mais avançada, de modo que ela seja capturada em seguida.
        [trade-forward] Em uma troca, também importa onde a última pedra vai parar.
        [outpost] Um posto avançado só se mantém se não tiver mais atacantes do que defensores.
        [restraint] Observe as casas para onde o adversário quer ir e vigie-as com suas pedras.
        [active-king] Na lateral, a dama só assiste. Do centro, ela alcança as duas alas.
        [long-diagonal] A grande diagonal vai de um canto ao outro. As pedras adversárias têm dificuldade para cruzá-la.
        [opposition] Fique de frente para o adversário, de modo que cada passo dele dê a você uma captura.
       *[trapped-king] Veja todas as casas que a dama alcança e vigie as que ainda são seguras.
    }
