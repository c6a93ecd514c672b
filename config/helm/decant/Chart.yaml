apiVersion: v2
name: decant
description: An authoritative server for puzzle races, as one pod or as a cluster on Redis
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
