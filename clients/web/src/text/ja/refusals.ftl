refusal-unexpected = うまくいきませんでした。{ $detail }
refusal-invalid-settings = その設定は使えません。{ $detail }
refusal-invalid-puzzle = そのパズルは使えません。{ $detail }
refusal-invalid-assertion = ログインが拒否されました。{ $detail }
refusal-origin-not-allowed = サーバーはこのアドレス用に設定されていません。{ $detail }

refusal-unsupported-protocol = このページは古くなっています。再読み込みしてください。
refusal-unknown-token = サーバーでこのプレイヤーを確認できません。
refusal-password-required = このサーバーは非公開です。パスワードを入力してください。
refusal-wrong-password = パスワードが違います。
refusal-banned = サーバーの管理者に利用を禁止されています。
refusal-name-refused = その名前はこのサーバーでは使えません。別の名前にしてください。
refusal-invalid-name = 名前が空か、長すぎるか、使えない文字を含んでいます。
refusal-busy = ルームに参加中か、対戦待ちです。先に退出してください。
refusal-not-seated = そのルームにあなたの席はありません。
refusal-room-not-found = そのコードのルームはありません。
refusal-room-full = そのルームは満員です。
refusal-wrong-phase = 今はその操作はできません。
refusal-not-host = プライベートルームのホストだけができる操作です。
refusal-not-admitted = そこには入れません。
refusal-too-few-players = レースには2人以上必要です。
refusal-player-not-found = そのプレイヤーはもういません。
refusal-too-many-commands = その操作は回数の上限に達しました。
refusal-challenge-not-found = そのチャレンジは存在しないか、今はプレイできません。
refusal-level-locked = そのレベルは未解放です。
refusal-replay-not-found = そのリプレイまたは席は存在しないか、期限切れです。
refusal-still-ranked = ランキングに参加できる間は、解き方がわかるものは見られません。
refusal-cannot-afford = そのアイテムを持っていません。
refusal-cosmetic-locked = まだ解放されていません。
refusal-code-not-found = コードが違うか、使用済みか、期限切れです。
refusal-too-many-friends = どちらかのフレンド数が上限に達しています。
refusal-sign-in-required = このサーバーではログインが必要です。
refusal-device-not-found = その端末はすでにログアウトしています。
refusal-event-not-found = そのコードやリンクの大会は存在しないか、期限切れです。
refusal-event-full = その大会は満員です。
refusal-entry-closed = その大会は開催中で、エントリーは締め切られました。
refusal-not-organiser = 大会の主催者だけができる操作です。
refusal-round-open = そのパズルはまだレースで使われる可能性があります。ラウンドか大会の終了をお待ちください。
refusal-group-not-found = そのコードやリンクのグループはありません。
refusal-group-full = そのグループは満員です。
refusal-not-member = グループのメンバー限定です。先にグループに参加してください。
refusal-not-moderator = グループでのあなたの役割では、その操作はできません。
refusal-help-unavailable = この盤面ではヒントやアイテムを使えません。何も消費していません。
refusal-try-again = サーバーが今は処理できません。少し待ってからお試しください。
refusal-rate-limited = 短時間に操作が多すぎます。少し待ってからお試しください。
refusal-server-full = サーバーが満員です。あとでお試しください。
refusal-draining = サーバーがまもなく停止するため、新しいゲームは始められません。あとでお試しください。
refusal-internal = サーバーでエラーが発生しました。続く場合は管理者に連絡してください。
refusal-unsupported-game = そのゲームを表示できないアプリの人がいます。このページの場合は再読み込みしてください。
refusal-puzzle-not-found = そのパズルは存在しないか、公開が終了しています。
refusal-duplicate-puzzle = そのパズルはすでにライブラリにあります。
refusal-not-allowed = ここではその操作はできません。
refusal-line-too-long = 手数が多すぎます。戻すか、やり直してください。

cause-removed-from-room = ホストによってそのルームから除外されました。
cause-room-locked = ホストがそのルームをロックしています。
cause-watch-only = そのルームの席はほかの人のものです。観戦のみできます。
cause-heat-private = ヒートを観戦できるのは、出場していない主催者だけです。
cause-room-closed = そのルームは終了しました。
cause-seats-taken = { $seats }席すべて埋まっています。観戦はできます。
cause-race-under-way = レース中です。観戦するか、終わるまでお待ちください。
cause-everyone-left = ほかの全員が退出しました。
cause-player-away = そのプレイヤーは離席中です。今いる人を選んでください。
cause-too-many-seated = その席数より多くの人が参加しています。先に人数を減らしてください。
cause-puzzle-too-large = この大きさのパズルでは、最大{ $most }席です。
cause-already-solved = そのパズルはすでにクリアされた状態です。
cause-unsolvable = そのパズルはクリアできません。
cause-too-hard = そのパズルは難しすぎて、サーバーがパーを計算できません。
cause-open-challenge = 開催中のチャレンジの盤面です。終了後に使ってください。
cause-name-too-long = 名前が長すぎます。最大{ $most }文字で、文字の種類によってはさらに短くなります。
cause-name-blank = 名前には、見える文字が1文字以上必要です。
cause-name-locked = サーバーの管理者があなたの名前を固定しています。
cause-listed-name = リストの{ $number }人目：{ $general }
cause-level-ahead = レベル{ $level }は未解放です。先にレベル{ $next }をクリアしてください。
cause-world-locked = ワールド{ $world }はスター{ $needed }個で解放されます（現在{ $stars }個）。
cause-too-few-coins = { $price }コイン必要です（所持：{ $coins }）。
cause-hopeless = 今回の挑戦は、手数制限内ではクリアできません。最初からやり直してください。
cause-no-room-for-tube = これ以上ボトルを追加できません。
cause-board-changed = その間に盤面が変わりました。何も消費していません。
cause-no-such-friend-code = そのフレンドコードのプレイヤーはいません。
cause-own-friend-code = それはあなた自身のフレンドコードです。
cause-removed-from-event = 主催者によってその大会から除外されました。
cause-event-finished = その大会は終了しました。
cause-too-few-entrants = 大会には2人以上の参加者が必要です。
cause-not-latest-round = 無効にできるのは直近のラウンドだけで、次のラウンドが始まるまでです。
cause-too-many-events-made = 終了していない大会が多すぎます。先にどれかを終了してください。
cause-too-many-events-entered = 参加できる大会数の上限です。先にどれかから退出してください。
cause-removed-from-group = そのグループから除外されました。
cause-too-many-groups = 参加できるグループ数の上限です。先にどれかを退会してください。
cause-group-has-room-for = グループに追加できるのはあと{ $free }人です。
cause-account-not-admitted = このサーバーではそのアカウントは使えません。管理者から渡されたアカウントでログインしてください。
cause-cards-not-allowed = このサーバーでは全員のログインが必須のため、カードは作れません。
cause-puzzle-of-group = グループ限定のパズルです。そのグループのルームか大会で使ってください。
cause-publishing-closed = このサーバーは新しいパズルを受け付けていません。
cause-password-waiting = あなたのアドレスから誤ったパスワードが多数送られたため、順番待ちになっています。
cause-store-away = サーバーが保存先に接続できません。プレイは続けられ、復旧後に保存されます。

left-because =
    { $reason ->
        [asked] 退出しました。
        [removed] ルームから除外されました。
        [cancelled] 開始前にプレイヤーがいなくなりました。
        [missed] 離れている間に次のレースが始まりました。
        [lost] サーバー上のルームが失われました。
        [closed] サーバーの管理者か大会の主催者がルームを閉じました。
        [unsupported_game] このページではそのゲームを表示できません。再読み込みしてください。
       *[other] ルームは終了しました。
    }
