import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export function isSandboxApp(clientId: string | undefined): clientId is string {
  return clientId?.startsWith('sandbox-') ?? false;
}

export function secretOf(clientId: string): string {
  return `${clientId}-secret`;
}

export function newToken(kind: string): string {
  return `sandbox-${kind}-${randomBytes(24).toString('base64url')}`;
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(sha256(given), sha256(expected));
}

export function sha256(content: string | Buffer): Buffer {
  return createHash('sha256').update(content).digest();
}
