hint-pour = اسكب «{ $color }» من الأنبوب { $from } إلى الأنبوب { $to }: { $why }.
hint-pour-point =
    { $point ->
        [solves] هذا يحل اللغز
        [completes_tube] هذا يُكمل «{ $color }»
        [empties_tube] هذا يُفرغ الأنبوب { $from }
        [makes_room] هذا يُفسح مكانًا في الأنبوب { $from }
        [frees] هذا يكشف «{ $below }» تحته
        [joins] هذا يجمع طبقتي «{ $color }» ويكشف «{ $below }»
       *[other] هذا على أقصر طريق
    }
hint-take-back =
    لا يمكن الفوز بهذه اللوحة. تراجع عن { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
objective-tubes =
    { $goal ->
        [complete] أكمل أنبوب لون «{ $color }».
        [pattern] كوّن الشكل المعروض، بأي ترتيب للأنابيب.
       *[other] افرز اللوحة.
    }
objective-blocks =
    { $goal ->
        [fill] املأ كل خانة.
        [stars] حرّر كل نجمة.
        [color] امسح كل مكعب لونه { $color }.
        [pattern] املأ الخانات المعروضة دون غيرها.
        [lines] المطلوب مسح { $count ->
                [zero] { $count } خط
                [one] خط واحد
                [two] خطين
                [few] { $count } خطوط
                [many] { $count } خطًا
               *[other] { $count } خط
            }.
        [waves] أطلق { $count ->
                [zero] { $count } موجة
                [one] موجة واحدة
                [two] موجتين
                [few] { $count } موجات
                [many] { $count } موجة
               *[other] { $count } موجة
            } بحركة واحدة.
       *[other] امسح اللوحة.
    }
objective-limit =
    لديك { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
objective-first = أكمل لون «{ $color }» قبل غيره.
objective-combo =
    المطلوب إكمال { $tubes ->
        [zero] { $tubes } أنبوب
        [one] أنبوب واحد
        [two] أنبوبين
        [few] { $tubes } أنابيب
        [many] { $tubes } أنبوبًا
       *[other] { $tubes } أنبوب
    } في سكبات متتالية.
objective-run =
    يُمسح كل تتابع من { $blocks ->
        [zero] { $blocks } مكعب
        [one] مكعب واحد
        [two] مكعبين
        [few] { $blocks } مكعبات
        [many] { $blocks } مكعبًا
       *[other] { $blocks } مكعب
    } أو أكثر بلون واحد.
objective-keep = لا يجوز مسح أي مكعب لونه { $color }.
objective-slots =
    { $pieces ->
        [zero] العب القطع بالترتيب.
        [one] العب القطع بالترتيب.
        [two] اختر من القطعتين التاليتين.
        [few] اختر من أول { $pieces } قطع.
        [many] اختر من أول { $pieces } قطعة.
       *[other] اختر من أول { $pieces } قطعة.
    }
objective-note =
    { $note ->
        [short_tubes] الأنابيب الاحتياطية قصيرة.
        [whole_run] لا تُسكب الطبقة إلا حيث يتسع المكان لها كلها.
        [restricted_tubes] الأنابيب الاحتياطية تقبل ألوانًا معينة فقط.
        [locked_tubes] تُفتح الأنابيب المقفلة باكتمال غيرها.
        [match_rule] لهذا اللغز قاعدته الخاصة لما يُسكب فوق ماذا.
        [gravity] تسقط المكعبات بعد كل موجة.
        [nothing_clears] لا يُمسح شيء.
        [diagonal] يُحتسب التتابع القطري أيضًا.
       *[other] { "" }
    }
