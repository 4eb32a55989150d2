import { resolve } from 'node:path';
import { z } from 'zod';
import { SetupError } from './errors.ts';
import { aiSettings } from './settings/ai.ts';
import { BILLING_SETTING_PAIRS, billingSettings } from './settings/billing.ts';
import { imageSettings } from './settings/images.ts';
import { oneOf, origin, origins, wholeNumber } from './settings/kinds.ts';
import { mailSettings } from './settings/mail.ts';
import { mediaSettings } from './settings/media.ts';
import { NETWORK_SETTING_PAIRS, networkSettings } from './settings/networks.ts';
import { publishingSettings } from './settings/publishing.ts';
import { siteSettings } from './settings/site.ts';
import { spendSettings } from './settings/spend.ts';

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
  SANDBOX: oneOf(['on', 'off']).optional(),
  REAL_ACCOUNTS: oneOf(['on', 'off']).default('on'),
  SANDBOX_URL: origin.optional(),
  // Private sites to which webhooks may be sent, and from which an MCP client's description may be read.
  TRUSTED_WEBHOOK_ORIGINS: origins,
  ...siteSettings,
  ...mailSettings,
  ...mediaSettings,
  ...networkSettings,
  ...publishingSettings,
  ...aiSettings,
  ...imageSettings,
  ...billingSettings,
  ...spendSettings,
});

export type Config = z.output<typeof settings>;

/** Checks every setting and names each bad one. Values are never repeated, since some are secrets. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = settings.safeParse(given);
  const problems = [
    ...(parsed.error?.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`) ?? []),
    ...[...NETWORK_SETTING_PAIRS, ...BILLING_SETTING_PAIRS]
      .filter(([a, b]) => a in given !== b in given)
      .map(([a, b]) => `Set both ${a} and ${b}, or neither.`),
  ];
  if (!parsed.success || problems.length > 0) throw new SetupError([...new Set(problems)].join('\n'));
  return parsed.data;
}

export function sandboxIsOn(config: Config): boolean {
  return config.SANDBOX ? config.SANDBOX === 'on' : config.PUBLIC_URL === undefined;
}

/** Whether strangers may reach it, as opposed to an install that is only being tried. */
export function isLive(config: Config): boolean {
  return config.PUBLIC_URL !== undefined || !sandboxIsOn(config);
}
