## Hints and warnings.

coach-hint = Dica
coach-seeking-hint = O computador está procurando uma dica…
coach-show-move = Mostrar o lance
coach-take-back = Desfazer o lance
coach-play-anyway = Jogar mesmo assim
coach-show-line = E depois?
coach-show-threat = Qual é a ameaça?
coach-show-better = O que é melhor?
coach-step-back = Anterior
coach-step-on = Próximo
coach-last-position = Mostrar a última posição
coach-review = Revisão
coach-nothing-to-review = Esta partida ainda não tem lances. Você encontra a revisão no fim de cada partida, no histórico e na análise.
coach-reviewing = O computador está conferindo os lances…
coach-cancelled = A revisão foi cancelada.
coach-restart = Recomeçar
coach-finished = A revisão está pronta.
coach-course = Como foi a partida
coach-moments = Momentos decisivos
coach-findings = Resumo
coach-retry = Tentar de novo daqui
coach-became-puzzles = Erros desta partida viraram desafios e esperam por você.
coach-plan = O plano:
coach-to-practice = Ir treinar
coach-unchecked = Seu lance não foi conferido. { $why }

## A hint's move, and then its purpose.

hint-step = Jogue de { $from } para { $to }.
hint-capture = Capture saltando de { $from } para { $landings }.
hint-landings = { $earlier }, depois para { $next }
hint-forced = Nenhum outro lance é permitido.
hint-wins-now = Com isso, você vence a partida.
hint-forces-win = Assim você pode forçar a vitória em { $moves } lances.
hint-gains = Assim você pode ganhar { $gain }.
hint-gains-in-all = A troca inteira rende { $gain }.
hint-idea = A ideia: { $name }.

hint-equal =
    { $count ->
        [one] { $routes } é igualmente bom.
       *[other] { $routes } são igualmente bons.
    }

hint-despite =
    { $result ->
        [won] A partida não tem mais salvação.
        [forces-win] Mas { side.name } podem forçar a vitória de qualquer jeito.
       *[other] { side.opening } têm vantagem, mas não há nada melhor aqui.
    }

hint-stops-threat = Este lance impede isso.
hint-crowns = Assim você faz uma dama.
hint-holds = Qualquer outro lance é bem pior.
threat = { side.opening } ameaçam jogar { $route }.
threat-to-gain = { side.opening } ameaçam ganhar { $gain } com { $route }.

## What is wrong with a move.

harm-warning = Cuidado!
harm-misses-chance = { $route } deixa passar uma chance.
harm-shrinks-lead = { $route } entrega parte da vantagem.
harm-loses-lead = { $route } deixa escapar a vantagem.
harm-weakens = { $route } enfraquece a posição.
remedy = É melhor jogar { $route }.
gain-is-carried = A conta inclui a troca inteira.
gain-crowns-too = E ainda rende uma dama.
gain-in-prospect = { side.opening } acabam ganhando { $gain } na variante mostrada.
