# Values for three pods on Redis, with an archive, behind an ingress. See docs/kubernetes.md.
redis:
  existingSecret: decant-redis

archive:
  url: s3://example-replays/decant
  region: eu-west-1
  existingSecret: decant-archive

envSecret: decant-env

config: |
  [challenges]
  time_zone = "Europe/Berlin"

  [log]
  format = "json"

trustedProxies: [10.42.0.0/16]

ingress:
  enabled: true
  host: example.org
  tlsSecret: decant-tls

metrics:
  enabled: true
