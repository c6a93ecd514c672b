difficulty-name =
    { $difficulty ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
       *[other] { $difficulty }
    }
game = اللعبة
game-name =
    { $game ->
        [blocks] المكعبات
       *[tubes] الأنابيب
    }
difficulty-about =
    { $game ->
        [blocks] { $difficulty ->
                [easy] 4 قطع
                [medium] 5 قطع
                [hard] 6 قطع
                [expert] 7 قطع
               *[other] { "" }
            }
       *[tubes] { $difficulty ->
                [easy] 4 ألوان
                [medium] 6 ألوان
                [hard] 9 ألوان
                [expert] 12 لونًا
               *[other] { "" }
            }
    }
variation-name =
    { $variation ->
        [classic] كلاسيكي
        [ball_sort] فرز الكرات
        [locked_tubes] أنابيب مقفلة
        [mystery] غموض
        [extra_long] أنابيب طويلة
        [timed] ضد الوقت
        [limited_moves] حركات محدودة
       *[other] { $variation }
    }
variation-about =
    { $variation ->
        [classic] اسكب حتى يصير لكل لون أنبوبه.
        [ball_sort] تنقل كل حركة كرة واحدة.
        [locked_tubes] لا تُفتح بعض الأنابيب إلا باكتمال غيرها.
        [mystery] تبقى الألوان مخفية حتى تبلغ الأعلى.
        [extra_long] أنابيب أطول وكمية أكبر من كل لون.
        [timed] مهلة ضيقة، مع مكافأة على السرعة.
        [limited_moves] الحركات الزائدة قليلة، والتراجع لا يعيد منها شيئًا.
       *[other] { "" }
    }
badge-name =
    { $badge ->
        [first_try] من أول محاولة
        [week_warrior] محارب الأسبوع
        [month_master] سيد الشهر
        [century_solver] حلّال المئة
        [weekly_achiever] منجز الأسبوع
        [weekly_elite] نخبة الأسبوع
        [weekly_champion] بطل الأسبوع
        [puzzle_creator] صانع ألغاز
        [featured_creator] صانع مميز
       *[other] { $badge }
    }
badge-about =
    { $badge ->
        [first_try] حُلّ تحديًا من المحاولة الأولى
        [week_warrior] حافظ على سلسلة 7 أيام
        [month_master] حافظ على سلسلة 30 يومًا
        [century_solver] حافظ على سلسلة 100 يوم
        [weekly_achiever] أنهِ أسبوعًا في الفئة الثالثة
        [weekly_elite] أنهِ أسبوعًا في الفئة الثانية
        [weekly_champion] أنهِ أسبوعًا في الفئة العليا
        [puzzle_creator] انشر لغزًا
        [featured_creator] اصنع لغز الأسبوع
       *[other] { "" }
    }
board-name =
    { $board ->
        [best] الأسرع
        [first] النظرة الأولى
        [unhinted] بلا تلميحات
       *[other] { $board }
    }
board-about =
    { $board ->
        [first] مع الإعادات
       *[other] أي محاولة
    }
power-up-name =
    { $kind ->
        [hint] تلميح
        [extra_tube] أنبوب إضافي
        [shuffle] خلط
       *[other] { $kind }
    }
power-up-about =
    { $kind ->
        [hint] مرة كل 5 مستويات
        [extra_tube] مرة كل 10 مستويات بثلاث نجوم
        [shuffle] مرة عن كل عالم تُنهيه
       *[other] { "" }
    }
cosmetic-name =
    { $id ->
        [glass] زجاج
        [neon] نيون
        [barrel] برميل خشبي
        [crystal] بلّور
        [lab] مختبر
        [ocean] محيط
        [space] فضاء
        [forest] غابة
        [flat] سادة
        [bubbly] فوّار
        [gradient] متدرّج
        [tilt] إمالة
        [swift] سريع
        [splash] رذاذ
        [water] ماء
        [chimes] أجراس
        [arcade] أركيد
       *[other] { $id }
    }
category-name =
    { $category ->
        [clear_in_one] بضربة واحدة
        [perfect_fit] على المقاس
        [chain_reaction] تفاعل متسلسل
        [restricted] مقيَّد
        [color_match] مطابقة الألوان
        [pattern] النمط
        [minimum_moves] أقل الحركات
        [block_breaker] كاسر الجدران
       *[other] { $category }
    }
weekly-title = اللغز الكبير
challenge-kind =
    { $kind ->
        [weekly] التحدي الأسبوعي
       *[daily] التحدي اليومي
    }
period-left = بقي { $wait }
tier-everyone = كل من يحاول
tier-top = أفضل { $rank }
settings-own = لغز المضيف الخاص: { $puzzle }
own-blocks =
    المكعبات، { $rows } في { $cols }، { $pieces ->
        [zero] { $pieces } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $pieces } قطع
        [many] { $pieces } قطعة
       *[other] { $pieces } قطعة
    }، المعيار { $par }
own-tubes =
    { $tubes ->
        [zero] { $tubes } أنبوب
        [one] أنبوب واحد
        [two] أنبوبان
        [few] { $tubes } أنابيب
        [many] { $tubes } أنبوبًا
       *[other] { $tubes } أنبوب
    }، { $colors ->
        [zero] { $colors } لون
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }، المعيار { $par }
ghost-race = سباق الشبح
game-challenge = تحدي { $period }
level-number = المستوى { $level }
race = سباق
loss =
    { $kind ->
        [level] ستخسر لوحتك في المستوى { $level } وكل أداة مساعدة استخدمتها فيه.
        [challenge] ستخسر هذه المحاولة في التحدي ومكافأة المحاولة الأولى.
        [library] ستخسر لوحتك في هذا اللغز.
        [ghost] ستخسر لوحتك في سباق الشبح هذا.
       *[race] ستنسحب من السباق، وتأتي بعد كل من يواصله.
    }
