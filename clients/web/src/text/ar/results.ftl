score-solved = الحل
score-under-par = دون المعيار
score-over-par = فوق المعيار
score-combo = التتابع
score-speed = السرعة
score-no-undo = بلا تراجع
score-no-restart = بلا إعادة
score = النتيجة
raced-at = جرى في { $moment }
copy-as-text = نسخ كنص
verdict-absent = لم تلعب
verdict-you-tied = تعادل: تتقاسم المركز الأول!
verdict-you-won = فزت!
verdict-joint-place = جئت في المركز { $place } مكررًا
verdict-place = جئت في المركز { $place }
unfinished-order = يُرتَّب من لم يُنهوا بحسب تقدمهم.
race-solved-in =
    حُلّ في { $time }، وفي { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } (المعيار { $par })
joint-place = { $place } مكرر
results = النتائج
set-up-another = جهّز سباقًا آخر
to-lobby = إلى الردهة
new-opponents = منافسون جدد
reward-provisional = التصنيف المؤقت { $after } ({ $signed })
reward-rating = التصنيف { $after } ({ $signed })
reward-gain = +{ $amount }
reward-power-up = +{ $count } { $name }
reward-xp = +{ $xp } خبرة
reward-streak =
    سلسلة من { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }: +{ $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }
reward-first-try = من أول محاولة!
reward-badge = شارة جديدة: { $badge }
rewards = المكافآت
reward-unlocked = فُتح: { $names }
history-empty = لم ينتهِ أي سباق في هذه الغرفة بعد، أو انتهت مدة حفظ سباقاتها.
history-races =
    بعد { $races ->
        [zero] { $races } سباق
        [one] سباق واحد
        [two] سباقين
        [few] { $races } سباقات
        [many] { $races } سباقًا
       *[other] { $races } سباق
    }
history-scoring = نقطة عن كل متسابق تسبقه، ونقطة للإنهاء.
win-count =
    { $wins ->
        [zero] { $wins } فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
history-list = السباقات
history-race = السباق { $number }: { $verdict }
again-archive = انتهى يوم هذا اللغز، فلن تمنحك محاولة أخرى ترتيبًا ولا يومًا في السلسلة.
with-hint = مع تلميح
out-of-moves-advice = التراجع لا يعيد منها شيئًا، فخطّط مسبقًا.
left-early = غادرت قبل النهاية.
time-up = انتهى الوقت
time-up-advice = حاول مجددًا بساعة جديدة.
solved-against-clock =
    { $time } (المعيار { $parTime })، في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } (المعيار { $par })
solved-in =
    { $time }، في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } (المعيار { $par })
verdict-solved = تم الحل!
verdict-ghost =
    { $winner ->
        [you] هزمت الشبح!
        [neither] تعادلت مع الشبح!
       *[ghost] فاز الشبح
    }
rank-of =
    { $kind ->
        [weekly] أنت في المركز { $place } من { $total } في قائمة «الأسرع»
       *[daily] أنت في المركز { $place } من { $total }
    }
new-best = رقم جديد لك!
this-challenge = هذا التحدي
unranked =
    { $why ->
        [archive] لا ترتيب في الألغاز السابقة.
        [gave_up] تخلّيت عن الترتيب في هذا اللغز.
        [seen] رأيت هذا اللغز من قبل، فلا ترتيب لك فيه.
        [held] كان ذلك أسرع من لعب البشر، فسيُراجَع قبل احتسابه.
       *[other] هذه المحاولة خارج الترتيب.
    }
earn-to-go-on = اكسب نجومًا للمتابعة
next-level = المستوى التالي
last-level-done = كان هذا آخر مستوى
standings = المراكز
wants-rematch = يريد جولة أخرى
watch-replay = شاهد التسجيل
running-score = مجموع النقاط
