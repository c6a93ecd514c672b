your-data = بياناتك
sign-in = تسجيل الدخول
data-title = ما يحفظه الخادم
data-about = اسمك وتقدمك ونتائجك وأصدقاؤك.
export = تصدير
delete = حذف
delete-title = حذف كل شيء؟
delete-yes = حذف نهائي
delete-warning = يُحذف اسمك وتقدمك وترتيبك وأصدقاؤك من كل الأجهزة. وتبقى سباقاتك مع الآخرين دون اسمك. لا رجعة في هذا.
deleted = حُذفت بياناتك.
friend-added = صرتما صديقين.
friends = الأصدقاء
friend-offer = أرسل إليك أحدهم رمزه
friend-add-title = إضافة صديق
friend-their-code = رمز الصداقة الخاص به
friend-add = إضافة
friends-about = يرى الأصدقاء تقدم بعضهم، ويتشاركون قائمة متصدرين، ويمكنهم مسابقة أشباح بعضهم.
your-friends = أصدقاؤك
friend-code = رمز صداقتك
friend-code-about = من يُدخله يصبح صديقك.
friend-link = رابط الصداقة
rating-value = تصنيف { $game }: { $rating }
star-count =
    { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
friend-latest = آخر لعبة: { $game }
friend-remove-named = إزالة { $name }
friend-remove-title = إزالة هذا الصديق؟
friend-remove = إزالة
friend-remove-warning = ستخرج من قائمة { $name } ويخرج من قائمتك، وستحصل على رمز صداقة جديد.
friend-play-named = العبه: التحدي الذي لعبه { $name }
friend-play = العبه
friend-race-named = سابق شبح { $name }
friend-race = سابق
looks = الأشكال والأصوات
looks-about =
    لديك { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }. جرّب ما تشاء.
looks-trying = أنت تجرّب «{ $name }» فقط. يلزم للاحتفاظ به: { $price }.
looks-kept = صار «{ $name }» لك على كل الأجهزة.
looks-slot =
    { $slot ->
        [liquid] السائل
        [pour] السكب
        [background] الخلفية
        [sound] الصوت
       *[tube] الأنابيب
    }
looks-streak =
    سلسلة من { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
profile-links = ما يخصك
unread-count = غير المقروء: { $unread }
your-data-about = الأجهزة ورمز الاسترداد والخروج والتصدير والحذف
profile-points = النقاط
profile-xp = الخبرة
profile-coins = العملات
profile-levels = المستويات، في العالم { $world }
profile-streak =
    { $bonus ->
        [0] السلسلة
       *[other] السلسلة · نقاط أكثر بنسبة { $bonus }٪
    }
day-count =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
rating = تصنيف { $game }
rating-none = لتحصل عليه، أنهِ سباقًا يختار الخادم منافسيه ويخلو من الآليين.
rating-provisional =
    مؤقت، بعد { $races ->
        [zero] { $races } سباق
        [one] سباق واحد
        [two] سباقين
        [few] { $races } سباقات
        [many] { $races } سباقًا
       *[other] { $races } سباق
    } في التصنيف
rating-settled =
    بعد { $races ->
        [zero] { $races } سباق
        [one] سباق واحد
        [two] سباقين
        [few] { $races } سباقات
        [many] { $races } سباقًا
       *[other] { $races } سباق
    } في التصنيف
rating-chart = التصنيف بعد كل سباق
statistics = الإحصاءات
statistics-none = العب لعبة لتظهر أرقامك هنا.
solved = محلول
races-won = مرات الفوز
average-moves = متوسط الحركات
best-combo = أفضل تتابع
longest-streak = أطول سلسلة
time-played = وقت اللعب
score-chart = النتيجة في كل لعبة
badges = الشارات
badge-earned = مكتسبة
badge-to-earn = لم تُكتسب
replays = التسجيلات
place-of = { $place } من { $players }
hosted = سباقات استضفتها
racer-count =
    { $racers ->
        [zero] { $racers } متسابق
        [one] متسابق واحد
        [two] متسابقان
        [few] { $racers } متسابقين
        [many] { $racers } متسابقًا
       *[other] { $racers } متسابق
    }
show-more = عرض المزيد
change-name = تغيير الاسم
choose-name = اختر اسمًا
your-name = اسمك
your-name-about = يراه الآخرون في السباقات وقوائم المتصدرين.
chart-caption = { $label }، والأحدث على اليمين
