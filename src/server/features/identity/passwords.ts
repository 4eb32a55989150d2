import { hash, verify } from '@node-rs/argon2';
import { randomToken } from '../../infra/tokens.ts';

let decoyHash: Promise<string> | undefined;

/** Argon2id. Normalised first, since keyboards spell the same accented letter in two ways. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long for an account that does not exist, so that timing tells nothing. */
export async function passwordMatches(password: string, passwordHash: string | undefined): Promise<boolean> {
  return verify(
    passwordHash ?? (await (decoyHash ??= hashPassword(randomToken()))),
    password.normalize('NFKC'),
  );
}
