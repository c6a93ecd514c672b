{{- include "decant.check" . }}
{{- if .Values.redis.existingSecret }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "decant.metadata" . | nindent 2 }}
spec:
  replicas: {{ include "decant.replicas" . }}
  # A pod stops only once its replacement has been ready for a while.
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "decant.selector" . | nindent 6 }}
  template:
    {{- include "decant.pod" . | nindent 4 }}
{{- end }}
