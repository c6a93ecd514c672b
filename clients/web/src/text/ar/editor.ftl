editor-title = اصنع لغزًا
editor-about = ارسمه وحُلّه وشارك رابطه
open-in-editor = افتح في المحرر
editor-back = العودة إلى المحرر
editor-redo = استعادة
editor-undone = تم التراجع عن آخر تغيير.
editor-redone = تمت استعادة التغيير.
editor-clear = تفريغ
editor-shuffle = خلط
editor-done = تم
editor-replaced = هذه مسودتك الآن. يعيد «تراجع» مسودتك السابقة.
editor-guessed = هذه مسودتك الآن. وُزّعت ألوانها المخفية من جديد لأنك لا تراها.
editor-brush = الفرشاة
editor-brush-used = { $color }، { $units } من { $capacity }
editor-eraser = الممحاة
editor-keys = الأسهم للتنقل، وEnter للرسم. مفتاح الفرشاة يرسم بها، وDelete يمحو.
editor-layer = ما ترسمه
editor-layer-name =
    { $layer ->
        [target] الهدف
       *[start] البداية
    }
editor-slot = الأنبوب { $tube }، الموضع { $slot }: { $content }
editor-cell = الصف { $row }، العمود { $column }: { $content }
editor-cell-wanted = { $content }، ضمن الهدف
editor-target-help = حدّد الخانات التي يجب أن تمتلئ في النهاية. ويجب أن يبقى غيرها فارغًا.
editor-text = لصق نص
editor-text-title = الصق لغزًا
editor-copy-draft = انسخ مسودتك كنص
editor-draft-text = مسودتك كنص
editor-size-and-rules = الحجم والقواعد
editor-goal = الهدف
editor-goal-color = لون الهدف
editor-move-limit = حد الحركات
editor-time-limit = المهلة
editor-no-limit = بلا حد
editor-no-color = بلا لون
editor-tube-count = عدد الأنابيب
editor-capacity = وحدات كل لون
editor-tubes-goal =
    { $goal ->
        [complete] إكمال لون واحد
        [pattern] تكوين نمط
       *[sort] فرز كل الألوان
    }
editor-pour = تنقل السكبة
editor-pour-name =
    { $pour ->
        [unit] كرة واحدة
        [whole_run] طبقة كاملة فقط
       *[run] بقدر ما يتسع
    }
editor-match = يُسكب اللون فوق
editor-match-name =
    { $match ->
        [later] نفسه أو لون بعده
        [next] نفسه أو التالي
        [any] أي لون
        [own] قاعدتك الخاصة
       *[same] نفسه
    }
editor-match-expression = قاعدة المطابقة
editor-match-help = هي تعبير بلغة CEL. يدل item.color على اللون المسكوب، وtop.color على اللون الذي يقع عليه. الألوان من 0 إلى 15 بترتيب لوحة الألوان.
editor-hidden = ألوان مخفية
editor-first = اللون الذي يُكمَل أولًا
editor-combo = أنابيب تُكمَل على التوالي
editor-no-combo = أي عدد
editor-tube-rules-help = لتقصير أنبوب أو قفله أو تقييد ألوانه، اضغط الرقم تحته.
editor-tube-rules = تغيير القواعد. { $tube }
editor-tube-title = الأنبوب { $tube }
editor-tube-holds = سعته بالوحدات
editor-tube-lock = القفل
editor-tube-open = مفتوح دائمًا
editor-tube-opens =
    يُفتح بعد { $tubes ->
        [zero] { $tubes } أنبوب
        [one] أنبوب واحد
        [two] أنبوبين
        [few] { $tubes } أنابيب
        [many] { $tubes } أنبوبًا
       *[other] { $tubes } أنبوب
    }
editor-tube-accepts = يقبل بعض الألوان فقط
editor-rows = الصفوف
editor-columns = الأعمدة
editor-blocks-goal =
    { $goal ->
        [fill] ملء الشبكة
        [stars] تحرير النجوم
        [color] مسح لون واحد
        [lines] إكمال خطوط
        [waves] إطلاق سلسلة موجات
        [pattern] تكوين نمط
       *[clear] مسح الشبكة
    }
editor-goal-lines = الخطوط المطلوبة
editor-goal-waves = الموجات في حركة واحدة
editor-clears = ما الذي يُمسح
editor-clears-name =
    { $clear ->
        [match] تتابع لون واحد
        [none] لا شيء
       *[lines] الصفوف والأعمدة الممتلئة
    }
editor-run = المكعبات في التتابع
editor-diagonal = احتساب التتابع القطري
editor-gravity = الجاذبية
editor-gravity-about = تسقط المكعبات والنجوم بعد كل موجة
editor-slots = القطع في اليد
editor-slots-all = كلها
editor-keep = لون يُمنع مسحه
editor-pieces = القطع
editor-add-piece = أضف قطعة
editor-piece-title = القطعة { $piece }
editor-shape = الشكل
editor-piece-color = اللون
editor-piece-room = مساحة الرسم
editor-square = { $side } في { $side }
editor-piece-place = موقعها في الترتيب
editor-piece-remove = إزالة
editor-piece-double = تكرار
editor-tubes-empty = اختر لونًا والمس الأنابيب، أو اضغط «خلط».
editor-color-count =
    من لون «{ $color }» { $units ->
        [zero] { $units } وحدة
        [one] وحدة واحدة
        [two] وحدتان
        [few] { $units } وحدات
        [many] { $units } وحدة
       *[other] { $units } وحدة
    }، ويحتاج كل لون إلى { $capacity }.
editor-no-room = كل الأنابيب ممتلئة، فلا يمكن سكب شيء. أضف أنبوبًا.
editor-color-absent = تذكر إحدى القواعد لون «{ $color }»، وهو ليس على اللوحة.
editor-combo-too-long = الألوان أقل من أن تكفي لإكمال { $combo } على التوالي.
editor-match-blank = اكتب قاعدة المطابقة، أو اختر غيرها.
editor-hidden-pattern = لا يجتمع النمط مع الألوان المخفية.
editor-target-empty = اختر «الهدف» فوق اللوحة، وارسم النمط الفائز.
editor-target-count =
    في الهدف { $units ->
        [zero] { $units } وحدة
        [one] وحدة واحدة
        [two] وحدتان
        [few] { $units } وحدات
        [many] { $units } وحدة
       *[other] { $units } وحدة
    } من لون «{ $color }»، وفي البداية { $start }.
editor-no-pieces = ارسم الشبكة، وأضف قطعة واحدة على الأقل.
editor-no-stars = الهدف تحرير النجوم، ولا توجد نجوم.
editor-more-faults =
    وبعد ذلك { $faults ->
        [zero] { $faults } مشكلة
        [one] مشكلة واحدة
        [two] مشكلتان
        [few] { $faults } مشكلات
        [many] { $faults } مشكلة
       *[other] { $faults } مشكلة
    } للإصلاح
editor-checking = جارٍ البحث عن حل…
editor-solvable = قابل للحل. المعيار { $par }
editor-too-deep = لم يُعثر على حل في الوقت المتاح. إن استطعت حله فسيستمر البحث عند النشر.
editor-fault =
    { $fault ->
        [already_solved] إنه محلول قبل الحركة الأولى.
        [unsolvable] لا يمكن حله.
        [open_challenge] هذا تحدٍّ ما زال مفتوحًا، فلا يمكن نشره.
       *[duplicate] نُشر هذا اللغز من قبل.
    }
editor-see-original = اعرضه
editor-solve = حُلّه بنفسك
editor-solve-about = فُز به مرة لتنشره. لن يرى أحد حلّك.
editor-go-on = تابع إلى النشر
editor-publish-title = انشر لغزك
editor-you-solved =
    حللته في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
editor-publishing =
    { $publishing ->
        [closed] لا يقبل هذا الخادم ألغازًا جديدة. وما زال بإمكانك نسخ لغزك كنص في المحرر.
       *[approval] يراجع المشغّل كل لغز قبل أن يلعبه الآخرون.
    }
editor-publish = نشر
editor-byline = سيظهر أنه من صنع { $name }.
