import { createHash } from 'node:crypto';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { MINUTE } from '../../../domain/time/durations.ts';

const RETRY_WAITS = [100, 500, 2000];
const SILENCE_LIMIT = MINUTE;
const ENTITIES: Record<string, string> = { quot: '"', '#34': '"', amp: '&', lt: '<', gt: '>', apos: "'" };

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

interface S3Call {
  method: 'GET' | 'HEAD' | 'PUT' | 'POST' | 'DELETE';
  /** Empty for the bucket itself. */
  key: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

export class S3Error extends Error {
  readonly status: number;
  /** S3's own name for the failure, such as `NoSuchKey`. */
  readonly reason: string;

  constructor(status: number, answer: string) {
    const [reason = 'no reason'] = xmlValues(answer, 'Code');
    super(`The file store answered ${status}: ${reason}.`);
    this.status = status;
    this.reason = reason;
  }
}

export type S3Client = ReturnType<typeof s3Client>;

export function s3Client(settings: S3Settings) {
  /** Gives a successful answer unread. Every call that we make is safe to repeat, so a passing fault is retried. */
  async function stream(call: S3Call): Promise<IncomingMessage> {
    for (const wait of RETRY_WAITS) {
      try {
        return await send(settings, call);
      } catch (error) {
        if (error instanceof S3Error && error.status < 500 && error.status !== 429) throw error;
        await delay(wait);
      }
    }
    return send(settings, call);
  }

  async function read(call: S3Call) {
    const response = await stream(call);
    const xml = await text(response);
    // Joining parts can fail after the status has gone out as 200.
    if (xml.includes('<Error>')) throw new S3Error(500, xml);
    return { xml, headers: response.headers };
  }

  return { stream, read };
}

// node:http, because fetch copies each body that it sends.
async function send(
  { endpoint, bucket, ...credentials }: S3Settings,
  call: S3Call,
): Promise<IncomingMessage> {
  const { method, key, query = {}, body = '' } = call;
  const path = [bucket, ...(key ? key.split('/') : [])].map(encodeURIComponent).join('/');
  const search = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const { url, headers } = await new AwsV4Signer({
    ...credentials,
    service: 's3',
    method,
    url: `${endpoint.replace(/\/+$/, '')}/${path}?${search.join('&')}`,
    headers: { ...call.headers, 'x-amz-content-sha256': createHash('sha256').update(body).digest('hex') },
  }).sign();

  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method,
      headers: { ...Object.fromEntries(headers), 'content-length': Buffer.byteLength(body) },
      timeout: SILENCE_LIMIT,
    });
    request.on('timeout', () => {
      // A download whose reader has paused, as a video player does, is not the store's silence.
      if (request.socket?.isPaused()) request.setTimeout(SILENCE_LIMIT);
      else request.destroy(new Error('The file store did not answer in time.'));
    });
    request.on('response', resolve).on('error', reject).end(body);
  });
  const status = response.statusCode ?? 500;
  if (status >= 300) throw new S3Error(status, await text(response));
  return response;
}

/** The text of every element of this name. S3's answers are flat enough to need no parser. */
export function xmlValues(xml: string, name: string): string[] {
  return [...xml.matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'))].map(([, value = '']) =>
    value.replace(/&(#?\w+);/g, (whole, entity: string) => ENTITIES[entity] ?? whole),
  );
}
