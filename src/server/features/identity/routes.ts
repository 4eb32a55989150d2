import { badInput, notFound } from '../../infra/errors.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { changeEmail, confirmEmail, keepEmail, resendEmailLink } from './change-email.ts';
import { changePassword, readResetLink, requestReset, resetPassword } from './change-password.ts';
import { readEmailLink } from './email-links.ts';
import { rememberBrowser } from './known-browser.ts';
import { logIn } from './log-in.ts';
import { chooseMailTopics, toMailChoices } from './mail-topics.ts';
import { toProfile } from './profile.ts';
import { clearSessionCookies, sessionCookie, setSessionCookies } from './session-cookies.ts';
import { endAllSessions, endSession, listSessions, spendReturnCode } from './sessions.ts';
import { readUnsubscribeToken } from './unsubscribe.ts';
import { getUser } from './users.ts';

export const identityHandlers = (services: Services) =>
  ({
    async 'POST /api/auth/login'({ body, request, reply }) {
      const { user, token } = await logIn(services, body, request);
      setSessionCookies(reply, token);
      rememberBrowser(services, reply, user);
      return { token };
    },

    async 'POST /api/auth/logout'({ caller, reply }) {
      await endSession(services.db, caller.userId, caller.sessionId);
      clearSessionCookies(reply);
      return done('You are logged out.');
    },

    async 'POST /api/auth/exchange'({ body, request }) {
      const token = sessionCookie(request);
      if (token && (await spendReturnCode(services, token, body.code))) return { token };
      throw badInput('bad_code', 'This code has been used, has expired, or belongs to another browser.');
    },

    async 'GET /api/auth/profile'({ caller }) {
      return toProfile(services, await getUser(services.db, caller.userId), caller.workspace.timeZone);
    },

    async 'PUT /api/auth/change-password'({ caller, body, reply }) {
      rememberBrowser(services, reply, await changePassword(services, caller, body));
      return done('Your password is changed, and your other devices are signed out.');
    },

    async 'POST /api/auth/forgot-password'({ body, request }) {
      await requestReset(services, body.email, request.ip);
      return done('If that address has an account, a reset link is on its way. It works for one hour.');
    },

    async 'GET /api/auth/reset-password/:token'({ params }) {
      await readResetLink(services, params.token);
      return done('This link can be used.');
    },

    async 'POST /api/auth/reset-password/:token'({ params, body, reply }) {
      rememberBrowser(services, reply, await resetPassword(services, params.token, body.newPassword));
      return done('Your password has been reset. Log in with the new one.');
    },

    'PUT /api/account/email': async ({ caller, body }) => done(await changeEmail(services, caller, body)),

    'POST /api/account/email/link': async ({ caller }) =>
      done(`We sent a link to ${await resendEmailLink(services, caller.userId)}.`),

    async 'DELETE /api/account/email/pending'({ caller }) {
      await keepEmail(services, caller.userId);
      return done('Your email address stays as it is.');
    },

    async 'GET /api/auth/confirm-email/:token'({ params }) {
      const { username, email } = await readEmailLink(services, params.token);
      return { username, email };
    },

    'POST /api/auth/confirm-email/:token': async ({ params }) =>
      done(`${await confirmEmail(services, params.token)} is confirmed.`),

    async 'GET /api/account/sessions'({ caller }) {
      const live = await listSessions(services, caller.userId, caller.sessionId);
      return live.map(({ id, device, createdAt, lastSeenAt }) => ({
        id,
        device: device ?? 'Unknown device',
        current: id === caller.sessionId,
        createdAt: createdAt.toISOString(),
        lastSeenAt: lastSeenAt.toISOString(),
      }));
    },

    async 'DELETE /api/account/sessions/:id'({ caller, params }) {
      if (!(await endSession(services.db, caller.userId, params.id))) throw notFound('That session');
      return done('That device is signed out.');
    },

    async 'DELETE /api/account/sessions'({ caller, reply }) {
      await endAllSessions(services.db, caller.userId);
      clearSessionCookies(reply);
      return done('You are signed out everywhere.');
    },

    async 'GET /api/account/notifications'({ caller }) {
      return toMailChoices(await getUser(services.db, caller.userId));
    },

    async 'PUT /api/account/notifications'({ caller, body }) {
      await chooseMailTopics(services, caller.userId, body, 'settings');
      return toMailChoices(await getUser(services.db, caller.userId));
    },

    'GET /api/unsubscribe/:token': async ({ params }) => ({
      topic: readUnsubscribeToken(services, params.token).topic,
    }),

    async 'POST /api/unsubscribe/:token'({ params }) {
      const { userId, topic } = readUnsubscribeToken(services, params.token);
      await chooseMailTopics(services, userId, { [topic]: false }, 'unsubscribe');
      return done('You are unsubscribed.');
    },
  }) satisfies Partial<Handlers>;
