import { mailOperators } from '../identity/operators/operators.ts';
import type { Mail } from '../mail/mail.ts';
import type { Services } from '../services.ts';
import { siteFacts } from './site-facts.ts';

/** With no operator, a sandbox mails the sample address that its pages show. */
export const mailSupport = (services: Services, mail: Omit<Mail, 'to'>) =>
  mailOperators(services, mail, siteFacts(services).supportEmail);
