blocks-solved = クリア！

blocks-goal =
    { $goal ->
        [fill] すき間を全部埋めよう
        [stars] スターを消そう
        [color] { $color }を全部消そう
        [pattern] 枠をぴったり埋めよう
        [lines] { $count }ライン消そう
        [waves] 1手で{ $count }連鎖
       *[clear] 全部消そう
    }
blocks-left = あと{ $left }
blocks-best = 最高：{ $waves }
blocks-keep = { $color }は消さない
blocks-moves-left = 残り{ $moves }手

blocks-rule-lines = 縦か横の1列が埋まると消えます。
blocks-rule-run = 同じ色が縦か横に{ $blocks }個並ぶと消えます。
blocks-rule-diagonal = 同じ色が縦・横・ななめに{ $blocks }個並ぶと消えます。
blocks-rule-none = ブロックは消えません。
blocks-rule-gravity = 残りは落下し、連鎖することがあります。
blocks-rule-walls = 壁は2回消すと壊れます。
blocks-rule-stars = スターは壁のないラインでだけ消えます。
blocks-rule-locked = 固定マスは埋まっている扱いです。
blocks-rule-unwanted = 枠の外のブロックは消す必要があります。
blocks-rule-slots =
    { $pieces ->
        [1] ピースは順番に置きます。
       *[other] 次の{ $pieces }個のピースから選べます。
    }
blocks-rule-limit = 戻しても手数は回復しません。

blocks-prompt =
    { $step ->
        [pick] 先にピースを選んでください。
        [aim] 置く場所をタップしてください。
        [confirm] もう一度タップで置きます。スライドで動かせます。
       *[start] ピースを盤面へドラッグ。回転はできません。
    }
blocks-illegal =
    { $why ->
        [not_in_hand] そのピースは、前のピースを置くと使えます。
        [cell_occupied] そこには置けません。
        [hits_kept_color] 残すべきブロックが消えてしまいます。
        [out_of_moves] 手数が残っていません。
       *[other] その手は使えません。
    }
blocks-dead-end =
    { $why ->
        [limit] クリアには手数が足りません。
        [spent] ピースがありません。戻すか、やり直しましょう。
       *[stuck] 置けるピースがありません。戻すか、やり直しましょう。
    }

blocks-grid = あなたの盤面
blocks-pieces = あなたのピース
blocks-tile =
    { $tile ->
        [block] { $color }のブロック
        [star] スター
        [wall] 壁
        [cracked] ひびの入った壁
        [locked] 固定
       *[empty] 空き
    }
blocks-cell =
    { $row }行{ $col }列：{ $tile }{ $pattern ->
        [inside] 、枠の中
        [outside] 、枠の外
       *[none] { "" }
    }
blocks-row = { $row }行目：{ $runs }。
blocks-run = { $tile }×{ $cells }
blocks-piece = ピース{ $number }：{ $color }、縦{ $height }、横{ $width }。{ $rows }
blocks-shape-row =
    { $row }行目は{ $count ->
        [0] なし
       *[other] { $columns }列目
    }。
blocks-piece-waiting = まだ使えません。
blocks-move = ピース{ $piece }を{ $row }行{ $col }列に
blocks-placed = { $move }置きました。
blocks-aimed = { $move }置こうとしています。
blocks-hint = { $move }置きましょう。
blocks-line =
    { $direction ->
        [right] { $row }行目
        [down] { $col }列目
       *[other] ななめのライン
    }
blocks-clears = { $lines }が消えます。
blocks-waves = { $waves }連鎖します。
blocks-frees = スターが{ $stars }個消えます。
blocks-breaks = 壁が{ $walls }個壊れます。
blocks-cracks = 壁{ $walls }個にひびが入ります。
blocks-builds = { $line }を消す準備になります。
blocks-point =
    { $point ->
        [solves] これでクリアです。
        [fills] これなら残りも埋められます。
        [builds_pattern] これなら枠の残りも埋められます。
        [brings_piece] 次のピースが使えるようになります。
        [prepares] あとの連鎖の準備になります。
       *[other] 最短ルートの一手です。
    }

blocks-lesson-step =
    { $step ->
        [0] 最初のピースを一番下のすき間へドラッグしましょう。横1列が埋まると、色に関係なく消えます。
        [1] 縦1列も埋まると消えます。準備だけの手もあります。ピース、置く場所の順にタップしても置けます。
        [2] 最後のピースで、縦と横が同時に埋まります。
       *[other] 自分のやり方でも大丈夫。「戻す」と「やり直す」はいつでも使えます。
    }
blocks-lesson-done = クリア！目標はいつも盤面の上に表示されます。レースでは、最初に達成した人の勝ちです。
