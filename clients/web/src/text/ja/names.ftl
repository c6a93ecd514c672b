difficulty-name =
    { $difficulty ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 超上級
       *[other] { $difficulty }
    }
game = ゲーム
game-name =
    { $game ->
        [blocks] ブロック
       *[tubes] ボトル
    }
difficulty-about =
    { $game ->
        [blocks] { $difficulty ->
                [easy] 4ピース
                [medium] 5ピース
                [hard] 6ピース
                [expert] 7ピース
               *[other] { "" }
            }
       *[tubes] { $difficulty ->
                [easy] 4色
                [medium] 6色
                [hard] 9色
                [expert] 12色
               *[other] { "" }
            }
    }
variation-name =
    { $variation ->
        [classic] クラシック
        [ball_sort] ボールソート
        [locked_tubes] ロックボトル
        [mystery] ミステリー
        [extra_long] ロング
        [timed] タイムアタック
        [limited_moves] 手数制限
       *[other] { $variation }
    }
variation-about =
    { $variation ->
        [classic] 注いで、色ごとに1本のボトルにそろえます。
        [ball_sort] 1手でボールを1個動かします。
        [locked_tubes] ほかを完成させると開くボトルがあります。
        [mystery] 一番上に来るまで色がわかりません。
        [extra_long] ボトルが長く、各色の量も多めです。
        [timed] 制限時間は短め。速いとボーナスがつきます。
        [limited_moves] 手数の余裕はわずか。戻しても回復しません。
       *[other] { "" }
    }
badge-name =
    { $badge ->
        [first_try] 一発クリア
        [week_warrior] 7日の戦士
        [month_master] 30日の達人
        [century_solver] 100日の鉄人
        [weekly_achiever] 週間入賞
        [weekly_elite] 週間エリート
        [weekly_champion] 週間チャンピオン
        [puzzle_creator] パズル作家
        [featured_creator] 注目の作家
       *[other] { $badge }
    }
badge-about =
    { $badge ->
        [first_try] チャレンジを1回目の挑戦でクリア
        [week_warrior] 7日連続でクリア
        [month_master] 30日連続でクリア
        [century_solver] 100日連続でクリア
        [weekly_achiever] 第3ティアで週を終える
        [weekly_elite] 第2ティアで週を終える
        [weekly_champion] 最上位ティアで週を終える
        [puzzle_creator] パズルを公開する
        [featured_creator] 今週のパズルに選ばれる
       *[other] { "" }
    }
board-name =
    { $board ->
        [best] 最速
        [first] 初見
        [unhinted] ヒントなし
       *[other] { $board }
    }
board-about =
    { $board ->
        [first] リセット分も通算
       *[other] 全挑戦が対象
    }
power-up-name =
    { $kind ->
        [hint] ヒント
        [extra_tube] 追加ボトル
        [shuffle] シャッフル
       *[other] { $kind }
    }
power-up-about =
    { $kind ->
        [hint] 5レベルごとに1つ
        [extra_tube] スター3つのレベル10個ごとに1つ
        [shuffle] ワールドをクリアするごとに1つ
       *[other] { "" }
    }
cosmetic-name =
    { $id ->
        [glass] ガラス
        [neon] ネオン
        [barrel] 木のたる
        [crystal] クリスタル
        [lab] ラボ
        [ocean] 海
        [space] 宇宙
        [forest] 森
        [flat] フラット
        [bubbly] あわ
        [gradient] グラデーション
        [tilt] かたむけ
        [swift] クイック
        [splash] しぶき
        [water] 水
        [chimes] チャイム
        [arcade] アーケード
       *[other] { $id }
    }
category-name =
    { $category ->
        [clear_in_one] 一撃クリア
        [perfect_fit] ぴったりはめ
        [chain_reaction] 連鎖反応
        [restricted] 制限つき
        [color_match] 色合わせ
        [pattern] パターン
        [minimum_moves] 最短手数
        [block_breaker] ブロックくずし
       *[other] { $category }
    }
weekly-title = グランドパズル
challenge-kind =
    { $kind ->
        [weekly] ウィークリーチャレンジ
       *[daily] デイリーチャレンジ
    }
period-left = 残り{ $wait }
tier-everyone = 挑戦した全員
tier-top = トップ{ $rank }
settings-own = ホストのパズル：{ $puzzle }
own-blocks = ブロック、{ $rows }×{ $cols }、{ $pieces }ピース、パー{ $par }
own-tubes = ボトル{ $tubes }本、{ $colors }色、パー{ $par }
ghost-race = ゴーストレース
game-challenge = チャレンジ（{ $period }）
level-number = レベル{ $level }
race = レース
loss =
    { $kind ->
        [level] レベル{ $level }の盤面と、使ったアイテムは失われます。
        [challenge] チャレンジの今回の挑戦と、一発クリアボーナスは失われます。
        [library] このパズルの盤面は失われます。
        [ghost] このゴーストレースの盤面は失われます。
       *[race] レースは棄権となり、続けている全員より下の順位になります。
    }
