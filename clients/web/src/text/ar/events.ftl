events-intro = شارك رابطًا واحدًا وتدير البطولة نفسها: توزّع الجميع على السباقات وتحفظ الجدول.
hold-event = نظّم بطولة
own-events = بطولاتك
own-events-empty = تظهر هنا البطولات التي تشارك فيها أو تنظمها. للمشاركة في إحداها، افتح رابطها أو اكتب رمزها في الرئيسية.
looking-up = جارٍ البحث عن { $code }
join-group = الانضمام إلى مجموعة
the-group = المجموعة
download-csv = CSV
download-record = السجل
event-phase =
    { $phase ->
        [open] التسجيل مفتوح
        [running] جارية
        [cancelled] ملغاة
       *[finished] منتهية
    }
event-weekly = أسبوعية
event-code = رمز البطولة
event-code-about = يمكن للمشاركين كتابته في الرئيسية أو مسحه أو فتح الرابط.
event-code-members = يمكن لأعضاء المجموعة كتابته في الرئيسية أو مسحه أو فتح الرابط.
programme = البرنامج
span-minutes =
    { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
span-seconds =
    { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
stage-number = المرحلة { $number }
stage-series =
    { $races ->
        [zero] { $races } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $races } جولات
        [many] { $races } جولة
       *[other] { $races } جولة
    } من التصفيات
stage-arena = حلبة مدتها { $span }
stage-knockout =
    { $top ->
        [0] خروج المغلوب
        [2] نهائي لأفضل اثنين
       *[other] خروج المغلوب لأفضل { $top }
    }
best-of = الأفضل من { $races }
stage-limit = أقصى مدة للسباق: { $span }.
format-about =
    { $format ->
        [series] لكل التصفيات لغز واحد. نقطة عن كل متسابق تسبقه في أي تصفية، ونقطة للإنهاء.
        [knockout] يتواجه اللاعبون أزواجًا، الأعلى ترتيبًا ضد الأدنى، ويتأهل الفائزون.
       *[arena] من يفرغ يُقرن بمنافس جديد. للفوز نقطتان، أو 4 بعد فوزين متتاليين.
    }
round-name =
    { $format ->
        [series] الجولة { $round } من { $races }
        [knockout] جولة خروج المغلوب { $round }
       *[arena] الحلبة
    }
after-round = السابقة: { $name }
up-next = التالية: { $name }
round-voided = أُلغيت وستُعاد: { $name }
organisers-puzzles = ألغاز المنظّم الخاصة
break-of = الاستراحة بين السباقات: { $span }
start-moment = البداية: { $moment }.
repeats-weekly = تتكرر كل أسبوع.
run-by = بتنظيم { $names }
next-start = تبدأ بعد
next-round = السباق التالي بعد
next-arena-ends = تنتهي الحلبة بعد
next-now = جارٍ توزيع المتسابقين…
next-needs-two = تحتاج إلى مشاركَين لتبدأ
next-by-hand = تبدأ حين يقرر أحد المنظمين
next-by-you = ابدأ حين يحضر الجميع
next-racing =
    يجري الآن { $races ->
        [zero] { $races } سباق
        [one] سباق واحد
        [two] سباقان
        [few] { $races } سباقات
        [many] { $races } سباقًا
       *[other] { $races } سباق
    }
next-paused =
    { $races ->
        [0] متوقفة مؤقتًا
       *[other] تتوقف مؤقتًا بعد هذه الجولة
    }
entrant-status =
    { $status ->
        [before_start] أنت مشارك. أبقِ { product } مفتوحًا وستُنقل إلى كل سباق.
        [others_racing] تنتظر الجولة التالية السباقات التي ما زالت جارية.
        [break] هذه الاستراحة. ستُنقل إلى أي سباق لك.
        [paused] أوقفها أحد المنظمين مؤقتًا. ستُنقل إلى سباقك التالي عند استئنافها.
        [no_opponent] لا أحد غيرك متفرغ. ستُقرن بأول من يفرغ.
        [bye] تتأهل إلى الجولة التالية دون سباق.
        [away] فاتك سباقان متتاليان، فلن تحصل على مقعد حتى تعلن عودتك.
        [out] خرجت من أدوار خروج المغلوب. يتحدد ترتيبك عند انتهائها.
        [left] لقد غادرت.
        [removed] أبعدك أحد المنظمين.
       *[other] أنت مشارك.
    }
racing-now = سباقك جارٍ.
racing-done = بقية تصفيتك ما زالوا يتسابقون.
held-up = سباقك جارٍ، لكنك في لعبة أخرى.
will-hold-up = لديك لعبة أخرى جارية ستمنعك من سباقاتك.
race-calls = سباقك جارٍ: { $name }
answer-call = إلى السباق
give-way = غادر اللعبة الأخرى
give-way-title = مغادرة اللعبة الأخرى؟
give-way-seat = ستتخلى عن مقعدك في الغرفة.
reminder-away = فاتك سباقان. افتحها لتعود.
entry-closed = أُغلق التسجيل.
entry-closes-in = يُغلق التسجيل بعد { $time }.
entry-late = يمكن للمتأخرين التسجيل حتى تبدأ الجولة الأخيرة أو خروج المغلوب.
entry-until-start = يُغلق التسجيل عند البداية.
enter-event = شارك
race-too = تسابق فيها أيضًا
come-back = شارك مجددًا
come-back-away = لقد عدت
own-rank = ترتيبك
rank-among = { $place } من { $entrants }
own-points = نقاطك
leave-event = مغادرة
leave-event-title = مغادرة هذه البطولة؟
leave-event-early = يمكنك المشاركة مجددًا من هذه الصفحة.
leave-event-warning = تحتفظ بنقاطك ويمكنك العودة، لكن لا نقاط لما يفوتك من سباقات، وفي خروج المغلوب تُعدّ خاسرًا.
heat-results = تصفيتك
heat-one-field = في جدول البطولة، تكسب نقطة عن كل متسابق تسبقه في أي من تصفيات هذه الجولة، ونقطة للإنهاء.
entrants = المشاركون
entrant-count =
    { $entrants ->
        [zero] { $entrants } مشارك
        [one] مشارك واحد
        [two] مشاركان
        [few] { $entrants } مشاركين
        [many] { $entrants } مشاركًا
       *[other] { $entrants } مشارك
    }
no-entrants = لم يسجّل أحد بعد.
whole-table = عرض الجدول كاملًا
key-time = { $time } إجمالًا
key-entry = رقم التسجيل { $place }
order-about = الترتيب بحسب التقدم في خروج المغلوب، ثم النقاط، ثم المشاركة في سباق، ثم الوقت الإجمالي الأقل، ثم الأسبق تسجيلًا. ويُحسب السباق الفائت أو غير المكتمل بكامل مهلته.
reached-round = جولة خروج المغلوب { $round }
reached-winner = الفائز
bracket = شجرة المواجهات
bracket-round =
    { $racers ->
        [2] النهائي
        [4] نصف النهائي
        [8] ربع النهائي
       *[other] دور الـ { $racers }
    }
bye = تأهل مباشر
to-be-decided = لم يُحدد بعد
seed = المصنف { $seed }
pair-won = فاز
former-entrant = مشارك سابق
event-races = النتائج والتسجيلات
own-races-only = سباقاتي فقط
races-kept-back = يظهر السباق هنا حين لا يعود بإمكان أحد التسابق على لغزه.
podium = منصة التتويج
event-called-off = أُلغيت
nobody-raced = لم يتسابق أحد
own-final-rank = جئت في المركز { $place } من { $entrants }.
next-week = بطولة الأسبوع القادم
share-event = بطولة في { product }: { $name }
share-event-row = { $rank }. { $name }: { $keys }
pace =
    { $action ->
        [start] ابدأ
        [pause] إيقاف مؤقت
       *[resume] استئناف
    }
end-round = إنهاء الجولة
end-round-title = إنهاء هذه الجولة الآن؟
void-round = إلغاء الجولة
void-title = إلغاء هذه الجولة؟ { $name }
void-yes = إلغاء وإعادة
void-warning = تتوقف سباقاتها ولا تُحتسب، وتُعاد بعد الاستراحة.
end-event = إنهاء مبكر
end-event-title = إنهاء البطولة الآن؟
end-event-warning = تنتهي السباقات الجارية على حالها، ويصبح الترتيب نهائيًا.
call-off-title = إلغاء البطولة؟
call-off-warning = يُبلَّغ المشاركون. ولا يمكن إعادة فتحها، وإن كانت أسبوعية فلن تتكرر.
rename-entrant = تغيير الاسم في هذه البطولة
rename-entrant-about = لهذه البطولة وسباقاتها. ويبقى اسمه كما هو في غيرها.
remove-entrant = إبعاده من البطولة
remove-title = إبعاد { $name }؟
remove-yes = إبعاد
remove-entrant-warning = يُعدّ منسحبًا من أي سباق هو فيه، ويخرج من الترتيب. ولن يُدخله الرمز حتى تسمح بعودته.
organisers = المنظمون
organisers-about = يستطيع المنظم الآخر فعل كل ما تستطيعه. اختر من المشاركين ومن أصدقائك أو أعضاء المجموعة.
another-organiser = منظم آخر
add-organiser = إضافة
dismiss-organiser = إعفاء
dismiss-organiser-title = إعفاء { $name }؟
dismiss-organiser-warning = لن يعود منظمًا. وإن كان مشاركًا فيبقى كذلك.
projector = شاشة العرض
full-screen = ملء الشاشة
join-at = امسح الرمز، أو اكتبه في { $address }
rank-up = صعد { $places }
rank-down = هبط { $places }
format = النظام
preset-name =
    { $preset ->
        [class] صف: ثلاث جولات
        [cup] كأس: تصفيات ثم نهائي
       *[arena] حلبة: 30 دقيقة
    }
default-event-name =
    { $preset ->
        [class] بطولة الصف
        [cup] الكأس
        [arena] الحلبة
       *[other] بطولة
    }
event-for = لمن
event-for-anyone = كل من لديه الرمز
fold-stages = المراحل والتوقيت
fold-puzzles = الألغاز
fold-start = البداية والتسجيل
make-event = أنشئ البطولة
format-name =
    { $format ->
        [series] تصفيات
        [knockout] خروج المغلوب
       *[arena] حلبة
    }
stage-rounds = الجولات
stage-top = من يشارك
stage-top-name =
    { $top ->
        [0] الجميع
       *[other] أفضل { $top }
    }
stage-best-of = الأفضل من
stage-duration = المدة
stage-time-limit = مهلة السباق
add-stage = أضف مرحلة
remove-stage = إزالة المرحلة { $number }
heat-size = المتسابقون في التصفية
break-length = الاستراحة
own-puzzles-about = بصيغة JSON يمكنك إدخال حتى 20 لغزًا متتاليًا، وتأخذها الجولات بالدور.
puzzles-blank = الصق ألغازك في «الألغاز»، أو اختر نوعًا هناك.
set-start = البدء في وقت محدد
set-start-about = وإلا فتبدؤها يدويًا
starts-at = البداية، بتوقيت هذا الجهاز
start-past = اختر بداية في المستقبل من «البداية والتسجيل».
repeat-weekly = التكرار كل أسبوع
repeat-weekly-about = في الساعة نفسها، وبالرمز والرابط نفسيهما
late-entry = السماح للمتأخرين
late-entry-about = حتى تبدأ الجولة الأخيرة أو خروج المغلوب
webhook = إرسال الترتيب النهائي إلى
webhook-none = لا مكان
most-entrants = أقصى عدد للمشاركين
most-entrants-any = حد الخادم
