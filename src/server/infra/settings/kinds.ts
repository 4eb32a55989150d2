import { z } from 'zod';

export const text = z.string().optional();

export const oneOf = <const Options extends readonly string[]>(options: Options) =>
  z.enum(options, `must be one of: ${options.join(', ')}`);

export function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

export const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address such as https://example.com',
  abort: true,
});

export const origin = webAddress
  .refine((url) => new URL(url).pathname === '/', 'must have no path, as in https://example.com')
  .transform((url) => new URL(url).origin);

export const origins = z
  .string()
  .default('')
  .transform((list) => list.split(/[,\s]+/).filter(Boolean))
  .pipe(z.array(origin));
