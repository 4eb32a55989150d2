#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL server on loopback.
set -euo pipefail

bin=$(dirname "$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | tail -1)")
folder=$(mktemp -d)
port=$(cd "$(dirname "$0")" && node --import tsx free-ports.js 1)

# PostgreSQL refuses to run as root.
as_owner() { if ((EUID == 0)); then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }
((EUID != 0)) || chown postgres "$folder"
trap 'as_owner "$bin/pg_ctl" -D "$folder" -m immediate stop >/dev/null; rm -rf "$folder"' EXIT

as_owner "$bin/initdb" -D "$folder" -U postgres -A trust -E UTF8 --locale=C.UTF-8 >/dev/null
as_owner "$bin/pg_ctl" -D "$folder" -l "$folder/log" -w -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c max_connections=200" start >/dev/null
TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
