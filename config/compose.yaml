# One node on its embedded store, behind Caddy. See docs/containers.md.
name: decant

services:
  decant:
    build: ..
    restart: unless-stopped
    env_file: [{ path: decant.env, required: false }]
    environment:
      DECANT_SERVER_TRUSTED_PROXIES: 172.30.80.2
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Decant stops within 10 s.
    stop_grace_period: 15s
    ulimits:
      nofile: 131072

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [decant]
    environment:
      # With a host name, Caddy gets a certificate for it. Without one, it serves plain HTTP.
      SITE: ${SITE:-:80}
      UPSTREAM: decant:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.80.2
    ulimits:
      nofile: 131072

networks:
  default:
    ipam:
      config:
        # The proxy's address is outside the range that Docker hands out, so only it can have it.
        - subnet: 172.30.80.0/24
          gateway: 172.30.80.1
          ip_range: 172.30.80.128/25

volumes:
  certificates:
  data:
