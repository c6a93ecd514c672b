# See docs/kubernetes.md. With these values it is one pod, on the embedded store.

image:
  # No image is published: build one, and push it to a registry of your own.
  repository: localhost/decant
  # By default it is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

redis:
  # The name of a Secret that has Redis's URL. With it, the pods are a cluster and keep nothing.
  existingSecret: ""
  key: url

# By default 3 on Redis. The embedded store allows only 1, or 0 to stop.
replicas: null

# The embedded store's volume. It outlasts the release.
persistence:
  size: 10Gi
  # By default it is the cluster's own default.
  storageClass: ""

archive:
  # s3://bucket/prefix
  url: ""
  endpoint: ""
  region: ""
  # The name of a Secret with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
  existingSecret: ""
  # Use the role of the pod, or of its node, in place of a key.
  useRole: false
  # Or else a volume in place of a bucket. For a cluster it must be ReadWriteMany.
  existingClaim: ""
  after: 1h

# Other settings, as the text of a file such as config/decant.toml. Keep secrets out of it.
config: ""
# Or the name of a Secret that has that file as decant.toml, if it must hold secrets.
configSecret: ""
# The name of a Secret whose keys are variables, such as DECANT_ADMIN_TOKEN.
envSecret: ""

# The addresses of your ingress controller or load balancer, such as ["10.42.0.0/16"].
trustedProxies: []
# That of the pods' own addresses: IPv4 or IPv6.
ipFamily: IPv4

service:
  type: ClusterIP
  port: 80
  annotations: {}

ingress:
  enabled: false
  className: ""
  host: ""
  # The name of a Secret with the host's certificate.
  tlsSecret: ""
  annotations: {}

metrics:
  # Serve /metrics on port 9180 of each pod, with no token.
  enabled: false

serviceAccount:
  annotations: {}

resources:
  requests:
    cpu: 500m
    memory: 256Mi
  # No limit on CPU: throttling would pause every race on the pod.
  limits:
    memory: 1Gi

podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
