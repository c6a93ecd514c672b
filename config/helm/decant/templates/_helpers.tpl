{{/* Short enough for the hash that a StatefulSet adds to it. */}}
{{- define "decant.name" -}}
{{- contains "decant" .Release.Name | ternary .Release.Name (printf "%s-decant" .Release.Name) | trunc 52 | trimSuffix "-" -}}
{{- end }}

{{- define "decant.selector" -}}
app.kubernetes.io/name: decant
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "decant.metadata" -}}
name: {{ include "decant.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "decant.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "decant.replicas" -}}
{{- if kindIs "invalid" .Values.replicas -}}
{{ empty .Values.redis.existingSecret | ternary 1 3 }}
{{- else -}}
{{ int .Values.replicas }}
{{- end -}}
{{- end }}

{{/* Values that would start, and then lose data or turn players away. */}}
{{- define "decant.check" -}}
{{- $archive := .Values.archive }}
{{- if and (not .Values.redis.existingSecret) (gt (int (include "decant.replicas" .)) 1) }}
{{- fail "several replicas on the embedded store would be separate games: set redis.existingSecret" }}
{{- end }}
{{- if and $archive.url $archive.existingClaim }}
{{- fail "there is one archive: set archive.url or archive.existingClaim" }}
{{- end }}
{{- if and $archive.url (not (or $archive.existingSecret $archive.useRole)) }}
{{- fail "a bucket needs archive.existingSecret or archive.useRole" }}
{{- end }}
{{- if and .Values.config .Values.configSecret }}
{{- fail "there is one file of settings: set config or configSecret" }}
{{- end }}
{{- if and .Values.ingress.enabled (not .Values.trustedProxies) }}
{{- fail "all players would share the ingress controller's limits: list its addresses in trustedProxies" }}
{{- end }}
{{- end }}
