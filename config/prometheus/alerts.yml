groups:
  - name: decant
    rules:
      - alert: DecantNodeDown
        expr: up{job="decant"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} can't be scraped: see if it is running"

      - alert: DecantNodeRestarting
        expr: changes(process_start_time_seconds{job="decant"}[15m]) > 2
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps restarting: read its log"

      - alert: DecantStoreDown
        expr: decant_store_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} can't use its store: check Redis or the disk"

      - alert: DecantStoreFailing
        expr: |
          sum by (job, instance) (rate(decant_store_errors_total[5m]))
            / sum by (job, instance) (rate(decant_store_duration_seconds_count[5m])) > 0.01
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "Over 1% of {{ $labels.instance }}'s store calls fail: see if the store is full"

      - alert: DecantStoreSlow
        expr: histogram_quantile(0.99, rate(decant_store_duration_seconds_bucket{call="commit"}[5m])) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} takes over 250 ms to commit: check Redis or the disk"

      - alert: DecantAcksSlow
        expr: histogram_quantile(0.99, rate(decant_ack_latency_seconds_bucket[5m])) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} takes over 500 ms to acknowledge: check its CPU and store"

      - alert: DecantRoomsLost
        expr: increase(decant_rooms_lost_total[15m]) > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has lost a room: check that the store keeps what it is sent"

      - alert: DecantRoomsMoving
        # A deploy moves each room once or twice. Moves that go on mean that leases are lapsing.
        expr: sum by (job) (increase(decant_adoptions_total[5m])) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Rooms keep changing owner: look for a node that pauses or loses its store"

      - alert: DecantInternalErrors
        expr: increase(decant_refusals_total{code="internal"}[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has failed a request: its log has the cause"

      - alert: DecantFull
        expr: increase(decant_refusals_total{code="server_full"}[5m]) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} is turning players away: raise its limits or add a node"

      - alert: DecantConnectionsHigh
        expr: decant_connections / decant_connections_limit > 0.8
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is past 80% of limits.connections"

      - alert: DecantDescriptorsHigh
        expr: process_open_fds{job="decant"} / process_max_fds > 0.8
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is past 80% of its open-file limit"

      - alert: DecantSolverBehind
        expr: decant_solver_waiting_jobs{lane="play"} > 100
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Races on {{ $labels.instance }} wait for their boards: it needs more CPU"

      - alert: DecantArchiveHeldUp
        expr: decant_archive_held_up == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Replays on {{ $labels.instance }} can't reach the archive: see `decant admin status`"
