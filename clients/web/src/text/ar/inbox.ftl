inbox-empty = لا شيء بعد. تظهر هنا جوائز الأسبوع والأصدقاء الجدد ونتائج تحدياتك وبطولاتك.
tag-new = جديد
former-player = لاعب سابق
news-weekly-paid =
    انتهى { $period }، وحصلت على { $coins ->
        [zero] { $coins } عملة
        [one] عملة واحدة
        [two] عملتين
        [few] { $coins } عملات
        [many] { $coins } عملة
       *[other] { $coins } عملة
    }.
news-weekly-rank = جئت في المركز { $place }.
news-weekly-badge = نلت شارة «{ $badge }».
news-ghost-raced =
    { $winner ->
        [you] سابق { $name } شبحك، وفزت أنت.
        [they] سابق { $name } شبحك وهزمه.
       *[neither] سابق { $name } شبحك، ولم يفز أحد.
    } أنت: { $yours }. منافسك: { $theirs }.
news-race-rated = انتهى سباق مصنَّف بعد مغادرتك. جئت في المركز { $place } من { $players }، وتغيّر تصنيفك من { $before } إلى { $after }.
news-streak-broken =
    انتهت سلسلتك بعد { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }. ابدأ أخرى بتحدي اليوم.
news-new-friend = أدخل { $name } رمز صداقتك، وصار صديقك.
news-renamed-locked = غيّر مشغّل الخادم اسمك إلى { $name } وقفله.
news-renamed = غيّر مشغّل الخادم اسمك إلى { $name }.
news-event-finished = انتهت بطولة { $name }. جئت في المركز { $place } من { $entrants }.
news-event-cancelled = أُلغيت بطولة { $name }.
news-removed-from-event = أبعدك أحد المنظمين من { $name }.
news-made-organiser = صرت من منظمي { $name }.
news-removed-from-group = لم تعد في مجموعة { $name }. ويبقى لك لاعبك وتقدمك.
news-puzzle-solved =
    حلّ { $name } لغزك «{ $title }»{ $coins ->
        [0] { "" }
        [one] ، فكسبت عملة واحدة
        [two] ، فكسبت عملتين
        [few] ، فكسبت { $coins } عملات
        [many] ، فكسبت { $coins } عملة
       *[other] ، فكسبت { $coins } عملة
    }.
news-puzzle-approved = قُبل لغزك «{ $title }»، ويمكن لعبه الآن.
news-puzzle-hidden = أخفى مشغّل الخادم لغزك «{ $title }».
news-puzzle-hidden-because = أخفى مشغّل الخادم لغزك «{ $title }»، وذكر هذا السبب: { $reason }
news-puzzle-featured = لغزك «{ $title }» هو لغز الأسبوع.
