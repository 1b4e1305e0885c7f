## The ideas of the game.

idea-name =
    { $idea ->
        [loose-piece] Peça desprotegida
        [multiple-capture] Captura múltipla
        [recapture] Recaptura
        [last-capture] A última captura
        [cover] Cobertura
        [escape] Fuga
        [parry] Defesa
        [safe-move] Lance seguro
        [attack] Ataque
        [threat] Ameaça
        [two-for-one] Duas por uma
        [three-for-one] Três por uma
        [shot] Golpe
        [fork] Ataque duplo
        [breeches] Entre duas peças
        [breakthrough] Passagem para dama
        [drawing-on] Atração
        [clearing] Liberação de casa
        [majority] Lei da maioria
        [free-move] Tempo livre
        [sticking] Colar no atacante
        [heel] Golpe de calcanhar
        [king-catch] Armadilha para a dama
        [sending-to-king] Forçar a fazer dama
        [in-and-out] Entra e sai
        [turkish-stroke] Golpe turco
        [feeding] Entregas em série
        [multiple-gift] Entrega múltipla
        [quiet-gift] Preparação discreta
        [crowning] Rumo à dama
        [back-row] Base
        [centre] Centro
        [edge-file] Coluna lateral
        [support] Apoio
        [development] Desenvolvimento
        [chain] Corrente
        [both-wings] As duas alas
        [trade-when-ahead] Trocar em vantagem
        [trade-intruder] Trocar a pedra invasora
        [trade-forward] Trocar para a frente
        [outpost] Posto avançado
        [restraint] Restrição
        [active-king] Dama ativa
        [long-diagonal] Grande diagonal
        [opposition] Oposição
       *[trapped-king] Prender a dama
    }

idea-sentence =
    { $idea ->
        [loose-piece] Uma peça sem proteção é perdida de graça.
        [multiple-capture] Quando há casas vazias atrás das peças, um só lance leva várias.
        [recapture] A captura do adversário é respondida na hora com outra.
        [last-capture] Em uma troca, vale a pena contar até a última captura.
        [cover] Com a casa de chegada ocupada, o atacante não pode saltar.
        [escape] A peça ameaçada sai antes de ser capturada.
        [parry] Antes de qualquer plano, é preciso ver o que o adversário ameaça.
        [safe-move] Quando os outros lances custam peças, a segurança vem primeiro.
        [attack] Uma peça é atacada, e não há como salvá-la sem prejuízo.
        [threat] Um lance discreto ameaça ganhar peças.
        [two-for-one] Uma peça é sacrificada, e a captura forçada permite levar duas.
        [three-for-one] Uma peça é sacrificada, e a captura forçada permite levar três.
        [shot] Como o adversário precisa capturar, um sacrifício rende mais do que custa.
        [fork] Uma peça ataca duas ao mesmo tempo, e só uma consegue escapar.
        [breeches] Uma peça entra no meio de duas adversárias e ataca as duas.
        [breakthrough] Um sacrifício abre caminho para fazer dama.
        [drawing-on] Sacrifícios levam uma peça adversária até onde ela será capturada.
        [clearing] Uma captura forçada libera uma casa de chegada.
        [majority] Entre duas capturas, a regra obriga o adversário a fazer a que o prejudica.
        [free-move] Quem está sob ataque tem um lance de sobra, pois o atacante precisa capturar em seguida.
        [sticking] Em vez de fugir, uma peça encosta no atacante.
        [heel] Uma captura para trás abre caminho para a peça seguinte.
        [king-catch] Um sacrifício atrai a dama para onde ela será capturada.
        [sending-to-king] O adversário é obrigado a capturar e fazer dama, e a nova dama lhe sai cara.
        [in-and-out] A captura termina na última fileira, e depois a nova dama precisa sair de lá capturando.
        [turkish-stroke] As peças capturadas ficam no tabuleiro até o fim do lance e barram a dama.
        [feeding] O adversário precisa capturar uma pedra atrás da outra.
        [multiple-gift] Uma captura forçada leva várias pedras de uma vez.
        [quiet-gift] Um lance que não oferece nada torna as entregas possíveis.
        [crowning] A pedra que chega à última fileira vira dama.
        [back-row] As pedras da base, a primeira fileira, impedem o adversário de fazer dama.
        [centre] Perto do centro, a pedra tem mais opções do que na lateral.
        [edge-file] Na coluna lateral, a pedra não pode ser capturada de lado.
        [support] É mais difícil atacar uma pedra com vizinhas do que uma sozinha.
        [development] As pedras de trás avançam para não deixar buracos na frente.
        [chain] Três pedras em linha se protegem e podem fazer trocas.
        [both-wings] Por uma ala com poucas pedras, o adversário passa com facilidade.
        [trade-when-ahead] Quanto mais vazio o tabuleiro, mais vale uma peça de vantagem.
        [trade-intruder] Uma troca elimina a pedra que passou do meio do tabuleiro.
        [trade-forward] Quem recaptura para a frente em uma troca ganha espaço.
        [outpost] A pedra que se mantém além do meio do tabuleiro tira espaço do adversário.
        [restraint] Sobram ao adversário menos lances que não custem uma peça.
        [active-king] A dama é mais forte no centro e perto do adversário.
        [long-diagonal] Uma dama na grande diagonal divide o tabuleiro ao meio.
        [opposition] O adversário precisa jogar, e todo lance que lhe resta dá prejuízo.
       *[trapped-king] Uma dama sem casa segura fica fora do jogo.
    }

idea-explained = { $name }: { $sentence }

idea-neglected =
    { $idea ->
        [back-row] O lance abre a base.
        [support] Uma pedra avançada fica sozinha.
        [both-wings] A ala mais fraca fica ainda mais vazia.
        [long-diagonal] A dama sai da grande diagonal.
        [chain] O lance desfaz uma corrente.
        [restraint] O lance deixa menos lances seguros para o próprio lado.
       *[centre] A pedra vai para a lateral.
    }

plan-step =
    { $step ->
        [crown] Fazer uma dama.
        [take-long-diagonal] Ocupar a grande diagonal.
        [hold-long-diagonal] Manter a grande diagonal ocupada.
        [close-in] Aproximar a dama.
        [confine] Tirar as casas seguras do adversário.
        [trade] Trocar peças.
        [offer] Sacrificar, para obrigar o adversário a cair em uma captura.
        [block] Deixar o adversário sem lances.
       *[capture] Capturar o que não tem mais como escapar.
    }
