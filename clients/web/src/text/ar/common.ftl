ordinal = { $place }
coins =
    { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }
unfinished = لم يُنهِ
wait-days = { $days } ي { $hours } س
wait-hours = { $hours } س { $minutes } د
wait-minutes = { $minutes } د
period-week = الأسبوع { $week } من { $year }
unreachable = تعذّر الوصول إلى الخادم. تحقق من اتصالك وحاول مجددًا.
share-challenge =
    { $kind ->
        [weekly] تحدي { product } الأسبوعي
       *[daily] تحدي { product } اليومي
    }، { $period }: { $title }
share-run =
    { $stars } { $time } · { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } (المعيار { $par })
streak-days =
    سلسلة من { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
share-dare =
    حللته في { $time }، وفي { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }. هل تتفوق عليّ؟
standing-absent = لم يلعب
racer-left = غادر
share-unfinished = { $place }. { $name }: { $why }
share-finished =
    { $place }. { $name }: { $time }، { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
share-results = نتائج { product }
share-score =
    { $rank }. { $name }: { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
share-scores =
    مجموع النقاط في { product } بعد { $races ->
        [zero] { $races } سباق
        [one] سباق واحد
        [two] سباقين
        [few] { $races } سباقات
        [many] { $races } سباقًا
       *[other] { $races } سباق
    }
verdict-winners =
    { $count ->
        [0] لم يُنهِ أحد
        [1] الفوز من نصيب { $names }
        [2] يتقاسم { $names } المركز الأول
       *[other] متعادلون في المركز الأول: { $count }
    }
commentary = التعليق
cancel = إلغاء
copy = نسخ
copied = تم النسخ.
copy-by-hand = النص محدد: انسخه من هناك.
difficulty = الصعوبة
loading = جارٍ التحميل
back-to-home = العودة إلى الرئيسية
try-again = حاول مجددًا
tag-you = أنت
tag-ghost = شبح
tag-bot = آلي
name = الاسم
save = حفظ
qr-code = رمز QR للرابط
product = Decant
terms = شروط الاستخدام
privacy = الخصوصية
deleted-player = لاعب سابق
home = الرئيسية
racers = المتسابقون
share-message = الرسالة
share-send = إرسال…
close = إغلاق
stars-of = النجوم: { $stars } من { $most }
page-previous = السابق
page-next = التالي
page-number = الصفحة { $page }
