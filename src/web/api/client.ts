import type { ErrorBody, LimitFacts } from '../../contract/fields.ts';
import type { Received, RouteKey, Sent } from '../../contract/index.ts';
import { LAST_OPENED, WORKSPACE_HEADER } from '../../domain/team/roles.ts';
import { storedToken, storeToken } from './token.ts';
import { leaveTabWorkspace, tabWorkspace } from './workspace.ts';

type Part<Key extends RouteKey, Name extends 'params' | 'body'> =
  Sent<Key, Name> extends undefined ? unknown : Record<Name, Sent<Key, Name>>;

export type Input<Key extends RouteKey> = Part<Key, 'params'> &
  Part<Key, 'body'> & {
    query?: Sent<Key, 'query'>;
    signal?: AbortSignal;
    form?: FormData;
    /** In place of this tab's. */
    workspace?: string | undefined;
  };
export type Output<Key extends RouteKey> = Received<Key, 'output'>;

/** A failed call. Its message names the cause, in words for the user. */
export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string;
  readonly limit: LimitFacts | undefined;

  constructor(status: number, code: string, message: string, limit?: LimitFacts) {
    super(message);
    this.status = status;
    this.code = code;
    this.limit = limit;
  }
}

export const noAnswer = () =>
  new ApiError(0, 'offline', 'The server could not be reached. Check your connection.');

export const isNoAnswer = (error: unknown) => error instanceof ApiError && error.status === 0;

/** The server read the call and said no, so it had no effect. */
export const isRefusal = (error: unknown) =>
  error instanceof ApiError && error.status >= 400 && error.status < 500;

/** The one client of the API; the contract types each call's input and output. */
export async function api<Key extends RouteKey>(
  key: Key,
  ...[input]: object extends Input<Key> ? [Input<Key>?] : [Input<Key>]
): Promise<Output<Key>> {
  const { params = {}, query = {}, body, form, signal, workspace } = (input ?? {}) as LooseInput;
  const [method = '', pattern = ''] = key.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  ).toString();
  const token = storedToken();

  const [status, text] = await fetch(search ? `${path}?${search}` : path, {
    method,
    signal,
    headers: {
      ...authorization(token, workspace),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: body === undefined ? form : JSON.stringify(body),
  })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch((error: unknown) => Promise.reject(signal?.aborted ? error : noAnswer()));
  return readAnswer<Key>(status, text, token, workspace);
}

interface LooseInput {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  form?: FormData;
  signal?: AbortSignal;
  workspace?: string;
}

export function authorization(token: string | null, workspace = tabWorkspace()): Record<string, string> {
  if (!token) return {};
  return { authorization: `Bearer ${token}`, [WORKSPACE_HEADER]: workspace ?? LAST_OPENED };
}

export function readAnswer<Key extends RouteKey>(
  status: number,
  text: string,
  tokenSent: string | null,
  workspace = tabWorkspace(),
): Output<Key> {
  const body = parseJson(text);
  if (status < 300 && body !== undefined) return body as Output<Key>;

  // A proxy in front of us answers in HTML.
  const fallback =
    status === 413
      ? 'It is larger than this site accepts.'
      : `The server gave an unexpected answer (status ${status}).`;
  const { code = 'unreadable', message = fallback, limit } = (body ?? {}) as Partial<ErrorBody>;
  if (code === 'unauthenticated' && tokenSent === storedToken()) storeToken(null);
  if (code === 'no_workspace' && workspace === tabWorkspace()) leaveTabWorkspace();
  throw new ApiError(status, code, message, limit);
}

export function causeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.message : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
