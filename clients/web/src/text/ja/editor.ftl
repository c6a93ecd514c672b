editor-title = パズルを作る
editor-about = 作って、解いて、リンクをシェア
open-in-editor = エディターで開く
editor-back = エディターに戻る
editor-redo = 進める
editor-undone = 直前の変更を取り消しました。
editor-redone = 変更をもう一度適用しました。
editor-clear = 全消去
editor-shuffle = シャッフル
editor-done = 完了
editor-replaced = これが下書きになりました。「戻す」で前の下書きに戻せます。
editor-guessed = これが下書きになりました。隠れた色は見えないため、配り直しています。

editor-brush = ブラシ
editor-brush-used = { $color }、{ $capacity }個中{ $units }個
editor-eraser = 消しゴム
editor-keys = 矢印キーで移動、Enterで塗ります。ブラシのキーでそのブラシを使って塗り、Deleteで消します。
editor-layer = 塗る対象
editor-layer-name =
    { $layer ->
        [target] 完成形
       *[start] 初期配置
    }
editor-slot = ボトル{ $tube }、下から{ $slot }段目：{ $content }
editor-cell = { $row }行{ $column }列：{ $content }
editor-cell-wanted = { $content }、完成形の一部
editor-target-help = 最後に埋まっているべきマスに印をつけます。ほかのマスは空でなければなりません。

editor-text = テキストを貼る
editor-text-title = パズルを貼り付け
editor-copy-draft = 下書きをテキストでコピー
editor-draft-text = 下書きのテキスト

editor-size-and-rules = サイズとルール
editor-goal = 目標
editor-goal-color = 目標の色
editor-move-limit = 手数制限
editor-time-limit = 制限時間
editor-no-limit = 制限なし
editor-no-color = 指定なし
editor-tube-count = ボトルの数
editor-capacity = 1色あたりの量
editor-tubes-goal =
    { $goal ->
        [complete] 1色を完成させる
        [pattern] 見本どおりにする
       *[sort] すべての色をそろえる
    }
editor-pour = 1回に注ぐ量
editor-pour-name =
    { $pour ->
        [unit] ボール1個
        [whole_run] つながった色まるごとのみ
       *[run] 入るだけ
    }
editor-match = 上に注げる色
editor-match-name =
    { $match ->
        [later] 同じ色か後ろの色
        [next] 同じ色か次の色
        [any] どの色でも
        [own] 独自ルール
       *[same] 同じ色
    }
editor-match-expression = 色の組み合わせルール
editor-match-help = CELの式で書きます。item.colorは注ぐ色、top.colorは注ぐ先の一番上の色です。色はパレットの順に0〜15です。
editor-hidden = 色を隠す
editor-first = 最初に完成させる色
editor-combo = 連続で完成させる本数
editor-no-combo = 指定なし
editor-tube-rules-help = ボトルの下の番号を押すと、短くしたり、ロックしたり、色を制限したりできます。
editor-tube-rules = ルールを変更。{ $tube }
editor-tube-title = ボトル{ $tube }
editor-tube-holds = 容量
editor-tube-lock = ロック
editor-tube-open = ロックなし
editor-tube-opens = { $tubes }本完成で開く
editor-tube-accepts = 入る色を制限
editor-rows = 行数
editor-columns = 列数
editor-blocks-goal =
    { $goal ->
        [fill] 盤面を埋める
        [stars] スターを消す
        [color] 1色を消す
        [lines] ラインを消す
        [waves] 連鎖を起こす
        [pattern] 見本どおりにする
       *[clear] 全部消す
    }
editor-goal-lines = 消すライン数
editor-goal-waves = 1手での連鎖数
editor-clears = 消える条件
editor-clears-name =
    { $clear ->
        [match] 同じ色の並び
        [none] 消えない
       *[lines] 埋まった行と列
    }
editor-run = 並べる個数
editor-diagonal = ななめも有効
editor-gravity = 重力
editor-gravity-about = 消えるたびにブロックとスターが落ちます
editor-slots = 手持ちのピース数
editor-slots-all = すべて
editor-keep = 消してはいけない色

editor-pieces = ピース
editor-add-piece = ピースを追加
editor-piece-title = ピース{ $piece }
editor-shape = 形
editor-piece-color = 色
editor-piece-room = 描く範囲
editor-square = { $side }×{ $side }
editor-piece-place = 順番
editor-piece-remove = 削除
editor-piece-double = 複製

editor-tubes-empty = 色を選んでボトルをタップするか、「シャッフル」を押してください。
editor-color-count = { $color }が{ $units }個あります。各色{ $capacity }個にしてください。
editor-no-room = すべてのボトルが満杯で注げません。ボトルを追加してください。
editor-color-absent = ルールで指定された{ $color }が盤面にありません。
editor-combo-too-long = { $combo }本連続で完成させるには色が足りません。
editor-match-blank = 組み合わせルールを書くか、別のものを選んでください。
editor-hidden-pattern = 見本どおりにする目標では、色を隠せません。
editor-target-empty = 盤面の上の「完成形」を選び、クリアとなる配置を塗ってください。
editor-target-count = { $color }が完成形には{ $units }個、初期配置には{ $start }個あります。
editor-no-pieces = 盤面を塗り、ピースを1つ以上追加してください。
editor-no-stars = スターを消すのが目標ですが、スターがありません。
editor-more-faults = ほかに直すところが{ $faults }件あります
editor-checking = 解き方を探しています…
editor-solvable = クリアできます。パー{ $par }
editor-too-deep = 時間内に解き方が見つかりませんでした。自分でクリアできれば、公開時にさらに探します。
editor-fault =
    { $fault ->
        [already_solved] 最初からクリア済みの状態です。
        [unsolvable] クリアできません。
        [open_challenge] 開催中のチャレンジと同じため、公開できません。
       *[duplicate] このパズルはすでに公開されています。
    }
editor-see-original = 見る

editor-solve = 自分で解く
editor-solve-about = 1回クリアすると公開できます。あなたの解き方は誰にも表示されません。
editor-go-on = 公開へ進む
editor-publish-title = パズルを公開
editor-you-solved = { $moves }手でクリアしました。
editor-publishing =
    { $publishing ->
        [closed] このサーバーは新しいパズルを受け付けていません。エディターでテキストとしてコピーはできます。
       *[approval] パズルは管理者の確認後に、ほかの人が遊べるようになります。
    }
editor-publish = 公開
editor-byline = 作者は{ $name }と表示されます。
