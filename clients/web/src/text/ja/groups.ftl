groups-intro = グループはクラブやクラスのための場所です。専用の順位表、大会、デイリーとウィークリーのランキングがあります。
own-groups = あなたのグループ
member-count = メンバー{ $members }人
role-name =
    { $role ->
        [owner] オーナー
        [moderator] モデレーター
       *[member] メンバー
    }
group-code = グループコード
group-code-about = ホームで入力、スキャン、またはリンクから参加できます。
join-group-about = グループ内でのあなたの成績がメンバーに表示されます。運営者には、名前、連続記録、レベルも表示されます。
make-group = グループを作る
make-group-button = グループを作成
group-name = グループ名
made-up-names = 仮の名前だけを使う
made-up-names-about = メンバーどうしには、サーバーがつけた仮の名前が表示されます。あなたとモデレーターには両方見えます。
own-made-up-name = このグループでのあなたの名前は{ $name }です。
own-name-is = 元の名前：{ $name }
group-race = みんなでレース
group-no-events = グループの大会がここに表示されます。
group-pages = グループのページ
group-table = 順位表
group-table-empty = 今シーズンの対象レースはまだありません。グループのルームと大会の結果が反映されます。
season = シーズン
season-name = { $number }（{ $day }〜）
group-boards = デイリー・ウィークリーランキング
group-boards-about = このグループのメンバーのみ
to-challenge = チャレンジへ

members = メンバー
give-role =
    { $role ->
        [owner] オーナーにする
        [moderator] モデレーターにする
       *[member] 一般メンバーにする
    }
moderator-about = モデレーターは、ルームや大会の運営、メンバーの除外、進み具合の確認ができます。
make-owner-title = { $name }をオーナーにしますか？
make-owner-warning = あなたはモデレーターになり、元に戻せるのは新しいオーナーだけです。
remove-member = グループから除外
remove-member-warning = 再参加を許可するまで、コードでは参加できません。本人のプレイヤーとデータは残ります。
readmit-about = 再参加を許可された人は、コードでもう一度参加します。

progress = 進み具合
progress-about = 誰がプレイしたかと、それぞれの成績
progress-empty = まだ誰も参加していません。
progress-key = 最初の5項目は、シーズン中のグループのレースの集計です。デイリー、連続記録、キャンペーンのレベルとスターは今日時点のものです。
progress-column =
    { $column ->
        [races] レース
        [solved] クリア
        [points] 得点
        [average] 平均タイム
        [last] 最終レース
        [daily] 今日のデイリー
        [streak] 連続記録
        [levels] レベル
       *[stars] スター
    }
never-raced = まだ
daily-solved = クリア
some-of = { $some }/{ $all }
have-raced = レース参加
solved-daily = 今日のデイリーをクリア

group-settings = グループ設定
group-settings-about =
    { $role ->
        [owner] 名前、コード、シーズン、削除
        [moderator] コード、シーズン、退会
       *[member] グループを退会
    }
rename-group = 名前を変更
code-is = コードは{ $code }です。
new-code = 新しいコードを作成
new-code-title = コードを変更しますか？
new-code-warning = 今のコード、リンク、QRコードはすぐに使えなくなります。メンバーはそのままです。
season-is = 現在はシーズン{ $number }です。
new-season = 新シーズンを開始
new-season-title = 新シーズンを開始しますか？
new-season-warning = 全員が0点から始めます。今シーズンの順位表は保存されますが、再開はできません。
owner-cannot-leave = グループにはオーナーが必要です。退会するには、先に誰かをモデレーターにしてください。
leave-group = グループを退会
leave-group-title = { $name }を退会しますか？
leave-group-warning = グループの大会からも退出します。コードで再び参加できます。
leave-group-owner = モデレーターの1人がオーナーになります。
left-group = { $name }を退会しました。
delete-group = グループを削除
delete-group-title = { $name }を削除しますか？
delete-group-warning = 名簿と全シーズンの順位表は完全に削除され、大会も終了します。メンバーのプレイヤーは残ります。
deleted-group = { $name }を削除しました。
cards = ログインカード
cards-about = アカウントのない生徒のプレイヤーを作成
pupils-new = 新しい生徒
pupils-about = 1人ずつ、このグループの新しいプレイヤーと、どの端末でもログインできるカードを作ります。
pupils-names = 名前（1行に1人）
pupils-repeated = このうち{ $repeated }人の名前はすでにグループにあり、プレイヤーが重複します。カードをなくした場合は「再発行」を選んでください。
pupils-make =
    { $count ->
        [0] プレイヤーを作成
       *[other] { $count }人のプレイヤーを作成
    }
pupils-with-cards = カードのある生徒
card-new = 再発行
card-new-title = { $name }のカードを再発行しますか？
card-new-warning = 前のカードは使えなくなります。データは残ります。
cards-ready = 印刷するカード{ $count }枚
cards-advice = この画面を離れる前に印刷してください。コードは再表示できません。カードを持つ人は誰でも、その生徒としてプレイできます。
cards-local = このアドレスはこのパソコンでしか使えませんが、カードに印刷されます。先に、生徒が使うアドレスで{ product }を開いてください。
cards-print = 印刷
card-steps = QRコードをスキャンするか、{ $address } を開いてコードを入力してください。このカードは人に見せないでください。
