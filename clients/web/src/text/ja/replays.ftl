ghost-title = { $name }に勝てるかな？
ghost-start = このゴーストとレース
ghost-learn = はじめてなら、まず遊び方から
ghost-same = 同じパズルに挑戦します。相手のプレイが横で再生されます。
ghost-shuffled = 相手はシャッフルを使ったため、レベル本来の盤面ではなく、シャッフル後の盤面で挑戦します。相手のプレイが横で再生されます。
ghost-widened = 相手は追加ボトルを使いましたが、あなたは使えません。
withheld-title = 開催中のチャレンジのプレイです
withheld-about = 見ると解き方がわかってしまいます。チャレンジが終わると全員に公開されます。ランキング画面で辞退すれば、今すぐ見られます。
replay = リプレイ
back = 戻る
review-failed = 分析できません：{ $why }
replay-watching = 再生中
dare = 挑戦状を送る
compare-with = 比較相手
compare-nothing = なし
replay-position = 再生位置
replay-step = ステップ{ $step }/{ $steps }
replay-back = 1つ戻る
replay-pause = 一時停止
replay-play = 再生
replay-forward = 1つ進む
replay-speed = 速度
review = 分析
review-accuracy = 精度{ $percent }%
review-slip-fatal = { $move }手目：手詰まり
review-slip = { $move }手目：+{ $cost }
moves = { $moves }手
review-mark =
    { $mark ->
        [optimal] 最善手です。
        [costly] { $cost }手の損です。
        [fatal] ここからはクリアできません。
        [hopeless] すでにクリアできない状態でした。
       *[other] { "" }
    }
review-better = { $verdict }より良い手：{ $move }。
replay-move = ボトル{ $from }からボトル{ $to }へ
replay-optimal = 最善手順
replay-deal = 初期配置です。
replay-poured = { $move }注ぎました。
replay-undo = 1手戻しました。
replay-restart = やり直しました。
replay-extra-tube = ボトルを追加しました。
replay-shuffle = シャッフルしました。
replay-hint = ヒントを使いました。
replay-left = 退出しました。
