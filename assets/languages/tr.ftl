### Turkish, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Türkçe
language = Dil
language-of-system = Otomatik
language-japanese = Japonca
language-chinese = Çince
language-no-font = { $language } için gereken yazı tipi (örneğin Noto) bu bilgisayarda yok, bu yüzden oyun İngilizce.
language-not-offered = “{ $code }” diye bir dil yok, bu yüzden sistemin dili kullanılıyor.
language-misnamed = { $file } kullanılmıyor. Dosyaya nl.ftl gibi, dil kodunun adını ver.
language-faults = { $file }, { $fault }. Toplam { $count } ileti atlandı.
language-syntax = satır { $line }: geçerli bir Fluent değil
language-encoding = satır { $line }: dosyayı UTF-8 olarak kaydet
language-unknown-name = satır { $line }: burada `{ $name }` yok

## coach.ftl

not-known-clearable = Bu tahtanın temizlenip temizlenemeyeceği bilinmiyor.
hint-cannot-clear = Tahta artık temizlenemez, bu ipucu puana oynuyor.
hint-lost = Tahta artık temizlenemez. { $count } hamle önce mümkündü.
hint-no-way-found = Koç bir çözüm bulamıyor. { $count } hamle önce vardı.
rewind = Geri sar
outlook-clearable = Evet
outlook-impossible = Hayır
outlook-unknown = Belirsiz

## common.ftl

back = Geri
select = Seç
on = Açık
off = Kapalı
blocks = { $count } blok
mode-classic = Klasik
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = KLASİK
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Tırmanış
mode-caption-climb = TIRMANIŞ
pitch-climb = Avantaj seç, hedefleri geç
tier = Kademe { $number }
stage-caption = ETAP
clicks-caption = KALAN HAMLE
retries-caption = EK HAK
quota-caption = HEDEF
extra-click-caption = EK HAMLE İÇİN
twist-caption = ENGEL
next-twist-caption = SONRAKİ ETAP
your-perks-caption = AVANTAJLARIN
best-click-caption = EN İYİ HAMLE
highest-stage = EN YÜKSEK ETAP
tip-quota = Hamlelerin bitmeden hedefe ulaş
double-quota = Hedefi ikiye katla, sonraki etapta bir ek hamle kazan
extra-click = Bir ek hamle kazandın
stage-passed = Etap geçildi!
quota-missed = Hedef kaçtı
stage-again = Bir hakkın daha var
stage-and-quota = Etap { $stage }: hedef { $quota }
choose-perk = Bir avantaj seç
give-up-perk = Bırakacağını seç
run-won = Zirveye çıktın
run-over = Tırmanış bitti
all-stages-passed = Bütün etapları geçtin
short-of-quota = Hedefe { $points } kaldı
perks-opened = Yeni avantajlar: { $count }
stages-to-open = Bu avantajlar için geçilecek etap: { $count }
all-perks-open = Bütün avantajlar açık
tier-opened = Kademe { $number } açıldı
win-to-open = Kademe { $next } için kademe { $number } kazanılmalı
dial-stages = Etaplar
dial-clicks = Hamleler
dial-quota = İlk hedef
dial-quota-growth = Hedef artışı
how-to-climb-1 = Hedefe ulaş
how-to-climb-1-detail = Her etapta on hamle var, saat yok. Büyük gruplar çok puan verir ve patlayıcı bırakır.
how-to-climb-2 = Avantaj seç
how-to-climb-2-detail = Her etaptan sonra bir tane al, en çok beş. Çarpanları birleşir.
how-to-climb-3 = Sekiz etap
how-to-climb-3-detail = Hedefler büyür, bazı etaplarda engel vardır. Bir hedefi kaçırabilirsin.
twist-stones = Bloklarla taşlar da yükselir
twist-dull = Bu renk puan vermez
twist-fewer-clicks = 2 hamle eksik
twist-extra-color = Bir renk fazla
twist-no-rows = Alan yeniden dolmaz
twist-no-repeats = Üst üste aynı renk puan vermez
perk-favorite = Bu renk ×3 verir
perk-even = En az 6 bloklu çift sayılı gruplar ×4 verir
perk-tall = En az 4 satırlık gruplar ×3 verir
perk-wide = En az 4 sütunluk gruplar ×3 verir
perk-floor = En alt satırdaki gruplar ×3 verir
perk-finale = Etabın son hamlesi ×7 verir
perk-opener = Etabın ilk 3 hamlesi ×3 verir
perk-small = 2 ila 4 bloklu gruplara +60
perk-large = En az 7 bloklu gruplar ×3 verir
perk-overtime = Her etapta 5 hamle fazla
perk-stocked = Her etap 4 bombayla başlar
perk-shrapnel = Patlayıcının sildiği her blok için +8
perk-streak = Aynı renkte kal: ×2, ×3, ×4 vb.
perk-fuse = Tam 4 bloklu gruplar artı gibi patlar
perk-thrift = 2 ya da 3 bloklu gruplar hamle harcamaz, etapta 8 kez
perk-hoard = Patlayıcı biriktir: bire ×2, ikiye ×3 vb.
perk-stairs = Gitgide büyüyen gruplar: ×2, ×3, ×4 vb.
perk-magnet = Yeni satırlarda patlattığın renk bol olur
perk-sooner = Patlayıcılar 2 blok daha az ister
perk-chain = Patlayıcı ateşle: bire ×2, ikiye ×3 vb.
perk-twin = Son grupla aynı büyüklük ×4 verir
perk-relay = Ateşlenen patlayıcı yeni bir artı bırakır
perk-variety = Son üçünden farklı bir renk ×3 verir
perk-echo = Etabın en yüksek temel puanını ekler
perk-bombs = Artılar bomba olur, bombalar devleşir
perk-refund = Patlayıcılar hamle harcamaz, etapta 8 kez
perk-risk = Her şey ×3 verir, ama 4 hamle eksik
perk-purist = Bir renk eksik, ama 4 hamle de eksik
perk-growth = Her yeni patlayıcı sonraki tüm hamlelere +15 ekler
perk-combo = Bir hamlede 3 başka avantaj işlerse ×3
difficulty-easy = Kolay
difficulty-normal = Normal
difficulty-hard = Zor
difficulty-large = Büyük
difficulty-changed = { $name } (değişik)
label-daily = Günlük
difficulty-monday = Pazartesi
difficulty-tuesday = Salı
difficulty-wednesday = Çarşamba
difficulty-thursday = Perşembe
label-puzzle = Bulmaca
label-coach = Koç

## custom.ftl

custom = Özel
own-top-ten = Her değer kümesinin kendi ilk 10’u vardır.
more-in-config = Diğer değerler ayar dosyasında: Ayarlar’a bak.
play-saves-as = Oyna, bu değerleri “{ $name }” olarak kaydeder.
save = Kaydet
save-as = Yeni kaydet
delete = Sil
delete-question = Bu zorluk silinsin mi?
discard-question = Değişiklikler atılsın mı?
discard-detail = Hiçbir zorluğa kaydedilmediler.
discard = At
name-difficulty = Zorluğuna ad ver
name-is-taken = Bu ad kullanılıyor
dial-width = Genişlik
dial-height = Yükseklik
dial-colors = Renkler
dial-most-colors = En fazla renk
dial-pair-points = İkili için puan
dial-clear-bonus = Temizleme bonusu
dial-clearable-deals = Yalnız temizlenebilirler
dial-levels-per-color = Yeni renk aralığı
dial-start-level = İlk seviye
dial-column-interval = Sütun aralığı
dial-row-interval = Satır aralığı
dial-speedup = Seviye başı hızlanma
dial-strays = Başıboş blok olasılığı
dial-level-length = Seviye uzunluğu
dial-attack = Saldırı gücü
dial-warning = Saldırı uyarısı
dial-rounds = Kazanmak için raunt
kept-rival = Menüde seçilen rakip: { $rival }
colors-caption = RENK
column-every = ARALIK
row-every = ARALIK
sample-pop = { $count } blok { $points } puan getirir
suggested-name = Özel { $number }
deletion = “{ $name }” menüden ve ayar dosyasından kalkar. Puanları ve kayıtlı oyunu kalır.
difficulty-not-saved = Zorlukların değiştirilmedi: { $error }
file-settings = Dosyalar
open-config = Ayar dosyasını aç
about-config = Tüm kurallar ve ayarlar, her biri notuyla. Bir değeri kullanmak için önündeki # işaretini sil.
open-data = Veri klasörünü aç
about-data = Puanlar, kayıtlar ve dışa aktarılan tekrarlar; kendi temaların, seslerin ve bulmacaların da buraya.
transfer-settings = Aktarım
export-progress = İlerlemeyi dışa aktar
about-export = Tüm oyuncuların her şeyi tek dosyada; başka bir bilgisayara ya da tarayıcıya taşı.
import-progress = İlerlemeyi içe aktar
about-import = Buradakilere eklenir. Dosyayı pencereye bırak ya da bu klasöre koyup buraya bas.

## formats.ftl

thousands-separator = .
thousands-from = 1000
decimal-separator = ,
percentage = %{ $percent }
seconds = { $seconds } sn
first-weekday = 1
weekday = { $weekday ->
    [1] Pzt
    [2] Sal
    [3] Çar
    [4] Per
    [5] Cum
    [6] Cmt
   *[7] Paz
}
month-and-year = { $month ->
    [1] Ocak
    [2] Şubat
    [3] Mart
    [4] Nisan
    [5] Mayıs
    [6] Haziran
    [7] Temmuz
    [8] Ağustos
    [9] Eylül
    [10] Ekim
    [11] Kasım
   *[12] Aralık
} { $year }
long-date = { $day } { $month ->
    [1] Ocak
    [2] Şubat
    [3] Mart
    [4] Nisan
    [5] Mayıs
    [6] Haziran
    [7] Temmuz
    [8] Ağustos
    [9] Eylül
    [10] Ekim
    [11] Kasım
   *[12] Aralık
} { $weekday ->
    [1] Pazartesi
    [2] Salı
    [3] Çarşamba
    [4] Perşembe
    [5] Cuma
    [6] Cumartesi
   *[7] Pazar
}
short-date = { $day }.{ $month }.{ $year }

## help.ftl

arcade-scoring = Arcade: puanlama
rush-charges = Rush: patlayıcılar
how-to-classic-1 = Bir grubu patlat
how-to-classic-1-detail = Birbirine değen, aynı renkte en az iki blok seç. Grup büyüdükçe her blok daha çok puan getirir.
how-to-classic-2 = Kalanlar düşer
how-to-classic-2-detail = Bloklar boşluğa düşer, boş sütun sola doğru kapanır. Yeni gruplar oluşur.
how-to-classic-3 = Tahtayı temizle
how-to-classic-3-detail = Hiç blok bırakmazsan büyük bonus alırsın. Takıldın mı? Hamleleri geri al ya da koçtan ipucu iste.
how-to-arcade-1 = Sütunlar bastırır
how-to-arcade-1-detail = Sıradaki sütun solda birikir, sonra iterek girer. “Çağır” onu hemen getirir.
how-to-arcade-2 = Bir sütunu boş tut
how-to-arcade-2-detail = Yer açmak için grupları patlat. Süre dolduğunda boş sütun yoksa oyun biter.
how-to-arcade-3 = Seviyeyi atlat
how-to-arcade-3-detail = Son sütundan sonra her boş sütun bonus getirir. Ardından oyun hızlanır, renkler artar.
how-to-arcade-scoring-1 = Her rengin değeri ayrı
how-to-arcade-scoring-1-detail = Her renk, gösterilen sayı kadar değerlidir. Grubun boyu ve seviye bunu katlar.
how-to-arcade-scoring-2 = Her tıkın bedeli var
how-to-arcade-scoring-2-detail = Tutsa da tutmasa da alana her tık bir puan götürür. “Çağır” bedavadır.
how-to-arcade-scoring-3 = Başıboşlara dikkat
how-to-arcade-scoring-3-detail = Bir sütundan sonra tek bir blok düşebilir. Boş bir sütunu bozabilir, ama sonuncuyu asla.
how-to-rush-1 = Satırlar yükselir
how-to-rush-1-detail = Dolu sütun zararsızdır. Tam bir satır hiçbir yere sığmayınca oyun biter. “Yükselt” hemen bir satır getirir.
how-to-rush-2 = Patlayıcı kazan
how-to-rush-2-detail = Büyük bir grup, seçtiğin blokta patlayıcı bırakır. Tek başına olsa da istediğin an patlat.
how-to-rush-3 = Zincir kur
how-to-rush-3-detail = Bir patlayıcı, vurduklarını da patlatır ve her biri puanı katlar. Birkaç tane biriktir.
how-to-rush-charges-1 = Artı
how-to-rush-charges-1-detail = Büyük bir gruptan çıkar. Satırını ve sütununu temizler.
how-to-rush-charges-2 = Bomba
how-to-rush-charges-2-detail = Daha büyük bir gruptan çıkar. Çevresindeki blokları temizler.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = Dev bir gruptan çıkar. Kendi rengini temizler, tüm patlayıcıları ateşler.

## keys.ftl

key-up = Yukarı
key-down = Aşağı
key-left = Sol
key-right = Sağ
key-space = Boşluk
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-ctrl = Ctrl
key-shift = Shift
pad-cross = Çarpı
pad-circle = Daire
pad-square = Kare
pad-triangle = Üçgen

## menu.ftl

play = Oyna
continue = Devam et
new-game = Yeni oyun
menu = Menü
daily-board = Günün tahtası
daily-invitation = Herkese aynı tahta
try-next = Bunu dene
game-number = Oyun no.
top-10 = İlk 10
how-to-play = Nasıl oynanır
settings = Ayarlar
quit = Çık
config-broken = Ayar dosyasında hata var, bu yüzden tamamı kullanılmıyor
leave-question = Yeni oyun başlasın mı?
leave-detail = Yeni oyunda ilk hamleni yapınca süren oyun silinir.
cancel = İptal
number-detail = Aynı numara ve zorluk hep aynı oyunu verir.
dealing = Temizlenebilir bir tahta aranıyor
waiting-for-disk = Disk bekleniyor
quit-unsaved = Her şey kaydedilmedi
quit-loses = Şimdi çıkarsan henüz kaydedilmeyenleri kaybedersin.
save-elsewhere = Başka yere kaydet
quit-saved = Başka yere kaydedildi
saved-elsewhere = Popfall bir sonraki açılışta geri getirir. O zamana dek şurada: { $path }
saved-for-now = Bilgisayarı kapatmadan önce yer aç ve Popfall’u yeniden başlat.
best = Rekor: { $score }
streak = { $days } günlük seri
score-so-far = Puan: { $score }
pitch-classic = Tahtayı acele etmeden temizle
pitch-arcade = Sütunları durdur
pitch-rush = Satırları zincirlerle uçur

## notices.ftl

not-saved = Kaydedilemedi, ama oynamaya devam edebilirsin: { $error }
caught-up = Artık her şey kaydedildi.
not-read = Okunamadı: { $error }
exported = Kaydedildi: { $path }
imported = İçe aktarıldı: { $gains }
imported-for = İlerleme içe aktarıldı: { $names }.
gain = { $kind ->
    [players] oyuncu +{ $count }
    [puzzles] çözülen bulmaca +{ $count }
    [stars] yıldız +{ $count }
    [days] günün tahtası +{ $count }
    [games] oyun +{ $count }
    [scores] puan +{ $count }
    [saves] kayıt +{ $count }
    [packs] bulmaca paketi +{ $count }
   *[difficulties] zorluk +{ $count }
}
nothing-gained = Yeni bir şey yok: hepsi zaten burada.
brought-back = Geri getirildi: { $names }
player-removed = { $name } kaldırıldı, geri getirilebilir.
nothing-to-import = İçe aktarılacak bir şey yok: { $path }
one-players-folder = bu tek bir oyuncunun klasörü ve kimin olduğu belli değil; veri klasörünün tamamı gerekli
not-imported = Her şey içe aktarılamadı: { $error }
pack-problem = Bulmacaların: { $problem }
config-warning = config.toml içinde { $warning }
config-not-used = Ayar dosyasında hata var, bu yüzden tamamı kullanılmıyor: { $error }
score-recovered = Son puanın ({ $score }), { $name } adıyla ilk 10’da.
no-such-theme = “{ $theme }” diye bir tema yok, yerleşik tema gösteriliyor.
theme-incomplete = “{ $theme }” temasının bir kısmında yerleşik görseller kullanılıyor. { $faults }
not-resumed-gone = O oyun artık yok.
not-resumed-open-elsewhere = O oyun başka bir Popfall penceresinde açık. Burada sürdürmek için orada oyundan çık.

## play.ftl

score-caption = PUAN
blocks-left = KALAN BLOK
to-beat = GEÇİLECEK
your-best-caption = REKORUN
time-caption = SÜRE
game-caption = OYUN
from-file = Dosyadan
level-caption = SEVİYE
columns-caption = SÜTUNLAR
next-column = SIRADAKİ
send = Çağır
level-ends = SEVİYE SONU
clearable = TEMİZLENİR Mİ?
thinking = Düşünüyor
coach = Koç
pop = Patlat
skip = Atla
paused = Duraklatıldı
get-ready = Hazır ol
level-complete = Seviye tamam!
empty-column-bonus = Boş sütun bonusu
clear-level-bonus = Temiz alan bonusu
large-pop = Harika!
huge-pop = Muhteşem!
new-color = Yeni renk!
level = Seviye { $number }
game-won = KAZANDIN
game-over = OYUN BİTTİ
no-room = Yer yok! Süre dolmadan bir sütunu boşalt
room-left = Yalnızca { $columns } boş sütun kaldı
ended-cleared = Tahta temizlendi: +{ $bonus }
ended-stuck = { $count } blok kaldı, grup yok
ended-no-column = Süre doldu, boş sütun yok
tip-pop = Aynı renkte en az iki bloktan oluşan bir gruba tıkla
tip-pop-by-touch = Aynı renkte en az iki bloktan oluşan bir gruba dokun
tip-pop-by-key = Aynı renkte en az iki bloğa nişan al ve { $key } tuşuna bas
tip-clear-all = Hepsini temizle: +1.000. Hedefe ulaş: üçüncü yıldız
tip-think-big = Büyük gruplar çok daha fazla puan verir: bir rengi biriktir
tip-no-points = +0: ikili puan getirmez, ama başka blokları birleştirebilir
tip-take-back = Fikrin mi değişti? Sağ tık hamleyi geri alır
tip-take-back-by-key = Fikrin mi değişti? { $key } hamleyi geri alır
tip-hint = Hiç blok bırakmamaya çalış. “İpucu” koça danışır
tip-hint-by-key = Hiç blok bırakmamaya çalış. { $key } koçtan ipucu ister
tip-keep-room = Sütunlar gelmeye devam eder: birini hep boş tut
tip-earn = Büyük bir grup, seçtiğin blokta patlayıcı bırakır
tip-jump = Satırlar yükseliyor: alanın dolmasına izin verme
tip-jump-by-key = { $key } en büyük gruba atlar
tip-chain = Puanı katlamak için bir patlayıcıyı diğeriyle vur
tip-full-column = Dolu sütun zararsızdır: blokları en alçak sütuna düşer
tip-send = Patlatacak bir şey yok mu? Sağ tık sıradaki sütunu çağırır
tip-send-by-key = Patlatacak bir şey yok mu? { $key } sıradaki sütunu çağırır

## puzzle-names.ftl

chapter-fall = Serbest Düşüş
lesson-fall = Bir grubu patlat; üstteki bloklar düşüp yeni komşular bulur.
puzzle-fall-1 = İlk Düşüş
puzzle-fall-2 = Yama İşi
puzzle-fall-3 = Üç Kule
puzzle-fall-4 = Gizli Kapak
puzzle-fall-5 = Palamut
puzzle-fall-6 = Rampa
puzzle-fall-7 = Fanus
puzzle-fall-8 = Mum
puzzle-fall-9 = Yokuş
puzzle-fall-10 = Totem
puzzle-fall-11 = Heyelan
puzzle-fall-12 = Kovan
chapter-close = Safları Sıklaştır
lesson-close = Bir sütunu boşalt; boşluk kapanır, iki yandaki bloklar birleşir.
puzzle-close-1 = Kitap Desteği
puzzle-close-2 = Sandviç
puzzle-close-3 = Fermuar
puzzle-close-4 = Tokalaşma
puzzle-close-5 = Köstebek
puzzle-close-6 = Hamak
puzzle-close-7 = Sürgülü Kapı
puzzle-close-8 = Kale
puzzle-close-9 = Çadır
puzzle-close-10 = Akordeon
puzzle-close-11 = Ranza
puzzle-close-12 = Sıkışık
chapter-picture = Resimli Kitap
lesson-picture = Küçük bir ödül. Önce seyret, sonra patlat.
puzzle-picture-1 = Ev
puzzle-picture-2 = Kalp
puzzle-picture-3 = Mantar
puzzle-picture-4 = Çilek
puzzle-picture-5 = Hayalet
puzzle-picture-6 = Kedi
puzzle-picture-7 = Kardan Adam
puzzle-picture-8 = Yelkenli
puzzle-picture-9 = Pasta
puzzle-picture-10 = Roket
puzzle-picture-11 = Çiçek
puzzle-picture-12 = Ördek
chapter-order = Önce Sen
lesson-order = Sıra önemli: şimdi kaybettiren hamle, bir hamle sonra doğru olabilir.
puzzle-order-1 = Henüz Değil
puzzle-order-2 = Kuyruk
puzzle-order-3 = Katılım
puzzle-order-4 = Eşik
puzzle-order-5 = Fener
puzzle-order-6 = Domino
puzzle-order-7 = Masa Ayağı
puzzle-order-8 = Birdirbir
puzzle-order-9 = İglo
puzzle-order-10 = Çarklar
puzzle-order-11 = Samanlık
puzzle-order-12 = Geçit Töreni
chapter-strand = Tek Kalan
lesson-strand = Bir renkten asla tek blok bırakma: onu hiçbir şey patlatamaz.
puzzle-strand-1 = Kazazede
puzzle-strand-2 = İkiz Kemer
puzzle-strand-3 = Geride Kalan
puzzle-strand-4 = Son Otobüs
puzzle-strand-5 = Süt Şişesi
puzzle-strand-6 = Tek Çorap
puzzle-strand-7 = Filika
puzzle-strand-8 = Çitler
puzzle-strand-9 = Sivri Kule
puzzle-strand-10 = Kayıp Kuzu
puzzle-strand-11 = Kuyruk Ucu
puzzle-strand-12 = Asma Köprü
chapter-wait = Sabır
lesson-wait = En büyük grup her şeyi yerinde tutuyor. Onu sona bırak.
puzzle-wait-1 = Dur Biraz
puzzle-wait-2 = Beşik
puzzle-wait-3 = İskele
puzzle-wait-4 = Güveç
puzzle-wait-5 = Kilit Taşı
puzzle-wait-6 = Birikim
puzzle-wait-7 = Gözcü Kulesi
puzzle-wait-8 = Kısık Ateş
puzzle-wait-9 = Kaplumbağa
puzzle-wait-10 = Derin Vadi
puzzle-wait-11 = Diyapazon
puzzle-wait-12 = Buzul
chapter-save = Kumbara
lesson-save = Bir rengi tamamı birleşene kadar sakla, sonra tek seferde patlat.
puzzle-save-1 = Harçlık
puzzle-save-2 = Kara Gün
puzzle-save-3 = Kartopu
puzzle-save-4 = Define
puzzle-save-5 = Hasat
puzzle-save-6 = Altın Madeni
puzzle-save-7 = Kasa
puzzle-save-8 = Saksağan
puzzle-save-9 = Bal Küpü
puzzle-save-10 = Baraj
puzzle-save-11 = Faiz
puzzle-save-12 = İkramiye
chapter-meet = Uzaklarda
lesson-meet = Bir rengin yalnızca iki bloğu var, iki ayrı uçta. Onları kavuştur.
puzzle-meet-1 = Mektuplar
puzzle-meet-2 = İki Kule
puzzle-meet-3 = Uzak Mesafe
puzzle-meet-4 = Balkon
puzzle-meet-5 = Randevu
puzzle-meet-6 = Demiryolu
puzzle-meet-7 = Hendek
puzzle-meet-8 = Vapur
puzzle-meet-9 = İşaret Ateşi
puzzle-meet-10 = Ana Kamp
puzzle-meet-11 = Surlar
puzzle-meet-12 = Tepenin Ardı
chapter-break = Ayrılık
lesson-break = En büyük grup tek parça gitmemeli. Bölmek için altını patlat.
puzzle-break-1 = Çatlak
puzzle-break-2 = Lades
puzzle-break-3 = Fay Hattı
puzzle-break-4 = Çığ
puzzle-break-5 = Fındıkkıran
puzzle-break-6 = Nal
puzzle-break-7 = Su Kemeri
puzzle-break-8 = Yapboz
puzzle-break-9 = Deprem
puzzle-break-10 = Buzkıran
puzzle-break-11 = Harabeler
puzzle-break-12 = Kanyon
chapter-key = Tek Giriş
lesson-key = Yalnızca bir ilk hamle işe yarar. Patlatmadan önce onu bul.
puzzle-key-1 = Mahzen
puzzle-key-2 = Posta Kutusu
puzzle-key-3 = Piramit
puzzle-key-4 = Asma Kilit
puzzle-key-5 = Arka Merdiven
puzzle-key-6 = Acil Çıkış
puzzle-key-7 = Yanardağ
puzzle-key-8 = Oyuk
puzzle-key-9 = İç Kale
puzzle-key-10 = Parola
puzzle-key-11 = Kasa Dairesi
puzzle-key-12 = Gözlemevi
chapter-master = Ustalar
lesson-master = Temizlemek işin yarısı. Hedefe giden yol iyi gizlenmiş.
puzzle-master-1 = Viraj
puzzle-master-2 = Labirent
puzzle-master-3 = Gambit
puzzle-master-4 = Kolezyum
puzzle-master-5 = Dikilitaş
puzzle-master-6 = Mozaik
puzzle-master-7 = Hisar
puzzle-master-8 = Katedral
puzzle-master-9 = Ziggurat
puzzle-master-10 = Kilim
puzzle-master-11 = Çapraz Ateş
puzzle-master-12 = Zirve

## puzzles.ftl

puzzles = Bulmacalar
puzzles-pitch = Temizlenecek küçük tahtalar
map = Harita
par-caption = HEDEF
stars-caption = YILDIZLAR
puzzles-cleared = ÇÖZÜLEN
at-par = HEDEFE ULAŞAN
next-puzzle = Sonraki
try-again = Yeniden dene
chapter = Bölüm
all-stars = Tüm yıldızlar senin
puzzle-lost = Buradan temizlenemez. Geri al ya da baştan başla.
puzzle-stranded = O renkten tek blok kaldı. Geri al ya da baştan başla.
puzzle-hinted = İpucuyla bu deneme tek yıldız kazandırır.
reading-packs = Bulmacaların denetleniyor
stars-of = { $earned }/{ $all } yıldız
start-here = Yeni misin? Buradan başla
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Bu bölümü açmak için “{ $before }” bölümünde { $more } tane daha çöz.
chapter-opened = Yeni bölüm açıldı: { $name }
solved-above-par = Hedefi aştın!
solved-at-par = Mükemmel!
solved = Çözüldü!
solved-with-hint = Daha çok yıldız için ipucusuz çöz
short-of-par = Hedefe ve üçüncü yıldıza { $short } kaldı
solved-with-no-hint = İpucusuz { $score } puan
how-to-puzzles-1 = Tahtayı temizle
how-to-puzzles-1-detail = Her bulmacanın çözümü var ve her bölüm bir fikir öğretir. Süre yok.
how-to-puzzles-2 = Dene
how-to-puzzles-2-detail = Tahta artık temizlenemiyorsa hemen öğrenirsin. Geri almak ve baştan başlamak bedava.
how-to-puzzles-3 = Üç yıldız kazan
how-to-puzzles-3-detail = Çözünce bir, ipucusuz iki, hedefe ulaşınca üç. Hedef, temizleyerek alınabilecek en yüksek puandır.

## results.ftl

play-again = Yine oyna
new-best = Yeni rekor!
coach-is-playing = Koç bu tahtayı oynuyor
hints-bar-medal = İpucuyla madalya yok
calendar = Takvim
copied = Kopyalandı. Çözümü ele vermez, istediğin yere yapıştır.
not-copied = Kopyalanamadı. Fare ya da klavyeyle yeniden dene.
not-played = Henüz oynanmadı
in-progress = Sürüyor
past-day = Geçmiş bir tahta seriye sayılmaz.
todays-day = Seriye sayılması için bugün başla.
played-late = Sonradan oynandı
with-hints = İpucuyla
records = Rekorlar
no-records = Bir oyun bitir, rekorların burada başlasın.
other-records = Sonraki sayfa
games-caption = OYUNLAR
time-played = OYUN SÜRESİ
best-score = EN İYİ PUAN
recent-average = SON 10 ORTALAMASI
boards-cleared = TEMİZLENEN
medals-caption = MADALYALAR
highest-level = EN YÜKSEK SEVİYE
longest-streak = EN UZUN SERİ
recent-scores = SON PUANLAR
coach-scored = Koçun puanı: { $score }
first-try = İlk deneme: { $score }
share-of-coach = Koça ({ $coach }) göre %{ $percent }
shared-heading = Günlük Popfall { $date }
largest-pop = En büyük grup: { $count }
days = { $count } gün
medal-bronze = Bronz madalya
medal-silver = Gümüş madalya
medal-gold = Altın madalya
short-of-bronze = Bronz için { $short } puan daha
short-of-silver = Gümüş için { $short } puan daha
short-of-gold = Altın için { $short } puan daha
bronze-caption = BRONZ
silver-caption = GÜMÜŞ
gold-caption = ALTIN

## review.ftl

review = Analiz
review-as-hint = Analiz (ipucu sayılır)
nothing-to-review = Bu oyunda incelenecek hamle yok.
you = Sen
you-and-coach = Sen { $you } · Koç { $coach }
with-more-study = İncelemeden sonra: { $score }
move-of = Hamle { $number }/{ $moves }
play-on = Buradan oyna
watch-coach = Koçu izle
try-it = Kendin dene
next-costly = Sonraki hata
look-deeper = Derin ara
look-changed = Derin arama bu hamlenin değerlendirmesini değiştirdi.
look-unchanged = Derin arama bu hamlede yeni bir şey bulamadı.
best-found = BULUNAN EN İYİ PUAN
found-after-move = HAMLEDEN SONRA BULUNAN EN İYİ PUAN
plot-clearing-bonus = Temizleme bonusu
studying = İnceleniyor
grade-unknown = Söylemesi zor
grade-best = Bulunan en iyi hamle
grade-fair = Makul hamle
grade-costly = Pahalı hamle
grade-doubtful = Olası kayıp hamlesi
grade-losing = Kaybettiren hamle
prospect-clearable = Temizlenir
prospect-impossible = Temizlenemez
prospect-unknown = Belirsiz
comment-unstudied = Koç oyununu inceliyor.
comment-unknown = Koç bir şeyi kaçırmış olabilir, bu yüzden hata sayılmaz. Derin aramayı dene.
comment-best = Koç daha iyisini bulamıyor.
comment-figures = Koçun bulduğu en iyi puan { $before } iken { $after } oluyor.
comment-doubtful = Bu hamleden önce tahta temizlenebilirdi. Sonrasında koç bir yol bulamıyor.
comment-losing = Bu hamleden önce tahta temizlenebilirdi. Sonrasında her yolda blok kalıyor.
why-stranded = Geriye patlatılamayacak tek bir { $color } blok kaldı.
why-stuck = Geriye { $left } blok kaldı, patlatılacak grup yok.
why-trapped = Bundan sonra çarpılı { $count } blok asla patlatılamaz.
why-split = Bu hamle { $size } { $color } bloğu { $larger } ve { $smaller } olarak ikiye böldü.
why-too-soon = Bu hamle, koçun { $size } bloklu bir grup için sakladığı { $popped } { $color } bloğu patlattı.
why-smaller-pop = Koç { $before } { $color } bloğu tek grupta topluyor; bu hamleden sonra en çok { $after } tane.
color-red = kırmızı
color-yellow = sarı
color-blue = mavi
color-green = yeşil
color-purple = mor
color-orange = turuncu
color-cyan = turkuaz
color-pink = pembe
color-white = beyaz
color-brown = kahverengi

## rush.ftl

room-caption = YER
full-in-caption = DOLMASINA
best-chain-caption = EN İYİ ZİNCİR
field-full = Yeni satıra yer yok
rank-caption = RÜTBE
next-rank = HEDEF: { $rank }
new-rank = Yeni rütbe!
short-of-rank = { $rank } için { $short } puan daha
highest-rank = En yüksek rütbe
rank-rookie = Çaylak
rank-apprentice = Çırak
rank-contender = Kalfa
rank-pro = Profesyonel
rank-expert = Uzman
rank-ace = As
rank-master = Usta
rank-legend = Efsane
pop-at-least = { $size } ve üzeri
chain = Zincir ×{ $charges }
best-chain = En iyi zincir ×{ $charges }
full = Doldu!
rows = { $count } satır
full-with-charge = Doldu! Hemen bir patlayıcı ateşle
full-with-no-charge = Doldu! Sıradaki satırdan önce yer aç
rows-left-with-charge = Yalnızca { $rows } satırlık yer kaldı: bir patlayıcı ateşle
rows-left = Yalnızca { $rows } satırlık yer kaldı
charge-cross = Artı
charge-bomb = Bomba
charge-nova = Nova
set-off-cross = Bir artı! İstediğin an patlat
set-off-bomb = Bir bomba! İstediğin an patlat
set-off-nova = Bir nova! İstediğin an patlat
effect-cross = Satırını ve sütununu temizler
effect-bomb = Çevresindeki blokları temizler
effect-nova = Rengini temizler, patlayıcıları ateşler

## scores.ftl

your-name = Adını gir
unnamed-player = Oyuncu
players = Oyuncular
who-is-playing = Kim oynuyor?
add-player = Oyuncu ekle
bring-back = Geri getir
own-progress = Herkesin yıldızları ve oyunları ayrı
removal-keeps = Kaldırılan oyuncu geri getirilebilir
done = Tamam
space = Boşluk
erase = Sil
name-caption = AD
best-move = MAKS. GRUP
left-caption = KALAN
play-daily-first = Önce günün tahtası
no-scores = Henüz puan yok. İlki senin olsun.
not-cleared = Temizlenmedi
cleared = Temizlendi
cleared-unaided = Yardımsız temizlendi
pick-a-row = Tekrarı izlemek için bir satır, adı değiştirmek ya da silmek için kalemi seç
rename-entry = Kaydın adını değiştir
remove = Kaldır
remove-question = Bu kayıt kaldırılsın mı?
edit = Düzenle
watch = İzle
last-game = Son oyunu izle
same-board = Aynı tahta
play-this = Bu tahtayı oyna
export = Dışa aktar
step = Adım
no-replay = O oyunun tekrarı yok.
other-rules = { $name } (farklı kurallar)
placed-best = { $score }: yeni rekor!
placed = { $score }: ilk 10’da { $rank }. sıra
removal = { $name } adlı oyuncunun puanı ({ $score }), tekrarıyla birlikte ilk 10’dan silinir.
game = Oyun { $number }
take-backs-used = { $count } geri alma
hints-used = { $count } ipucu

## settings.ftl

general-settings = Genel
board-settings = Tahta
more-settings = Diğer ayarlar
fullscreen = Tam ekran
sound = Ses
volume = Ses düzeyi
music = Müzik
theme = Tema
grid = Izgara
reduced-motion = Daha az hareket
rumble = Titreşim
indicator = Temizlenebilirliği göster (yardım sayılır)
auto-send = Arcade: patlatacak şey yoksa çağır
controls = Kontroller
keyboard = KLAVYE
gamepad = KOL
press-now = Bas
pick-a-binding = Değiştirmek için bir tuş ya da düğme seç.
defaults = Varsayılana dön
sound-on = Ses açık
sound-off = Ses kapalı
awaiting-key = “{ $action }” için bir tuşa bas ya da iptal için bekle.
awaiting-button = “{ $action }” için bir düğmeye bas ya da iptal için bekle.
binding-needed = Oyun bunu “{ $action }” için kullanıyor. Önce ona başka bir tuş ata.
theme-glossy = Parlak
theme-balls = Toplar
theme-contrast = Yüksek kontrast
action-up = Yukarı
action-down = Aşağı
action-left = Sol
action-right = Sağ
action-next-group = Sonraki grup
action-previous-group = Önceki grup
action-confirm = Patlat, onayla
action-take-back = Geri al
action-redo = Yinele
action-restart = Baştan
action-send = Çağır / Yükselt
action-hint = İpucu
action-pause = Duraklat
action-mute = Sessiz

## sharing.ftl

take-it-on = Meydan oku
first-try-detail = Bu, henüz oynamadığın bir günün tahtası. Bu oyun ilk denemen sayılacak.
show-file = Dosyayı göster
game-of = Oynayan: { $name }
game-of-nobody = Paylaşılan bir oyun
score-to-beat = Geçilecek puan: { $score }
beat-friend = { $name } senden { $points } puan geride!
beat-replay = Tekrarı { $points } puanla geçtin!
tied-friend = { $name } ile berabere
tied-replay = Tekrarla berabere
behind-friend = { $name } { $points } puan önde
behind-replay = Tekrar { $points } puan önde
drop-unknown = Bu bir tekrar, tahta ya da bulmaca paketi değil: { $error }
drop-unusable = Açılamadı: { $error }
pack-added = “{ $name }” artık bulmacalarının arasında.
board-doubt = Bu tahta hakkında: { $detail }
not-opened = { $path } açılamadı: { $error }

## versus.ftl

mode-versus = Düello
mode-caption-versus = DÜELLO
pitch-versus = Arkadaşına ya da bilgisayara karşı
two-players = İki oyuncu
player-you = Sen
player-number = Oyuncu { $number }
rivals = Rakipler
beat-first = Önce şunu yen: { $name }
next-up = Sıradaki: { $name }
rival-pip = Pip
habit-pip = En yakındakini patlatır. Büyük gruplarla saldır.
line-pip = Aa, bu ne işe yarıyor?
rival-buzz = Buzz
habit-buzz = Azar azar blok yollar. Onları sav, büyük bir saldırı hazırla.
line-buzz = Bir dakikan var mı? Ya şimdi?
rival-moss = Moss
habit-moss = Önce taşlarını kırar. Bir kerede çok fazla yolla.
line-moss = Kazmaya bayılırım.
rival-bruno = Bruno
habit-bruno = En büyük grubu alır, hiç saklamaz. Zincir kur.
line-bruno = Büyük olan benim!
rival-hazel = Hazel
habit-hazel = Dört patlayıcı biriktirip ateşler. Dördüncüden önce saldır.
line-hazel = Sonrası için bir tane daha.
rival-dash = Dash
habit-dash = Büyük gruplar için alanını yükseltir. Yüksekken saldır.
line-dash = Daha yüksek! Daha hızlı!
rival-echo = Echo
habit-echo = Patlayıcıları karşılık için saklar. Önce küçük, sonra büyük saldır.
line-echo = Önce sen. Lütfen.
rival-rex = Rex
habit-rex = Alanın yükselene dek patlayıcı saklar. Alanını alçak tut.
line-rex = Tek hata bana yeter.
match-wins = { $count } galibiyet
press-to-join = Katılmak için bas
join-with-mouse = Fareyle katıl
join-to-go-on = İki tarafta da oyuncu olunca maç sürer
choose-side = Tarafını seçmek için oyun kolunda sola ya da sağa bas
device-gamepad = Oyun kolu
device-keyboard = Klavye
device-mouse = Fare
handicap-caption = AVANS
handicap-none = Yok
handicap-steps = Yardım +{ $steps }
handicap-offer = Zayıf oyuncuya yardım et
handicap-effect = Yavaş satırlar, güçlü saldırılar
ready = Hazır
press-when-ready = Hazırsan bas: { $key }
round-caption = RAUNT
attacks-caption = SALDIRI
round-number = { $number }. raunt
final-round = Son raunt
match-point = Maç sayısı
attack-tip = Blok göndermek için en az { $size } tane patlat
cancel-tip = Üstündeki blokları savmak için saldır
stone-tip = Taşları kırmak için yanlarında patlat
raise = Yükselt
blocks-cancelled = { $count } savuldu
round-won = Kazandı!
round-lost = Doldu
round-drawn = Berabere
match-won = Kazandın!
match-lost = { $name } kazandı
match-won-by = { $name } kazandı!
wins-between = Galibiyetler: { $left } – { $right }
match-drawn = Berabere
blocks-sent-caption = GÖNDERİLEN
best-attack-caption = EN İYİ SALDIRI
largest-pop-caption = MAKS. GRUP
record-against = Bu rakibe karşı { $played } maçta { $wins } galibiyet
rematch = Rövanş
next-rival = Sonraki rakip
watch-match = İzle
couch-matches-caption = İKİ KİŞİLİK MAÇLAR
matches-won = { $played } maçta { $wins } galibiyet
how-to-versus-1 = Blok gönder
how-to-versus-1-detail = İki alana da aynı satırlar gelir. Büyük gruplar ve patlayıcılar rakibe blok yollar; en çoğunu zincirler.
how-to-versus-2 = Gelenleri sav
how-to-versus-2-detail = Bloklar bekler, sonra taş olarak düşer. Taşı yalnızca yanındaki grup kırar. Savmak için saldır.
how-to-versus-3 = İki raunt kazan
how-to-versus-3-detail = Alanı dolan kaybeder. Saldırılar zamanla güçlenir. “Yükselt” kendi alanına bir satır ekler.

## errors.ftl

cannot-read = { $path } okunamıyor: { $cause }
cannot-write = { $path } yazılamıyor: { $cause }
cannot-write-in = { $path } içine yazılamıyor: { $cause }
cannot-remove = { $path } silinemiyor: { $cause }
cannot-set-aside = bozuk { $path } dosyası kenara alınamıyor: { $cause }
cannot-use = { $path } kullanılamıyor: { $cause }
io-not-found = bulunamadı
io-denied = erişim reddedildi
io-full = disk dolu
io-other = sistem reddetti (hata { $code })
replay-unplayable = hamleleri yeniden oynatılamıyor
foreign-file = { $kind ->
    [export] bu bir Popfall dışa aktarımı ya da veri klasörü değil
    [replay] bu bir Popfall tekrar dosyası değil
    [score] bu bir Popfall puan dosyası değil
   *[record] bu bir Popfall rekor dosyası değil
}
restored = { $kind ->
    [score] son sağlam puanlar geri yüklendi
   *[record] son sağlam rekorlar geri yüklendi
}
not-a-file = { $path } bir dosya değil; klasör, kanal ya da aygıt
too-large = { $path } çok büyük: sınır { $limit }
newer-file = { $path } daha yeni bir Popfall sürümünden, dokunulmadı
locked-file = başka bir Popfall, { $path } dosyasını bırakmadı
open-elsewhere = o oyun başka bir pencerede açık
settings-not-saved = ayar dosyası düzelene kadar ayarlar kaydedilmez: { $error }
cut-short = dosya yarıda kesilmiş
extra-bytes = sonunda fazladan bayt var
bad-checksum = dosya bozuk: sağlama toplamı tutmuyor
bad-contents = içeriği geçersiz
broken-link = olmayan bir dosyaya bağlantı
read-only = salt okunur ya da dosya değil
file-in-the-way = klasörünün yerinde bir dosya var
no-place-for-save = tüm kayıt yerleri dolu
program-failed = { $program } başarısız oldu
program-not-run = { $program } çalıştırılamıyor
set-aside = { $cause }; { $name } adıyla kenara alındı
at-line = { $file }, satır { $line }: { $message }
on-line = satır { $line }: { $message }
not-utf-8 = dosyayı UTF-8 olarak kaydet
not-toml = bir satır `key = value` ya da `[table]` gibi olmalı veya # ile başlamalı
table-twice = bu tablo yukarıda zaten var; anahtarlarını oraya yaz
key-twice = bu anahtar yukarıda zaten ayarlanmış
curly-quotes = tırnaklar düz olmalı, "böyle"
name-needs-quotes = boşluk ya da Türkçe harf içeren ad tırnak ister: `{ $fixed }`
heading-is-comment = `{ $text }`, bir yorum olan `{ $heading }` altında; # işaretini ya da anahtar üstteki tablonunsa o satırı sil
unreadable-line = `{ $text }` okunamıyor: { $reason }
set-twice = { $key } iki kez ayarlanmış
found-table = bir tablo
found-list = bir liste
must-be = { $key } şu an { $found }, ama { $wanted } olmalı
unknown-table = bilinmeyen tablo `{ $name }`; { $hint }
unknown-table-in = [{ $table }] içinde bilinmeyen tablo `{ $name }`; { $hint }
unknown-key = bilinmeyen anahtar `{ $name }`; { $hint }
unknown-key-in = [{ $table }] içinde bilinmeyen anahtar `{ $name }`; { $hint }
wanted-table = [{ $table }] biçiminde bir tablo
wanted-milliseconds = { $least } ile { $most } milisaniye arasında bir tam sayı
wanted-number = { $least } ile { $most } arasında bir tam sayı
wanted-no-dot = { $wanted } (noktasız)
wanted-switch = true ya da false
wanted-text = tırnak içinde metin
did-you-mean = `{ $nearest }` mı demek istedin?
the-choices = seçenekler: { $choices }
wanted-theme = { $themes } ya da themes/ içindeki bir klasörün adı
wanted-language = auto ya da de, pt-BR gibi bir dil kodu
belongs-under = `{ $key }`, { $tables } altında olmalı
one-or-other = { $one } ya da { $other }
cannot-hold-settings = yeni ayarlar { $path } dosyasına işlenemiyor
not-a-button = bir kol düğmesi değil; { $hint }
not-a-key = bir tuş değil; { $hint }
unknown-modifier = bilinmeyen bir değiştirici içeriyor; seçenekler: Ctrl, Cmd, Alt, Shift
difficulty-name = `{ $name }` zorluğunun adı 1 ile { $most } arası düz karakterden oluşmalı
too-many-difficulties = bir modda en çok { $most } zorluk olabilir
level-unnamed = { $table } için seviyeyi belirten bir `level = N` satırı gerekli
too-many-levels = { $table } en çok { $most } seviyeyi değiştirebilir
level-twice = { $table }, { $level }. seviyeyi iki kez değiştiriyor
difficulty-exists = { $path } içinde `{ $name }` zorluğu zaten var
cannot-edit-difficulty = { $path } dosyasının yazımı, Popfall’ın `{ $name }` zorluğunu düzenlemesine uygun değil
binding-restored = { $key }: oyuna çalışan bir atama gerekli, bu yüzden { $given } kullanılıyor
binding-taken = { $key }: { $first } başka bir eyleme atanmış
pack-empty = burada hiç [[puzzle]] yok
too-many-puzzles = bir pakette en çok { $most } bulmaca olabilir
puzzle-without-board = bu bulmacada `board` yok
unnamed-puzzle = Bulmaca { $number }
board-empty = bu tahtada blok yok
wanted-label = en çok { $most } düz karakter
too-many-packs = yalnızca { $most } paket okunur; { $path } ve sonrakiler atlandı
packs-full = { $path } içinde zaten { $most } paket var, fazlası okunmaz
nothing-playable = { $file } içindeki hiçbir bulmacaya çözüm bulunamadı
same-board-as = tahtası `{ $name }` ile aynı, bu yüzden atlandı
not-clearable = çözümü yok, bu yüzden atlandı
no-line-found = çözüm bulunamadı, bu yüzden atlandı; biliyorsan `moves` değerini yaz
par-is = hedefi { $stated } değil, { $par }
par-is-at-least = hedefi { $stated } değil, en az { $par }
par-not-found = { $stated } puanlık çözüm bulunamadı, bu yüzden hedefi { $par }; biliyorsan `moves` değerini yaz
moves-do-not-clear = bu `moves` tahtayı temizlemiyor
bad-board = bu, kenarları 2 ile 64 arasında bir tahta değil
not-text = { $file } bir metin dosyası değil
several-boards = { $file } içinde { $count } tahta var
first-of-several = { $several }, bu ilki
no-board = burada tahta yok
row-after-gap = bu satır yeni bir tahta da olabilir, üsttekinin devamı da; boşluğu sil ya da tek tahta bırak
too-many-rows = tahtada { $rows } satır var, ama kenarlar 2 ile 64 arasında olmalı
block-floats = { $cell }. hücredeki blok boş bir hücrenin üstünde duruyor
upside-down = { $floats }; en üst satır önce yazılır
numbered-columns = bu satır blok da olabilir, sütun numaraları da; numaraysa sil, bloksa tahtanın üstüne `{ $size }` satırını ekle
numbered-rows = ilk sütun blok da olabilir, satır numaraları da; numaraysa sil, bloksa tahtanın üstüne `{ $size }` satırını ekle
not-a-cell = `{ $text }` bir hücre değil: 1–10 ya da bir harf, boşluk için . kullan
ragged-row = bu satırın genişliği { $found }, ama { $other }. satırınki { $expected }
ambiguous-zero = belirsiz: 0 boş hücre de olabilir, renk de; boşları . ile yaz ya da renkleri 1’den başlat
colors-end-at-9 = 0’dan sayılan renkler 9’da biter, ama bu satırda 10 ya da A var
eleventh-color = bu satır on birinci rengi getiriyor, ama en çok 10 olabilir
letter-among-numbers = bu satırda A’dan sonraki bir harf var, ama diğer renkler sayı
number-among-letters = bu satırda bir sayı var, ama diğer renkler harf
size-or-row = bu satır boyut da olabilir, en üst sıra da; boyutsa `{ $below }` yaz, sıraysa üstüne `{ $whole }` satırını ekle
not-the-size = { $mistake }; alttaki tahtanın boyutu da değil ({ $width }×{ $height }, { $colors } renk)
id-is-seed = bu, yalnızca Tatham’ın programının dağıtabileceği bir tohum; kimliği Game > Specific menüsünden kopyala
id-length = oyun kimliğinde { $found } değer var, ama { $width }x{ $height } için { $needed } gerekli
id-color = oyun kimliğinde `{ $value }` var, ama renkler 1 ile { $colors } arasında
id-floats = oyun kimliğinde bir blok boş hücrenin üstünde duruyor
id-start = oyun kimliği `{ $text }` ile başlıyor, ama `8x12c5s2:` gibi başlamalı
id-range = oyun kimliğinde { $key } değeri { $value }, ama { $least } ile { $most } arasında olmalı
save-lacks-line = bu kayıtta { $key } satırı yok
save-of-other-game = bu bir Same Game kaydı değil, { $game } kaydı
save-lacks-moves = bu kayıtta bazı hamleler eksik
save-bad-move = `{ $text }` bu tahtada bir hamle değil
save-after-move = bu, kaydın { $number }. hamlesinden sonraki tahta; puansız
png-unreadable = okunabilir bir PNG değil
picture-missing = eksik
not-png = PNG değil, { $format }
picture-too-large = bir kenarı { $most } pikseli aşıyor
sound-rate = { $rate } Hz olan örnekleme hızı { $least } ile { $most } arasında değil
sound-channels = { $channels } kanalı var, 1 ile { $most } arasında olmalı
sound-too-long = { $most } saniyeden uzun
sound-empty = dosya boş
sound-unreadable = bozuk ya da WAV veya Ogg Vorbis değil
sound-changes = örnekleme hızı ya da kanalları yarıda değişiyor
sound-damaged = bir kısmı bozuk ya da eksik

## Links and the page

page-not-fetched = Bir dil ya da yazı tipi indirilemedi. Bağlantını denetle.
page-not-stored = Bu tarayıcı ilerlemeni saklamıyor: depolaması dolu ya da kapalı. Oynamayı sürdürebilirsin.
standing = Puan: { $score }. Blok: { $count }.
block-name = Renk { $color }, grup { $size }, sütun { $column }, satır { $row }
stone-name = Taş, sütun { $column }, satır { $row }
previous = Önceki
next-one = Sonraki
open-file = Dosya aç
about-file = Bir tekrar, tahta ya da bulmaca paketi. Sayfaya sürükleyip de bırakabilirsin.
about-import-on-page = Dışa aktarılan bir dosyayı buradakilere ekler.
download = İndir
share = Paylaş
shared-dare = Geçebilir misin?
name-to-share = Arkadaşın bu adı görecek
unconfirmed = { $what } (doğrulanmadı)
link-refused = Bağlantı açılamadı: { $error }
not-shared = Bağlantı oluşturulamadı: { $error }
link-none = bu metinde Popfall bağlantısı yok
link-damaged = kesilmiş ya da değiştirilmiş. Yeniden iste
link-newer = daha yeni bir Popfall’dan geliyor
link-unknown = { $link } bir oyun belirtmiyor
link-too-long = çok uzun
link-no-score = maçta geçilecek bir puan yok
link-future = o günün tahtası henüz çıkmadı
wanted-address = # içermeyen bir web adresi ya da ""
