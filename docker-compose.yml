# The site on PostgreSQL and Redis. Settings come from a .env file: see docs/hosting.md.
name: mazesite

x-site: &site
  build: .
  init: true
  restart: unless-stopped
  environment:
    SITE_URL: ${SITE_URL:?set it to the address that people will open}
    SECRET_KEY: ${SECRET_KEY:?make one with openssl rand -hex 32}
    DATABASE_URL: postgres://mazesite@postgres:5432/mazesite
    PGPASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    REDIS_URL: redis://redis:6379/0
    AWS_ACCESS_KEY_ID:
    AWS_DEFAULT_REGION:
    AWS_REQUEST_CHECKSUM_CALCULATION:
    AWS_RESPONSE_CHECKSUM_VALIDATION:
    AWS_SECRET_ACCESS_KEY:
    EMAIL_FROM:
    EMAIL_URL:
    HSTS_DAYS:
    INVITE_ONLY:
    LOG_LEVEL:
    PREPARED_STATEMENTS:
    PRINT_KEEP_DAYS:
    PRINT_LEASE_SECONDS:
    PRINT_PUZZLES_A_DAY:
    PROXY_COUNT:
    RATE_LIMIT_PERCENT:
    S3_BUCKET:
    S3_ENDPOINT_URL:
    TASK_SECONDS:
    SLOW_PROCESSES:
    WEB_PROCESSES:
    WEB_THREADS:
    WORKER_PROCESSES:
  volumes:
    - files:/data/files
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-probe: &probe
  interval: 30s
  timeout: 20s
  start_period: 60s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazesite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first, temporary server listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mazesite]
      interval: 5s
      retries: 20

  redis:
    # It holds nothing that the database cannot replace, so it needs no volume.
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *site
    command: [mazesite, migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *site
    command: [mazesite, web, --host, 0.0.0.0]
    ports:
      - ${PUBLISH:-127.0.0.1:8000}:8000
    healthcheck:
      <<: *probe
      test: [CMD, mazesite, probe, web]

  worker:
    <<: *site
    command: [mazesite, worker]
    stop_grace_period: 30s
    healthcheck:
      <<: *probe
      test: [CMD, mazesite, probe, worker]

  scheduler:
    <<: *site
    command: [mazesite, scheduler]
    healthcheck:
      <<: *probe
      test: [CMD, mazesite, probe, scheduler]

volumes:
  database:
  files:
