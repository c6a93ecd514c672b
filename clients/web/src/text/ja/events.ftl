events-intro = リンクを1つシェアすれば、あとは自動。レースの組み分けも順位表もおまかせです。
hold-event = 大会を開く
own-events = あなたの大会
own-events-empty = 参加または主催した大会がここに表示されます。参加するには、リンクを開くかホームでコードを入力してください。
looking-up = { $code }を検索中
join-group = グループに参加
the-group = グループ
download-csv = CSV
download-record = 記録
event-phase =
    { $phase ->
        [open] エントリー受付中
        [running] 開催中
        [cancelled] 中止
       *[finished] 終了
    }
event-weekly = 毎週
event-code = 大会コード
event-code-about = ホームで入力、スキャン、またはリンクから参加できます。
event-code-members = グループのメンバーは、ホームで入力、スキャン、またはリンクから参加できます。

programme = プログラム
span-minutes = { $minutes }分
span-seconds = { $seconds }秒
stage-number = ステージ{ $number }
stage-series = ヒート戦{ $races }ラウンド
stage-arena = アリーナ{ $span }
stage-knockout =
    { $top ->
        [0] 勝ち抜き戦
        [2] 上位2人の決勝
       *[other] 上位{ $top }人の勝ち抜き戦
    }
best-of = { $races }本勝負
stage-limit = 1レースは最長{ $span }です。
format-about =
    { $format ->
        [series] 全ヒートが同じパズルを解きます。全ヒートを通して上回った相手1人につき1点、クリアで1点です。
        [knockout] 上位シードと下位シードが1対1で戦い、勝者が次へ進みます。
       *[arena] 手の空いた人どうしで次々に対戦します。勝利で2点、2連勝した後は4点です。
    }
round-name =
    { $format ->
        [series] ラウンド{ $round }/{ $races }
        [knockout] 勝ち抜き{ $round }回戦
       *[arena] アリーナ
    }
after-round = 前回：{ $name }
up-next = 次：{ $name }
round-voided = 無効のため再レース：{ $name }
organisers-puzzles = 主催者のパズル
break-of = レース間の休憩：{ $span }
start-moment = 開始：{ $moment }。
repeats-weekly = 毎週開催されます。
run-by = 主催：{ $names }

next-start = 開始まで
next-round = 次のレースまで
next-arena-ends = アリーナ終了まで
next-now = 組み分け中…
next-needs-two = 開始には2人の参加が必要です
next-by-hand = 主催者の合図で始まります
next-by-you = 全員そろったら開始してください
next-racing = { $races }レースが進行中
next-paused =
    { $races ->
        [0] 一時停止中
       *[other] このラウンドの後に一時停止
    }
entrant-status =
    { $status ->
        [before_start] エントリー済みです。{ product }を開いたままにすると、各レースへ自動で移動します。
        [others_racing] 進行中のレースが終わると次のラウンドです。
        [break] 休憩中です。出場するレースへは自動で移動します。
        [paused] 主催者が一時停止しました。再開すると次のレースへ自動で移動します。
        [no_opponent] 空いている相手がいません。見つかりしだい対戦します。
        [bye] 不戦勝で次のラウンドへ進みます。
        [away] 2レース続けて欠場したため、「戻りました」を押すまで組み分けされません。
        [out] 勝ち抜き戦で敗退しました。順位は終了時に確定します。
        [left] 退出しました。
        [removed] 主催者に除外されました。
       *[other] エントリー済みです。
    }
racing-now = あなたのレースが始まっています。
racing-done = 同じヒートの人がまだレース中です。
held-up = レースが始まっていますが、別のゲームをプレイ中です。
will-hold-up = 別のゲームが進行中のため、このままではレースに出られません。
race-calls = レースが始まっています：{ $name }
answer-call = レースへ
give-way = 別のゲームをやめる
give-way-title = 別のゲームをやめますか？
give-way-seat = ルームの席を手放すことになります。
reminder-away = 2レース欠場しました。開いて復帰しましょう。
entry-closed = エントリーは締め切られました。
entry-closes-in = エントリー締切まで{ $time }。
entry-late = 最終ラウンドか勝ち抜き戦が始まるまで途中参加できます。
entry-until-start = エントリーは開始時に締め切られます。

enter-event = エントリー
race-too = 自分も出場する
come-back = 再エントリー
come-back-away = 戻りました
own-rank = あなたの順位
rank-among = { $entrants }人中{ $place }
own-points = あなたの得点
leave-event = 退出
leave-event-title = この大会から退出しますか？
leave-event-early = このページから再エントリーできます。
leave-event-warning = 得点は残り、復帰もできますが、欠場したレースは0点、勝ち抜き戦では負けになります。
heat-results = あなたのヒート
heat-one-field = 大会の順位表では、このラウンドの全ヒートで上回った相手1人につき1点、クリアで1点が入ります。

entrants = 参加者
entrant-count = 参加者{ $entrants }人
no-entrants = まだ参加者はいません。
whole-table = 順位表をすべて表示
key-time = 合計{ $time }
key-entry = エントリー順{ $place }
order-about = 勝ち抜き戦の成績、得点、出場の有無、合計タイムの短さ、エントリーの早さの順で決まります。欠場や未クリアのレースは制限時間で計算します。
reached-round = 勝ち抜き{ $round }回戦
reached-winner = 優勝
bracket = トーナメント表
bracket-round =
    { $racers ->
        [2] 決勝
        [4] 準決勝
        [8] 準々決勝
       *[other] ベスト{ $racers }
    }
bye = 不戦勝
to-be-decided = 未定
seed = 第{ $seed }シード
pair-won = 勝ち
former-entrant = 元参加者
event-races = 結果とリプレイ
own-races-only = 自分のレースのみ
races-kept-back = レースは、そのパズルで対戦する人がいなくなると表示されます。
podium = 表彰台
event-called-off = 中止になりました
nobody-raced = 出場者はいませんでした
own-final-rank = { $entrants }人中{ $place }でした。
next-week = 来週の大会
share-event = { product }の大会：{ $name }
share-event-row = { $rank }. { $name }：{ $keys }

pace =
    { $action ->
        [start] 開始
        [pause] 一時停止
       *[resume] 再開
    }
end-round = ラウンドを終了
end-round-title = このラウンドを今すぐ終了しますか？
void-round = ラウンドを無効にする
void-title = このラウンドを無効にしますか？ { $name }
void-yes = 無効にして再レース
void-warning = レースは中断されて記録に残らず、休憩の後にやり直します。
end-event = 途中で終了
end-event-title = 大会を今すぐ終了しますか？
end-event-warning = 進行中のレースは現状で終了し、順位が確定します。
call-off-title = 大会を中止しますか？
call-off-warning = 参加者に通知されます。再開はできず、毎週の大会は以後開催されません。
rename-entrant = この大会での名前を変更
rename-entrant-about = この大会とそのレースだけの名前です。ほかでは元の名前のままです。
remove-entrant = 大会から除外
remove-title = { $name }を除外しますか？
remove-yes = 除外
remove-entrant-warning = 参加中のレースは棄権となり、順位表から外れます。再参加を許可するまで、コードでは参加できません。
organisers = 主催者
organisers-about = 追加した主催者は、あなたと同じ操作ができます。参加者、フレンド、グループのメンバーから選べます。
another-organiser = 追加する主催者
add-organiser = 追加
dismiss-organiser = 主催者から外す
dismiss-organiser-title = { $name }を主催者から外しますか？
dismiss-organiser-warning = 主催者ではなくなります。エントリー済みなら参加は続きます。

projector = プロジェクター表示
full-screen = 全画面
join-at = スキャンするか、{ $address } でコードを入力
rank-up = { $places }つ上昇
rank-down = { $places }つ下降

format = 形式
preset-name =
    { $preset ->
        [class] クラス：3ラウンド
        [cup] カップ：ヒート戦と決勝
       *[arena] アリーナ：30分
    }
default-event-name =
    { $preset ->
        [class] クラス大会
        [cup] カップ戦
        [arena] アリーナ戦
       *[other] 大会
    }
event-for = 対象
event-for-anyone = コードを知っている人
fold-stages = ステージと時間
fold-puzzles = パズル
fold-start = 開始とエントリー
make-event = 大会を作成
format-name =
    { $format ->
        [series] ヒート戦
        [knockout] 勝ち抜き戦
       *[arena] アリーナ
    }
stage-rounds = ラウンド数
stage-top = 出場者
stage-top-name =
    { $top ->
        [0] 全員
       *[other] 上位{ $top }人
    }
stage-best-of = 最大レース数
stage-duration = 長さ
stage-time-limit = 1レースの時間
add-stage = ステージを追加
remove-stage = ステージ{ $number }を削除
heat-size = 1ヒートの人数
break-length = 休憩
own-puzzles-about = JSONなら20個まで続けて入力でき、各ラウンドで順番に使われます。
puzzles-blank = 「パズル」にパズルを貼り付けるか、バリエーションを選んでください。
set-start = 時刻を決めて開始
set-start-about = オフの場合は手動で開始します
starts-at = 開始日時（この端末のタイムゾーン）
start-past = 「開始とエントリー」で未来の日時を選んでください。
repeat-weekly = 毎週開催
repeat-weekly-about = 同じ時刻、同じコードとリンクで開催します
late-entry = 途中参加を許可
late-entry-about = 最終ラウンドか勝ち抜き戦が始まるまで
webhook = 最終順位の送信先
webhook-none = 送信しない
most-entrants = 定員
most-entrants-any = サーバーの上限
