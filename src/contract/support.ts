import { z } from 'zod';
import { CONTACT_LIMITS } from '../domain/site-facts.ts';
import { done, optionalText, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const contactMessage = z.object({
  name: requiredText('Name', CONTACT_LIMITS.name),
  email: requiredText('Email', CONTACT_LIMITS.email).pipe(z.email('Email must look like name@example.com.')),
  subject: optionalText('Subject', CONTACT_LIMITS.subject),
  message: requiredText('Message', CONTACT_LIMITS.message),
});
export type ContactMessage = z.output<typeof contactMessage>;

export const supportRoutes = {
  'POST /api/contact': {
    summary: 'Store a message for support, and mail it to them',
    access: 'public',
    body: contactMessage,
    output: done,
  },
} as const satisfies Routes;
