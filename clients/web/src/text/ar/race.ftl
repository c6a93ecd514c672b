clock-held = متوقفة
time-left = المتبقي
time = الوقت
get-ready = استعد
and-more = وآخرون: { $count }
call-off = إلغاء
sorted = تم الفرز!
out-of-moves = نفدت الحركات
finish-detail =
    المركز { $place } في { $time }، وفي { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
finish-waiting = تظهر النتائج حين ينتهي الآخرون.
finish-unconfirmed = بانتظار الخادم…
finish-leave = غادر دون انتظار
leave-puzzle-title = مغادرة هذا اللغز؟
leave-race-title = مغادرة هذا السباق؟
leave-as-host = ستتخلى عن الغرفة أيضًا. لإيقاف السباق للجميع، استخدم أدوات المضيف.
give-up = استسلام
forfeit = انسحاب
keep-for-later = احفظ اللوحة لوقت لاحق
watching-race = مشاهدة سباق
challenge-short =
    { $kind ->
        [weekly] أسبوعي
       *[daily] يومي
    }
challenge = التحدي
of-racers = من { $racers }
room = الغرفة
moves-and-par = حركات · المعيار { $par }
moves-label = الحركات
par = المعيار
rules-too-new = هذه القواعد أحدث من هذه الصفحة. أعد تحميلها.
restart-or-reset = يبدأ زر «من جديد» محاولة جديدة، بكل الحركات وبساعة جديدة.
seat-none = أنت تشاهد. كل المقاعد مشغولة.
seat-awaited = بدأ هذا السباق من دونك. ستحصل على مقعد في التالي.
seat-ask = خذ مقعدًا في السباق التالي
sound = الصوت
go = انطلق!
rival-finished = أنهى { $name }.
percent-done = أُنجز { $percent }٪
racer-finished = أنهى
racer-out = لا حركات
to-event = العودة إلى البطولة
