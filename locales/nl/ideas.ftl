## The ideas of the game

idea-name =
    { $idea ->
        [loose-piece] Ongedekt stuk
        [multiple-capture] Meervoudige slag
        [recapture] Terugslaan
        [last-capture] De laatste slag
        [cover] Dekken
        [escape] Weglopen
        [parry] Afweren
        [safe-move] Veilige zet
        [attack] Aanval
        [threat] Dreiging
        [two-for-one] Eén om twee
        [three-for-one] Eén om drie
        [shot] Combinatie
        [fork] Dubbele aanval
        [breeches] Tussenlopen
        [breakthrough] Doorbraak
        [drawing-on] Een schijf lokken
        [clearing] Een veld vrijmaken
        [majority] Meerslag
        [free-move] Vrij tempo
        [sticking] Plakker
        [heel] Hielslag
        [king-catch] Damvangst
        [sending-to-king] Dam geven
        [in-and-out] Erin en eruit
        [turkish-stroke] Turkse slag
        [feeding] Voeren
        [multiple-gift] Meervoudig weggeven
        [quiet-gift] Stille voorbereiding
        [crowning] Dam halen
        [back-row] Basisrij
        [centre] Centrum
        [edge-file] Randkolom
        [support] Steun
        [development] Ontwikkeling
        [chain] Formatie
        [both-wings] Beide vleugels
        [trade-when-ahead] Ruilen bij voorsprong
        [trade-intruder] Voorpost afruilen
        [trade-forward] Naar voren ruilen
        [outpost] Voorpost
        [restraint] Inperken
        [active-king] Actieve dam
        [long-diagonal] Lange lijn
        [opposition] Oppositie
       *[trapped-king] Dam opsluiten
    }
idea-sentence =
    { $idea ->
        [loose-piece] Een stuk zonder dekking gaat verloren zonder dat er iets tegenover staat.
        [multiple-capture] Staan stukken met gaten ertussen, dan sla je er meerdere in één zet.
        [recapture] Op de slag van de tegenstander volgt meteen een slag terug.
        [last-capture] Bij een ruil loont het om tot de laatste slag door te tellen.
        [cover] Is het veld erachter bezet, dan kan de aanvaller niet springen.
        [escape] Een bedreigd stuk loopt weg voordat het wordt geslagen.
        [parry] Vóór het eigen plan komt de vraag wat de tegenstander dreigt.
        [safe-move] Waar andere zetten stukken kosten, gaat veiligheid voor.
        [attack] Een stuk wordt aangevallen en is niet zonder verlies te redden.
        [threat] Een stille zet dreigt stukken te winnen.
        [two-for-one] Eén stuk wordt geofferd, en na de verplichte slag worden er twee teruggeslagen.
        [three-for-one] Eén stuk wordt geofferd, en na de verplichte slag worden er drie teruggeslagen.
        [shot] Omdat de tegenstander moet slaan, levert een offer meer op dan het kost.
        [fork] Eén stuk valt er twee tegelijk aan, en er kan er maar één ontsnappen.
        [breeches] Een stuk gaat tussen twee stukken van de tegenstander staan en valt ze allebei aan.
        [breakthrough] Een offer maakt de weg naar dam vrij.
        [drawing-on] Offers brengen een stuk van de tegenstander naar het veld waar het wordt geslagen.
        [clearing] Een verplichte slag maakt een veld vrij om op te landen.
        [majority] Van twee slagen moet de tegenstander volgens de regels juist de nadelige kiezen.
        [free-move] Wie wordt aangevallen, heeft een zet vrij, want de aanvaller moet daarna slaan.
        [sticking] In plaats van weg te lopen gaat een stuk pal tegen de aanvaller aan staan.
        [heel] Een slag achteruit maakt de weg vrij voor het stuk erachter.
        [king-catch] Een offer lokt de dam naar het veld waar hij wordt geslagen.
        [sending-to-king] De tegenstander moet naar dam slaan, en die nieuwe dam breekt hem op.
        [in-and-out] De slag eindigt op de damlijn, en de nieuwe dam moet er daarna slaand weer af.
        [turkish-stroke] Geslagen stukken blijven staan tot de zet klaar is en houden de dam tegen.
        [feeding] De tegenstander moet de ene schijf na de andere slaan.
        [multiple-gift] Een verplichte slag neemt meerdere schijven tegelijk mee.
        [quiet-gift] Een zet die niets aanbiedt, maakt het weggeven pas mogelijk.
        [crowning] Een schijf die de overkant bereikt, wordt dam.
        [back-row] Schijven op de eigen basisrij versperren de tegenstander de weg naar dam.
        [centre] In het midden heeft een schijf meer mogelijkheden dan aan de rand.
        [edge-file] Op de randkolom kan een schijf niet van opzij geslagen worden.
        [support] Een schijf met buren is moeilijker aan te vallen dan een schijf alleen.
        [development] De achterste schijven sluiten aan, zodat er voorin geen gaten vallen.
        [chain] Drie schijven op één lijn dekken elkaar en kunnen ruilen.
        [both-wings] Op een dunbezette vleugel breekt de tegenstander makkelijk door.
        [trade-when-ahead] Hoe leger het bord, hoe zwaarder een stuk voorsprong telt.
        [trade-intruder] Een ruil ruimt de schijf op die de eigen helft is binnengedrongen.
        [trade-forward] Wie bij een ruil naar voren terugslaat, wint terrein.
        [outpost] Een schijf die voorbij het midden standhoudt, neemt de tegenstander ruimte af.
        [restraint] De tegenstander houdt minder zetten over die geen stuk kosten.
        [active-king] Een dam is het sterkst in het midden en dicht bij de tegenstander.
        [long-diagonal] Een dam op de lange lijn deelt het bord in tweeën.
        [opposition] De tegenstander moet zetten en heeft geen zet meer die niets kost.
       *[trapped-king] Een dam zonder veilig veld doet niet meer mee.
    }
idea-explained = { $name }: { $sentence }
idea-neglected =
    { $idea ->
        [back-row] De zet maakt een gat in de basisrij.
        [support] Een opgerukte schijf staat nu alleen.
        [both-wings] De zwakste vleugel wordt nog dunner.
        [long-diagonal] De dam verlaat de lange lijn.
        [chain] De zet breekt een formatie af.
        [restraint] Na deze zet houdt de eigen partij minder veilige zetten over.
       *[centre] De schijf gaat naar de rand.
    }
plan-step =
    { $step ->
        [crown] Een dam halen.
        [take-long-diagonal] De lange lijn bezetten.
        [hold-long-diagonal] De lange lijn bezet houden.
        [close-in] Met de dam dichterbij komen.
        [confine] De tegenstander de veilige velden afnemen.
        [trade] Ruilen.
        [offer] Offeren, zodat de tegenstander in een slag moet lopen.
        [block] De tegenstander vastzetten.
       *[capture] Slaan wat niet meer weg kan.
    }
