{{- with .Values.config }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "decant.metadata" $ | nindent 2 }}
data:
  decant.toml: {{ . | toJson }}
{{- end }}
