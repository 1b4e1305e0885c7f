## Hints and warnings

coach-hint = Совет
coach-seeking-hint = Компьютер думает, что посоветовать…
coach-show-move = Показать ход
coach-take-back = Вернуть ход
coach-play-anyway = Всё равно сыграть
coach-show-line = Что дальше?
coach-show-threat = Что грозит?
coach-show-better = Как лучше?
coach-step-back = Назад
coach-step-on = Вперёд
coach-last-position = Показать последнюю позицию
coach-review = Разбор
coach-nothing-to-review = В этой партии ещё нет ходов. Разбор доступен в конце любой партии, в архиве и в разделе «Анализ».
coach-reviewing = Компьютер проверяет ходы…
coach-cancelled = Разбор прерван.
coach-restart = Ещё раз
coach-finished = Разбор готов.
coach-course = Как шла партия
coach-moments = Решающие моменты
coach-findings = Итоги
coach-retry = Переиграть отсюда
coach-became-puzzles = Ошибки из этой партии стали задачами и ждут вас.
coach-plan = План:
coach-to-practice = К упражнениям
coach-unchecked = Ваш ход не проверен. { $why }

## A hint's move and its purpose

hint-step = Сделайте ход с поля { $from } на { $to }.
hint-capture = Бейте с поля { $from } на { $landings }.
hint-landings = { $earlier }, затем на { $next }
hint-forced = Других ходов по правилам нет.
hint-wins-now = Так вы выиграете партию.

hint-forces-win =
    { $moves ->
        [one] Так вы можете форсированно выиграть за { $moves } ход.
        [few] Так вы можете форсированно выиграть за { $moves } хода.
       *[many] Так вы можете форсированно выиграть за { $moves } ходов.
    }

hint-gains = Так вы можете выиграть { $gain }.
hint-gains-in-all = Весь размен приносит { $gain }.
hint-idea = Идея: «{ $name }».

hint-equal =
    { $count ->
        [1] Не хуже и ход { $routes }.
       *[other] Не хуже и ходы { $routes }.
    }

hint-despite =
    { $result ->
        [won] Партию уже не спасти.
        [forces-win] Но { side.nominative } всё равно могут форсированно выиграть.
       *[other] У { side.genitive } перевес, но большего здесь не добиться.
    }

hint-stops-threat = Этот ход отражает угрозу.
hint-crowns = Так вы пройдёте в дамки.
hint-holds = Любой другой ход заметно хуже.
threat = { side.name } грозят сыграть { $route }.
threat-to-gain = { side.name } грозят ходом { $route } выиграть { $gain }.

## What is wrong with a move

harm-warning = Осторожно!
harm-misses-chance = Ход { $route } упускает шанс.
harm-shrinks-lead = Ход { $route } упускает часть перевеса.
harm-loses-lead = Ход { $route } упускает перевес.
harm-weakens = Ход { $route } ослабляет позицию.
remedy = Лучше сыграть { $route }.
gain-is-carried = Это с учётом всего размена.
gain-crowns-too = К тому же шашка проходит в дамки.
gain-in-prospect = { side.name } в показанном варианте позже выигрывают { $gain }.
