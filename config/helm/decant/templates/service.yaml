apiVersion: v1
kind: Service
metadata:
  {{- include "decant.metadata" . | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  {{- if ne .Values.service.type "ClusterIP" }}
  # It keeps each player's own address, which some limits go by.
  externalTrafficPolicy: Local
  {{- end }}
  selector:
    {{- include "decant.selector" . | nindent 4 }}
  ports:
    - name: http
      port: {{ .Values.service.port }}
      targetPort: http
