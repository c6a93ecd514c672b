groups-intro = المجموعة نادٍ أو صف. لها جدولها وبطولاتها وقوائمها اليومية والأسبوعية.
own-groups = مجموعاتك
member-count =
    { $members ->
        [zero] { $members } عضو
        [one] عضو واحد
        [two] عضوان
        [few] { $members } أعضاء
        [many] { $members } عضوًا
       *[other] { $members } عضو
    }
role-name =
    { $role ->
        [owner] المالك
        [moderator] مشرف
       *[member] عضو
    }
group-code = رمز المجموعة
group-code-about = يمكن للأعضاء كتابته في الرئيسية أو مسحه أو فتح الرابط.
join-group-about = سيرى أعضاؤها نتائجك فيها. وسيرى من يديرونها أيضًا اسمك وسلسلتك ومستوياتك.
make-group = إنشاء مجموعة
make-group-button = أنشئ المجموعة
group-name = اسم المجموعة
made-up-names = أسماء مستعارة فقط
made-up-names-about = يرى الأعضاء بعضهم بأسماء يختارها الخادم. وترى أنت والمشرفون الاسمين.
own-made-up-name = اسمك في هذه المجموعة { $name }.
own-name-is = الاسم الأصلي: { $name }
group-race = تسابقوا معًا
group-no-events = تظهر هنا بطولات المجموعة.
group-pages = صفحات المجموعة
group-table = الجدول
group-table-empty = لم يُحتسب أي سباق في هذا الموسم. يمتلئ الجدول من غرف المجموعة وبطولاتها.
season = الموسم
season-name = { $number }، منذ { $day }
group-boards = القوائم اليومية والأسبوعية
group-boards-about = لهذه المجموعة وحدها
to-challenge = إلى التحدي
members = الأعضاء
give-role =
    { $role ->
        [owner] تعيينه مالكًا
        [moderator] تعيينه مشرفًا
       *[member] جعله عضوًا عاديًا
    }
moderator-about = يدير المشرف الغرف والبطولات، ويُبعد الأعضاء، ويرى تقدمهم.
make-owner-title = جعل { $name } المالك؟
make-owner-warning = ستصبح مشرفًا، وهو وحده من يستطيع إعادة المجموعة إليك.
remove-member = إبعاده من المجموعة
remove-member-warning = لن يُدخله الرمز حتى تسمح بعودته. ويحتفظ بلاعبه وتقدمه.
readmit-about = من يُسمح بعودته ينضم مجددًا بالرمز.
progress = التقدم
progress-about = من لعب، وكيف يبلي كل واحد
progress-empty = لم ينضم أحد بعد.
progress-key = الأرقام الخمسة الأولى لسباقات المجموعة في الموسم. أما التحدي اليومي والسلسلة ومستويات الحملة ونجومها فبحسب اليوم.
progress-column =
    { $column ->
        [races] السباقات
        [solved] المحلول
        [points] النقاط
        [average] متوسط الوقت
        [last] آخر سباق
        [daily] تحدي اليوم
        [streak] السلسلة
        [levels] المستويات
       *[stars] النجوم
    }
never-raced = ليس بعد
daily-solved = حلّه
some-of = { $some } من { $all }
have-raced = تسابقوا
solved-daily = حلّوا تحدي اليوم
group-settings = إعدادات المجموعة
group-settings-about =
    { $role ->
        [owner] الأسماء والرمز والمواسم والحذف
        [moderator] الرمز والمواسم والمغادرة
       *[member] مغادرة المجموعة
    }
rename-group = تغيير الاسم
code-is = الرمز هو { $code }.
new-code = أنشئ رمزًا جديدًا
new-code-title = استبدال الرمز؟
new-code-warning = يتوقف الرمز والرابط ورمز QR القديمة فورًا. ويبقى الأعضاء.
season-is = هذا هو الموسم { $number }.
new-season = ابدأ موسمًا جديدًا
new-season-title = بدء موسم جديد؟
new-season-warning = يبدأ الجميع من صفر نقاط. يُحفظ جدول هذا الموسم ولا يمكن إعادة فتحه.
owner-cannot-leave = تحتاج المجموعة إلى مالك. لتغادرها، عيّن مشرفًا أولًا.
leave-group = مغادرة المجموعة
leave-group-title = مغادرة { $name }؟
leave-group-warning = ستغادر بطولاتها أيضًا. ويمكنك الانضمام مجددًا برمزها.
leave-group-owner = يصبح أحد المشرفين مالكها.
left-group = غادرت { $name }.
delete-group = حذف المجموعة
delete-group-title = حذف { $name }؟
delete-group-warning = تُحذف قائمة أعضائها وجداول كل مواسمها نهائيًا، وتنتهي بطولاتها. ويحتفظ الأعضاء بلاعبيهم.
deleted-group = حُذفت { $name }.
cards = بطاقات الدخول
cards-about = أنشئ لاعبين للتلاميذ الذين لا حسابات لهم
pupils-new = تلاميذ جدد
pupils-about = يحصل كل منهم على لاعب جديد في هذه المجموعة، وبطاقة تسجّل دخوله على أي جهاز.
pupils-names = الأسماء، اسم في كل سطر
pupils-repeated =
    في المجموعة من قبل { $repeated ->
        [zero] { $repeated } اسم
        [one] اسم واحد
        [two] اسمان
        [few] { $repeated } أسماء
        [many] { $repeated } اسمًا
       *[other] { $repeated } اسم
    } من هذه القائمة، وسيُنشأ لكل اسم مكرر لاعب ثانٍ. للبطاقة المفقودة، اختر «بطاقة جديدة».
pupils-make =
    { $count ->
        [0] إنشاء اللاعبين
        [one] إنشاء لاعب واحد
        [two] إنشاء لاعبين
        [few] إنشاء { $count } لاعبين
        [many] إنشاء { $count } لاعبًا
       *[other] إنشاء { $count } لاعب
    }
pupils-with-cards = تلاميذ لديهم بطاقات
card-new = بطاقة جديدة
card-new-title = إنشاء بطاقة جديدة لـ { $name }؟
card-new-warning = ستتوقف بطاقته السابقة عن العمل. ويحتفظ بتقدمه.
cards-ready =
    { $count ->
        [zero] { $count } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
        [many] { $count } بطاقة
       *[other] { $count } بطاقة
    } للطباعة
cards-advice = اطبع قبل مغادرة هذه الشاشة: لا يمكن عرض الرموز مجددًا. من يملك بطاقة يستطيع اللعب باسم ذلك التلميذ.
cards-local = يعمل هذا العنوان على هذا الحاسوب فقط، وسيُطبع على البطاقات. افتح { product } أولًا بالعنوان الذي يستخدمه التلاميذ.
cards-print = طباعة
card-steps = امسح المربع، أو اذهب إلى { $address } واكتب الرمز. لا تُعطِ هذه البطاقة لأحد.
