lesson-step =
    { $step ->
        [0] المس الأنبوب الأول لترفعه، ثم الفارغ لتسكب فيه.
        [1] لا يُسكب اللون إلا في أنبوب فارغ أو فوق اللون نفسه. اسكب الوردي فوق الوردي.
        [2] والآن الأصفر فوق الأصفر. يكتمل الأنبوب حين يمتلئ بلون واحد.
        [3] إكمال الأنابيب واحدًا تلو الآخر يصنع تتابعًا ويزيد نقاطك.
        [4] سكبة أخرى ويصير لكل لون أنبوبه.
       *[other] لا بأس بطريقتك. «تراجع» و«إعادة» متاحان دائمًا.
    }
how-to-play = طريقة اللعب
learn-game = جديد على «{ $game }»؟ تعلّمها في دقيقة
lesson-done = تم الفرز! في السباق يحصل الجميع على اللغز نفسه، ويفوز من يفرزه أولًا.
quick-race = سباق سريع
rules = القواعد
rule-complete = أكمل لون «{ $color }» لتفوز
rule-pattern = كوّن هذا، بأي ترتيب
rule-first = أكمل لون «{ $color }» أولًا
rule-combo = أكمل { $combo } على التوالي (الأفضل { $best })
rule-pours-left =
    المتبقي: { $pours ->
        [zero] { $pours } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $pours } حركات
        [many] { $pours } حركة
       *[other] { $pours } حركة
    }
rule-matches = ما يُسكب فوق ماذا
rule-match = يُسكب «{ $color }» فوق: { $tops }
rule-match-none = لا يُسكب «{ $color }» إلا في أنبوب فارغ
rule-unit = كرة واحدة كل مرة
rule-whole-run = يجب أن يتسع المكان للطبقة كلها
rule-hidden = تظهر الألوان حين تبلغ الأعلى
rule-locks = أكمل أنابيب لفتح الأقفال
rule-accepts = الأنابيب المعلَّمة تقبل ألوانها فقط
rule-timed = اسبق الساعة
undone = تم التراجع عن الحركة الأخيرة.
restarted = عدت إلى البداية.
undo = تراجع
restart = إعادة
restart-title = الإعادة والخسارة؟
keep-playing = واصل اللعب
restart-anyway = أعد على أي حال
restart-warning = الإعادة لا تردّ الحركات. يحتاج اللغز إلى { $par } وبقي لديك { $left }، فلن يمكن الفوز.
your-board = لوحتك
color-name =
    { $color ->
        [red] أحمر
        [blue] أزرق
        [green] أخضر
        [yellow] أصفر
        [purple] أرجواني
        [orange] برتقالي
        [pink] وردي
        [teal] بترولي
        [indigo] نيلي
        [lime] ليموني
        [cyan] فيروزي
        [rose] توتي
        [amber] كهرماني
        [emerald] زمردي
        [violet] ليلكي
        [sky] سماوي
       *[hidden] مخفي
    }
tube-run = { $units } { $color }
tube-empty = فارغ
tube-contents = من الأعلى، { $runs }
tube-label = الأنبوب { $number }: { $facts }
tube-complete = { $color }، مكتمل
tube-space =
    { $space ->
        [0] ممتلئ
       *[other] يتسع لـ { $space }
    }
tube-accepts =
    { $count ->
        [0] لا يقبل شيئًا
       *[other] يقبل فقط: { $colors }
    }
tube-locked = مقفل حتى تُكمل { $locks } غيره
pour-made =
    تم سكب { $units ->
        [zero] { $units } وحدة
        [one] وحدة واحدة
        [two] وحدتين
        [few] { $units } وحدات
        [many] { $units } وحدة
       *[other] { $units } وحدة
    } من لون «{ $color }» من الأنبوب { $from } إلى الأنبوب { $to }.
pour-completes = { $poured } اكتمل!
illegal =
    { $why ->
        [no_such_tube] لا يوجد أنبوب كهذا.
        [same_tube] لا يُسكب الأنبوب في نفسه.
        [tube_locked] ذلك الأنبوب ما زال مقفلًا.
        [source_empty] ذلك الأنبوب فارغ.
        [source_complete] ذلك الأنبوب مكتمل.
        [target_full] ذلك الأنبوب ممتلئ.
        [top_unknown] اللون العلوي غير معروف بعد.
        [color_mismatch] اللونان العلويان غير متطابقين.
        [match_rule] لا يُسكب هذا اللون فوق ذاك.
        [color_not_accepted] ذلك الأنبوب لا يقبل هذا اللون.
        [run_does_not_fit] يجب أن يتسع المكان للطبقة كلها.
        [wrong_color_first] أكمل اللون المطلوب أولًا.
        [nothing_to_undo] لا شيء تتراجع عنه.
        [out_of_moves] نفدت حركاتك.
        [already_solved] اللغز محلول.
       *[other] تلك السكبة غير مسموح بها.
    }
dead-end-limit = الحركات المتبقية لا تكفي للفوز.
dead-end-chain = تم الفرز، لكن ليس { $combo } على التوالي. تراجع وأكملها تباعًا.
dead-end-stuck = لا حركات ممكنة! تراجع أو أعد البدء.
