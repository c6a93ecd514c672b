hint-pour = ボトル{ $from }の{ $color }をボトル{ $to }に注ぎましょう。{ $why }。
hint-pour-point =
    { $point ->
        [solves] これでクリアです
        [completes_tube] { $color }が完成します
        [empties_tube] ボトル{ $from }が空になります
        [makes_room] ボトル{ $from }に空きができます
        [frees] 下の{ $below }を動かせるようになります
        [joins] { $color }がつながり、下の{ $below }を動かせるようになります
       *[other] 最短ルートの一手です
    }
hint-take-back = この盤面からはクリアできません。{ $moves }手戻しましょう。

objective-tubes =
    { $goal ->
        [complete] { $color }のボトルを完成させましょう。
        [pattern] 見本と同じ配置にしましょう。ボトルの順番は自由です。
       *[other] すべての色をそろえましょう。
    }
objective-blocks =
    { $goal ->
        [fill] すべてのマスを埋めましょう。
        [stars] スターをすべて消しましょう。
        [color] { $color }のブロックをすべて消しましょう。
        [pattern] 見本のマスだけをぴったり埋めましょう。
        [lines] { $count }ライン消しましょう。
        [waves] 1手で{ $count }連鎖を起こしましょう。
       *[other] ブロックをすべて消しましょう。
    }
objective-limit = 使えるのは{ $moves }手です。
objective-first = 最初に{ $color }を完成させてください。
objective-combo = { $tubes }本を連続で完成させてください。
objective-run = 同じ色が{ $blocks }個以上並ぶと消えます。
objective-keep = { $color }のブロックは消してはいけません。
objective-slots =
    { $pieces ->
        [1] ピースは順番に置きます。
       *[other] 次の{ $pieces }個のピースから選べます。
    }
objective-note =
    { $note ->
        [short_tubes] 予備のボトルは短めです。
        [whole_run] つながった色は、全部入る場所にだけ注げます。
        [match_rule] どの色の上に注げるかは、このパズル独自のルールです。
        [restricted_tubes] 予備のボトルには決まった色しか入りません。
        [locked_tubes] ロックされたボトルは、ほかを完成させると開きます。
        [gravity] 消えるたびにブロックが落ちます。
        [nothing_clears] ブロックは消えません。
        [diagonal] ななめの並びも有効です。
       *[other] { "" }
    }
