watch-runs = شاهد محاولاتهم
add-friends = أضف أصدقاء
board = القائمة
bots = الآليون
bots-about = للبرامج ترتيب منفصل عن البشر
hint-count =
    { $hints ->
        [zero] { $hints } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }
watch-player = شاهد { $name }
board-empty =
    { $scope ->
        [friends] لست أنت ولا أصدقاؤك في هذه القائمة بعد.
        [around] لست في هذه القائمة. يكفي حل محتسَب لتدخلها.
       *[global] لا أحد في هذه القائمة بعد.
    }
ranks = الترتيب
solver-count =
    حلّه { $solvers ->
        [zero] { $solvers } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $solvers } لاعبين
        [many] { $solvers } لاعبًا
       *[other] { $solvers } لاعب
    }.
ratings = التصنيفات
ratings-empty =
    { $scope ->
        [around] ليس لك ترتيب بعد.
       *[other] لا ترتيب لأحد هنا بعد.
    }
race-count =
    { $races ->
        [zero] { $races } سباق
        [one] سباق واحد
        [two] سباقان
        [few] { $races } سباقات
        [many] { $races } سباقًا
       *[other] { $races } سباق
    }
ratings-about = تُصنَّف السباقات التي يختار الخادم منافسيها إن خلت من الآليين. ويبقى التصنيف مؤقتًا وخارج هذه القائمة حتى تثبّته عشرة سباقات.
find-rated = ابحث عن سباق مصنَّف
scope-name =
    { $scope ->
        [friends] الأصدقاء
        [around] حولي
       *[global] الجميع
    }
players = اللاعبون
