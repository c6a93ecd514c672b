archive = الأرشيف
todays-challenge = تحدي اليوم
archive-about = تمنح الألغاز السابقة نصف الخبرة والعملات، بلا ترتيب ولا سلسلة.
archive-list = الألغاز السابقة
unsolved = لم يُحل
time-limit = المهلة
par-moves = الحركات المعيارية
par-time = الوقت المعياري
your-best = أفضل وقت لك
your-rank = ترتيبك
average = المتوسط
share = مشاركة
more = المزيد
leaderboard = المتصدرون
solvers-led-by =
    حلّه { $solvers ->
        [zero] { $solvers } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $solvers } لاعبين
        [many] { $solvers } لاعبًا
       *[other] { $solvers } لاعب
    }، وفي الصدارة
no-solvers = لا أحد فيها بعد
watch-best = شاهد أفضل محاولاتك
see-solution = عرض الحل
archive-span = آخر 7 أيام
last-week = الأسبوع الماضي
last-week-about = ترتيبه النهائي وما كسبته منه
this-week = هذا الأسبوع
offer-closed = لم يعد لعبه ممكنًا.
offer-gave-up = تخلّيت عن الترتيب، فلن يمنحك الحل ترتيبًا ولا خبرة ولا عملات.
offer =
    مكافأة الحل: { $xp } خبرة و{ $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }.
offer-archive =
    مكافأة الحل: { $xp } خبرة و{ $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }، أي نصف ما كانت في يومه، وبلا ترتيب.
clock-running = ساعتك تعمل.
clock-starts = تبدأ الساعة حين ترى اللوحة.
continue = متابعة
play-again = العب مجددًا
start = ابدأ
streak-start = ابدأ سلسلة
streak-progress = الأيام حتى المحطة التالية
streak-unpaid = حل تحدي اليوم ما زال يضيف يومًا، لكن بلا مكافأة.
streak-offer =
    { $day ->
        [tomorrow] حُلّ تحدي الغد
       *[today] حُلّ تحدي اليوم
    } لتكسب { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتين
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    } فوق ذلك.
milestone-badge =
    المحطة التالية: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }، ومكافأتها { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    } وشارة «{ $badge }».
milestone =
    المحطة التالية: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }، ومكافأتها { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }.
give-up-title = هذا التحدي ما زال مفتوحًا
give-up-about =
    { $what ->
        [solution] لترى الحل الآن، تخلَّ عن الترتيب فيه.
        [review] لترى التحليل ومحاولات الآخرين الآن، تخلَّ عن الترتيب فيه.
       *[runs] لترى محاولات الآخرين الآن، تخلَّ عن الترتيب فيه.
    } أو عُد بعد إغلاقه.
give-up-ranking = التخلي عن الترتيب
give-up-question = التخلي عن الترتيب؟
give-up-yes = أتخلى عنه
give-up-warning =
    يبقى الترتيب الذي نلته من قبل. ولن تمنحك الحلول اللاحقة لهذا اللغز ترتيبًا ولا خبرة ولا عملات. { $kind ->
        [daily] لكنها تحافظ على سلسلتك. لا رجعة في هذا.
       *[weekly] لا رجعة في هذا.
    }
hint-too-dear =
    ثمن التلميح { $price ->
        [zero] { $price } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $price } عملات
        [many] { $price } عملة
       *[other] { $price } عملة
    }، ولديك { $coins }.
free = مجانًا
hint-title = أتريد تلميحًا؟
hint-yes = أظهره
hint-warning = ستُظهر قائمة المتصدرين أنك تلقيت مساعدة، ولن تُحتسب أي محاولة لاحقة لهذا اللغز في قائمتي «النظرة الأولى» و«بلا تلميحات».
hint-tier-warning = وهذا يحرمك من فئة أعلى هذا الأسبوع.
reset-title = بدء محاولة جديدة؟
reset-cost = تعود اللوحة والساعة إلى البداية. لن تخسر سوى مكافأة المحاولة الأولى.
reset-cost-archive = انتهى يوم هذا اللغز. ستكون المحاولة الجديدة من الأرشيف: بنصف المكافأة، وبلا ترتيب ولا يوم في السلسلة. أما المحاولة التي بدأت قبل نهاية اليوم فتُحتسب كاملة إن أنهيتها.
reset-closed = أُغلق هذا التحدي، فلا محاولة جديدة. وما زالت هذه المحاولة تُحتسب إن أنهيتها.
solution = الحل
the-challenge = التحدي
solution-price =
    ثمنه { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }
solution-coins = لديك { $coins }. تمنح التحديات عملات، ويصبح الحل مجانيًا بعد أن تحل اللغز بنفسك.
solution-pay = ادفع وشاهد
tiers-open = عند نهاية الأسبوع
tiers-closed = انتهى هذا الأسبوع
tiers-board = تُحدَّد الفئات بقائمة «{ $board }».
tiers-rank = أنت في المركز { $place } في تلك القائمة.
tiers-unranked = لست في تلك القائمة.
tiers-paid =
    حصلت على { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتين
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }.
tiers-forecast =
    لو انتهى الأسبوع الآن لحصلت على { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتين
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }.
reset = من جديد
reset-about = ساعة جديدة
back-to-puzzle = العودة إلى اللغز
