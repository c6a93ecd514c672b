booked-title = سباق محجوز
booked-starts-in = يبدأ بعد { $wait }
booked-here = الحاضرون: { $here } من { $all }
booked-absent = لم يحضر بعد
booked-present = حاضر
booked-puzzle = لغز محدد: { $puzzle }
booked-when-ready = يبدأ السباق حين يحضر الجميع ويجهزون.
booked-on-time = يبدأ السباق في موعده بمن حضر. وإن غادرت قبله يبقى مقعدك محفوظًا.
