import { isLive } from '../../infra/config.ts';
import type { Services } from '../services.ts';
import { pendingEmailOf } from './email-links.ts';
import { mustConfirmEmail } from './email-state.ts';
import type { User } from './users.ts';

export async function toProfile(services: Services, user: User, timeZone: string) {
  const { config, mailer } = services;
  const { id, fullName, username, email, company, role } = user;
  const emailConfirmed = user.emailState === 'confirmed';
  const isAsked = !emailConfirmed && isLive(config) && mailer !== undefined;
  return {
    id,
    fullName,
    username,
    email,
    company,
    role,
    timeZone,
    emailConfirmed,
    confirmation: mustConfirmEmail(config, user)
      ? ('required' as const)
      : isAsked
        ? ('asked' as const)
        : null,
    pendingEmail: await pendingEmailOf(services, user),
  };
}
