stars = النجوم
earn-title = كيف تكسبها
earn-stars = النجوم: ثلاث عند بلوغ المعيار دون تراجع، واثنتان حتى مرة ونصف منه.
earn-power-up = { $name }: { $how }.
play-level = العب المستوى { $level }
world = العالم { $world }
world-locked =
    يُفتح بعد كسب { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
level = المستوى
level-locked = مقفل
bests = أفضل نتائجك
best-helped = حُلّ بأداة مساعدة
points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
power-ups-name =
    { $kind ->
        [extra_tube] أنابيب إضافية
        [shuffle] مرات الخلط
       *[hint] تلميحات
    }
power-up-lacking = ليس لديك شيء منها. تكسبها { $how }.
power-up-count =
    { $count ->
        [0] لا شيء
       *[other] بقي { $count }
    }
power-up-title =
    { $kind ->
        [shuffle] استخدام الخلط؟
       *[extra_tube] استخدام أنبوب إضافي؟
    }
power-up-use = استخدام
power-up-effect =
    { $kind ->
        [shuffle] تُوزَّع الألوان من جديد، وتُلغى حركاتك السابقة.
       *[extra_tube] تحصل على أنبوب فارغ آخر.
    } يسري ذلك على هذه المحاولة فقط.
campaign-finished = المستويات المنجزة: { $done } من { $all }
