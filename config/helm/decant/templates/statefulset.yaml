{{- /* Unlike a Deployment, it never starts a pod while the last may still have the volume. */}}
{{- if not .Values.redis.existingSecret }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "decant.metadata" . | nindent 2 }}
spec:
  replicas: {{ include "decant.replicas" . }}
  serviceName: {{ include "decant.name" . }}
  selector:
    matchLabels:
      {{- include "decant.selector" . | nindent 6 }}
  template:
    {{- include "decant.pod" . | nindent 4 }}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.persistence.storageClass }}
        storageClassName: {{ . | quote }}
        {{- end }}
        resources:
          requests:
            storage: {{ .Values.persistence.size | quote }}
{{- end }}
