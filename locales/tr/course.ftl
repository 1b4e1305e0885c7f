## The course, the puzzles' themes and repeats.

course-loading = Kurs yükleniyor…
course-not-loaded = Kurs yüklenemedi. İnternet bağlantınızı kontrol edip “Sonraki” düğmesine basın.
course-borrowed = Bu derste, ev kurallarına en yakın olan “{ $variant }” kuralları geçerli.
course-chapter-done = { $name } ({ $done }/{ $lessons })
course-comes-next = Sonraki ders: { $title }
course-to-lesson = Derse git
course-demonstrate = Göster
course-example = { $title }: örnek
course-step = { $title }: alıştırma { $step }/{ $steps }
course-spoken-title = { $title }.
course-example-moves = Şöyle oynanır: { $moves }.
course-your-turn = “Sonraki” düğmesine basınca sıra size geçer.
course-wins-pieces = Bu, { $gain } kazandırır.
course-wins-king = Böylece damaya çıkılır.
course-wins-game = Böylece oyun kazanılır.
course-forces-win = Galibiyet artık engellenemez.

course-comes-back =
    { $days ->
        [1] Bu bulmaca yarın yine karşınıza çıkacak.
       *[other] Bu bulmaca { $days } gün sonra yine karşınıza çıkacak.
    }

course-nothing-due =
    { $days ->
        [1] Bugün için bekleyen bir şey yok. Sonraki tekrar yarın.
       *[other] Bugün için bekleyen bir şey yok. Sonraki tekrar { $days } gün sonra.
    }

course-daily = Günün bulmacası
course-about-daily = Bu kurallarla oynayan herkese bugün aynı bulmaca sorulur. Yarın yenisi gelir.
theme-heading = Konular
theme-all = Tüm konular
theme-trained = Bulmacalar: { $name }
theme-untried = { $puzzles } bulmaca
theme-record = İlk denemede: { $solved }/{ $tried }
theme-weak = Çalışmaya değer: ilk denemede { $solved }/{ $tried }

course-chapter =
    { $chapter ->
        [rules] Kurallar
        [basics] Taş kazanma ve koruma
        [shots] İlk kombinasyonlar
        [position] Pozisyon oyunu
        [mechanisms] İleri düzey kombinasyonlar
        [giveaway] Taşlardan kurtulma
        [endings] Oyun sonu
       *[drills] Oyun sonu alıştırmaları
    }

## The task in each exercise of an idea.

course-question =
    { $idea ->
        [loose-piece] Hangi alış karşılıksız bir taş kazandırır?
        [multiple-capture] Hangi yoldan tek hamlede birkaç taş alınır?
        [recapture] Beyaz hangi hamleyle taş verip karşılığını alabilir?
        [last-capture] Hangi alışla son sözü Beyaz söyler?
        [cover] Siyah, taşınızı almak istiyor. Hangi hamle ineceği kareyi kapatır?
        [escape] Siyah, taşınızı almak istiyor. Hangi taş nereye kaçmalı?
        [parry] Siyah, taş kazanmakla tehdit ediyor. Hangi hamle bunu önler?
        [safe-move] Taş kaybettirmeyen tek bir hamle var. Hangisi?
        [attack] Hangi hamle, kurtulamayacak bir taşa saldırır?
        [threat] Hangi sessiz hamle, Siyahın önleyemeyeceği bir tehdit yaratır?
        [two-for-one] Hangi fedayla bir taş verilip iki taş alınır?
        [three-for-one] Hangi fedayla bir taş verilip üç taş alınır?
        [shot] Hangi feda götürdüğünden fazlasını getirir?
        [fork] Hangi hamle aynı anda iki taşa saldırır?
        [breeches] Beyaz nerede iki rakip taşın arasına girebilir?
        [breakthrough] Hangi feda bir taşa dama yolunu açar?
        [drawing-on] Hangi fedalar siyah bir taşı alınacağı yere çeker?
        [clearing] Hangi feda inilecek kareyi boşaltır?
        [majority] Hangi hamle Siyahı, zararına olan alışa zorlar?
        [free-move] Siyah, taş almak zorunda kalacak. Beyaz serbest tempoyu nasıl kullanır?
        [sticking] Beyaz saldırı altında. Hangi taş saldıranın yanına sokulmalı?
        [heel] Hangi feda, geriye doğru alıp yolu açmayı sağlar?
        [king-catch] Hangi fedayla siyah dama yakalanır?
        [sending-to-king] Beyaz taş verip Siyahı damaya çıkararak nasıl kazanç sağlar?
        [in-and-out] Hangi feda Siyahı son sıraya sokup geri çıkarır?
        [turkish-stroke] Hangi fedadan sonra siyah dama, aldığı bir taşa takılıp kalır?
        [feeding] Hangi hamle Siyahı art arda taş almaya zorlar?
        [multiple-gift] Hangi hamle birkaç taşı birden vererek kazanır?
        [quiet-gift] Hangi sessiz hamle taş vermeye zemin hazırlar?
        [crowning] Hangi taş, hangi yoldan damaya gider?
        [back-row] Hangi hamle arka sırayı bozmaz ve taş kaybettirmez?
        [centre] Hangi güvenli hamle merkeze götürür?
        [edge-file] Hangi hamle kenar sütunundan yararlanır?
        [support] Hangi hamle ilerlemiş bir taşı destekler?
        [development] Gerideki taşlardan hangisi ilerlemeli?
        [chain] Hangi güvenli hamle üç taşı aynı hatta dizer?
        [both-wings] Hangi hamle iki kanadı dengeler?
        [trade-when-ahead] Beyazın taşı fazla. Hangi hamleyle taş değişilir?
        [trade-intruder] Beyaz, içeri sokulan taştan hangi değişimle kurtulur?
        [trade-forward] Hangi değişim beyaz bir taşı ileri götürür?
        [outpost] Hangi taş tahtanın ortasını geçip tutunabilir?
        [restraint] Hangi hamle Siyahın güvenli hamlelerini azaltır?
        [active-king] Hangi hamle damayı oyuna sokar?
        [long-diagonal] Dama büyük çaprazı hangi karede tutar?
        [opposition] Hangi hamleden sonra Siyaha yalnızca kötü hamleler kalır?
       *[trapped-king] Hangi hamle siyah damanın son güvenli karesini elinden alır?
    }

## How to look for the idea.

course-tip =
    { $idea ->
        [loose-piece] Her alıştan önce ineceğiniz kareye bakın: rakip orada taşınızı alabilir mi?
        [multiple-capture] Her atlayıştan sonra, indiğiniz kareden devam edilebiliyor mu diye bakın. Yön de değiştirebilirsiniz.
        [recapture] Saldıranı alacak ikinci bir taşınız hazırsa taş vermekten çekinmeyin.
        [last-capture] Her alışı kafanızda sonuna kadar oynayın ve sayın: en son kim alıyor?
        [cover] Önce saldıranın ineceği kareyi, sonra oraya gidebilecek taşınızı bulun.
        [escape] Tehdit altındaki taşı bulun ve hangi karede gerçekten güvende olacağına bakın.
        [parry] Sıra rakipteymiş gibi düşünün: ne verir, ardından ne alırdı?
        [safe-move] Her hamleyi kafanızda deneyip sorun: rakip bundan sonra ne alabilir, ne feda edebilir?
        [attack] Korunamayan ve güvenli bir kareye de kaçamayan taş iyi bir hedeftir.
        [threat] Kombinasyon için tek bir taş eksikse onu sessiz bir hamleyle oraya getirebilirsiniz.
        [two-for-one] Rakip almak zorunda. Taşı nereye iner, arkasında hangi boşluğu bırakır?
        [three-for-one] Aralıklı duran rakip taşlar bir merdiven gibidir. Eksik basamağı feda tamamlar.
        [shot] Her fedayı, alınacak taş kalmayana kadar hesaplayın. Taşları ancak ondan sonra sayın.
        [fork] İki yönde birden taş isteyebileceğiniz bir kare arayın.
        [breeches] Aynı hattaki iki rakip taşın arası boşsa oraya girip ikisini de istersiniz. Yalnızca biri kaçabilir.
        [breakthrough] En öndeki taşınızın yolunu hangi taş kesiyor? O bekçiyi taş almaya zorlayın.
        [drawing-on] Sondan başa düşünün: hangi karede bir rakip taş gerekiyor, onu oraya nasıl getirirsiniz?
        [clearing] Büyük alışın önünde bir rakip taş duruyorsa taş vererek onu yerinden oynatın.
        [majority] Rakip dilediğini seçemez. Ona öyle iki alış sunun ki zorunlu olanı tuzağa götürsün.
        [free-move] Tehdit altındaki taşı yerinde bırakın ve saldıranın nereye ineceğine bakın.
        [sticking] Kaçmadan önce, saldıranın yanına bir taş daha gelirse ne olacağına bakın.
        [heel] Taşınız geriye doğru alınca onun karesine bir rakip taş iner, hem de sıradaki taşınızın tam önüne.
        [king-catch] Dama da almak zorundadır. Ona inecek güvenli kare bırakmayan bir feda arayın.
        [sending-to-king] Yeni damadan korkmayın: verdiğiniz taşı o da almak zorundadır.
        [in-and-out] Taş son sırada durmak zorundadır. Böylece yeni dama almaya devam etmeden önce Beyaz bir hamle kazanır.
        [turkish-stroke] Damanın yolunu adım adım izleyin; bu sırada aldığı taşları tahtada bırakın.
        [feeding] Verdiğiniz her taş, rakibi bir sonrakinin beklediği yere götürmeli.
        [multiple-gift] Aralıklı duran taşlarınız tek hamlede gider. Son taşınızı alacak bir rakip taş da kalmalı.
        [quiet-gift] Taş vermek her zaman işe yaramaz. Çoğu zaman rakibin önce bir adım yaklaşması gerekir.
        [crowning] Son sıraya kaç hamle kaldığını sayın ve taşınızın alınamayacağı yolu seçin.
        [back-row] Yakınlarda bir rakip taş olduğu sürece diğer taşlarınızı oynamanız daha iyidir.
        [centre] Taşın kenarda bir, merkezde iki hamlesi vardır. Önce karenin güvenli olup olmadığına bakın.
        [edge-file] Yandan almak için inilecek bir kare gerekir. Kenarda böyle bir kare yoktur, tehlike yalnızca sütun boyunca gelir.
        [support] Önde desteği az olan taşı bulun ve yanına bir taş daha getirin.
        [development] Hep aynı taşları oynamayın. Geride kalan taşın eksikliği önde hissedilir.
        [chain] Aynı hatta duran iki taşınızı bulun; üçüncüyü önlerine, arkalarına ya da aralarına getirin.
        [both-wings] Soldaki ve sağdaki taşlarınızı sayın, güçlü kanattan zayıf kanada doğru oynayın.
        [trade-when-ahead] Bire karşı iki taşla kazanmak, yediye karşı sekiz taşla kazanmaktan kolaydır.
        [trade-intruder] Rakibin en öndeki taşına öyle bir taş verin ki ardından siz de onu alabilesiniz.
        [trade-forward] Değişimde son taşın nerede kaldığı da önemlidir.
        [outpost] İleri karakol, ancak ona saldırabilecek taşlar onu koruyabileceklerden fazla değilse tutunur.
        [restraint] Rakibin gitmek istediği karelere bakın ve onları taşlarınızla denetleyin.
        [active-king] Kenardaki dama oyuna seyirci kalır. Merkezden ise iki kanada da yetişir.
        [long-diagonal] Büyük çapraz köşeden köşeye uzanır. Rakip taşların onu aşması zordur.
        [opposition] Rakibin karşısına öyle geçin ki hangi adımı atsa taşı alınsın.
       *[trapped-king] Damanın gidebileceği kareleri tek tek sayın ve hâlâ güvenli olanları denetim altına alın.
    }
