import type { Received, RouteKey, Sent } from '../../contract/index.ts';

interface Input<Key extends RouteKey> {
  params?: Record<string, string>;
  query?: Record<string, string>;
  body?: Sent<Key, 'body'> | FormData;
}

export type Call = ReturnType<typeof apiCaller>;

/** The demo goes through the API as a user would, so whatever it shows has passed every check. */
export function apiCaller(origin: string, token?: string) {
  return async <Key extends RouteKey>(key: Key, { params = {}, query, body }: Input<Key> = {}) => {
    const [method = '', pattern = ''] = key.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, name: string) => params[name] ?? '');
    return (await send(
      method,
      `${origin}${path}?${new URLSearchParams(query).toString()}`,
      body,
      token,
    )) as Received<Key, 'output'>;
  };
}

/** Adds a file to the gallery, and gives its id. */
export async function upload(call: Call, name: string, bytes: Buffer): Promise<string> {
  const body = new FormData();
  body.set('media', new Blob([bytes]), name);
  const [item] = (await call('POST /api/media/upload', { body })).media;
  if (!item) throw new Error(`The demo's ${name} was not stored.`);
  return item.id;
}

export async function send(method: string, url: string, body: unknown, token?: string): Promise<unknown> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`The demo's ${method} ${url} was refused: ${await response.text()}`);
  return response.json();
}
