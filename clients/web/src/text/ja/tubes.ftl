lesson-step =
    { $step ->
        [0] 最初のボトルをタップして持ち上げ、空のボトルをタップして注ぎましょう。
        [1] 注げるのは、空のボトルか同じ色の上だけです。ピンクをピンクの上に注ぎましょう。
        [2] 次は黄色を黄色の上へ。1色でいっぱいになったボトルは完成です。
        [3] 続けて完成させるとコンボになり、スコアが上がります。
        [4] あと1回注げば、すべての色がそろいます。
       *[other] 自分のやり方でも大丈夫。「戻す」と「やり直す」はいつでも使えます。
    }
how-to-play = 遊び方
learn-game = 「{ $game }」ははじめて？1分でわかる遊び方
lesson-done = そろいました！レースでは全員が同じパズルを解き、最初にそろえた人の勝ちです。
quick-race = クイックレース
rules = ルール
rule-complete = { $color }を完成させればクリア
rule-pattern = この配置にしよう（順不同）
rule-first = 最初に{ $color }を完成
rule-combo = { $combo }本連続で完成（最高{ $best }）
rule-pours-left = 残り{ $pours }手
rule-matches = 注げる色の組み合わせ
rule-match = { $color }は{ $tops }の上に注げます
rule-match-none = { $color }は空のボトルにだけ注げます
rule-unit = ボールは1個ずつ
rule-whole-run = つながった色はまるごと注ぐ
rule-hidden = 一番上に来ると色がわかる
rule-locks = ボトルを完成させてロック解除
rule-accepts = 印のあるボトルはその色専用
rule-timed = 時間内にクリア
undone = 1手戻しました。
restarted = 最初に戻りました。
undo = 戻す
restart = やり直す
restart-title = やり直すと負けになります。よろしいですか？
keep-playing = 続ける
restart-anyway = それでもやり直す
restart-warning = やり直しても手数は回復しません。クリアには{ $par }手必要ですが、残りは{ $left }手のためクリアできなくなります。
your-board = あなたの盤面
color-name =
    { $color ->
        [red] 赤
        [blue] 青
        [green] 緑
        [yellow] 黄色
        [purple] 紫
        [orange] オレンジ
        [pink] ピンク
        [teal] 青緑
        [indigo] 藍色
        [lime] 黄緑
        [cyan] シアン
        [rose] ローズ
        [amber] こはく色
        [emerald] エメラルド
        [violet] すみれ色
        [sky] 空色
       *[hidden] 不明な色
    }
tube-run = { $color }{ $units }個
tube-empty = 空
tube-contents = 上から{ $runs }
tube-label = ボトル{ $number }：{ $facts }
tube-complete = { $color }、完成
tube-space =
    { $space ->
        [0] 満杯
       *[other] 空き{ $space }
    }
tube-accepts =
    { $count ->
        [0] 何も入りません
       *[other] { $colors }専用
    }
tube-locked = あと{ $locks }本完成でロック解除
pour-made = ボトル{ $from }からボトル{ $to }へ{ $color }を{ $units }個注ぎました。
pour-completes = { $poured }完成！
illegal =
    { $why ->
        [no_such_tube] そのボトルはありません。
        [same_tube] 同じボトルには注げません。
        [tube_locked] そのボトルはまだロックされています。
        [source_empty] そのボトルは空です。
        [source_complete] そのボトルは完成しています。
        [target_full] そのボトルは満杯です。
        [top_unknown] 一番上の色がまだわかりません。
        [color_mismatch] 一番上の色が合いません。
        [match_rule] その色の上には注げません。
        [color_not_accepted] そのボトルにこの色は入りません。
        [run_does_not_fit] つながった色が全部入る空きが必要です。
        [wrong_color_first] 先に目標の色を完成させてください。
        [nothing_to_undo] 戻せる手がありません。
        [out_of_moves] 手数が残っていません。
        [already_solved] パズルはクリア済みです。
       *[other] そこには注げません。
    }
dead-end-limit = クリアには手数が足りません。
dead-end-chain = そろいましたが、{ $combo }本連続ではありません。戻して、続けて完成させましょう。
dead-end-stuck = 動かせる手がありません！戻すか、やり直しましょう。
