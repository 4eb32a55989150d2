import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { OnStop } from '../../src/server/infra/cleanup.ts';
import { reservePort } from '../../tests/support/ports.ts';
import { startProxy } from './proxy.ts';

export const POSTS = 'app.bsky.feed.post';
export type Server = Awaited<ReturnType<typeof startServer>>;
export type Person = Awaited<ReturnType<Server['newPerson']>>;

const secret = () => randomBytes(32).toString('hex');

/** Bluesky's PDS and identity directory, in this process. The product reaches the PDS through `proxy`, and we directly. */
export async function startServer(packages: string, onStop: OnStop) {
  const load = createRequire(join(packages, 'package.json'));
  const { PDS, envToCfg, envToSecrets } = load('@atproto/pds');
  const { PlcServer, Database } = load('@did-plc/server');
  const folder = await mkdtemp(join(tmpdir(), 'chapisha-bench-'));
  onStop(() => rm(folder, { recursive: true, force: true }));

  async function listen(service) {
    const port = await reservePort();
    const { app } = service;
    const listenAnywhere = app.listen.bind(app);
    app.listen = () => listenAnywhere(port, '127.0.0.1');
    await service.start();
    onStop(() => service.destroy());
    return `http://127.0.0.1:${port}`;
  }

  const env = {
    devMode: true,
    hostname: 'localhost',
    dataDirectory: folder,
    blobstoreDiskLocation: join(folder, 'blobs'),
    // Without this it would register the accounts in the public directory.
    didPlcUrl: await listen(PlcServer.create({ db: Database.mock() })),
    enableDidDocWithSession: true,
    adminPassword: secret(),
    jwtSecret: secret(),
    plcRotationKeyK256PrivateKeyHex: secret(),
    serviceHandleDomains: ['.test'],
    inviteRequired: false,
    rateLimitsEnabled: true,
  };
  const proxy = await startProxy(() => direct, onStop);
  const config = envToCfg(env);
  // The client follows each account's DID document, so that must name the proxy.
  config.service.publicUrl = proxy.origin;
  const pds = await PDS.create(config, envToSecrets(env));
  // It would ask the DNS about a handle outside .test.
  pds.ctx.idResolver.handle.resolve = async () => undefined;
  const direct: string = await listen(pds);

  async function call(method: string, { query = {}, body, authorization }: any = {}): Promise<any> {
    const response = await fetch(`${direct}/xrpc/${method}?${new URLSearchParams(query).toString()}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        ...(authorization && { authorization }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body ? JSON.stringify(body) : undefined,
    });
    if (!response.ok) throw new Error(`${method} answered ${response.status}: ${await response.text()}`);
    return response.headers.get('content-type')?.includes('json')
      ? response.json()
      : Buffer.from(await response.arrayBuffer());
  }

  async function newPerson(name: string, mainPassword = secret()) {
    const handle = `${name}.test`;
    const { did, accessJwt } = await call('com.atproto.server.createAccount', {
      body: { handle, email: `${name}@example.com`, password: mainPassword },
    });
    const send = (method: string, body: object) =>
      call(`com.atproto.${method}`, { body, authorization: `Bearer ${accessJwt}` });
    const { password } = await send('server.createAppPassword', { name: 'Chapisha' });
    /** Newest first. */
    const records = async (collection = POSTS): Promise<any[]> =>
      (await call('com.atproto.repo.listRecords', { query: { repo: did, collection, limit: 100 } })).records;
    return {
      did,
      handle,
      password,
      mainPassword,
      accessJwt,
      send,
      records,
      copiesOf: async (text: string) => (await records()).filter(({ value }) => value.text === text),
      blob: ({ ref }): Promise<Buffer> =>
        call('com.atproto.sync.getBlob', { query: { did, cid: ref.$link } }),
      /** The refresh tokens that the server holds for it, with the one that made the account. */
      sessions: (): Promise<any[]> =>
        pds.ctx.accountManager.db.db.selectFrom('refresh_token').selectAll().where('did', '=', did).execute(),
    };
  }

  return {
    proxy,
    call,
    newPerson,
    lexicons: load('@atproto/pds/dist/lexicons/index.js'),
    jwtSecret: env.jwtSecret,
    asAdmin: (method: string, body: object) =>
      call(`com.atproto.admin.${method}`, {
        body,
        authorization: `Basic ${btoa(`admin:${env.adminPassword}`)}`,
      }),
  };
}
