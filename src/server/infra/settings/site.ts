import { z } from 'zod';
import { oneOf, text, webAddress } from './kinds.ts';

export const siteSettings = {
  /** Who runs this install, in the footer and the legal pages. */
  COMPANY_NAME: z.string().default('Chapisha'),
  /** Shown on the contact and legal pages; contact messages are mailed to it. */
  SUPPORT_EMAIL: z.email('must be an address such as help@example.com').optional(),
  /** Shown on the contact and legal pages. */
  SUPPORT_PHONE: z
    .string()
    .regex(/^\+?[\d ()-]{3,30}$/, 'must be a phone number such as +254 700 000 000')
    .optional(),
  /** The street address, shown on the contact and legal pages. */
  COMPANY_ADDRESS: text,
  /** The users' group or forum, linked from the Support page. */
  COMMUNITY_URL: webAddress.optional(),
  /** Who may create an account: anyone, or only someone with a team's invitation. By default anyone, except on a live site with BILLING=off. */
  REGISTRATION: oneOf(['open', 'invited']).optional(),
  /** Whether the first account is an operator while the install is not live. */
  FIRST_OPERATOR: oneOf(['on', 'off']).default('on'),
};
