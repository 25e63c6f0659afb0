name: sietch

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://sietch@postgres:5432/sietch
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-sietch}
    ports:
      - "${PORT:-2567}:2567"
    depends_on:
      postgres:
        condition: service_healthy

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
