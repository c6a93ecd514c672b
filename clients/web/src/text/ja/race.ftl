clock-held = 停止中
time-left = 残り時間
time = タイム
get-ready = よーい
and-more = ほか{ $count }人
call-off = 中止する
sorted = そろった！
out-of-moves = 手数切れ
finish-detail = { $place }（{ $time }、{ $moves }手）
finish-waiting = ほかの人が終わると結果が出ます。
finish-unconfirmed = サーバーを待っています…
finish-leave = 待たずに退出
leave-puzzle-title = このパズルをやめますか？
leave-race-title = このレースから退出しますか？
leave-as-host = ルームも手放すことになります。全員のレースを止めるには、ホストメニューを使ってください。
give-up = あきらめる
forfeit = 棄権
keep-for-later = 盤面を残して中断
watching-race = レースを観戦中
challenge-short =
    { $kind ->
        [weekly] 今週の
       *[daily] 今日の
    }
challenge = チャレンジ
of-racers = { $racers }人中
room = ルーム
moves-and-par = 手数 · パー{ $par }
moves-label = 手数
par = パー
rules-too-new = このルールに対応するには、ページを再読み込みしてください。
restart-or-reset = リセットすると、手数もタイマーも元に戻して新しく挑戦できます。
seat-none = 観戦中です。満席です。
seat-awaited = このレースはすでに始まっています。次のレースから参加できます。
seat-ask = 次のレースに参加
sound = サウンド
go = スタート！
rival-finished = { $name }がクリアしました。
percent-done = { $percent }%完了
racer-finished = クリア
racer-out = 手数切れ
to-event = 大会に戻る
