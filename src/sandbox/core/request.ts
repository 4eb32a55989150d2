import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export type Params = Record<string, unknown>;

export const MEGABYTE = 1024 * 1024;

/** Above every network's own limit, so that a client gets the network's refusal and not Fastify's. */
export const LARGEST_UPLOAD = 24 * MEGABYTE;

export async function acceptForms(app: FastifyInstance): Promise<void> {
  await app.register(formbody);
  await app.register(multipart, {
    attachFieldsToBody: 'keyValues',
    limits: { fileSize: LARGEST_UPLOAD, files: 1 },
  });
}

/** For a vendor whose calls without a body still name JSON as their type. */
export function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    void parseJson(request, body || '{}', done);
  });
}

export function asParams(value: unknown): Params {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

/** The query and the body as one, the way the vendors read them. */
export function paramsOf(request: FastifyRequest): Params {
  return { ...asParams(request.query), ...asParams(request.body) };
}

export function textOf(params: Params, name: string): string | undefined {
  const value = params[name];
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value === 'string' ? value : undefined;
}

export function listOf(params: Params, name: string): string[] {
  return (textOf(params, name) ?? '').split(/[\s,]+/).filter(Boolean);
}

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function originOf(request: FastifyRequest): string {
  return `${request.protocol}://${request.host}`;
}

export function webUrl(text: string | undefined): URL | undefined {
  const url = text !== undefined && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

/** Looks up a name that a caller chose, ignoring inherited keys such as `constructor`. */
export function entryOf<Value>(record: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
