import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { reservePort } from '../support/ports.ts';

const LENT_PORTS = '/proc/sys/net/ipv4/ip_local_port_range';

async function listenOn(port: number) {
  const server = createServer();
  onTestFinished(() => void server.close());
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server.address().port;
}

it.runIf(existsSync(LENT_PORTS))('reserves a port that no outgoing connection can be given', async () => {
  const [firstLent] = readFileSync(LENT_PORTS, 'utf8').split(/\s+/).map(Number);
  expect(await reservePort()).toBeLessThan(firstLent);
});

it('keeps a reserved port from other callers, and open to its server', async () => {
  const port = await reservePort();
  await expect(reservePort([port])).rejects.toThrow(`in use: ${port}`);
  expect(await listenOn(port)).toBe(port);
});

it('does not reserve a port on which another program listens', async () => {
  const port = await listenOn(0);
  await expect(reservePort([port])).rejects.toThrow(`in use: ${port}`);
});
