your-data = データ管理
sign-in = ログイン
data-title = サーバーに保存されるもの
data-about = 名前、進み具合、成績、フレンド。
export = エクスポート
delete = 削除
delete-title = すべて削除しますか？
delete-yes = 完全に削除
delete-warning = 名前、進み具合、順位、フレンドがすべての端末から消えます。ほかの人とのレースは、名前を除いて残ります。元には戻せません。
deleted = データを削除しました。
friend-added = フレンドになりました。
friends = フレンド
friend-offer = フレンドコードが届いています
friend-add-title = フレンドを追加
friend-their-code = 相手のフレンドコード
friend-add = 追加
friends-about = フレンドとは、進み具合を見せ合ったり、ランキングで競ったり、お互いのゴーストとレースしたりできます。
your-friends = あなたのフレンド
friend-code = あなたのフレンドコード
friend-code-about = 入力した人とフレンドになります。
friend-link = フレンドリンク
rating-value = { $game }のレート { $rating }
star-count = スター{ $stars }個
friend-latest = 最近のプレイ：{ $game }
friend-remove-named = { $name }を解除
friend-remove-title = フレンドを解除しますか？
friend-remove = 解除
friend-remove-warning = { $name }とお互いのリストから外れ、あなたのフレンドコードは新しくなります。
friend-play-named = プレイ：{ $name }が遊んだチャレンジ
friend-play = プレイ
friend-race-named = { $name }のゴーストとレース
friend-race = レース
looks = 見た目とサウンド
looks-about = スターを{ $stars }個持っています。どれでも試せます。
looks-trying = { $name }をお試し中です。使い続けるには{ $price }が必要です。
looks-kept = { $name }をすべての端末で使えます。
looks-slot =
    { $slot ->
        [liquid] 液体
        [pour] 注ぎ方
        [background] 背景
        [sound] サウンド
       *[tube] ボトル
    }
looks-streak = { $days }日の連続記録
profile-links = マイメニュー
unread-count = 未読{ $unread }件
your-data-about = 端末、復元コード、ログアウト、エクスポート、削除
profile-points = ポイント
profile-xp = XP
profile-coins = コイン
profile-levels = レベル（ワールド{ $world }）
profile-streak =
    { $bonus ->
        [0] 連続記録
       *[other] 連続記録 · ポイント+{ $bonus }%
    }
day-count = { $days }日
rating = { $game }のレート
rating-none = ボットのいないマッチング対戦を終えるとレートがつきます。
rating-provisional = 暫定（レート戦{ $races }回）
rating-settled = レート戦{ $races }回
rating-chart = レースごとのレート
statistics = 統計
statistics-none = プレイすると、ここに記録が表示されます。
solved = クリア数
races-won = 勝利数
average-moves = 平均手数
best-combo = 最大コンボ
longest-streak = 最長連続記録
time-played = プレイ時間
score-chart = ゲームごとのスコア
badges = バッジ
badge-earned = 獲得済み
badge-to-earn = 未獲得
replays = リプレイ
place-of = { $players }人中{ $place }
hosted = ホストしたレース
racer-count = { $racers }人
show-more = もっと見る
change-name = 名前を変更
choose-name = 名前を決める
your-name = あなたの名前
your-name-about = レースやランキングでほかの人に表示されます。
chart-caption = { $label }（右が最新）
