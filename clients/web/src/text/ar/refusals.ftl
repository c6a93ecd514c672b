refusal-unexpected = لم ينجح ذلك. { $detail }
refusal-invalid-settings = هذه الإعدادات لا تصلح. { $detail }
refusal-invalid-puzzle = لا يمكن استخدام ذلك اللغز. { $detail }
refusal-invalid-assertion = رُفض تسجيل الدخول. { $detail }
refusal-origin-not-allowed = الخادم غير مُعدّ لهذا العنوان. { $detail }
refusal-unsupported-protocol = هذه الصفحة قديمة. أعد تحميلها.
refusal-unknown-token = الخادم لا يعرف هذا اللاعب.
refusal-password-required = هذا الخادم خاص: أدخل كلمة مروره.
refusal-wrong-password = ليست هذه كلمة مرور هذا الخادم.
refusal-banned = حظرك مشغّل الخادم.
refusal-name-refused = ذلك الاسم غير مسموح به على هذا الخادم: اختر غيره.
refusal-invalid-name = ذلك الاسم فارغ أو طويل جدًا أو فيه حرف غير مسموح به.
refusal-busy = أنت في غرفة أو في طابور الانتظار: غادر أولًا.
refusal-not-seated = لا مقعد لك في تلك الغرفة.
refusal-room-not-found = لا توجد غرفة بهذا الرمز.
refusal-room-full = لا تتسع تلك الغرفة للمزيد.
refusal-wrong-phase = لا يمكن فعل ذلك في هذه المرحلة.
refusal-not-host = لا يفعل ذلك إلا مضيف غرفة خاصة.
refusal-not-admitted = لا يمكن إدخالك إلى هناك.
refusal-too-few-players = يحتاج السباق إلى لاعبَين على الأقل.
refusal-player-not-found = لم يعد ذلك اللاعب هنا.
refusal-too-many-commands = تكرر ذلك أكثر من اللازم.
refusal-challenge-not-found = لا يوجد تحدٍّ كهذا، أو لا يمكن لعبه الآن.
refusal-level-locked = ذلك المستوى مقفل.
refusal-replay-not-found = لا يوجد تسجيل أو مقعد كهذا، أو انتهت مدة حفظه.
refusal-still-ranked = ذلك يكشف اللغز وما زال بإمكانك نيل ترتيب فيه.
refusal-cannot-afford = ليس لديك شيء من تلك الأداة.
refusal-cosmetic-locked = لم تفتح ذلك بعد.
refusal-code-not-found = ذلك الرمز خاطئ أو مستخدَم أو منتهٍ.
refusal-too-many-friends = بلغ أحدكما الحد الأقصى من الأصدقاء.
refusal-sign-in-required = عليك تسجيل الدخول على هذا الخادم.
refusal-device-not-found = سُجّل خروج ذلك الجهاز من قبل.
refusal-event-not-found = لا توجد بطولة بهذا الرمز أو الرابط، أو انتهت مدة حفظها.
refusal-event-full = تلك البطولة مكتملة العدد.
refusal-entry-closed = تلك البطولة جارية، وقد أُغلق التسجيل فيها.
refusal-not-organiser = لا يفعل ذلك إلا أحد منظمي البطولة.
refusal-round-open = ما زال بإمكان آخرين التسابق على ذلك اللغز: انتظر حتى تنتهي جولته أو بطولته.
refusal-group-not-found = لا توجد مجموعة بهذا الرمز أو الرابط.
refusal-group-full = تلك المجموعة مكتملة العدد.
refusal-not-member = هذا لأعضاء مجموعة: انضم إليها أولًا.
refusal-not-moderator = دورك في المجموعة لا يسمح بذلك.
refusal-help-unavailable = لا يمكن تقديم مساعدة على هذه اللوحة. لم يكلفك ذلك شيئًا.
refusal-try-again = لا يستطيع الخادم ذلك الآن: حاول مجددًا بعد لحظة.
refusal-rate-limited = هذا كثير في وقت قصير: انتظر قليلًا ثم حاول مجددًا.
refusal-server-full = الخادم ممتلئ: حاول لاحقًا.
refusal-draining = الخادم على وشك التوقف ولا يبدأ ألعابًا جديدة: حاول لاحقًا.
refusal-internal = حدث خطأ في الخادم. إن تكرر فأخبر من يديره.
refusal-unsupported-game = تطبيق أحد اللاعبين لا يستطيع عرض تلك اللعبة. إن كان هذه الصفحة فأعد تحميلها.
refusal-puzzle-not-found = لا يوجد لغز كهذا، أو أُزيل.
refusal-duplicate-puzzle = ذلك اللغز في المكتبة من قبل.
refusal-not-allowed = لا يمكنك فعل ذلك هنا.
refusal-line-too-long = هذه حركات أكثر من اللازم: تراجع أو أعد البدء.
cause-removed-from-room = أبعدك المضيف من تلك الغرفة.
cause-room-locked = قفل المضيف تلك الغرفة.
cause-watch-only = مقاعد تلك الغرفة لغيرك: يمكنك المشاهدة فقط.
cause-heat-private = لا يشاهد التصفية إلا منظم لا يتسابق.
cause-room-closed = أُغلقت تلك الغرفة.
cause-seats-taken =
    في الغرفة { $seats ->
        [zero] { $seats } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    } ولا شاغر فيها: يمكنك المشاهدة.
cause-race-under-way = هناك سباق جارٍ: شاهده أو انتظر انتهاءه.
cause-everyone-left = غادر الآخرون جميعًا.
cause-player-away = ذلك اللاعب غائب: اختر لاعبًا حاضرًا.
cause-too-many-seated = اللاعبون الجالسون أكثر من ذلك: أبعد بعضهم أولًا.
cause-puzzle-too-large = أقصى عدد للمقاعد في لغز بهذا الحجم هو { $most }.
cause-already-solved = ذلك اللغز محلول أصلًا.
cause-unsolvable = ذلك اللغز لا حل له.
cause-too-hard = ذلك اللغز أصعب من أن يحسب الخادم معياره.
cause-open-challenge = تلك لوحة تحدٍّ مفتوح: استخدمها بعد إغلاقه.
cause-name-too-long = ذلك الاسم طويل جدًا: أقصى عدد للأحرف { $most }، وأقل من ذلك لبعض أنواعها.
cause-name-blank = يحتاج الاسم إلى حرف مرئي واحد على الأقل.
cause-name-locked = قفل مشغّل الخادم اسمك.
cause-listed-name = الاسم { $number } في القائمة: { $general }
cause-level-ahead = المستوى { $level } مقفل: أنهِ المستوى { $next } أولًا.
cause-world-locked =
    يُفتح العالم { $world } عند { $needed ->
        [zero] { $needed } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $needed } نجوم
        [many] { $needed } نجمة
       *[other] { $needed } نجمة
    }، ولديك { $stars }.
cause-too-few-coins =
    ثمن ذلك { $price ->
        [zero] { $price } عملة
        [one] عملة واحدة
        [two] عملتان
        [few] { $price } عملات
        [many] { $price } عملة
       *[other] { $price } عملة
    }، ولديك { $coins }.
cause-hopeless = لا يمكن الفوز بهذه المحاولة ضمن حد حركاتها: ابدأ من جديد.
cause-no-room-for-tube = لا تتسع اللوحة لأنبوب آخر.
cause-board-changed = تغيّرت اللوحة في الأثناء. لم يكلفك ذلك شيئًا.
cause-no-such-friend-code = لا يوجد لاعب برمز الصداقة هذا.
cause-own-friend-code = هذا رمز صداقتك أنت.
cause-removed-from-event = أبعدك أحد المنظمين من تلك البطولة.
cause-event-finished = انتهت تلك البطولة.
cause-too-few-entrants = تحتاج البطولة إلى مشاركَين على الأقل.
cause-not-latest-round = لا يمكن إلغاء إلا الجولة الأخيرة، وقبل أن تبدأ التالية.
cause-too-many-events-made = لديك بطولات كثيرة لم تنتهِ بعد: أنهِ إحداها أولًا.
cause-too-many-events-entered = بلغت الحد الأقصى من البطولات: غادر إحداها أولًا.
cause-removed-from-group = أُبعدت من تلك المجموعة.
cause-too-many-groups = بلغت الحد الأقصى من المجموعات: غادر إحداها أولًا.
cause-group-has-room-for = الأماكن المتبقية في المجموعة: { $free } فقط.
cause-account-not-admitted = لا يقبل هذا الخادم ذلك الحساب: سجّل الدخول بالحساب الذي أعطاك إياه مشغّله.
cause-cards-not-allowed = على كل لاعب في هذا الخادم أن يسجّل الدخول، فلا يمكن إنشاء بطاقات.
cause-puzzle-of-group = ذلك اللغز لمجموعة واحدة: تسابق عليه في غرفة أو بطولة لتلك المجموعة.
cause-publishing-closed = لا يقبل هذا الخادم ألغازًا جديدة.
cause-password-waiting = وصلت من عنوانك كلمات مرور خاطئة كثيرة: كلمتك تنتظر دورها.
cause-store-away = لا يصل الخادم إلى مخزن بياناته: يستمر اللعب، ويُحفظ عند عودته.
left-because =
    { $reason ->
        [asked] لقد غادرت.
        [removed] أُبعدت من الغرفة.
        [cancelled] غاب أحد اللاعبين قبل البداية.
        [missed] بدأ السباق التالي في غيابك.
        [lost] فقد الخادم الغرفة.
        [closed] أغلق الغرفةَ مشغّل الخادم أو منظم بطولة.
        [unsupported_game] لا تستطيع هذه الصفحة عرض تلك اللعبة. أعد تحميلها.
       *[other] أُغلقت الغرفة.
    }
