inbox-empty = まだ何もありません。ウィークリーの報酬、新しいフレンド、挑戦状や大会の結果がここに届きます。
tag-new = 新着
former-player = 元プレイヤー
news-weekly-paid = { $period }が終了し、{ $coins }コインを獲得しました。
news-weekly-rank = 結果は{ $place }でした。
news-weekly-badge = 「{ $badge }」バッジを獲得しています。
news-ghost-raced =
    { $winner ->
        [you] { $name }があなたのゴーストに挑み、あなたが勝ちました。
        [they] { $name }があなたのゴーストに挑み、勝利しました。
       *[neither] { $name }があなたのゴーストに挑み、引き分けました。
    }あなた：{ $yours }。相手：{ $theirs }。
news-race-rated = 退出したレート戦が終了しました。結果は{ $players }人中{ $place }で、レートは{ $before }から{ $after }になりました。
news-streak-broken = { $days }日の連続記録が途切れました。今日のデイリーからまた始めましょう。
news-new-friend = { $name }があなたのフレンドコードを入力し、フレンドになりました。
news-renamed-locked = サーバーの管理者があなたの名前を{ $name }に変更し、固定しました。
news-renamed = サーバーの管理者があなたの名前を{ $name }に変更しました。
news-event-finished = { $name }が終了しました。結果は{ $entrants }人中{ $place }でした。
news-event-cancelled = { $name }は中止になりました。
news-removed-from-event = 主催者によって{ $name }から除外されました。
news-made-organiser = { $name }の主催者になりました。
news-removed-from-group = グループ「{ $name }」のメンバーではなくなりました。プレイヤーとデータはそのまま残ります。
news-puzzle-solved =
    { $coins ->
        [0] { $name }があなたのパズル「{ $title }」をクリアしました。
       *[other] { $name }があなたのパズル「{ $title }」をクリアし、あなたは{ $coins }コインを獲得しました。
    }
news-puzzle-approved = パズル「{ $title }」が承認され、遊べるようになりました。
news-puzzle-hidden = サーバーの管理者がパズル「{ $title }」を非表示にしました。
news-puzzle-hidden-because = サーバーの管理者がパズル「{ $title }」を非表示にしました。理由：{ $reason }
news-puzzle-featured = あなたのパズル「{ $title }」が今週のパズルに選ばれました。
