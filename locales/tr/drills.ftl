## Endings that are played out against best defence.

drill-fresh-position = Yeni pozisyon
drill-win-task = Beyaz oynar ve kazanır. En kısa yol { $moves } hamle.
drill-hold-task = Beyaz oynar ve beraberliği korur. Hatasız { $moves } hamle yeterli.
drill-solving = Bilgisayar bu oyun sonunu hesaplıyor: %{ $percent }.
drill-win-gone = Bu hamleden sonra Siyah beraberliği kurtarır. “Tekrar dene” hamleyi geri alır.
drill-lost = Bu hamleden sonra Siyah kazanır. “Tekrar dene” hamleyi geri alır.
drill-won = Kazandınız, hem de en iyi savunmaya karşı!
drill-held = Beraberliği korudunuz!

drill-name =
    { $drill ->
        [two-men] Tek taşa karşı iki taş
        [king-against-men] İki taşa karşı dama
        [two-kings] Tek damaya karşı iki dama
        [triangle] Tek damaya karşı üç dama
        [three-kings] Tek damaya karşı üç dama
        [david-and-goliath] Davut ile Calut
        [single-corner] Tek köşe
        [three-against-two] İki damaya karşı üç dama
        [first-position] Birinci Pozisyon
        [last-gifts] Son iki taş
        [hold-long-diagonal] Tek dama üç damaya direnir
        [one-holds-two] Tek dama iki damaya direnir
       *[hold-against-three] Tek dama üç damaya direnir
    }

drill-method =
    { $drill ->
        [two-men] Önce sayın: siyah taş geçer mi? Ya yolunu kesip tuzağa düşürün ya da damanızı zamanında yetiştirin.
        [king-against-men] Damayla, taşların geçmek zorunda olduğu bir çaprazı tutun. Önce damaya daha yakın olanı durdurun, sonra arkadan saldırın.
        [two-kings] Tek dama çift köşeye kaçar. İki damanızla yaklaşın. Biri köşeye girip onu dışarı çıkarır, diğeri kenarda sıkıştırır.
        [triangle] Büyük çaprazı tutun ve damalarınızla ucu rakibe bakan bir üçgen kurun. Sonra öyle feda edin ki rakip dama, son damanızın alacağı yere insin. Hamle sayısı sınırlıdır.
        [three-kings] Burada tek dama kötü bir yerde. Açık hatları tutun ve ona inecek güvenli kare bırakmayan bir feda arayın. Bir hamle gecikirseniz kaçabilir.
        [david-and-goliath] Damaya önce çıkan tek taş, iki taşı yenebilir. Öyle bir karede damaya çıkın ki damanız iki taşın da yolunu kessin.
        [single-corner] Siyah damanın yerini kendi taşı daraltıyor. Onu köşede tutun ve bir değişim ya da feda Siyahı hamlesiz bırakana kadar iki damanızla yaklaşın.
        [three-against-two] Amaç değişimdir, çünkü iki dama tek damayı yener. Üç damanızı bir arada tutun, yaklaşın ve Siyahı kaçamayacağı bir değişime zorlayın.
        [first-position] Siyah damayı çift köşede tutun ki yoz taş ilerlemek zorunda kalsın. Bu taş kendi damasının yolunu kapatınca bir feda ya da değişim kazandırır. Uzun sürer, sabırlı olun.
        [last-gifts] İki taşınızı da vermelisiniz; Siyahın ise alacak tek taşı var. İlkini ancak ardından ikinciyi de almak zorunda kalacaksa verin. O taşı sakın almayın.
        [hold-long-diagonal] Tek dama büyük çaprazda güvendedir. Oradan ayrılmayın ve her hamleden önce bir fedayla tuzağa çekilip çekilemeyeceğinize bakın. En iyi yer çoğu zaman köşelerdir.
        [one-holds-two] İki siyah dama tek köşede birbirinin yolunu kapatıyor. Köşenin önündeki kareyi tutun ve her seferinde ikisine de çıkış bırakmayan yere dönün.
       *[hold-against-three] Büyük tahtada üç dama, tek damayı ancak hata yaparsa yakalar. Her hamleden önce tüm fedaları gözden geçirin: damanız taşı alınca nereye iner, orada onu kim bekler?
    }
