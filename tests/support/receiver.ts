import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';

type Answer = (response: ServerResponse) => unknown;

/** A server on loopback for one test file. It records what each path is sent, and answers 204 unless told otherwise. */
export function testReceiver() {
  const answers = new Map<string, Answer>();
  const requests: { path: string; headers: any; body: string }[] = [];
  async function receive(request, response) {
    requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    (answers.get(request.url) ?? status(204))(response);
  }
  const server = createServer((request, response) => void receive(request, response));
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());
  return {
    get origin() {
      return `http://127.0.0.1:${(server.address() as any).port}`;
    },
    answer: (path: string, answer: Answer) => void answers.set(path, answer),
    sentTo: (path: string) => requests.filter((request) => request.path === path),
  };
}

export const status =
  (code: number, headers = {}, body?: string | Buffer): Answer =>
  (response) =>
    response.writeHead(code, headers).end(body);
