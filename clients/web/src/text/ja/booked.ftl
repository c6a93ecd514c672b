booked-title = 予約レース
booked-starts-in = 開始まで{ $wait }
booked-here = { $all }人中{ $here }人が到着
booked-absent = 未到着
booked-present = 到着
booked-puzzle = 指定パズル：{ $puzzle }
booked-when-ready = 全員がそろって準備OKになると始まります。
booked-on-time = 全員そろわなくても時間どおりに始まります。それまでは退出しても席は残ります。
