signing-in = جارٍ تسجيل الدخول
signed-in-as = سجّلت الدخول باسم { $name }.
signed-in-already = كنت مسجّل الدخول باسم { $name } من قبل.
sign-in-title = الدخول برمز
sign-in-code = رمز الدخول
sign-in-code-about = من بطاقة دخولك، أو من جهاز آخر لك، أو رمز الاسترداد.
not-now = ليس الآن
use-link = المتابعة بالرابط
link-dead = لا يستطيع هذا الرابط تسجيل دخولك. اطلب رابطًا جديدًا من مصدره. { $why }
seat-link-dead = رابط المقعد هذا منتهٍ أو ناقص. اسأل من أرسله.
not-admitted-title = لا يمكن لذلك الحساب اللعب هنا
required-about = يسجّل الجميع الدخول للعب على هذا الخادم: لا ضيوف هنا.
required-guest = لا يقبل هذا الخادم الضيوف. إن لم يكن لك لاعب هنا بعد، فتسجيل الدخول يحفظ كل ما لديك باسم { $name }.
required-again = انتهت مدة دخولك. سجّل الدخول مجددًا لتتابع باسم { $name }.
required-link = افتح { product } من رابط مدرستك أو مؤسستك، فهو يسجّل دخولك.
provider-sign-in = الدخول عبر { $provider }
provider-calling = لحظة…
provider-down = خدمة الدخول لا تستجيب. لم يتغير شيء هنا. حاول مجددًا بعد قليل.
provider-refused =
    { $error ->
        [access_denied] أُلغي تسجيل الدخول أو رُفض.
        [temporarily_unavailable] خدمة الدخول مشغولة. حاول مجددًا بعد قليل.
        [server_error] تعطلت خدمة الدخول. حاول مجددًا بعد قليل.
       *[other] رفضت خدمة الدخول الطلب. إن تكرر ذلك فأخبر من يدير هذا الخادم.
    } لم يتغير شيء هنا.
provider-unasked = لم يبدأ تسجيل الدخول ذاك في علامة التبويب هذه، أو استُخدم من قبل. ابدأ من جديد.
provider-no-storage = يحتاج تسجيل الدخول إلى بيانات الموقع، وهذا المتصفح يحظرها. اسمح بها وحاول مجددًا.
replace-title = استبدال هذا اللاعب؟
replace = استبدال
replace-warning = سيتوقف هذا المتصفح عن اللعب باسم { $name }. يمكنك العودة إليه من «الملف الشخصي» ثم «بياناتك».
player-present = لاعبه الحالي
join-title = هل هذا الرابط لك؟
join-question = كنت تلعب باسم { $present }. إن كان حساب الرابط جديدًا هنا، فيمكنه أن يأخذ كل ذلك نهائيًا. لا توافق إلا إن كان الحساب لك.
join-yes = هو لي: احفظ تقدمي
join-no = الدخول دون تقدمي
switch-title = أي لاعب تريد أن تكون؟
switch-question = سجّلت الدخول باسم { $next }، وهو لاعب غير { $present }. لن يتغير أي منهما، ويحتفظ هذا المتصفح بالآخر في «الملف الشخصي» ثم «بياناتك».
switch-yes = اللعب باسم { $next }
switch-no = البقاء باسم { $present }
account-title = حسابك
account-of-provider = سجّلت الدخول عبر { $provider }.
account-of-operator = سجّلت الدخول بحسابك.
account-guest = أنت تلعب ضيفًا.
account-card = بطاقة دخولك تؤدي إلى هذا اللاعب.
account-keeps = سجّل الدخول لتحتفظ بكل هذا على أي جهاز.
recovery-title = رمز الاسترداد
recovery-none = ليس لديك رمز. إنه يسجّل دخولك مرة واحدة على أي جهاز، حتى لو فقدت هذا الجهاز. أنشئ غيره بعد استخدامه.
recovery-kept = لديك رمز لم يُستخدم. ولا يمكن عرضه مجددًا.
recovery-advice = دوّنه أو احفظه الآن: لن يُعرض مجددًا. يعمل مرة واحدة، ومن يملكه يصبح أنت.
recovery-used = يعمل رمز الاسترداد مرة واحدة فقط.
recovery-make-another = أنشئ رمزًا جديدًا
recovery-make = أنشئ رمز استرداد
recovery-replace = استبدال الرمز
recovery-replace-title = استبدال رمز الاسترداد؟
recovery-replace-warning = سيتوقف رمزك الحالي عن العمل.
devices-title = أجهزتك
device-unnamed = جهاز بلا اسم
device-current = هذا الجهاز
device-added = منذ { $when }
sign-out = تسجيل الخروج
sign-out-title = تسجيل خروج { $device }؟
sign-out-warning = سيتوقف عن اللعب باسمك فورًا، ولو في منتصف سباق.
sign-out-here = الخروج من هنا
sign-out-here-title = الخروج من هنا؟
sign-out-here-warning =
    { $way ->
        [own] سينساك هذا المتصفح. يبقى تقدمك محفوظًا، ويمكنك الدخول مجددًا.
        [device] ليس لديك حساب ولا رمز استرداد. لن يعيدك إلا رمز من أحد أجهزتك الأخرى.
       *[none] ليس لديك حساب ولا رمز استرداد ولا جهاز آخر، فسيضيع تقدمك نهائيًا. للاحتفاظ به، أنشئ رمز استرداد أولًا.
    }
signed-out = سُجّل خروجك.
transfer-title = العب على جهاز آخر
transfer-advice =
    امسحه هناك، أو أدخله في «الملف الشخصي» ثم «بياناتك». يعمل مرة واحدة خلال { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }. من يملكه يصبح أنت، فلا تشاركه.
transfer-link = رابط الدخول
transfer-about = يسجّل الرمز دخول جهاز آخر، ويبقى هذا الجهاز مسجّلًا.
transfer-again = اطلب رمزًا جديدًا
transfer-get = اطلب رمزًا
others-title = لاعبون آخرون في هذا المتصفح
player-unnamed = لاعب سابق
others-games =
    لعب { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }
others-unknown = لا يعرفه الخادم حاليًا
switch-to = التبديل إلى { $name }
switch = تبديل
forget-player = نسيان { $name }
forget-title = نسيان هذا اللاعب؟
forget = نسيان
forget-warning = ما لم يكن جهاز آخر مسجّلًا باسم { $name }، فلن يمكن الوصول إلى تقدمه أبدًا.
