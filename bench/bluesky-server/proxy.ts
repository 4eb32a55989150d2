import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { OnStop } from '../../src/server/infra/cleanup.ts';

/** `late-request` cuts the caller off, and reaches the server only at `deliverLate`. */
type Fault = 'lost-request' | 'lost-answer' | 'late-request' | { token: (given: string) => string };
type StandIn = (query: URLSearchParams) => Promise<object>;

/** Stands between the product and the PDS, to note each answer and to spoil chosen calls. */
export async function startProxy(target: () => string, onStop: OnStop) {
  const faults = new Map<string, Fault>();
  const standIns = new Map<string, StandIn>();
  const answers: { method: string; status: number; body: any }[] = [];
  let late: (() => Promise<unknown>) | undefined;

  async function pass({ url, method: verb, headers }: IncomingMessage, method: string, sent: Buffer) {
    const [answer] = await once(forward(target() + url, { method: verb, headers }).end(sent), 'response');
    const bytes = await buffer(answer);
    answers.push({ method, status: answer.statusCode, body: JSON.parse(String(bytes) || '{}') });
    return { status: answer.statusCode, headers: answer.headers, bytes };
  }

  /** Undefined if the caller is to be cut off. */
  async function answerTo(request: IncomingMessage) {
    const { pathname, searchParams } = new URL(request.url, target());
    const method = pathname.split('.').at(-1);
    const sent = await buffer(request);
    if (standIns.has(method))
      return { status: 200, headers: {}, bytes: JSON.stringify(await standIns.get(method)(searchParams)) };
    const fault = faults.get(method);
    faults.delete(method);
    if (fault === 'late-request') late = () => pass(request, method, sent);
    if (fault === 'late-request' || fault === 'lost-request') return undefined;
    if (typeof fault === 'object')
      request.headers.authorization = `Bearer ${fault.token(request.headers.authorization.slice(7))}`;
    const answer = await pass(request, method, sent);
    return fault === 'lost-answer' ? undefined : answer;
  }

  const server = createServer((request, response) => {
    answerTo(request).then(
      (answer) =>
        answer ? response.writeHead(answer.status, answer.headers).end(answer.bytes) : response.destroy(),
      (error) => {
        console.error(error);
        response.destroy();
      },
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onStop(async () => server.close().closeAllConnections());

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Methods go by their last word, such as `putRecord`. */
    spoilNext: (method: string, fault: Fault) => void faults.set(method, fault),
    standIn: (method: string, answer: StandIn) => void standIns.set(method, answer),
    deliverLate: () => late(),
    answersTo: (method: string) => answers.filter((answer) => answer.method === method),
    /** Each answer's error, or `ok`. */
    outcomesOf: (method: string): string[] =>
      answers.filter((answer) => answer.method === method).map(({ body }) => body.error ?? 'ok'),
    reset() {
      faults.clear();
      standIns.clear();
      answers.length = 0;
    },
  };
}
