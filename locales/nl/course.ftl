## The course, the puzzles' themes and repeats

course-loading = De cursus wordt geladen…
course-not-loaded = De cursus kon niet worden geladen. Controleer de verbinding en kies ‘Volgende’.
course-borrowed = Deze les volgt de regels ‘{ $variant }’, die het meest op de huisregels lijken.
course-chapter-done = { $name } ({ $done } van { $lessons })
course-comes-next = Volgende les: { $title }
course-to-lesson = Naar de les
course-demonstrate = Voordoen
course-example = { $title }: voorbeeld
course-step = { $title }: oefening { $step } van { $steps }
course-spoken-title = { $title }.
course-example-moves = Zo gaat het: { $moves }.
course-your-turn = Kies ‘Volgende’, dan ben jij aan de beurt.
course-wins-pieces = Dat wint { $gain }.
course-wins-king = Dat levert een dam op.
course-wins-game = Daarmee is de partij gewonnen.
course-forces-win = De winst is niet meer tegen te houden.
course-comes-back =
    { $days ->
        [1] Deze opgave komt morgen terug.
       *[other] Deze opgave komt over { $days } dagen terug.
    }
course-nothing-due =
    { $days ->
        [1] Voor vandaag staat er niets open. De volgende herhaling is morgen.
       *[other] Voor vandaag staat er niets open. De volgende herhaling is over { $days } dagen.
    }
course-daily = Opgave van de dag
course-about-daily = Iedereen die met deze regels speelt, krijgt vandaag dezelfde opgave. Morgen is er een nieuwe.
theme-heading = Thema’s
theme-all = Alle thema’s
theme-trained = Opgaven: { $name }
theme-untried =
    { $puzzles ->
        [one] { $puzzles } opgave
       *[other] { $puzzles } opgaven
    }
theme-record = { $solved } van { $tried } in één keer goed
theme-weak = Oefenen loont: { $solved } van { $tried } in één keer goed
course-chapter =
    { $chapter ->
        [rules] De regels
        [basics] Schijven winnen en beschermen
        [shots] Eerste combinaties
        [position] Positiespel
        [mechanisms] Combinaties voor gevorderden
        [giveaway] Schijven kwijtraken
        [endings] Het eindspel
       *[drills] Eindspelen uitspelen
    }

## The task in each exercise of an idea

course-question =
    { $idea ->
        [loose-piece] Met welke slag win je een schijf zonder er een te verliezen?
        [multiple-capture] Langs welke weg sla je meerdere schijven in één zet?
        [recapture] Hoe geeft wit een schijf zo weg dat hij kan terugslaan?
        [last-capture] Met welke slag heeft wit het laatste woord?
        [cover] Zwart dreigt te slaan. Welke zet sluit het veld waarop hij wil landen?
        [escape] Zwart dreigt te slaan. Welke schijf moet weglopen, en waarheen?
        [parry] Zwart dreigt schijven te winnen. Welke zet voorkomt dat?
        [safe-move] Op één na kosten alle zetten een schijf. Welke is veilig?
        [attack] Welke zet valt een schijf aan die niet meer te redden is?
        [threat] Met welke stille zet dreig je iets wat zwart niet kan afweren?
        [two-for-one] Waar geef je één schijf om er twee te slaan?
        [three-for-one] Waar geef je één schijf om er drie te slaan?
        [shot] Welk offer levert meer op dan het kost?
        [fork] Welke zet valt twee schijven tegelijk aan?
        [breeches] Waar kan wit tussen twee zwarte schijven lopen?
        [breakthrough] Welk offer maakt voor een schijf de weg naar dam vrij?
        [drawing-on] Met welke offers lok je een zwarte schijf in de slag?
        [clearing] Welk offer maakt een veld vrij om op te landen?
        [majority] Welke zet dwingt zwart tot de slag die slecht voor hem uitpakt?
        [free-move] Zwart moet zo meteen slaan. Hoe benut wit het vrije tempo?
        [sticking] Wit wordt aangevallen. Welke schijf plakt tegen de aanvaller aan?
        [heel] Welk offer bereidt een slag achteruit voor die de weg vrijmaakt?
        [king-catch] Met welk offer vang je de zwarte dam?
        [sending-to-king] Hoe laat je zwart naar dam slaan om er zelf van te profiteren?
        [in-and-out] Welk offer stuurt zwart de damlijn op en er weer af?
        [turkish-stroke] Welk offer laat de zwarte dam vastlopen op een geslagen schijf?
        [feeding] Na welke zet moet zwart de ene schijf na de andere slaan?
        [multiple-gift] Welke zet geeft meerdere schijven tegelijk weg en wint?
        [quiet-gift] Welke stille zet bereidt het weggeven voor?
        [crowning] Welke schijf loopt naar dam, en langs welke weg?
        [back-row] Welke zet houdt de basisrij heel en kost niets?
        [centre] Welke veilige zet gaat naar het centrum?
        [edge-file] Welke zet maakt gebruik van de randkolom?
        [support] Welke zet geeft een opgerukte schijf steun?
        [development] Welke achtergebleven schijf moet aansluiten?
        [chain] Welke veilige zet brengt drie schijven op één lijn?
        [both-wings] Welke zet brengt de twee vleugels in evenwicht?
        [trade-when-ahead] Wit heeft meer schijven. Met welke zet ruil je?
        [trade-intruder] Hoe ruilt wit de binnengedrongen schijf af?
        [trade-forward] Welke ruil brengt een witte schijf naar voren?
        [outpost] Welke schijf kan zich voorbij het midden nestelen?
        [restraint] Welke zet neemt zwart veilige zetten af?
        [active-king] Welke zet brengt de dam in het spel?
        [long-diagonal] Op welk veld bezet de dam de lange lijn?
        [opposition] Na welke zet heeft zwart alleen nog slechte zetten?
       *[trapped-king] Welke zet neemt de zwarte dam zijn laatste veilige veld af?
    }

## How to look for the idea

course-tip =
    { $idea ->
        [loose-piece] Kijk vóór elke slag waar je landt: kan de tegenstander daar terugslaan?
        [multiple-capture] Kijk na elke sprong of je vanaf dat veld verder kunt slaan, ook de hoek om.
        [recapture] Je kunt een schijf gerust laten slaan als er een tweede klaarstaat om terug te slaan.
        [last-capture] Speel elke slag in gedachten uit en tel mee: wie slaat het laatst?
        [cover] Zoek eerst het veld waarop de aanvaller wil landen, en dan een schijf die daarheen kan.
        [escape] Zoek de bedreigde schijf en kijk op welk veld hij echt veilig staat.
        [parry] Doe alsof de tegenstander aan zet is: wat zou hij offeren, en wat slaat hij daarna?
        [safe-move] Probeer elke zet even in gedachten: wat kan de tegenstander daarna slaan of offeren?
        [attack] Een goed doelwit is een schijf die geen dekking kan krijgen en niet veilig kan weglopen.
        [threat] Mis je voor een combinatie nog maar één schijf, dan kan een stille zet die op zijn plaats brengen.
        [two-for-one] De tegenstander moet slaan. Waar landt zijn schijf, en welk gat laat hij achter?
        [three-for-one] Vijandelijke schijven met gaten ertussen vormen een ladder. Het offer zorgt voor de ontbrekende sport.
        [shot] Reken elk mogelijk offer door tot niemand meer kan slaan. Tel dan pas de schijven.
        [fork] Zoek een veld van waaruit je in twee richtingen zou kunnen slaan.
        [breeches] Twee vijandelijke schijven op één lijn met ruimte ertussen? Daar val je ze allebei aan, en er kan er maar één weg.
        [breakthrough] Wie staat je voorste schijf in de weg? Dwing die bewaker om te slaan.
        [drawing-on] Denk terug vanaf de slotslag: op welk veld mis je nog een vijandelijke schijf, en hoe krijg je hem daar?
        [clearing] Staat een vijandelijke schijf je grote slag in de weg, geef hem dan iets te slaan.
        [majority] De tegenstander mag niet vrij kiezen. Bied twee slagen aan, zo dat hij met de verplichte slag in de val loopt.
        [free-move] Laat de aangevallen schijf staan en kijk waar de aanvaller gaat landen.
        [sticking] Loop niet meteen weg. Kijk eerst wat er gebeurt als je nog een schijf tegen de aanvaller aan zet.
        [heel] Slaat jouw schijf achteruit, dan komt er een vijandelijke op zijn veld, precies voor je volgende schijf.
        [king-catch] Ook een dam moet slaan. Zoek een offer waarna hij nergens veilig kan landen.
        [sending-to-king] Wees niet bang voor de nieuwe dam: ook die moet slaan wat je hem aanbiedt.
        [in-and-out] Op de damlijn moet de schijf stoppen. Dat geeft wit een vrij tempo voordat de dam verder slaat.
        [turkish-stroke] Volg de weg van de dam sprong voor sprong en laat de geslagen schijven daarbij staan.
        [feeding] Geef elke schijf zo weg dat de tegenstander uitkomt waar de volgende al klaarstaat.
        [multiple-gift] Schijven met gaten ertussen raak je in één zet kwijt. Zorg dat ook de laatste nog geslagen kan worden.
        [quiet-gift] Weggeven helpt niet altijd. Vaak moet de tegenstander eerst een stap dichterbij komen.
        [crowning] Tel de zetten tot de overkant en kies de weg waarop niemand je kan slaan.
        [back-row] Zolang er een vijandelijke schijf in de buurt is, kun je beter met je andere schijven spelen.
        [centre] Aan de rand heeft een schijf maar één zet, in het midden twee. Kijk wel eerst of het veld veilig is.
        [edge-file] Wie van opzij slaat, heeft een veld nodig om op te landen. Aan de rand is dat er niet, dus het gevaar komt alleen langs de kolom.
        [support] Zoek de schijf die voorin weinig steun heeft en zet er een tweede bij.
        [development] Speel niet steeds met dezelfde schijven. Wat achterblijft, kom je voorin tekort.
        [chain] Zoek twee schijven op één lijn en zet een derde ervoor, erachter of ertussen.
        [both-wings] Tel je schijven links en rechts, en speel van de sterke vleugel naar de zwakke.
        [trade-when-ahead] Twee tegen één is makkelijker te winnen dan acht tegen zeven.
        [trade-intruder] Laat de voorste schijf van de tegenstander zo slaan dat hij daarna zelf wordt geslagen.
        [trade-forward] Bij een ruil telt ook waar de laatste schijf komt te staan.
        [outpost] Een voorpost houdt alleen stand als je minstens zoveel verdedigers hebt als de tegenstander aanvallers.
        [restraint] Kijk naar welke velden de tegenstander wil gaan, en bewaak die met je eigen schijven.
        [active-king] Aan de rand kijkt een dam alleen maar toe. Vanuit het midden bereikt hij beide vleugels.
        [long-diagonal] De lange lijn loopt van hoek tot hoek. Vijandelijke schijven komen er moeilijk overheen.
        [opposition] Ga zo tegenover de tegenstander staan dat hij met elke stap in een slag loopt.
       *[trapped-king] Ga alle velden na waar de dam kan komen, en bewaak de velden die nog veilig voor hem zijn.
    }
