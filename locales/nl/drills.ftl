## Endings played out against best defence

drill-fresh-position = Nieuwe stand
drill-win-task =
    { $moves ->
        [one] Wit speelt en wint. Het kan al in één zet.
       *[other] Wit speelt en wint. Het kan in { $moves } zetten.
    }
drill-hold-task = Wit speelt en houdt remise. { $moves } zetten zonder fout zijn genoeg.
drill-solving = De computer rekent dit eindspel uit: { $percent }%.
drill-win-gone = Zo houdt zwart remise. Met ‘Opnieuw’ neem je de zet terug.
drill-lost = Daarna wint zwart. Met ‘Opnieuw’ neem je de zet terug.
drill-won = Gewonnen, tegen de beste verdediging!
drill-held = Remise gehouden!
drill-name =
    { $drill ->
        [two-men] Twee schijven tegen één
        [king-against-men] Dam tegen twee schijven
        [two-kings] Twee dammen tegen één
        [triangle] Drie dammen tegen één
        [three-kings] Drie dammen tegen één
        [david-and-goliath] David en Goliath
        [single-corner] De enkele hoek
        [three-against-two] Drie dammen tegen twee
        [first-position] First Position
        [last-gifts] De laatste twee schijven
        [hold-long-diagonal] Remise tegen drie dammen
        [one-holds-two] Remise tegen twee dammen
       *[hold-against-three] Remise tegen drie dammen
    }
drill-method =
    { $drill ->
        [two-men] Tel eerst uit of de zwarte schijf erdoor komt. Houd hem met een schijf tegen tot hij in de slag moet lopen, of haal zelf op tijd een dam.
        [king-against-men] Zet je dam op een lijn die de schijven moeten kruisen. Stop eerst de voorste en val dan van achteren aan.
        [two-kings] De eenzame dam vlucht naar de dubbele hoek. Kom met beide dammen dichterbij. De ene gaat de hoek in en jaagt hem eruit, de andere zet hem vast aan de rand.
        [triangle] Houd de lange lijn en zet je dammen in een driehoek met de punt naar de tegenstander. Offer dan zo dat je laatste dam de zijne slaat. Het aantal zetten is beperkt.
        [three-kings] Hier staat de eenzame dam slecht. Bezet de vrije lijnen en zoek een offer waarna hij nergens veilig kan landen. Na één trage zet kan hij ontsnappen.
        [david-and-goliath] Eén schijf kan van twee winnen als hij als eerste dam haalt. Kies het veld op de damlijn zo dat je dam beide schijven de pas afsnijdt.
        [single-corner] De zwarte schijf staat zijn eigen dam in de weg. Houd die dam in de hoek en kom met beide dammen dichterbij, tot zwart na een ruil of offer geen zet meer heeft.
        [three-against-two] Stuur aan op een ruil, want twee dammen winnen van één. Houd je drie dammen bij elkaar, kom dichterbij en bied een ruil aan die zwart niet kan ontlopen.
        [first-position] Houd de zwarte dam vast in de dubbele hoek, zodat de schijf moet oprukken. Staat die zijn eigen dam in de weg, dan win je met een offer of een ruil. Dat duurt even: heb geduld.
        [last-gifts] Beide schijven moeten weg, en zwart heeft maar één stuk om ze te slaan. Geef de eerste pas als hij daarna ook de tweede moet slaan, en sla dat stuk nooit zelf.
        [hold-long-diagonal] Op de lange lijn staat je eenzame dam veilig. Blijf daar en kijk vóór elke zet of een offer hem in een slag kan lokken. In de hoeken staat hij meestal het best.
        [one-holds-two] De twee zwarte dammen staan elkaar in de enkele hoek in de weg. Bezet het veld voor de hoek en keer steeds terug naar de plek waar je ze allebei binnenhoudt.
       *[hold-against-three] Op het grote bord vangen drie dammen die ene alleen na een fout. Ga vóór elke zet alle offers na: waar moet je dam dan naartoe slaan, en wie wacht hem daar op?
    }
