announcement = إعلان:
dismiss = إخفاء
missing-title = لا شيء في هذا الرابط
missing-advice = إن كان دعوة، فتأكد من أنه كامل.
replaced-title = أنت تلعب في مكان آخر
replaced-about = فُتح { product } في علامة تبويب أخرى أو على جهاز آخر، وانتقلت لعبتك إليه.
play-here = العب هنا
outdated-title = هذه الصفحة قديمة
outdated-about = جرى تحديث الخادم.
reconnecting =
    { $pending ->
        [0] جارٍ إعادة الاتصال…
        [one] جارٍ إعادة الاتصال… حركة واحدة بانتظار الإرسال
        [two] جارٍ إعادة الاتصال… حركتان بانتظار الإرسال
        [few] جارٍ إعادة الاتصال… { $pending } حركات بانتظار الإرسال
        [many] جارٍ إعادة الاتصال… { $pending } حركة بانتظار الإرسال
       *[other] جارٍ إعادة الاتصال… { $pending } حركة بانتظار الإرسال
    }
clock-held-notice = الساعة متوقفة ريثما يعود الجميع.
clock-resumes = تستأنف الساعة بعد { $seconds } ث.
broken-title = تعذّر عرض هذه الشاشة
broken-advice = تحقق من اتصالك ثم أعد التحميل. سيبقى سباقك الجاري محفوظًا.
reload = إعادة التحميل
reminders = تذكيرات
return-title = عاد لاعبك السابق
return-question = عاد الخادم يعرف { $name }. وقد لعبت في الأثناء باسم { $guest }. أيًّا كان اختيارك، يحتفظ هذا المتصفح بالآخر في «الملف الشخصي» ثم «بياناتك».
return-yes = العودة إلى { $name }
return-no = البقاء باسم { $guest }
return-to-level = المستوى { $level } كما تركته: عُد إليه
return-to-game = لعبتك ما زالت جارية: عُد إليها
return-to-own-room = أنت مضيف { $code }: عُد إلى غرفتك
return-to-last = عُد إلى لعبتك الأخيرة
return-to-room = عُد إلى الغرفة
notice-renamed = اسمك الآن { $name }.
inbox = الوارد
notice-room-name = سمّاك المضيف في هذه الغرفة { $name }.
notice-deleted-elsewhere = حُذف لاعبك مع كل بياناته. إن لعبت مجددًا فستكون ضيفًا جديدًا.
notice-signed-out = سُجّل خروج هذا الجهاز. سجّل الدخول لتعود إلى لاعبك.
notice-player-gone = لم يعد الخادم يعرف لاعبك، وربما حُذف أو سُجّل خروجه من جهاز آخر. إن لعبت مجددًا فستكون ضيفًا جديدًا.
player-earlier = لاعبك السابق
notice-player-unknown = لا يعرف هذا الخادم { $lost }، لذا أنت ضيف جديد. إن لم يُحذف ذلك اللاعب ولم يُسجَّل خروجه، فقد يكون الخادم يعمل ببيانات أخرى: سيعود هذا المتصفح إليه حين يعرفه الخادم مجددًا.
notice-player-back = عاد الخادم يعرفك. أنت { $name }.
notice-offline = لا يوجد اتصال الآن. حاول مجددًا بعد لحظة.
notice-room-closed = أُغلقت الغرفة في غيابك.
notice-missed-link = اذهب إلى الغرفة
notice-race-ended-placed = انتهى سباق في غيابك. جئت في المركز { $place }.
notice-game-ended = انتهت لعبة في غيابك.
see-results = عرض النتائج
banned-title = أنت محظور من هذا الخادم
banned-advice = إن كان هذا خطأً، فأخبر من يديره.
banned-check = تحقق مجددًا
password-title = هذا الخادم خاص
password-about = اطلب كلمة المرور ممن دعاك. سيحتاجها هذا المتصفح مرة واحدة فقط.
password = كلمة المرور
password-checking = جارٍ التحقق…
password-enter = دخول
device-label =
    { $browser ->
        [edg] Edge
        [firefox] Firefox
        [fxios] Firefox
        [crios] Chrome
        [chrome] Chrome
        [safari] Safari
       *[other] متصفح
    } على { $system ->
        [iphone] iPhone
        [ipad] iPad
        [android] Android
        [cros] ChromeOS
        [windows] Windows
        [mac] Mac
        [linux] Linux
       *[other] حاسوب
    }
