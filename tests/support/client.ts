import { randomUUID } from 'node:crypto';
import { ROUTES } from '../../src/contract/index.ts';

export const PASSWORD = 'a long enough password';

/** Parsing drops the fields that a schema does not name, at any depth. */
function fieldsLost(sent: any, parsed: any, path = ''): string[] {
  if (typeof sent !== 'object' || sent === null) return [];
  return Object.keys(sent).flatMap((name) =>
    name in parsed ? fieldsLost(sent[name], parsed[name], `${path}${name}.`) : [path + name],
  );
}

/** Calls the API over HTTP by the contract's keys, and holds every answer to the contract. */
export function apiClient(origin: string, token?: string, workspaceId?: string) {
  const request = (path: string, init: any = {}) =>
    fetch(new URL(path, origin), {
      redirect: 'manual',
      ...init,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(workspaceId && { 'x-workspace-id': workspaceId }),
        ...init.headers,
      },
    });

  /** Gives the status and the body, whatever they are. */
  async function attempt(key: string, { params = {}, query = {}, body, headers }: any = {}) {
    const [method, pattern] = key.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, name) => params[name]);
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await request(`${path}?${new URLSearchParams(query).toString()}`, {
      method,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    const answer: any = response.headers.get('content-type')?.includes('json')
      ? await response.json()
      : await response.arrayBuffer();
    const { output } = ROUTES[key];
    const extra = response.ok && output ? fieldsLost(answer, output.parse(answer)) : [];
    if (extra.length > 0) throw new Error(`${key} answered with more than its contract: ${extra.join(', ')}`);
    return { status: response.status, body: answer, headers: response.headers };
  }

  /** Gives the body of a call that must succeed. */
  async function call(key: string, input?: any) {
    const { status, body } = await attempt(key, input);
    if (status !== 200) throw new Error(`${key} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  return { request, attempt, call };
}

export function newAccount(details = {}) {
  const username = `user-${randomUUID().slice(0, 8)}`;
  return {
    fullName: 'Test Owner',
    username,
    email: `${username}@example.com`,
    password: PASSWORD,
    company: 'Test Apiary',
    ...details,
  };
}

export function uploadForm(...files: [name: string, bytes: Uint8Array | string][]) {
  const form = new FormData();
  for (const [name, bytes] of files) form.append('media', new Blob([bytes]), name);
  return form;
}

/** Registers a user, and gives the things that most tests do as one. */
export async function newUser(origin: string, details = {}, sandboxOrigin = origin) {
  const account = newAccount(details);
  const { token } = await apiClient(origin).call('POST /api/auth/register', { body: account });
  return actingAs(origin, { ...account, token }, sandboxOrigin);
}

function actingAs(origin: string, account: any, sandboxOrigin: string, workspaceId?: string) {
  const { token } = account;
  const client = apiClient(origin, token, workspaceId);
  const cookie = `chapisha_session=${token}`;

  /** Approves a consent, and gives the address to which the network sends the browser back. */
  async function consent(platform: string, sampleAccount?: string, more = {}) {
    await sandboxControls(sandboxOrigin).send('consent', { auto: true, account: sampleAccount });
    const { authorizeUrl } = await client.call('POST /api/platforms/connect', {
      body: { platform, ...more },
    });
    return (await fetch(authorizeUrl, { redirect: 'manual' })).headers.get('location');
  }

  return {
    ...client,
    ...account,
    cookie,
    workspaceId,
    /** The same user, with every call naming this workspace. */
    inWorkspace: (id: string) => actingAs(origin, account, sandboxOrigin, id),
    consent,
    /** Gives the query with which the browser lands on My Platforms. */
    async connect(platform: string, sampleAccount?: string, more = {}) {
      const landing = await fetch(await consent(platform, sampleAccount, more), {
        redirect: 'manual',
        headers: { cookie },
      });
      return Object.fromEntries(new URL(landing.headers.get('location'), origin).searchParams);
    },
    channels: async () => (await client.call('GET /api/platforms')).channels,
    whoAmI: async () => ({
      userId: (await client.call('GET /api/auth/profile')).id,
      workspaceId: (await client.call('GET /api/workspaces')).current,
    }),
    upload: async (name: string, bytes: Uint8Array) =>
      (await client.call('POST /api/media/upload', { body: uploadForm([name, bytes]) })).media[0],
    save: async (body: object) => (await client.call('POST /api/save-post', { body })).post,
    posts: () => client.call('GET /api/posts/scheduled'),
    post: async (id: string) =>
      (await client.call('GET /api/posts/scheduled')).find((post) => post.id === id),
  };
}

export function sandboxControls(origin: string) {
  async function send(name: string, body?: object): Promise<any> {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${origin}/sandbox/control/${name}`, init);
    if (!response.ok) throw new Error(`The sandbox refused ${name}: ${await response.text()}`);
    return response.json();
  }
  return {
    send,
    fault: (service: string, fault: string, times = 1) => send('faults', { service, fault, times }),
    /** What the networks hold with exactly this text. */
    copiesOf: async (text: string) => (await send('posts')).filter((post) => post.text === text),
  };
}
