# In each test the node "ill" must raise the alert, and the node "well" must not.
rule_files:
  - alerts.yml

tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="decant", instance="ill"}', values: 1 0 0 0 0 0}
      - {series: 'up{job="decant", instance="well"}', values: 1 1 1 1 0 0}
    alert_rule_test:
      - alertname: DecantNodeDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical, job: decant, instance: ill}
            exp_annotations: {summary: "ill can't be scraped: see if it is running"}

  - interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="decant", instance="ill"}', values: 1 2 3 4 4 4}
      - {series: 'process_start_time_seconds{job="decant", instance="well"}', values: 1 1 2 2 2 2}
    alert_rule_test:
      - alertname: DecantNodeRestarting
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill}
            exp_annotations: {summary: "ill keeps restarting: read its log"}

  - interval: 1m
    input_series:
      - {series: 'decant_store_up{job="decant", instance="ill"}', values: 1 1 1 0 0 0}
      - {series: 'decant_store_up{job="decant", instance="well"}', values: 1 1 1 1 1 0}
    alert_rule_test:
      - alertname: DecantStoreDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical, job: decant, instance: ill}
            exp_annotations: {summary: "ill can't use its store: check Redis or the disk"}

  - interval: 1m
    input_series:
      - {series: 'decant_store_errors_total{job="decant", instance="ill", call="write"}', values: 0+50x20}
      - {series: 'decant_store_duration_seconds_count{job="decant", instance="ill", call="write"}', values: 0+1000x20}
      - {series: 'decant_store_errors_total{job="decant", instance="well", call="write"}', values: 0+5x20}
      - {series: 'decant_store_duration_seconds_count{job="decant", instance="well", call="write"}', values: 0+1000x20}
    alert_rule_test:
      - alertname: DecantStoreFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, job: decant, instance: ill}
            exp_annotations: {summary: "Over 1% of ill's store calls fail: see if the store is full"}

  - interval: 1m
    input_series:
      - {series: 'decant_store_duration_seconds_bucket{job="decant", instance="ill", call="commit", le="0.25"}', values: 0+900x40}
      - {series: 'decant_store_duration_seconds_bucket{job="decant", instance="ill", call="commit", le="1"}', values: 0+1000x40}
      - {series: 'decant_store_duration_seconds_bucket{job="decant", instance="ill", call="commit", le="+Inf"}', values: 0+1000x40}
      - {series: 'decant_store_duration_seconds_bucket{job="decant", instance="well", call="commit", le="0.25"}', values: 0+999x40}
      - {series: 'decant_store_duration_seconds_bucket{job="decant", instance="well", call="commit", le="1"}', values: 0+1000x40}
      - {series: 'decant_store_duration_seconds_bucket{job="decant", instance="well", call="commit", le="+Inf"}', values: 0+1000x40}
    alert_rule_test:
      - alertname: DecantStoreSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill, call: commit}
            exp_annotations: {summary: "ill takes over 250 ms to commit: check Redis or the disk"}

  - interval: 1m
    input_series:
      - {series: 'decant_ack_latency_seconds_bucket{job="decant", instance="ill", le="0.5"}', values: 0+900x40}
      - {series: 'decant_ack_latency_seconds_bucket{job="decant", instance="ill", le="1"}', values: 0+1000x40}
      - {series: 'decant_ack_latency_seconds_bucket{job="decant", instance="ill", le="+Inf"}', values: 0+1000x40}
      - {series: 'decant_ack_latency_seconds_bucket{job="decant", instance="well", le="0.5"}', values: 0+999x40}
      - {series: 'decant_ack_latency_seconds_bucket{job="decant", instance="well", le="1"}', values: 0+1000x40}
      - {series: 'decant_ack_latency_seconds_bucket{job="decant", instance="well", le="+Inf"}', values: 0+1000x40}
    alert_rule_test:
      - alertname: DecantAcksSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill}
            exp_annotations: {summary: "ill takes over 500 ms to acknowledge: check its CPU and store"}

  - interval: 1m
    input_series:
      - {series: 'decant_rooms_lost_total{job="decant", instance="ill"}', values: 0+0x18 1 1}
      - {series: 'decant_rooms_lost_total{job="decant", instance="well"}', values: 0 1+0x19}
    alert_rule_test:
      - alertname: DecantRoomsLost
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, job: decant, instance: ill}
            exp_annotations: {summary: "ill has lost a room: check that the store keeps what it is sent"}

  - interval: 1m
    input_series:
      - {series: 'decant_refusals_total{job="decant", instance="ill", code="internal"}', values: 0 0 0 1 1 1}
      - {series: 'decant_refusals_total{job="decant", instance="well", code="internal"}', values: 0+0x5}
    alert_rule_test:
      - alertname: DecantInternalErrors
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill, code: internal}
            exp_annotations: {summary: "ill has failed a request: its log has the cause"}

  - interval: 1m
    input_series:
      - {series: 'decant_refusals_total{job="decant", instance="ill", code="server_full"}', values: 0+5x10}
      - {series: 'decant_refusals_total{job="decant", instance="well", code="server_full"}', values: 0 5+0x9}
    alert_rule_test:
      - alertname: DecantFull
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, job: decant, instance: ill, code: server_full}
            exp_annotations: {summary: "ill is turning players away: raise its limits or add a node"}

  - interval: 1m
    input_series:
      - {series: 'decant_connections{job="decant", instance="ill"}', values: 81+0x15}
      - {series: 'decant_connections_limit{job="decant", instance="ill"}', values: 100+0x15}
      - {series: 'decant_connections{job="decant", instance="well"}', values: 79+0x15}
      - {series: 'decant_connections_limit{job="decant", instance="well"}', values: 100+0x15}
    alert_rule_test:
      - alertname: DecantConnectionsHigh
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill}
            exp_annotations: {summary: "ill is past 80% of limits.connections"}

  - interval: 1m
    input_series:
      - {series: 'process_open_fds{job="decant", instance="ill"}', values: 81+0x15}
      - {series: 'process_max_fds{job="decant", instance="ill"}', values: 100+0x15}
      - {series: 'process_open_fds{job="decant", instance="well"}', values: 79+0x15}
      - {series: 'process_max_fds{job="decant", instance="well"}', values: 100+0x15}
    alert_rule_test:
      - alertname: DecantDescriptorsHigh
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill}
            exp_annotations: {summary: "ill is past 80% of its open-file limit"}

  - interval: 1m
    input_series:
      - {series: 'decant_solver_waiting_jobs{job="decant", instance="ill", lane="play"}', values: 500+0x10}
      - {series: 'decant_solver_waiting_jobs{job="decant", instance="well", lane="play"}', values: 0+0x8 500 500}
    alert_rule_test:
      - alertname: DecantSolverBehind
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill, lane: play}
            exp_annotations: {summary: "Races on ill wait for their boards: it needs more CPU"}

  - interval: 1m
    input_series:
      - {series: 'decant_adoptions_total{job="flapping", instance="ill"}', values: 0+3x40}
      - {series: 'decant_adoptions_total{job="deployed", instance="well"}', values: 0+0x35 500+0x4}
    alert_rule_test:
      - alertname: DecantRoomsMoving
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, job: flapping}
            exp_annotations: {summary: "Rooms keep changing owner: look for a node that pauses or loses its store"}

  - interval: 1m
    input_series:
      - {series: 'decant_archive_held_up{job="decant", instance="ill"}', values: 1+0x11}
      - {series: 'decant_archive_held_up{job="decant", instance="well"}', values: 0+0x9 1 1}
    alert_rule_test:
      - alertname: DecantArchiveHeldUp
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, job: decant, instance: ill}
            exp_annotations: {summary: "Replays on ill can't reach the archive: see `decant admin status`"}
