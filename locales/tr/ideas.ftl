## The ideas of the game.

idea-name =
    { $idea ->
        [loose-piece] Korumasız taş
        [multiple-capture] Çoklu alış
        [recapture] Karşı alış
        [last-capture] Son alış
        [cover] Taşı koruma
        [escape] Taşı kaçma
        [parry] Savunma
        [safe-move] Güvenli hamle
        [attack] Taş isteme
        [threat] Tehdit
        [two-for-one] Bir verip iki alma
        [three-for-one] Bir verip üç alma
        [shot] Kombinasyon
        [fork] Çatal
        [breeches] Araya girme
        [breakthrough] Yarma
        [drawing-on] Taşı çekme
        [clearing] Kare boşaltma
        [majority] Alışta öncelik
        [free-move] Serbest tempo
        [sticking] Yapışma
        [heel] Topuk vuruşu
        [king-catch] Dama avı
        [sending-to-king] Damaya gönderme
        [in-and-out] Girip çıkma
        [turkish-stroke] Türk vuruşu
        [feeding] Art arda verme
        [multiple-gift] Çoklu verme
        [quiet-gift] Sessiz hazırlık
        [crowning] Damaya çıkma
        [back-row] Arka sıra
        [centre] Merkez
        [edge-file] Kenar sütunu
        [support] Destek
        [development] Gelişim
        [chain] Zincir
        [both-wings] İki kanat
        [trade-when-ahead] Öndeyken değişim
        [trade-intruder] İleri karakolu değişme
        [trade-forward] İleriye doğru değişim
        [outpost] İleri karakol
        [restraint] Sıkıştırma
        [active-king] Aktif dama
        [long-diagonal] Büyük çapraz
        [opposition] Opozisyon
       *[trapped-king] Damayı hapsetme
    }

idea-sentence =
    { $idea ->
        [loose-piece] Korunmayan bir taş karşılıksız kaybedilir.
        [multiple-capture] Taşların arkasında boşluk varsa tek hamlede birkaçı birden alınır.
        [recapture] Rakibin alışına hemen taş alarak karşılık verilir.
        [last-capture] Taş değişiminde son alışa kadar saymakta yarar vardır.
        [cover] İneceği kare doluysa saldıran taş atlayamaz.
        [escape] Tehdit altındaki taş, alınmadan önce kaçar.
        [parry] Plan yapmadan önce rakibin tehdidine bakılır.
        [safe-move] Diğer hamleler taş kaybettiriyorsa önce güvenlik gelir.
        [attack] Bir taşa saldırılır ve o taş kayıp vermeden kurtarılamaz.
        [threat] Sessiz bir hamle taş kazanma tehdidi yaratır.
        [two-for-one] Bir taş verilir; rakip onu almak zorunda kalınca iki taş birden alınır.
        [three-for-one] Bir taş verilir; rakip onu almak zorunda kalınca üç taş birden alınır.
        [shot] Rakip almak zorunda olduğu için feda, götürdüğünden fazlasını getirir.
        [fork] Bir taş aynı anda iki taşa saldırır; yalnızca biri kaçabilir.
        [breeches] Bir taş iki rakip taşın arasına girer ve ikisine birden saldırır.
        [breakthrough] Bir feda, damaya giden yolu açar.
        [drawing-on] Verilen taşlar, rakip taşı alınacağı yere çeker.
        [clearing] Zorunlu bir alış, inilecek kareyi boşaltır.
        [majority] Kural, rakibi iki alıştan zararına olanı yapmaya zorlar.
        [free-move] Saldırıya uğrayan taraf bir hamle kazanır, çünkü saldıran ardından almak zorundadır.
        [sticking] Taş, kaçmak yerine saldıranın hemen yanına sokulur.
        [heel] Geriye doğru bir alış, arkadaki taşın yolunu açar.
        [king-catch] Bir feda, damayı alınacağı yere çeker.
        [sending-to-king] Rakip, taş alarak damaya çıkmaya zorlanır ve yeni dama başına dert olur.
        [in-and-out] Alış son sırada biter; yeni dama ardından taş alarak oradan çıkmak zorunda kalır.
        [turkish-stroke] Alınan taşlar hamle bitene kadar tahtada kalır ve damanın yolunu keser.
        [feeding] Rakip, taşları birbiri ardına almak zorunda kalır.
        [multiple-gift] Zorunlu bir alış birkaç taşı birden götürür.
        [quiet-gift] Taş vermeyen bir hamle, sonra taş vermenin yolunu açar.
        [crowning] Son sıraya ulaşan taş dama olur.
        [back-row] Arka sıradaki taşlar rakibin damaya çıkmasını engeller.
        [centre] Merkeze yakın bir taşın, kenardakinden daha çok seçeneği vardır.
        [edge-file] Kenar sütunundaki bir taş yandan alınamaz.
        [support] Komşuları olan bir taşa saldırmak, yalnız bir taşa saldırmaktan zordur.
        [development] Öndekilerin arkasında boşluk kalmasın diye gerideki taşlar ilerler.
        [chain] Aynı hattaki üç taş birbirini korur ve değişime girebilir.
        [both-wings] Rakip, taşı az olan kanadı kolayca yarar.
        [trade-when-ahead] Tahta boşaldıkça tek taşlık üstünlüğün değeri artar.
        [trade-intruder] Tahtanın ortasını geçen rakip taş, değişimle ortadan kaldırılır.
        [trade-forward] Değişimde ileriye doğru alan taraf yer kazanır.
        [outpost] Tahtanın ortasını geçip tutunan taş, rakibin alanını daraltır.
        [restraint] Rakibin taş kaybetmeden yapabileceği hamleler azalır.
        [active-king] Dama en çok merkezde ve rakibe yakınken etkilidir.
        [long-diagonal] Büyük çaprazdaki dama tahtayı ikiye böler.
        [opposition] Rakip oynamak zorundadır, ama kayıpsız bir hamlesi kalmamıştır.
       *[trapped-king] Güvenli karesi kalmayan dama oyuna katılamaz.
    }

idea-explained = { $name }: { $sentence }

idea-neglected =
    { $idea ->
        [back-row] Bu hamle arka sırayı açıyor.
        [support] İlerlemiş bir taş yalnız kalıyor.
        [both-wings] Zayıf kanat daha da zayıflıyor.
        [long-diagonal] Dama büyük çaprazdan ayrılıyor.
        [chain] Bu hamle bir zinciri bozuyor.
        [restraint] Bu hamle kendi tarafına daha az güvenli hamle bırakıyor.
       *[centre] Taş kenara gidiyor.
    }

plan-step =
    { $step ->
        [crown] Damaya çıkmak.
        [take-long-diagonal] Büyük çaprazı ele geçirmek.
        [hold-long-diagonal] Büyük çaprazı elde tutmak.
        [close-in] Damayı yaklaştırmak.
        [confine] Rakibe güvenli kare bırakmamak.
        [trade] Taş değişmek.
        [offer] Taş verip rakibi alınacağı yere çekmek.
        [block] Rakibi hamlesiz bırakmak.
       *[capture] Artık kaçamayan taşı almak.
    }
