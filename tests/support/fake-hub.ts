import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tinyModel } from './tiny-model.ts';

/** What the next request for the file gets. `hold` sends half of what is left, then nothing. */
type Step = 'break' | 'hold' | 'refuse' | 'corrupt' | 'ignore-range';

/** A model hub on this machine, which gives the same small model for every name. */
export async function startHub() {
  const file = tinyModel({ ends: true });
  const sha256 = createHash('sha256').update(file).digest('hex');

  const server = createServer(({ method, url, headers }, response) => {
    if (url.includes('/resolve/')) {
      const stated = {
        'x-repo-commit': 'abc123',
        'x-linked-etag': `"${sha256}"`,
        'x-linked-size': file.length,
      };
      return response.writeHead(302, { location: `${hub.origin}/cdn`, ...stated, ...hub.headers }).end();
    }
    if (method === 'HEAD') return response.writeHead(405).end();
    const step = hub.steps.shift();
    const from = step === 'ignore-range' ? 0 : Number(/\d+/.exec(headers.range)[0]);
    hub.starts.push(from);
    if (step === 'refuse') return response.writeHead(503).end();
    const rest = step === 'corrupt' ? Buffer.alloc(file.length - from) : file.subarray(from);
    response.writeHead(step === 'ignore-range' ? 200 : 206);
    const half = rest.subarray(0, rest.length / 2);
    return step === 'hold' ? response.write(half) : response.end(step === 'break' ? half : rest);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const hub = {
    file,
    origin: `http://127.0.0.1:${server.address().port}`,
    steps: [] as Step[],
    /** Replace those that describe the file. */
    headers: {},
    /** The byte from which each request was served. */
    starts: [] as number[],
    drop: () => server.closeAllConnections(),
    stop: () => server.close().closeAllConnections(),
  };
  return hub;
}
