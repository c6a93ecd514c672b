stars = スター
earn-title = 獲得方法
earn-stars = スター：「戻す」なしでパーなら3つ、パーの1.5倍以内なら2つ。
earn-power-up = { $name }：{ $how }。
play-level = レベル{ $level }をプレイ
world = ワールド{ $world }
world-locked = あとスター{ $stars }個で解放
level = レベル
level-locked = 未解放
bests = 自己ベスト
best-helped = アイテムを使ってクリア
points = { $points }点
power-ups-name =
    { $kind ->
        [extra_tube] 追加ボトル
        [shuffle] シャッフル
       *[hint] ヒント
    }
power-up-lacking = 持っていません。{ $how }もらえます。
power-up-count =
    { $count ->
        [0] なし
       *[other] 残り{ $count }
    }
power-up-title =
    { $kind ->
        [shuffle] シャッフルを使いますか？
       *[extra_tube] 追加ボトルを使いますか？
    }
power-up-use = 使う
power-up-effect =
    { $kind ->
        [shuffle] 色が配り直され、ここまでの手は消えます。
       *[extra_tube] 空のボトルが1本増えます。
    }効果は今回の挑戦だけです。
campaign-finished = クリアしたレベル：{ $done }/{ $all }
