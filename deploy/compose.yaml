# PostgreSQL, the web app, a worker and a TLS proxy. docs/installing.md says what .env needs.
name: chapisha

x-chapisha: &chapisha
  build: ..
  restart: unless-stopped
  env_file: .env
  environment:
    PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
    DATABASE_URL: postgres://chapisha:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/chapisha
    SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY in .env}
    # Only the proxy can reach the web app, from a private address.
    TRUST_PROXY: uniquelocal
  volumes: [data:/data]
  # A stop waits for the calls to networks that are in flight.
  stop_grace_period: 330s
  depends_on:
    database: { condition: service_healthy }

services:
  web:
    <<: *chapisha
    command: [serve, --no-worker]

  worker:
    <<: *chapisha
    command: [worker]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: chapisha
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, chapisha]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, '${DOMAIN}', --to, 'web:3000']
    ports: ['80:80', '443:443']
    volumes: [certificates:/data]

volumes:
  data:
  database:
  certificates:
