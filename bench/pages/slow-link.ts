import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const DOWN_BITS_A_MS = 1600;
const UP_BITS_A_MS = 750;
const ONE_WAY_MS = 75;
/** Connections take turns at this many bytes. */
const PIECE = 4096;

/** A slow link to a loopback port. A browser's own throttling would miss its service worker's requests. */
export async function slowLink(port: number) {
  const [down, up] = [direction(DOWN_BITS_A_MS), direction(UP_BITS_A_MS)];
  const server = createServer({ noDelay: true }, (browser) => {
    const site = connect({ port, host: '127.0.0.1', noDelay: true });
    void up.carry(browser, site);
    void down.carry(site, browser);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close(),
  };
}

function direction(bitsAMs: number) {
  let freeAt = 0;
  return {
    async carry(from: Socket, to: Socket) {
      to.on('error', () => {});
      try {
        for await (const chunk of from) {
          for (let start = 0; start < chunk.length; start += PIECE) {
            const piece: Buffer = chunk.subarray(start, start + PIECE);
            freeAt = Math.max(freeAt, performance.now()) + (piece.length * 8) / bitsAMs;
            await sleep(Math.max(0, freeAt - performance.now()));
            setTimeout(() => to.write(piece), ONE_WAY_MS);
          }
        }
      } catch {
        // The browser resets its connections when it closes.
      }
      setTimeout(() => to.end(), ONE_WAY_MS);
    },
  };
}
