import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Fastify from 'fastify';
import { afterAll, beforeAll } from 'vitest';
import { sandbox } from '../../src/sandbox/index.ts';
import { sandboxControls } from './client.ts';

/** A sandbox of its own for one test file, which stays up while the app restarts. */
export function standaloneSandbox() {
  const server = Fastify({ forceCloseConnections: true });
  const handle = {
    origin: '',
    send: (name: string, body?: object) => sandboxControls(handle.origin).send(name, body),
  };
  let dataDir: string;

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'chapisha-test-'));
    const options = { dataDir, controlKey: 'test-key', now: () => new Date(), mayFetch: () => false };
    await server.register(sandbox, { prefix: '/sandbox', ...options });
    handle.origin = await server.listen({ host: '127.0.0.1', port: 0 });
  });
  afterAll(async () => {
    await server.close();
    await rm(dataDir, { recursive: true, force: true });
  });
  return handle;
}
