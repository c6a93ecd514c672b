conflict-title = أنت في منتصف لعبة
conflict-stay = عُد إليها
conflict-leave = تخلَّ عنها وتابع
refused-title = لم ينجح ذلك
refused-no-room = تحقق من الرمز، أو اطلب دعوة جديدة.
watch-instead = شاهد بدلًا من ذلك
campaign = الحملة
game-over = انتهت تلك اللعبة
entering-room = جارٍ دخول الغرفة { $code }
setting-up = جارٍ التجهيز
lock-room = قفل الغرفة
lock-room-about = لن يتمكن أحد جديد من الانضمام أو المشاهدة
removed = المُبعَدون
readmit-player = السماح بالعودة: { $name }
readmit = السماح بالعودة
host-tools = أدوات المضيف
end-race = إنهاء السباق
end-race-title = إنهاء السباق الآن؟
keep-racing = واصل السباق
end-race-warning = يُرتَّب من لم يُنهوا بحسب تقدمهم.
host-leave-title = التخلي عن هذه الغرفة؟
leave = مغادرة
host-leave-warning = إن كان فيها آخرون، يصبح أحدهم مضيفها.
tag-host = المضيف
racer-away = غائب
not-ready = غير جاهز
manage-player = إدارة { $name }
rename-title = تغيير اسم { $name }
rename-about = لهذه الغرفة ونتائجها وسجلّها. ويبقى اسمه كما هو في غيرها.
rename-undo = استخدام اسمه الأصلي
hand-over-title = جعل { $name } المضيف؟
hand-over-yes = تسليم
hand-over-warning = سيدير الغرفة، وهو وحده من يستطيع إعادتها إليك.
rename-in-room = تغيير الاسم في هذه الغرفة
hand-over = تعيينه مضيفًا
remove-from-race = إبعاده واعتباره منسحبًا
remove-from-room = إبعاده من الغرفة
room-code = رمز الغرفة
room-code-about = يمكن للأصدقاء كتابته أو مسحه أو فتح الرابط.
invitation-link = رابط الدعوة
local-address = يعمل هذا العنوان على هذا الحاسوب فقط. للعب من أجهزة أخرى، افتح { product } بعنوان هذا الحاسوب على الشبكة.
for-spectators = للمشاهدين
spectators-link = رابط المشاهدين
your-room = غرفتك
lobby = الردهة
leave-room = مغادرة الغرفة
seats-taken = { $taken } من { $seats }
seats-free =
    الشاغر: { $seats ->
        [zero] { $seats } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }
the-race = السباق
bot-skill = مهارة الآلي
skill-name =
    { $skill ->
        [beginner] مبتدئ
        [skilled] ماهر
        [expert] خبير
        [perfect] لا يخطئ
       *[casual] هاوٍ
    }
add-bot = أضف آليًا
ready = جاهز
rematch = جولة أخرى
take-seat = خذ مقعدًا
start-now = ابدأ الآن
host-away =
    { $seconds ->
        [0] المضيف غائب، فلأي لاعب أن يبدأ.
       *[other] المضيف غائب. بعد { $seconds } ث يمكن لأي لاعب أن يبدأ.
    }
wait-for-two = يحتاج السباق إلى اثنين. ادعُ صديقًا أو أضف آليًا.
wait-as-host = يبدأ تلقائيًا حين تمتلئ الغرفة ويجهز الجميع.
wait-for-host = يبدأ حين تمتلئ الغرفة ويجهز الجميع، أو حين يقرر المضيف.
wait-watching = أنت تشاهد. سيظهر السباق هنا.
wait-deserted = لم يبقَ أحد لتسابقه.
wait-for-others = بانتظار الآخرين. الجاهزون: { $ready } من { $present }.
wait-rematches = الراغبون في جولة أخرى: { $ready } من { $present }.
wait-watching-results = إن تسابقوا مجددًا فسترى ذلك هنا.
variation = النوع
variation-own = لغزك الخاص
own-puzzle = أحضر لغزك الخاص
own-puzzle-form =
    { $game ->
        [blocks] لغز مكعبات بصيغة JSON، مع شبكته وقطعه.
       *[tubes] أنبوب في كل سطر، من الأسفل إلى الأعلى، مع «-» للفارغ. وتصلح صيغة JSON أيضًا.
    }
own-puzzle-top-first = الأنابيب مكتوبة من الأعلى إلى الأسفل
own-puzzle-accepted = لغزك قابل للحل، وسيجري السباق عليه.
own-puzzle-edited = لم يُفحص هذا النص بعد. ويفحصه أيضًا زرّا «جاهز» و«ابدأ الآن».
own-puzzle-use = استخدم هذا اللغز
own-puzzle-blank = الصق لغزك هنا أولًا.
own-puzzle-too-long = هذا نص أطول من أن يكون لغزًا واحدًا. الحد الأقصى { $bytes } بايت.
conflict-host-title = آخرون ينتظرون في غرفتك
conflict-host = لك مقعد هناك، فاللعب في مكان آخر ينقل الغرفة إلى أحدهم.
room-of-group = لا يدخلها إلا أعضاء المجموعة، وتُحتسب هذه السباقات في جدولها.
