## Hints and warnings.

coach-hint = İpucu
coach-seeking-hint = Bilgisayar ipucu arıyor…
coach-show-move = Hamleyi göster
coach-take-back = Hamleyi geri al
coach-play-anyway = Yine de oyna
coach-show-line = Sonra ne olur?
coach-show-threat = Tehdit ne?
coach-show-better = Daha iyisi ne?
coach-step-back = Önceki
coach-step-on = Sonraki
coach-last-position = Son pozisyonu göster
coach-review = İnceleme
coach-nothing-to-review = Bu oyunda henüz hamle yok. İncelemeyi her oyunun sonunda, arşivde ve “Analiz” bölümünde açabilirsiniz.
coach-reviewing = Bilgisayar hamleleri inceliyor…
coach-cancelled = İnceleme iptal edildi.
coach-restart = Yeniden başlat
coach-finished = İnceleme hazır.
coach-course = Oyunun gidişi
coach-moments = Dönüm noktaları
coach-findings = Değerlendirme
coach-retry = Buradan tekrar dene
coach-became-puzzles = Bu oyundaki hatalar artık bulmaca olarak sizi bekliyor.
coach-plan = Plan:
coach-to-practice = Alıştırmaya geç
coach-unchecked = Hamleniz kontrol edilmedi. { $why }

## A hint's move, and then its purpose.

hint-step = { $from } karesinden { $to } karesine oynayın.
hint-capture = { $from } karesinden { $landings } karesine atlayın.
hint-landings = { $earlier } karesine, oradan { $next }
hint-forced = Kurallar başka hamleye izin vermiyor.
hint-wins-now = Böylece oyunu kazanırsınız.
hint-forces-win = Böylece { $moves } hamlede kesin olarak kazanabilirsiniz.
hint-gains = Böylece { $gain } kazanabilirsiniz.
hint-gains-in-all = Değişimin tamamı { $gain } kazandırır.
hint-idea = Fikir: { $name }.

hint-equal =
    { $count ->
        [one] { $routes } hamlesi de aynı derecede iyi.
       *[other] { $routes } hamleleri de aynı derecede iyi.
    }

hint-despite =
    { $result ->
        [won] Oyunu kurtarmak artık mümkün değil.
        [forces-win] Ancak { side.name } her durumda kazanmayı garantileyebilir.
       *[other] { side.name } üstün, ama burada yapılabilecek en iyi şey bu.
    }

hint-stops-threat = Bu hamle o tehdidi önler.
hint-crowns = Böylece damaya çıkarsınız.
hint-holds = Diğer hamlelerin hepsi açıkça daha kötü.
threat = { side.of } tehdidi: { $route }.
threat-to-gain = { side.name }, { $route } ile { $gain } kazanmakla tehdit ediyor.

## What is wrong with a move.

harm-warning = Dikkat!
harm-misses-chance = { $route } hamlesi bir fırsatı kaçırıyor.
harm-shrinks-lead = { $route } hamlesi üstünlüğü azaltıyor.
harm-loses-lead = { $route } hamlesi üstünlüğü elden kaçırıyor.
harm-weakens = { $route } hamlesi pozisyonu zayıflatıyor.
remedy = Daha iyisi { $route }.
gain-is-carried = Bu hesaba değişimin tamamı dahil.
gain-crowns-too = Üstelik bir taş da damaya çıkar.
gain-in-prospect = { side.name }, gösterilen varyantta ileride { $gain } kazanıyor.
