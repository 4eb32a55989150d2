import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Above the ports that browsers refuse, and below those that the system lends to any connection.
const [FIRST, END] = [11_000, 16_000];

/**
 * A loopback port that stays free while its server starts or restarts. Until this process ends, it
 * holds the UDP port of the same number, which keeps other callers off, in any process.
 */
export async function reservePort(candidates = Array.from({ length: 100 }, () => randomInt(FIRST, END))) {
  for (const port of candidates) {
    const claim = createSocket('udp4').unref();
    try {
      await once(claim.bind(port, '127.0.0.1'), 'listening');
      const probe = createServer();
      await once(probe.listen(port, '127.0.0.1'), 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      claim.close();
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error(`Every port tried is in use: ${candidates.join(', ')}.`);
}
