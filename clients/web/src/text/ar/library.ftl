library = مكتبة الألغاز
library-about = ألغاز من صنع اللاعبين
library-game-name = لغز من المكتبة
library-short = المكتبة
library-of-this-group = الألغاز التي لا تلعبها إلا هذه المجموعة
library-puzzles = الألغاز
library-puzzle = لغز
library-own = ألغازك
library-creators = الصانعون
library-of-creator = ألغاز { $name }
library-of-group = ألغاز مجموعة { $name }
library-empty = لم يُنشر أي لغز بعد. قد يكون لغزك الأول.
library-own-empty = لم تنشر لغزًا بعد.
library-creator-empty = ليست له ألغاز عامة.
library-group-empty = ليست لهذه المجموعة ألغاز خاصة بعد. يمكن لأي عضو أن ينشر لها لغزًا.
library-no-match = لا يوجد لغز مطابق.
library-none-yet = لا تطابق حتى الآن. تواصل الصفحة التالية البحث.
library-found =
    { $puzzles ->
        [zero] { $puzzles } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $puzzles } ألغاز
        [many] { $puzzles } لغزًا
       *[other] { $puzzles } لغز
    } في هذه الصفحة
library-search-for = العنوان أو الصانع
library-search = بحث
library-order = الترتيب
library-sort =
    { $sort ->
        [popular] الرائج
        [top] الأفضل
        [gems] كنوز خفية
       *[new] الجديد
    }
library-filters =
    { $filters ->
        [0] عوامل التصفية
       *[other] عوامل التصفية ({ $filters })
    }
library-category = الفئة
library-any = الكل
library-by = من صنع { $name }
library-par = المعيار { $par }
library-plays =
    { $plays ->
        [zero] { $plays } محاولة
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $plays } محاولات
        [many] { $plays } محاولة
       *[other] { $plays } محاولة
    }
library-likes =
    { $likes ->
        [zero] { $likes } إعجاب
        [one] إعجاب واحد
        [two] إعجابان
        [few] { $likes } إعجابات
        [many] { $likes } إعجابًا
       *[other] { $likes } إعجاب
    }
library-count =
    { $puzzles ->
        [zero] { $puzzles } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $puzzles } ألغاز
        [many] { $puzzles } لغزًا
       *[other] { $puzzles } لغز
    }
library-players = لعبوه
library-solvers = حلّوه
library-solved = محلول
library-featured = لغز الأسبوع
library-featured-in = مميز في { $period }
library-state =
    { $state ->
        [pending] بانتظار الموافقة
        [hidden] أخفاه المشغّل
        [scheduled] اختير تحديًا يوميًا
       *[published] منشور
    }
library-state-about =
    { $state ->
        [pending] لن يلعبه أحد حتى يوافق المشغّل عليه. عندها يعمل هذا الرابط، ويصلك خبر في الوارد.
        [scheduled] يعود إلى المكتبة حين ينتهي يومه تحديًا يوميًا.
       *[hidden] لا يراه غيرك، ولا يمكن لأحد لعبه. وإن ذُكر سبب فهو في الوارد.
    }
library-play = العب
library-published = نُشر لغزك
library-share = شارك هذا اللغز
library-link = رابط اللغز
library-link-about =
    { $visibility ->
        [group] يبدؤه هذا الرابط فورًا لأعضاء مجموعته.
       *[public] يبدؤه هذا الرابط فورًا، ولا يعرض أي حل.
    }
library-share-message = هل تستطيع حل «{ $title }» من صنع { $name }؟
library-race = تسابق عليه مع أصدقائك
library-race-here = تسابق عليه في غرفتك { $code }
library-hold-event = نظّم بطولة عليه
library-raced = من المكتبة: «{ $title }» من صنع { $name }، المعيار { $par }
library-raced-unknown = لغز من المكتبة
library-choose = اختر من المكتبة
library-no-ranks = لا أحد في قائمة المتصدرين بعد.
library-rank = أنت في المركز { $place } من { $total }
library-unranked =
    { $why ->
        [seen] لا ترتيب لك في لغز من صنعك.
        [gave_up] تخلّيت عن الترتيب في هذا اللغز.
        [too_fast] هذه المحاولة أسرع من أن تُحتسب.
       *[other] هذه المحاولة خارج الترتيب.
    }
library-give-up-warning = محاولاتهم تكشف الحل. حُلّه بنفسك لتشاهدها بحرية. وإن نظرت الآن فلن تدخل قائمة متصدري هذا اللغز أبدًا.
library-gave-up = تخلّيت عن الترتيب في هذا اللغز.
library-withheld-title = هذه محاولة في لغز من المكتبة
library-withheld = مشاهدتها تكشف اللغز. تُتاح لك بعد أن تحل اللغز أو تتخلى عن الترتيب فيه.
library-to-puzzle = إلى اللغز
library-votes = الأصوات
library-like = أعجبني
library-dislike = لم يعجبني
library-vote-later = يمكنك التصويت بعد أن تلعبه.
library-report = الإبلاغ عن هذا اللغز
library-reported = أبلغت عن هذا اللغز
library-report-reason = ما المشكلة فيه؟ لن يقرأ هذا إلا مشغّل الخادم، مع اسمك.
library-report-send = إرسال البلاغ
library-report-sent = شكرًا. وصل بلاغك إلى المشغّل.
library-title = العنوان
library-audience = من يراه
library-visibility =
    { $visibility ->
        [unlisted] بالرابط فقط
        [group] مجموعة واحدة
       *[public] الجميع
    }
library-visibility-about =
    { $visibility ->
        [unlisted] لا يظهر في أي قائمة، ويلعبه كل من لديه رابطه.
        [group] لا يجده ويلعبه إلا أعضاء المجموعة.
       *[public] يظهر في المكتبة.
    }
library-group = المجموعة
library-former-group = مجموعة غادرتها
library-manage = تعديله أو حذفه
library-saved = تم الحفظ.
library-delete = حذف اللغز
library-delete-title = حذف هذا اللغز؟
library-delete-warning = سيتوقف رابطه عن العمل، وتزول قائمة متصدريه وأصواته نهائيًا.
library-coins = العملات المكتسبة
library-coins-today = المكتسب اليوم
library-coins-about =
    تكسب { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتين
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    } عن كل لاعب يحل أحد ألغازك، بحد أقصى { $most } في اليوم.
