# Three nodes behind HAProxy, on a Redis that keeps its data. See docs/cluster.md.
name: decant-cluster

x-settings: &settings
  DECANT_REDIS: redis://redis
  DECANT_SERVER_TRUSTED_PROXIES: 172.30.81.2

x-node: &node
  build: ..
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy
  env_file: [{ path: decant.env, required: false }]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Decant stops within 10 s.
  stop_grace_period: 15s
  ulimits:
    nofile: 131072

services:
  # Each advertises its name, which outlasts a container's address.
  node1:
    <<: *node
    environment:
      <<: *settings
      DECANT_SERVER_ADVERTISE: node1:8080
  node2:
    <<: *node
    environment:
      <<: *settings
      DECANT_SERVER_ADVERTISE: node2:8080
  node3:
    <<: *node
    environment:
      <<: *settings
      DECANT_SERVER_ADVERTISE: node3:8080

  haproxy:
    image: haproxy:3.2-alpine
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    ports: ["8080:8080"]
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks:
      default:
        ipv4_address: 172.30.81.2
    # The image's own signal would wait for every player to leave.
    stop_signal: SIGTERM
    ulimits:
      nofile: 131072

  # It has no password, so never publish its port.
  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      # Redis answers with an error while it loads its data.
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      start_period: 5m
    stop_grace_period: 1m

networks:
  default:
    ipam:
      config:
        # The proxy's address is outside the range that Docker hands out, so only it can have it.
        - subnet: 172.30.81.0/24
          gateway: 172.30.81.1
          ip_range: 172.30.81.128/25

volumes:
  redis:
