import { resolve } from 'node:path';
import { z } from 'zod';
import { SetupError } from './errors.ts';

export const AI_PROVIDERS = [
  'openai',
  'anthropic',
  'gemini',
  'groq',
  'openrouter',
  'ollama',
  'llamacpp',
  'custom',
] as const;

const text = z.string().optional();
const oneOf = <const Options extends readonly string[]>(options: Options) =>
  z.enum(options, `must be one of: ${options.join(', ')}`);
const wholeNumber = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
};
const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address such as https://example.com',
  abort: true,
});
const origin = webAddress
  .refine((url) => new URL(url).pathname === '/', 'must have no path, as in https://example.com')
  .transform((url) => new URL(url).origin);

export const settings = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: origin.optional(),
  TRUST_PROXY: z.string().default('loopback'),
  DATA_DIR: z
    .string()
    .default('chapisha-data')
    .transform((path) => resolve(path)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must begin with postgres://')
    .optional(),
  SECRET_KEY: z.string().min(32, 'must be at least 32 characters').optional(),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  COMPANY_NAME: z.string().default('Chapisha'),
  LATE_HOLD_HOURS: wholeNumber(1, 720).default(6),
  SANDBOX: oneOf(['on', 'off']).optional(),
  SANDBOX_URL: origin.optional(),
  META_APP_ID: text,
  META_APP_SECRET: text,
  META_CONFIG_ID: text,
  X_CLIENT_ID: text,
  X_CLIENT_SECRET: text,
  AI_PROVIDER: oneOf(AI_PROVIDERS).optional(),
  AI_BASE_URL: webAddress.optional(),
  AI_MODEL: text,
  AI_API_KEY: text,
  AI_TIMEOUT_SECONDS: wholeNumber(1, 600).default(60),
});

export type Config = z.output<typeof settings>;

const PAIRED_SETTINGS = [
  ['META_APP_ID', 'META_APP_SECRET'],
  ['X_CLIENT_ID', 'X_CLIENT_SECRET'],
] as const;

/** Checks every setting and names each bad one. Values are never repeated, since some are secrets. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = settings.safeParse(given);
  const problems = [
    ...(parsed.error?.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`) ?? []),
    ...PAIRED_SETTINGS.filter(([a, b]) => a in given !== b in given).map(
      ([a, b]) => `Set both ${a} and ${b}, or neither.`,
    ),
  ];
  if (!parsed.success || problems.length > 0) throw new SetupError([...new Set(problems)].join('\n'));
  return parsed.data;
}

export function sandboxIsOn(config: Config): boolean {
  return config.SANDBOX ? config.SANDBOX === 'on' : config.PUBLIC_URL === undefined;
}
