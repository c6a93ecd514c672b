{{- /* For one pod, a budget would either do nothing or stop its machine from being drained. */}}
{{- if gt (int (include "decant.replicas" .)) 1 }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "decant.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  # While Redis is away no pod is ready, and none has anything to lose.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "decant.selector" . | nindent 6 }}
{{- end }}
