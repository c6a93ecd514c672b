# Scrapes Decant and loads its alerts. The alerts expect the job to be called "decant".
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: decant
    # Each node's metrics.listen. List every node, never a load balancer: a node reports only itself.
    static_configs:
      - targets: ["127.0.0.1:9180"]
    # To scrape a node's main address instead, give its admin.token:
    # authorization:
    #   credentials_file: /etc/prometheus/decant-token
