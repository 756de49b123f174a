# Redis, two servers and a proxy on one port: `docker compose up --build`. See docs/proxy.md.

x-open-files: &open-files
  nofile: 65536 # some engines give a container 1,024, and each player takes one or two

x-server: &server
  build: .
  command: [gemrace, serve]
  user: "10001"
  environment:
    GEMRACE_HOST: 0.0.0.0
    GEMRACE_PORT: "8765"
    GEMRACE_STORE: redis://redis:6379
    GEMRACE_ADMIN_TOKEN: ${GEMRACE_ADMIN_TOKEN:-} # with none, there is no admin page
    # Only the proxy can reach a server, from an address that Docker picks in one of these.
    GEMRACE_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
  networks:
    default:
      aliases: [servers] # the one name under which the proxy finds all that are running
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - |
        from http.client import HTTPConnection
        server = HTTPConnection("127.0.0.1:8765", timeout=3)
        server.request("GET", "/readyz")
        raise SystemExit(server.getresponse().status != 200)
    interval: 5s
    timeout: 5s
    retries: 3
    start_period: 10s
  restart: unless-stopped
  stop_grace_period: 10s
  ulimits: *open-files

services:
  redis:
    image: redis:7
    command: >
      redis-server --bind 0.0.0.0 --port 6379 --dir /data
      --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [redis:/data]
    healthcheck:
      # Without -e, the error that Redis answers while it loads its file counts as healthy.
      test: [CMD, redis-cli, -e, -u, "redis://127.0.0.1:6379", ping]
      interval: 2s
      timeout: 3s
      retries: 5
      start_period: 60s
    restart: unless-stopped

  server1: *server
  server2: *server

  proxy:
    image: nginx:1.28-alpine
    command: [nginx, -e, stderr, -c, /etc/nginx/gemrace.conf]
    user: nginx
    volumes: [./deploy/nginx.conf:/etc/nginx/gemrace.conf:ro]
    ports: ["${GEMRACE_PORT:-8765}:8080"]
    # Only an order of starting: the proxy needs neither server to be healthy.
    depends_on: [server1, server2]
    restart: unless-stopped
    ulimits: *open-files

volumes:
  redis:
