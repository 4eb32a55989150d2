import { z } from 'zod';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, JOB_TITLES } from '../domain/team/account.ts';
import { blankable, done, id, optionalText, requiredText, trimmedText } from './fields.ts';
import type { Routes } from './route.ts';

const newPassword = z
  .string('Password is required.')
  .min(MIN_PASSWORD_LENGTH, `Password must be at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(MAX_PASSWORD_LENGTH, `Password can be at most ${MAX_PASSWORD_LENGTH} characters.`);

export const currentPassword = z
  .string('Password is required.')
  .min(1, 'Password is required.')
  .max(MAX_PASSWORD_LENGTH);

export const laterPassword = z
  .string('Password must be text.')
  .max(MAX_PASSWORD_LENGTH)
  .optional()
  .describe('Needed from ten minutes after logging in; without it, 403 `password_required`.');

const byToken = z.object({ token: z.string() });
const fullName = requiredText('Full name', 120);
export const email = requiredText('Email', 254).pipe(z.email('Email must look like name@example.com.'));
const role = z.enum(JOB_TITLES);
const session = z.object({ token: z.string().describe('Send it as `Authorization: Bearer <token>`.') });

const profile = z.object({
  id,
  fullName: z.string(),
  username: z.string(),
  email: z.string(),
  company: z.string(),
  role,
  timeZone: z.string(),
  emailConfirmed: z.boolean(),
  confirmation: z
    .enum(['required', 'asked'])
    .nullable()
    .describe('While `required`, paid AI, X, paying and mailed invitations are refused.'),
  pendingEmail: z.string().nullable().describe('Replaces `email` once its link is opened.'),
});

export const authRoutes = {
  'POST /api/auth/register': {
    summary: 'Create an account and sign in',
    access: 'public',
    body: z.object({
      fullName,
      // Without "@", a username can never be mistaken for someone's email at login.
      username: requiredText('Username', 60).regex(
        /^[\p{L}\p{N}._-]*$/u,
        'Username can hold only letters, digits, dots, dashes and underscores.',
      ),
      email,
      password: newPassword,
      company: optionalText('Company', 120),
      role: blankable(role),
      marketing: z.boolean().optional().describe('Consent to marketing emails. Off unless true.'),
      invitation: z
        .string()
        .max(100)
        .optional()
        .describe("An invitation's token. It is accepted as the account is made."),
    }),
    output: session,
  },
  'POST /api/auth/login': {
    summary: 'Sign in',
    access: 'public',
    body: z.object({
      emailOrUsername: requiredText('Email or username', 254),
      password: currentPassword,
    }),
    output: session,
  },
  'POST /api/auth/logout': { summary: 'End this session', access: 'self', output: done },
  'POST /api/auth/exchange': {
    summary:
      "Trade the single-use code of a network's return for the session of the browser that began the flow",
    access: 'public',
    body: z.object({ code: requiredText('Code', 200) }),
    output: session,
  },
  'GET /api/auth/profile': { summary: 'Read the profile', access: 'self', output: profile },
  'PUT /api/auth/profile': {
    summary: 'Change the profile. A company or role that is left out stays as it is',
    access: 'self',
    body: z.object({
      fullName,
      company: trimmedText('Company', 120).nullish(),
      role: blankable(role),
    }),
    output: profile,
  },
  'PUT /api/auth/change-password': {
    summary: 'Change the password, end every other session and tell the owner by mail',
    access: 'self',
    body: z.object({ newPassword, currentPassword: laterPassword }),
    output: done,
  },
  'POST /api/auth/forgot-password': {
    summary: 'Mail a reset link. The answer is the same whether or not the address has an account',
    access: 'public',
    body: z.object({ email }),
    output: done,
  },
  'GET /api/auth/reset-password/:token': {
    summary: 'Check that a reset link still works. This changes nothing',
    access: 'public',
    params: byToken,
    output: done,
  },
  'POST /api/auth/reset-password/:token': {
    summary: 'Set a new password by a reset link, and end every session',
    access: 'public',
    params: byToken,
    body: z.object({ newPassword }),
    output: done,
  },
  'GET /api/auth/confirm-email/:token': {
    summary: 'Read which address and account a confirmation link is for. This changes nothing',
    access: 'public',
    params: byToken,
    output: z.object({ username: z.string(), email: z.string() }),
  },
  'POST /api/auth/confirm-email/:token': {
    summary: "Confirm the address, and make it the account's if it is a new one",
    access: 'public',
    params: byToken,
    output: done,
  },
} as const satisfies Routes;
