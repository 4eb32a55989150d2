import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

export type Vault = ReturnType<typeof createVault>;

const FORMAT = 'v1';

/** Encrypts and signs with keys derived from the install's secret, one for each purpose. */
export function createVault(secret: string) {
  const derive = (purpose: string) => Buffer.from(hkdfSync('sha256', secret, 'chapisha', purpose, 32));
  const encryptionKey = derive('encryption');
  const signingKey = derive('signing');

  return {
    fingerprint: derive('fingerprint').toString('hex'),

    seal(value: unknown): string {
      const nonce = randomBytes(12);
      const cipher = createCipheriv('aes-256-gcm', encryptionKey, nonce);
      const data = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
      return [FORMAT, ...[nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url'))].join(
        '.',
      );
    },

    open(sealed: string): unknown {
      const [format, ...parts] = sealed.split('.');
      const [nonce, tag, data] = parts.map((part) => Buffer.from(part, 'base64url'));
      if (format !== FORMAT || !nonce || !tag || !data)
        throw new Error('A sealed value has an unknown format');
      const decipher = createDecipheriv('aes-256-gcm', encryptionKey, nonce, {
        authTagLength: 16,
      }).setAuthTag(tag);
      return JSON.parse(Buffer.concat([decipher.update(data), decipher.final()]).toString());
    },

    sign: (text: string) => createHmac('sha256', signingKey).update(text).digest('base64url'),
  };
}
