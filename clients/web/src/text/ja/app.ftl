announcement = お知らせ：
dismiss = 閉じる
missing-title = このリンクには何もありません
missing-advice = 招待リンクの場合は、途中で切れていないか確認してください。
replaced-title = 別の場所でプレイ中です
replaced-about = { product }が別のタブか端末で開かれたため、ゲームはそちらに移りました。
play-here = ここでプレイ
outdated-title = このページは古くなっています
outdated-about = サーバーが更新されました。
reconnecting =
    { $pending ->
        [0] 再接続中…
       *[other] 再接続中… 未送信{ $pending }手
    }
clock-held-notice = 全員が戻るまでタイマーを止めています。
clock-resumes = あと{ $seconds }秒でタイマーが再開します。
broken-title = 画面を表示できませんでした
broken-advice = 接続を確認して再読み込みしてください。参加中のレースはそのまま残ります。
reload = 再読み込み
reminders = リマインダー
return-title = 以前のプレイヤーが戻りました
return-question = サーバーで{ $name }を再び確認できました。その間は{ $guest }としてプレイしていました。選ばなかったほうは「プロフィール」の「データ管理」に残ります。
return-yes = { $name }に戻る
return-no = { $guest }のままにする
return-to-level = レベル{ $level }が途中です：続きから遊ぶ
return-to-game = ゲームが進行中です：戻る
return-to-own-room = あなたは{ $code }のホストです：ルームに戻る
return-to-last = 前回のゲームに戻る
return-to-room = ルームに戻る
notice-renamed = 名前が{ $name }になりました。
inbox = 受信箱
notice-room-name = ホストが、このルームでのあなたの名前を{ $name }にしました。
notice-deleted-elsewhere = プレイヤーとそのデータはすべて削除されました。次に遊ぶときは新しいゲストになります。
notice-signed-out = この端末はログアウトされました。元のプレイヤーに戻るにはログインしてください。
notice-player-gone = サーバーでプレイヤーを確認できません。別の端末で削除またはログアウトされた可能性があります。次に遊ぶときは新しいゲストになります。
player-earlier = 以前のプレイヤー
notice-player-unknown = サーバーで{ $lost }を確認できないため、新しいゲストになりました。削除もログアウトもしていなければ、サーバーが別のデータで動いている可能性があります。再び確認できしだい、元のプレイヤーに戻ります。
notice-player-back = サーバーで再び確認できました。あなたは{ $name }です。
notice-offline = 現在接続されていません。少し待ってからお試しください。
notice-room-closed = 離れている間にルームが終了しました。
notice-missed-link = ルームへ
notice-race-ended-placed = 離れている間にレースが終わりました。結果は{ $place }です。
notice-game-ended = 離れている間にゲームが終わりました。
see-results = 結果を見る
banned-title = このサーバーの利用を禁止されています
banned-advice = 心当たりがない場合は管理者に連絡してください。
banned-check = もう一度確認
password-title = このサーバーは非公開です
password-about = 招待した人にパスワードを聞いてください。このブラウザでの入力は1回だけです。
password = パスワード
password-checking = 確認中…
password-enter = 入る
device-label =
    { $system ->
        [iphone] iPhone
        [ipad] iPad
        [android] Android
        [cros] ChromeOS
        [windows] Windows
        [mac] Mac
        [linux] Linux
       *[other] パソコン
    }の{ $browser ->
        [edg] Edge
        [firefox] Firefox
        [fxios] Firefox
        [crios] Chrome
        [chrome] Chrome
        [safari] Safari
       *[other] ブラウザ
    }
