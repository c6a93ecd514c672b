online =
    { $players ->
        [0] ボットがオンライン
       *[other] { $players }人がオンライン
    }
profile = プロフィール
settings = 設定
tagline =
    { $game ->
        [blocks] 同じパズルで勝負。先に消した人の勝ち。
       *[tubes] 同じパズルで勝負。先にそろえた人の勝ち。
    }
you-are = あなたは{ $name }
no-sign-up = 登録不要
lesson-new = はじめての方へ
lesson-brief =
    { $game ->
        [blocks] ピースを盤面へドラッグ。縦か横の1列が埋まると消えます。
       *[tubes] ボトルを順にタップして注ぎ、色ごとに1本にそろえます。
    }
lesson-try = やってみる
choose-race = レースを選ぶ
allow-bots = 空席にボットを入れる
find-opponents = 対戦相手を探す
rated-about = ボットなしのレースはレート戦です。
see-ratings = レートを見る
inbox-unread =
    { $unread ->
        [0] 受信箱
       *[other] 受信箱、未読{ $unread }件
    }
play-alone = ひとりで遊ぶ
campaign-progress = { $levels }レベルクリア · スター{ $stars }個
campaign-about = 時間制限なしで1レベルずつ
challenge-about = みんなで同じパズルに挑戦
race-friends = 友だちとレース
create-room = ルームを作る
host-and-watch = ホストして観戦
code-or-link = コードかリンク
join = 参加
not-a-code = コードが正しくありません。ルームと大会はK7MX3Dのような英数字6文字、グループは8文字です。
play-together = みんなで遊ぶ
events = 大会
events-about = ラウンド戦、カップ、アリーナを自動で進行
groups = グループ
groups-about = クラブやクラスの順位表
queue-title = 対戦相手を検索中
queue-waiting = プレイヤーを待っています：{ $time }
queue-bots-in = 誰も来なければ、{ $seconds }秒後にボットが参加します。
queue-bots-now = ボットを呼んでいます…
language = 言語
language-automatic = ブラウザに合わせる
theme = テーマ
theme-name =
    { $theme ->
        [light] ライト
        [dark] ダーク
       *[system] 自動
    }
vibration = 振動
less-motion = 動きを減らす
less-motion-about = 端末で設定されている場合は常にオン
marks = 色にマークをつける
marks-about = 色ごとに違う形を表示します
colors = 色
shortcuts = 文字キーと数字キー
shortcut-keys =
    { $action ->
        [move] 矢印キーとEnter
        [drop] Esc
        [undo] Z
        [restart] X
       *[pick] 1〜0、Q〜P
    }
shortcut-effect =
    { $action ->
        [move] ボトル、ピース、マスに移動して選ぶ
        [drop] 選択をやめる
        [undo] 戻す
        [restart] やり直す
       *[pick] ボトルかピースを選ぶ
    }
