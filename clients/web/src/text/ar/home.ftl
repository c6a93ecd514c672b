online =
    { $players ->
        [0] لاعبون آليون متصلون
        [one] على الخط: لاعب واحد
        [two] على الخط: لاعبان
        [few] على الخط: { $players } لاعبين
        [many] على الخط: { $players } لاعبًا
       *[other] على الخط: { $players } لاعب
    }
profile = الملف الشخصي
settings = الإعدادات
tagline =
    { $game ->
        [blocks] لغز واحد. يفوز من يمسحه أولًا.
       *[tubes] لغز واحد. يفوز من يفرزه أولًا.
    }
you-are = أنت { $name }
no-sign-up = بلا تسجيل
lesson-new = جديد هنا؟
lesson-brief =
    { $game ->
        [blocks] اسحب القطع إلى الشبكة. يُمسح كل صف أو عمود ممتلئ.
       *[tubes] المس أنبوبًا ثم آخر لتسكب. اجعل لكل لون أنبوبه.
    }
lesson-try = جرّب
choose-race = اختر سباقك
allow-bots = ملء المقاعد الشاغرة بلاعبين آليين
find-opponents = ابحث عن منافسين
rated-about = السباقات الخالية من الآليين مصنَّفة.
see-ratings = عرض التصنيفات
inbox-unread =
    { $unread ->
        [0] الوارد
       *[other] الوارد، غير المقروء: { $unread }
    }
play-alone = العب وحدك
campaign-progress =
    المنجَز: { $levels ->
        [zero] { $levels } مستوى
        [one] مستوى واحد
        [two] مستويان
        [few] { $levels } مستويات
        [many] { $levels } مستوى
       *[other] { $levels } مستوى
    } · { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
campaign-about = مستوى بعد مستوى، بلا مهلة
challenge-about = لغز واحد للجميع
race-friends = سابق أصدقاءك
create-room = أنشئ غرفة
host-and-watch = استضف وشاهد
code-or-link = رمز أو رابط
join = انضم
not-a-code = هذا ليس رمزًا. رمز الغرفة أو البطولة من ستة أحرف وأرقام مثل K7MX3D، ورمز المجموعة من ثمانية.
play-together = العبوا معًا
events = البطولات
events-about = جولات وكؤوس وحلبات تدير نفسها
groups = المجموعات
groups-about = جدول لناديك أو لصفّك
queue-title =
    { $opponents ->
        [zero] جارٍ البحث عن منافسين
        [one] جارٍ البحث عن منافس
        [two] جارٍ البحث عن منافسَين
        [few] جارٍ البحث عن منافسين
        [many] جارٍ البحث عن منافسين
       *[other] جارٍ البحث عن منافسين
    }
queue-waiting = بانتظار لاعبين: { $time }
queue-bots-in = إن لم يأتِ أحد، ينضم الآليون بعد { $seconds } ث.
queue-bots-now = جارٍ استدعاء الآليين…
language = اللغة
language-automatic = لغة المتصفح
theme = المظهر
theme-name =
    { $theme ->
        [light] فاتح
        [dark] داكن
       *[system] تلقائي
    }
vibration = الاهتزاز
less-motion = حركة أقل
less-motion-about = مفعّل دائمًا إن طلب جهازك ذلك
marks = علامات على الألوان
marks-about = لكل لون شكل خاص به
colors = الألوان
shortcuts = مفاتيح الأحرف والأرقام
shortcut-keys =
    { $action ->
        [move] الأسهم ثم Enter
        [drop] Esc
        [undo] Z
        [restart] X
       *[pick] من 1 إلى 0، ثم من Q إلى P
    }
shortcut-effect =
    { $action ->
        [move] الانتقال إلى أنبوب أو قطعة أو خانة واختيارها
        [drop] الإفلات
        [undo] تراجع
        [restart] إعادة
       *[pick] اختيار أنبوب أو قطعة
    }
