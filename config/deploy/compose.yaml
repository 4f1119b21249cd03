# Needs PARLOUR_URL and POSTGRES_PASSWORD. Put them, and any other setting, in a .env file here.
name: parlour

x-parlour: &parlour
  build:
    context: ../..
    dockerfile: config/deploy/Dockerfile
  restart: unless-stopped
  env_file:
    - { path: .env, required: false }
  environment:
    DATABASE_URL: postgres://parlour:${POSTGRES_PASSWORD:?}@postgres/parlour
    REDIS_URL: redis://redis/0
    PARLOUR_URL: ${PARLOUR_URL:-}
    # PARLOUR_HOST, a bare name, will do in place of PARLOUR_URL.
    PARLOUR_ALLOWED_HOSTS: ${PARLOUR_HOST:-${PARLOUR_ALLOWED_HOSTS:-}}
    PARLOUR_HTTPS: ${PARLOUR_HTTPS:-1}
    PARLOUR_PROXIES: ${PARLOUR_PROXIES:-1}
  # Shared, so that every process has the same secret key.
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  # nginx and the web processes share this one's loopback, so that nginx.conf serves unchanged.
  # It does nothing else, so any of them can restart without taking the network from the others.
  network:
    image: busybox:stable
    restart: unless-stopped
    init: true
    command: ["sleep", "infinity"]
    ports: ["80:80", "443:443"]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    network_mode: service:network
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
      - /var/www/html:/var/www/html:ro

  web1:
    <<: *parlour
    network_mode: service:network
    command: serve --port 8001
  web2:
    <<: *parlour
    network_mode: service:network
    command: serve --port 8002

  clocks:
    <<: *parlour
    command: worker --queue clocks
  bots:
    <<: *parlour
    command: worker --queue bots
  beat:
    <<: *parlour
    command: beat

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username parlour
      interval: 2s
      retries: 30
  redis:
    image: redis:8
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  data:
  postgres:
