services:
  redis:
    image: redis:7
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [redis:/data]
  server:
    build: .
    environment:
      GEMRACE_STORE: redis://redis:6379
    ports: ["8765:8765"]
    depends_on: [redis]
    restart: unless-stopped
volumes:
  redis:
