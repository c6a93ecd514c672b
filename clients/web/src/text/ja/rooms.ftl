conflict-title = ゲームの途中です
conflict-stay = ゲームに戻る
conflict-leave = やめて先へ進む
refused-title = うまくいきませんでした
refused-no-room = コードを確認するか、もう一度招待してもらってください。
watch-instead = 観戦する
campaign = キャンペーン
game-over = そのゲームは終了しました
entering-room = ルーム{ $code }に入室中
setting-up = 準備中
lock-room = ルームをロック
lock-room-about = 新しく参加や観戦ができなくなります
removed = 除外済み
readmit-player = 再参加を許可：{ $name }
readmit = 再参加を許可
host-tools = ホストメニュー
end-race = レースを終了
end-race-title = レースを今すぐ終了しますか？
keep-racing = レースを続ける
end-race-warning = 未クリアの人は、進み具合で順位が決まります。
host-leave-title = このルームを手放しますか？
leave = 退出
host-leave-warning = ほかに人がいれば、その中の1人がホストになります。
tag-host = ホスト
racer-away = 離席中
not-ready = 準備中
manage-player = { $name }を管理
rename-title = { $name }の名前を変更
rename-about = このルームと、その結果や履歴だけの名前です。ほかでは元の名前のままです。
rename-undo = 元の名前に戻す
hand-over-title = { $name }をホストにしますか？
hand-over-yes = 交代する
hand-over-warning = その人がルームを管理します。元に戻せるのは新しいホストだけです。
rename-in-room = このルームでの名前を変更
hand-over = ホストにする
remove-from-race = 除外して棄権にする
remove-from-room = ルームから除外
room-code = ルームコード
room-code-about = 入力、スキャン、またはリンクから参加できます。
invitation-link = 招待リンク
local-address = このアドレスはこのパソコンでしか使えません。ほかの端末と対戦するには、このパソコンのネットワークアドレスで{ product }を開いてください。
for-spectators = 観戦者向け
spectators-link = 観戦リンク
your-room = あなたのルーム
lobby = ロビー
leave-room = ルームを退出
seats-taken = { $taken }/{ $seats }
seats-free = 空き{ $seats }席
the-race = レース
bot-skill = ボットの強さ
skill-name =
    { $skill ->
        [beginner] よわい
        [skilled] つよい
        [expert] 達人
        [perfect] 最強
       *[casual] ふつう
    }
add-bot = ボットを追加
ready = 準備OK
rematch = 再戦
take-seat = 席につく
start-now = 今すぐ開始
host-away =
    { $seconds ->
        [0] ホストが離席中のため、誰でも開始できます。
       *[other] ホストが離席中です。{ $seconds }秒後に誰でも開始できます。
    }
wait-for-two = レースには2人必要です。友だちを招待するか、ボットを追加しましょう。
wait-as-host = 満席で全員が準備OKになると、自動で始まります。
wait-for-host = 満席で全員が準備OKになるか、ホストの合図で始まります。
wait-watching = 観戦中です。レースはここに表示されます。
wait-deserted = 対戦相手がいなくなりました。
wait-for-others = ほかの人を待っています：{ $present }人中{ $ready }人が準備OK。
wait-rematches = { $present }人中{ $ready }人が再戦を希望しています。
wait-watching-results = 次のレースが始まると、ここに表示されます。
variation = バリエーション
variation-own = 自作
own-puzzle = 自作パズルを使う
own-puzzle-form =
    { $game ->
        [blocks] 盤面とピースを含む、ブロックのパズルのJSON。
       *[tubes] 1行に1本、下から上の順に書きます。空のボトルは「-」です。JSONも使えます。
    }
own-puzzle-top-first = ボトルを上から下の順に書いている
own-puzzle-accepted = このパズルはクリアできます。レースで使われます。
own-puzzle-edited = このテキストは未確認です。「準備OK」や「今すぐ開始」でも確認されます。
own-puzzle-use = このパズルを使う
own-puzzle-blank = 先にパズルをここに貼り付けてください。
own-puzzle-too-long = テキストが長すぎます。1つのパズルは最大{ $bytes }バイトです。
conflict-host-title = あなたのルームで待っている人がいます
conflict-host = そのルームに席があるため、別の場所でプレイするとホストがほかの人に移ります。
room-of-group = グループのメンバーだけが入れます。レースの結果はグループの順位表に反映されます。
