name: sietch

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    environment: &app-environment
      DATABASE_URL: postgres://sietch@postgres:5432/sietch
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-sietch}
      # An empty setting counts as not set.
      TRUST_PROXY: ${TRUST_PROXY:-}
      ALLOWED_ORIGINS: ${ALLOWED_ORIGINS:-}
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      LOBBY_EXPIRY_HOURS: ${LOBBY_EXPIRY_HOURS:-}
      WEBHOOK_HOSTS: ${WEBHOOK_HOSTS:-}
      PUSH_HOSTS: ${PUSH_HOSTS:-}
      SITE_URL: ${SITE_URL:-}
      ALERT_DELAY_SECONDS: ${ALERT_DELAY_SECONDS:-}
    ports:
      - "${PORT:-2567}:2567"
    depends_on:
      postgres:
        condition: service_healthy

  # In place of `app`, two processes behind a proxy: docker compose --profile cluster up --build -d proxy
  app-a: &member
    profiles: [cluster]
    build: .
    init: true
    restart: unless-stopped
    environment: &member-environment
      <<: *app-environment
      REDIS_URL: redis://redis:6379
      TRUST_PROXY: ${TRUST_PROXY:-1}
      PUBLIC_ADDRESS: /p/a
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  app-b:
    <<: *member
    environment:
      <<: *member-environment
      PUBLIC_ADDRESS: /p/b

  # It looks the processes up as it starts, so restart it after they have been recreated.
  proxy:
    profiles: [cluster]
    image: nginx:1.28
    restart: unless-stopped
    volumes:
      - ./deploy/cluster.nginx.conf:/etc/nginx/conf.d/default.conf:ro
    ports:
      - "${PORT:-2567}:2567"
    depends_on: [app-a, app-b]

  # Holds nothing that must last.
  redis:
    profiles: [cluster]
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      timeout: 5s
      retries: 12

  # Publishes no port: only the app needs it.
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: sietch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-sietch}
      POSTGRES_DB: sietch
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first-run setup already answers on the Unix socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "sietch"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  postgres:
