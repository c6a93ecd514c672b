library = パズルライブラリ
library-about = プレイヤーが作ったパズル
library-game-name = ライブラリのパズル
library-short = ライブラリ
library-of-this-group = このグループ限定のパズル
library-puzzles = パズル
library-puzzle = パズル
library-own = あなたのパズル
library-creators = 作者
library-of-creator = { $name }のパズル
library-of-group = { $name }のパズル
library-empty = 公開されたパズルはまだありません。最初の1つを作ってみませんか。
library-own-empty = まだパズルを公開していません。
library-creator-empty = 公開中のパズルはありません。
library-group-empty = このグループのパズルはまだありません。メンバーなら誰でも公開できます。
library-no-match = 該当するパズルはありません。
library-none-yet = ここまでは該当なしです。次のページで続きを検索します。
library-found = このページに{ $puzzles }件

library-search-for = タイトルか作者
library-search = 検索
library-order = 並び順
library-sort =
    { $sort ->
        [popular] 人気
        [top] 高評価
        [gems] 隠れた名作
       *[new] 新着
    }
library-filters =
    { $filters ->
        [0] 絞り込み
       *[other] 絞り込み（{ $filters }）
    }
library-category = カテゴリー
library-any = すべて

library-by = 作：{ $name }
library-par = パー{ $par }
library-plays = { $plays }回プレイ
library-likes = いいね{ $likes }件
library-count = パズル{ $puzzles }個
library-players = プレイ人数
library-solvers = クリア人数
library-solved = クリア済み
library-featured = 今週のパズル
library-featured-in = 選出：{ $period }
library-state =
    { $state ->
        [pending] 承認待ち
        [hidden] 管理者が非表示に設定
        [scheduled] デイリーに選出
       *[published] 公開中
    }
library-state-about =
    { $state ->
        [pending] 管理者が承認するまで誰も遊べません。承認されるとこのリンクが有効になり、受信箱に通知が届きます。
        [scheduled] デイリーチャレンジとしての出題が終わると、ライブラリに戻ります。
       *[hidden] あなただけに表示され、誰も遊べません。理由がある場合は受信箱に届いています。
    }

library-play = プレイ
library-published = パズルを公開しました
library-share = このパズルをシェア
library-link = パズルのリンク
library-link-about =
    { $visibility ->
        [group] グループのメンバーは、このリンクからすぐに遊べます。
       *[public] このリンクからすぐに遊べます。解答は表示されません。
    }
library-share-message = { $name }作「{ $title }」、解けるかな？
library-race = 友だちとレース
library-race-here = ルーム{ $code }でレース
library-hold-event = このパズルで大会を開く
library-raced = ライブラリより：{ $name }作「{ $title }」、パー{ $par }
library-raced-unknown = ライブラリのパズル
library-choose = ライブラリから選ぶ
library-no-ranks = ランキングにはまだ誰もいません。
library-rank = { $total }人中{ $place }です
library-unranked =
    { $why ->
        [seen] 自分のパズルでは順位がつきません。
        [gave_up] このパズルのランキングを辞退しています。
        [too_fast] 速すぎるため、このプレイには順位がつきません。
       *[other] このプレイはランキング対象外です。
    }
library-give-up-warning = ほかの人のプレイを見ると解き方がわかります。自分でクリアすれば自由に見られます。今見ると、このパズルのランキングには二度と載れません。
library-gave-up = このパズルのランキングを辞退しています。
library-withheld-title = ライブラリのパズルのプレイです
library-withheld = 見ると解き方がわかってしまいます。パズルをクリアするか、ランキングを辞退すると見られます。
library-to-puzzle = パズルへ

library-votes = 評価
library-like = いいね
library-dislike = いまいち
library-vote-later = プレイすると評価できます。
library-report = このパズルを報告
library-reported = このパズルは報告済みです
library-report-reason = どんな問題がありますか？内容はあなたの名前とともに、サーバーの管理者だけに届きます。
library-report-send = 報告を送信
library-report-sent = ありがとうございます。管理者に報告しました。

library-title = タイトル
library-audience = 公開範囲
library-visibility =
    { $visibility ->
        [unlisted] 限定公開
        [group] グループ
       *[public] 全員
    }
library-visibility-about =
    { $visibility ->
        [unlisted] 一覧には載らず、リンクを知っている人が遊べます。
        [group] グループのメンバーだけが見つけて遊べます。
       *[public] ライブラリに掲載されます。
    }
library-group = グループ
library-former-group = 退会したグループ
library-manage = 変更・削除
library-saved = 保存しました。
library-delete = パズルを削除
library-delete-title = このパズルを削除しますか？
library-delete-warning = リンクは使えなくなり、ランキングと評価は完全に削除されます。
library-coins = 獲得コイン
library-coins-today = 今日の獲得
library-coins-about = あなたのパズルをクリアした人1人につき{ $coins }コインを獲得できます（1日{ $most }まで）。
