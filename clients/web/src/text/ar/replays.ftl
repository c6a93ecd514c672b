ghost-title = هل تهزم { $name }؟
ghost-start = سابق هذا الشبح
ghost-learn = جديد هنا؟ تعلّم اللعب أولًا
ghost-same = تحصل على اللغز نفسه، وتُعرض محاولته بجانبك.
ghost-shuffled = استخدم الخلط، لذا تحصل على اللوحة التي نتجت عنه لا لوحة المستوى. وتُعرض محاولته بجانبك.
ghost-widened = كان لديه أنبوب إضافي، ولن يكون لديك.
withheld-title = هذه محاولة في تحدٍّ مفتوح
withheld-about = مشاهدتها تكشف اللغز. تُتاح للجميع عند إغلاق التحدي، أو لك حين تتخلى عن الترتيب فيه من قائمة متصدريه.
replay = التسجيل
back = رجوع
review-failed = لا تحليل: { $why }
replay-watching = تشاهد
dare = تحدَّ صديقًا
compare-with = قارن مع
compare-nothing = لا شيء
replay-position = الموضع
replay-step = الخطوة { $step } من { $steps }
replay-back = خطوة إلى الخلف
replay-pause = إيقاف مؤقت
replay-play = تشغيل
replay-forward = خطوة إلى الأمام
replay-speed = السرعة
review = التحليل
review-accuracy = الدقة { $percent }٪
review-slip-fatal = الحركة { $move }: طريق مسدود
review-slip = الحركة { $move }: زادت { $cost }
moves =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
review-mark =
    { $mark ->
        [optimal] حركة مثلى.
        [costly] كلّفت زيادة { $cost ->
                [zero] { $cost } حركة
                [one] حركة واحدة
                [two] حركتين
                [few] { $cost } حركات
                [many] { $cost } حركة
               *[other] { $cost } حركة
            }.
        [fatal] من هنا لا يمكن الفوز.
        [hopeless] لم يعد الفوز ممكنًا.
       *[other] { "" }
    }
review-better = { $verdict } الأفضل: { $move }.
replay-move = من الأنبوب { $from } إلى الأنبوب { $to }
replay-optimal = الأمثل
replay-deal = وضع البداية.
replay-poured = سكب { $move }.
replay-undo = تراجع عن حركة.
replay-restart = أعاد البدء.
replay-extra-tube = أضاف أنبوبًا.
replay-shuffle = خلط.
replay-hint = أخذ تلميحًا.
replay-left = غادر.
