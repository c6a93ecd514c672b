blocks-solved = تم الحل!
blocks-goal =
    { $goal ->
        [fill] املأ كل فراغ
        [stars] امسح النجوم
        [color] امسح لون «{ $color }» كله
        [pattern] املأ الإطار دون غيره
        [lines] مسح { $count ->
                [zero] { $count } خط
                [one] خط واحد
                [two] خطين
                [few] { $count } خطوط
                [many] { $count } خطًا
               *[other] { $count } خط
            }
        [waves] { $count ->
                [zero] { $count } موجة
                [one] موجة واحدة
                [two] موجتان
                [few] { $count } موجات
                [many] { $count } موجة
               *[other] { $count } موجة
            } بحركة واحدة
       *[clear] امسح اللوحة
    }
blocks-left = بقي { $left }
blocks-best = الأفضل: { $waves }
blocks-keep = لا تمسح لون «{ $color }»
blocks-moves-left =
    المتبقي: { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
blocks-rule-lines = يُمسح كل صف أو عمود ممتلئ.
blocks-rule-run = يُمسح تتابع { $blocks } من لون واحد في صف أو عمود.
blocks-rule-diagonal = يُمسح تتابع { $blocks } من لون واحد في صف أو عمود أو قطر.
blocks-rule-none = لا يُمسح شيء.
blocks-rule-gravity = ثم يسقط الباقي، وقد يُمسح في موجة أخرى.
blocks-rule-walls = يجب مسح الجدار مرتين.
blocks-rule-stars = لا تُمسح النجمة إلا في خط بلا جدار.
blocks-rule-locked = تُعدّ الخانات المقفلة ممتلئة.
blocks-rule-unwanted = يجب إزالة المكعبات التي خارج الإطار.
blocks-rule-slots =
    { $pieces ->
        [zero] العب القطع بالترتيب.
        [one] العب القطع بالترتيب.
        [two] اختر من القطعتين التاليتين.
        [few] اختر من أول { $pieces } قطع.
        [many] اختر من أول { $pieces } قطعة.
       *[other] اختر من أول { $pieces } قطعة.
    }
blocks-rule-limit = التراجع لا يعيد أي حركة.
blocks-prompt =
    { $step ->
        [pick] اختر قطعة أولًا.
        [aim] والآن المس مكانها.
        [confirm] المس هناك مجددًا لوضعها، أو حرّكها.
       *[start] اسحب قطعة إلى الشبكة. القطع لا تدور.
    }
blocks-illegal =
    { $why ->
        [not_in_hand] تُفتح تلك القطعة حين تلعب قطعة قبلها.
        [cell_occupied] لا يتسع ذلك المكان للقطعة.
        [hits_kept_color] هذا سيمسح مكعبًا عليك إبقاؤه.
        [out_of_moves] نفدت حركاتك.
       *[other] تلك الحركة غير مسموح بها.
    }
blocks-dead-end =
    { $why ->
        [limit] الحركات المتبقية لا تكفي للفوز.
        [spent] نفدت القطع. تراجع أو أعد البدء.
       *[stuck] لا مكان لأي قطعة. تراجع أو أعد البدء.
    }
blocks-grid = شبكتك
blocks-pieces = قطعك
blocks-tile =
    { $tile ->
        [block] مكعب { $color }
        [star] نجمة
        [wall] جدار
        [cracked] جدار متصدع
        [locked] مقفلة
       *[empty] فارغة
    }
blocks-cell =
    الصف { $row }، العمود { $col }: { $tile }{ $pattern ->
        [inside] ، داخل الإطار
        [outside] ، خارج الإطار
       *[none] { "" }
    }
blocks-row = الصف { $row }: { $runs }.
blocks-run = { $tile } × { $cells }
blocks-piece = القطعة { $number }: { $color }، ارتفاعها { $height } وعرضها { $width }. { $rows }
blocks-shape-row =
    في صفها { $row } { $count ->
        [0] لا شيء
        [one] العمود { $columns }
        [two] العمودان { $columns }
        [few] الأعمدة { $columns }
        [many] الأعمدة { $columns }
       *[other] الأعمدة { $columns }
    }.
blocks-piece-waiting = ليست في يدك بعد.
blocks-move = القطعة { $piece } في الصف { $row }، العمود { $col }
blocks-placed = وُضعت { $move }.
blocks-aimed = جاهز لوضع { $move }.
blocks-hint = ضع { $move }.
blocks-line =
    { $direction ->
        [right] الصف { $row }
        [down] العمود { $col }
       *[other] أحد الأقطار
    }
blocks-clears = هذا يمسح { $lines }.
blocks-waves =
    هذا يُطلق { $waves ->
        [zero] { $waves } موجة
        [one] موجة واحدة
        [two] موجتين
        [few] { $waves } موجات
        [many] { $waves } موجة
       *[other] { $waves } موجة
    }.
blocks-frees =
    هذا يمسح { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }.
blocks-breaks =
    يؤدي إلى كسر { $walls ->
        [zero] { $walls } جدار
        [one] جدار واحد
        [two] جدارين
        [few] { $walls } جدران
        [many] { $walls } جدارًا
       *[other] { $walls } جدار
    }.
blocks-cracks =
    يؤدي إلى تصدّع { $walls ->
        [zero] { $walls } جدار
        [one] جدار واحد
        [two] جدارين
        [few] { $walls } جدران
        [many] { $walls } جدارًا
       *[other] { $walls } جدار
    }.
blocks-builds = هذا يساعد على مسح { $line }.
blocks-point =
    { $point ->
        [solves] هذا يحل اللغز.
        [fills] ويبقى ملء الباقي ممكنًا.
        [builds_pattern] ويبقى ملء بقية الإطار ممكنًا.
        [brings_piece] هذا يفتح القطعة التالية.
        [prepares] هذا يمهّد لموجة لاحقة.
       *[other] هذا على أقصر طريق.
    }
blocks-lesson-step =
    { $step ->
        [0] اسحب القطعة الأولى إلى الفراغ في الصف السفلي. يُمسح الصف الممتلئ مهما كانت ألوانه.
        [1] ويُمسح العمود الممتلئ أيضًا. بعض الحركات تمهّد لذلك فقط. ويمكنك أيضًا لمس قطعة ثم مكانها.
        [2] تملأ القطعة الأخيرة صفًا وعمودًا معًا.
       *[other] لا بأس بطريقتك. «تراجع» و«إعادة» متاحان دائمًا.
    }
blocks-lesson-done = تم المسح! الهدف دائمًا فوق الشبكة. وفي السباق يفوز من يبلغه أولًا.
