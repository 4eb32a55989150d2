import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Fastify from 'fastify';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { sandbox } from '../../src/sandbox/index.ts';

export const KEY = 'test-key';
export const CLIENT_ID = 'sandbox-test';
export const CLIENT_SECRET = 'sandbox-test-secret';
export const REDIRECT_URI = 'http://127.0.0.1/callback';
export const VERIFY_TOKEN = 'test-verify-token';
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export type Harness = Awaited<ReturnType<typeof startSandbox>>;
export type Fields = Record<string, string>;

/** Serves the sandbox on a loopback port, beside a folder of files for it to fetch. */
export async function startSandbox(dataDir = temporaryFolder()) {
  let time = Date.parse('2027-01-04T09:00:00Z');
  const files = new Map<string, Buffer>();
  const fetched: string[] = [];
  const notices: { body: unknown; signature: unknown }[] = [];
  const app = Fastify();
  app.post('/api/*', ({ body, headers }) => ({
    count: notices.push({ body, signature: headers['x-paystack-signature'] }),
  }));
  const webhooks: { raw: string; signature: unknown }[] = [];
  await app.register(async (callback) => {
    callback.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, raw, done) =>
      done(null, raw),
    );
    callback.get<{ Querystring: Fields }>('/webhook', ({ query }, reply) =>
      query['hub.verify_token'] === VERIFY_TOKEN ? query['hub.challenge'] : reply.code(403).send(),
    );
    callback.post<{ Body: string }>('/webhook', ({ body: raw, headers }) => ({
      count: webhooks.push({ raw, signature: headers['x-hub-signature-256'] }),
    }));
  });
  app.get('/files/moved', (_request, reply) => reply.redirect('/files/0'));
  app.get('/files/:name', (request, reply) => {
    fetched.push(request.url);
    return files.get(request.url) ?? reply.code(404).send();
  });
  await app.register(sandbox, {
    prefix: '/sandbox',
    dataDir,
    controlKey: KEY,
    now: () => new Date(time),
    mayFetch: (url) => url.origin === origin && !url.searchParams.has('forbidden'),
  });
  const origin: string = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());

  const request = (path: string, init?: RequestInit) =>
    fetch(`${origin}/sandbox${path}`, { redirect: 'manual', ...init });
  return {
    app,
    dataDir,
    origin,
    fetched,
    notices,
    webhooks,
    request,
    advance: (ms: number) => (time += ms),
    control: (path: string, body?: unknown) => answerOf(request(`/control${path}`, body ? json(body) : {})),
    host(bytes: Buffer) {
      const path = `/files/${files.size}`;
      files.set(path, bytes);
      return origin + path;
    },
  };
}

/** Uses a control that makes something, and gives its id. */
export async function make(box: Harness, path: string, body: object): Promise<string> {
  const answer = await box.control(path, body);
  if (answer.status !== 200) throw new Error(answer.body.message);
  return answer.body.id;
}

export function json(body: unknown, headers: Fields = {}): RequestInit {
  return {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

export async function answerOf(pending: Promise<Response>) {
  const response = await pending;
  return { status: response.status, headers: response.headers, body: JSON.parse(await response.text()) };
}

export function queryOf(fields: Fields): string {
  return new URLSearchParams(fields).toString();
}

export function redirectOf(response: Response): Fields {
  return Object.fromEntries(new URL(response.headers.get('location') ?? '').searchParams);
}

export function image(format: 'jpeg' | 'png' | 'webp', width = 400, height = 400): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .toFormat(format)
    .toBuffer();
}

export function multipart(fileField: string, bytes: Buffer, fields: Fields): FormData {
  const form = new FormData();
  form.set(fileField, new Blob([new Uint8Array(bytes)]), 'photo.jpg');
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
