import type { z } from 'zod';
import { MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { codeOf } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';
import { NetworkError } from './outcome.ts';

const TIMEOUT = 30 * SECOND;
// Failures before a connection exists: the request cannot have been sent.
const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);
// Some networks write some ids, alone or in a list, as numbers too long for JavaScript's.
const NUMERIC_IDS =
  /("(?:(?:publicaly_available_)?post|media|video)_id"\s*:\s*)(\d+(?=\s*[,}])|\[[\d\s,]*\])/g;

/** For a request that carries some megabytes. */
export const chunkTimeout = () => AbortSignal.timeout(5 * MINUTE);

export interface Answer {
  status: number;
  headers: Headers;
  /** Undefined when the body is not JSON, as during an outage. */
  body: unknown;
}

/** Makes one request, and never repeats it. */
export async function callNetwork(name: string, url: string | URL, init: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT), ...init });
    return { status: response.status, headers: response.headers, body: parseJson(await response.text()) };
  } catch (error) {
    if (NEVER_CONNECTED.has(codeOf(error) ?? ''))
      throw new NetworkError('retry', `${name} could not be reached.`);
    throw new NetworkError('unknown', `${name} did not answer.`);
  }
}

export function readAnswer<Shape>(name: string, shape: z.ZodType<Shape>, { body }: Answer): Shape {
  const parsed = shape.safeParse(body);
  if (!parsed.success) throw new NetworkError('unknown', `${name} gave an answer that could not be read.`);
  return parsed.data;
}

export function parseJson(text: string): unknown {
  try {
    const withTextIds = text.replace(
      NUMERIC_IDS,
      (_, key: string, ids: string) => key + ids.replace(/\d+/g, '"$&"'),
    );
    return JSON.parse(withTextIds, (_, value: unknown) =>
      typeof value === 'string' ? storable(value) : value,
    );
  } catch {
    return undefined;
  }
}

export function jpegBlob(bytes: Buffer): Blob {
  return new Blob([bytes], { type: 'image/jpeg' });
}
