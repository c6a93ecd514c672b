watch-runs = みんなのプレイを見る
add-friends = フレンドを追加
board = ランキング
bots = ボット
bots-about = プログラムは人とは別のランキングです
hint-count = ヒント{ $hints }回
watch-player = { $name }のプレイを見る
board-empty =
    { $scope ->
        [friends] あなたもフレンドも、まだこのランキングにいません。
        [around] このランキングには入っていません。対象のプレイでクリアすると載ります。
       *[global] このランキングにはまだ誰もいません。
    }
ranks = 順位
solver-count = { $solvers }人がクリア。
ratings = レート
ratings-empty =
    { $scope ->
        [around] まだ順位がついていません。
       *[other] まだ順位のついた人はいません。
    }
race-count = { $races }レース
ratings-about = ボットのいないマッチング対戦がレート戦です。10レースで確定するまでレートは暫定で、このランキングには載りません。
find-rated = レート戦を探す
scope-name =
    { $scope ->
        [friends] フレンド
        [around] 自分の周辺
       *[global] 全体
    }
players = プレイヤー
