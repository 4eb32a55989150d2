import { badInput, notFound } from '../../infra/errors.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { changeEmail, confirmEmail, keepEmail, resendEmailLink } from './change-email.ts';
import { changePassword, readResetLink, requestReset } from './change-password.ts';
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

    async 'POST /api/auth/logout'({ session, reply }) {
      await endSession(services.db, session.userId, session.id);
      clearSessionCookies(reply);
      return done('You are logged out.');
    },

    async 'POST /api/auth/exchange'({ body, request }) {
      const token = sessionCookie(request);
      if (token && (await spendReturnCode(services, token, body.code))) return { token };
      throw badInput('bad_code', 'This code has been used, has expired, or belongs to another browser.');
    },

    async 'GET /api/auth/profile'({ actor, session }) {
      return toProfile(services, await getUser(services.db, session.userId), actor.workspace.timeZone);
    },

    async 'PUT /api/auth/change-password'({ session, body, reply }) {
      rememberBrowser(services, reply, await changePassword(services, session, body));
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

    'PUT /api/account/email': async ({ session, body }) => done(await changeEmail(services, session, body)),

    'POST /api/account/email/link': async ({ session }) =>
      done(`We sent a link to ${await resendEmailLink(services, session.userId)}.`),

    async 'DELETE /api/account/email/pending'({ session }) {
      await keepEmail(services, session.userId);
      return done('Your email address stays as it is.');
    },

    async 'GET /api/auth/confirm-email/:token'({ params }) {
      const { username, email } = await readEmailLink(services, params.token);
      return { username, email };
    },

    'POST /api/auth/confirm-email/:token': async ({ params }) =>
      done(`${await confirmEmail(services, params.token)} is confirmed.`),

    'GET /api/account/sessions': ({ session }) => listSessions(services, session),

    async 'DELETE /api/account/sessions/:id'({ session, params }) {
      if (!(await endSession(services.db, session.userId, params.id))) throw notFound('That session');
      return done('That device is signed out.');
    },

    async 'DELETE /api/account/sessions'({ session, reply }) {
      await endAllSessions(services.db, session.userId);
      clearSessionCookies(reply);
      return done('You are signed out everywhere.');
    },

    async 'GET /api/account/notifications'({ session }) {
      return toMailChoices(await getUser(services.db, session.userId));
    },

    async 'PUT /api/account/notifications'({ session, body }) {
      await chooseMailTopics(services, session.userId, body, 'settings');
      return toMailChoices(await getUser(services.db, session.userId));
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
