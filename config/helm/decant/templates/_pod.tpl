{{/* Variables, not flags, so that `decant admin` and `decant export` in a pod find its server. */}}
{{- define "decant.env" -}}
{{- $v6 := eq .Values.ipFamily "IPv6" }}
{{- $any := $v6 | ternary "[::]" "0.0.0.0" }}
{{- $archive := .Values.archive }}
{{- $url := empty $archive.existingClaim | ternary $archive.url "file:///archive" }}
{{- $ingress := .Values.ingress }}
{{- $settings := dict
  "DECANT_SERVER_LISTEN" (printf "%s:8080" $any)
  "DECANT_SERVER_ADVERTISE" ($v6 | ternary "[$(POD_IP)]:8080" "$(POD_IP):8080")
  "DECANT_SERVER_TRUSTED_PROXIES" (join "," .Values.trustedProxies)
  "DECANT_SERVER_PUBLIC_URL" (and $ingress.enabled $ingress.tlsSecret (printf "https://%s/" $ingress.host))
  "DECANT_METRICS_LISTEN" (and .Values.metrics.enabled (printf "%s:9180" $any))
  "DECANT_CONFIG" (and (or .Values.config .Values.configSecret) "/etc/decant/decant.toml")
  "DECANT_ARCHIVE_URL" $url
  "DECANT_ARCHIVE_AFTER" (and $url $archive.after)
  "DECANT_ARCHIVE_ENDPOINT" $archive.endpoint
  "DECANT_ARCHIVE_REGION" $archive.region
  "DECANT_ARCHIVE_USE_ROLE" $archive.useRole
-}}
- name: POD_IP
  valueFrom:
    fieldRef:
      fieldPath: status.podIP
{{- range $name, $value := $settings }}
{{- if $value }}
- name: {{ $name }}
  value: {{ $value | quote }}
{{- end }}
{{- end }}
{{- with .Values.redis.existingSecret }}
- name: DECANT_STORE_REDIS
  valueFrom:
    secretKeyRef:
      name: {{ . | quote }}
      key: {{ $.Values.redis.key | quote }}
{{- end }}
{{- end }}

{{- define "decant.pod" -}}
{{- $clustered := .Values.redis.existingSecret -}}
metadata:
  labels:
    {{- include "decant.selector" . | nindent 4 }}
  annotations:
    # Settings are read at start-up, so a change must replace the pods.
    checksum/config: {{ .Values.config | sha256sum | quote }}
    {{- if .Values.metrics.enabled }}
    prometheus.io/scrape: "true"
    prometheus.io/port: "9180"
    {{- end }}
    {{- with .Values.podAnnotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  serviceAccountName: {{ include "decant.name" . }}
  automountServiceAccountToken: false
  enableServiceLinks: false
  # 15 s for the hook below, and Decant then stops within 10 s.
  terminationGracePeriodSeconds: 30
  securityContext:
    runAsNonRoot: true
    runAsUser: 10001
    runAsGroup: 10001
    fsGroup: 10001
    # Otherwise each start would go through every file of an archive.
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile:
      type: RuntimeDefault
  {{- with .Values.image.pullSecrets }}
  imagePullSecrets:
    {{- range . }}
    - name: {{ . | quote }}
    {{- end }}
  {{- end }}
  containers:
    - name: decant
      image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      args: [serve]
      env:
        {{- include "decant.env" . | nindent 8 }}
      {{- with compact (list .Values.envSecret .Values.archive.existingSecret) }}
      envFrom:
        {{- range . }}
        - secretRef:
            name: {{ . | quote }}
        {{- end }}
      {{- end }}
      ports:
        - name: http
          containerPort: 8080
        {{- if .Values.metrics.enabled }}
        - name: metrics
          containerPort: 9180
        {{- end }}
      # A large store, or many rooms to take up, can take minutes.
      startupProbe:
        httpGet: {path: /healthz, port: http}
        periodSeconds: 2
        failureThreshold: 150
      # Not /readyz, or an outage of Redis would restart every pod.
      livenessProbe:
        httpGet: {path: /healthz, port: http}
        periodSeconds: 10
        timeoutSeconds: 5
        failureThreshold: 3
      readinessProbe:
        httpGet: {path: /readyz, port: http}
        periodSeconds: 2
        timeoutSeconds: 2
        failureThreshold: 2
      {{- if $clustered }}
      lifecycle:
        preStop:
          exec:
            # The pause lets the Service forget this pod, before its players are told to reconnect.
            command: [sh, -c, 'sleep 5; timeout 10 decant admin drain --wait "$DECANT_SERVER_ADVERTISE"']
      {{- end }}
      resources:
        {{- toYaml .Values.resources | nindent 8 }}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities:
          drop: [ALL]
      volumeMounts:
        - {name: tmp, mountPath: /tmp}
        {{- if not $clustered }}
        - {name: data, mountPath: /data}
        {{- end }}
        {{- if or .Values.config .Values.configSecret }}
        - {name: config, mountPath: /etc/decant, readOnly: true}
        {{- end }}
        {{- if .Values.archive.existingClaim }}
        - {name: archive, mountPath: /archive}
        {{- end }}
  volumes:
    - name: tmp
      emptyDir: {}
    {{- if .Values.configSecret }}
    - name: config
      secret:
        secretName: {{ .Values.configSecret | quote }}
    {{- else if .Values.config }}
    - name: config
      configMap:
        name: {{ include "decant.name" . }}
    {{- end }}
    {{- with .Values.archive.existingClaim }}
    - name: archive
      persistentVolumeClaim:
        claimName: {{ . | quote }}
    {{- end }}
  {{- if $clustered }}
  topologySpreadConstraints:
    - topologyKey: kubernetes.io/hostname
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          {{- include "decant.selector" . | nindent 10 }}
  {{- end }}
  {{- range $key, $value := pick .Values "nodeSelector" "tolerations" "affinity" }}
  {{- with $value }}
  {{ $key }}:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- end }}
{{- end }}
