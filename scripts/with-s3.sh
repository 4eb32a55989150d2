#!/usr/bin/env bash
# Runs a command with TEST_S3_* pointing at a bucket of a throwaway SeaweedFS on loopback.
set -euo pipefail

weed=$(command -v "${WEED_PATH:-weed}") || {
  echo "SeaweedFS was not found. Put weed on the PATH, or set WEED_PATH to the program." >&2
  exit 1
}
folder=$(mktemp -d)
ports=$(cd "$(dirname "$0")" && node --import tsx free-ports.js 8)
read -r master master_grpc volume volume_grpc filer filer_grpc s3 s3_grpc <<<"$ports"

export TEST_S3_ENDPOINT="http://127.0.0.1:$s3" TEST_S3_BUCKET=chapisha TEST_S3_ACCESS_KEY_ID=chapisha
TEST_S3_SECRET_ACCESS_KEY=$(node -p "require('crypto').randomBytes(20).toString('hex')")
export TEST_S3_SECRET_ACCESS_KEY

# Without an identity, SeaweedFS accepts any signature.
cat >"$folder/s3.json" <<JSON
{"identities": [{"name": "tests", "actions": ["Admin", "Read", "Write", "List"],
  "credentials": [{"accessKey": "$TEST_S3_ACCESS_KEY_ID", "secretKey": "$TEST_S3_SECRET_ACCESS_KEY"}]}]}
JSON

(cd "$folder" && exec "$weed" server -dir="$folder" -ip=127.0.0.1 -ip.bind=127.0.0.1 \
  -master.port="$master" -master.port.grpc="$master_grpc" -master.peers=none -master.telemetry=false \
  -master.volumeSizeLimitMB=512 -volume.port="$volume" -volume.port.grpc="$volume_grpc" -volume.max=32 \
  -filer.port="$filer" -filer.port.grpc="$filer_grpc" -filer.localSocket="$folder/filer.sock" \
  -s3 -s3.ip.bind=127.0.0.1 -s3.port="$s3" -s3.port.grpc="$s3_grpc" -s3.port.iceberg=0 \
  -s3.localSocket="$folder/s3.sock" -s3.config="$folder/s3.json") >"$folder/log" 2>&1 &
server=$!
trap 'kill -KILL "$server" 2>/dev/null; wait "$server" 2>/dev/null || true; rm -rf "$folder"' EXIT

# It is ready once the bucket takes a file.
(cd "$(dirname "$0")" && node --no-warnings --input-type=module -e "
  import { setTimeout } from 'node:timers/promises';
  import { S3 } from '@aws-sdk/client-s3';
  const { TEST_S3_ENDPOINT, TEST_S3_BUCKET, TEST_S3_ACCESS_KEY_ID, TEST_S3_SECRET_ACCESS_KEY } = process.env;
  const credentials = { accessKeyId: TEST_S3_ACCESS_KEY_ID, secretAccessKey: TEST_S3_SECRET_ACCESS_KEY };
  const s3 = new S3({ endpoint: TEST_S3_ENDPOINT, credentials, region: 'us-east-1', forcePathStyle: true, maxAttempts: 1 });
  const file = { Bucket: TEST_S3_BUCKET, Key: 'ready', Body: 'yes' };
  for (const end = Date.now() + 90_000; Date.now() < end; await setTimeout(250)) {
    await s3.createBucket({ Bucket: TEST_S3_BUCKET }).catch(() => undefined);
    if (await s3.putObject(file).catch(() => undefined)) process.exit(0);
  }
  process.exit(1);") || {
  echo "SeaweedFS did not start:" >&2
  tail -20 "$folder/log" >&2
  exit 1
}
"$@"
