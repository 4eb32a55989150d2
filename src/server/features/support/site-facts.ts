import { NO_FACTS, type SiteFacts } from '../../../domain/site/site-facts.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { sandboxIsOn } from '../../infra/config.ts';
import type { Services } from '../services.ts';

const SAMPLES = {
  SUPPORT_EMAIL: { label: 'email', value: 'support@example.com' },
  SUPPORT_PHONE: { label: 'phone', value: '+254 000 000 000' },
  COMPANY_ADDRESS: { label: 'address', value: '1 Sample Street, Nairobi' },
};
type Detail = keyof typeof SAMPLES;

const YEAR = new Intl.DateTimeFormat('en', { year: 'numeric', timeZone: DEFAULT_TIME_ZONE });

export function siteFacts({ config, clock }: Services): SiteFacts {
  const sandbox = sandboxIsOn(config);
  const detail = (name: Detail) => config[name] ?? (sandbox ? SAMPLES[name].value : '');
  const sampled = (Object.keys(SAMPLES) as Detail[])
    .filter((name) => sandbox && config[name] === undefined)
    .map((name) => SAMPLES[name].label);
  return {
    ...NO_FACTS,
    companyName: config.COMPANY_NAME,
    year: YEAR.format(clock()),
    supportEmail: detail('SUPPORT_EMAIL'),
    phone: detail('SUPPORT_PHONE'),
    phoneLink: `tel:${detail('SUPPORT_PHONE').replace(/[^\d+]/g, '')}`,
    address: detail('COMPANY_ADDRESS'),
    sampleNote: sampled.length > 0 ? `Sandbox samples, not real: ${sampled.join(', ')}.` : '',
    sandbox: sandbox ? 'on' : '',
    publicUrl: config.PUBLIC_URL ?? '',
    ...(config.COMMUNITY_URL && { freeSupport: 'Community support' }),
    selling: config.BILLING === 'on' ? 'on' : '',
  };
}
