import { z } from 'zod';
import type { Account } from '../account.ts';
import type { AppSettings } from '../app-settings.ts';
import type { Auth } from '../auth.ts';
import { callNetwork } from '../call-network.ts';
import { MissingPermission } from '../outcome.ts';
import { appToken, GRAPH_VERSION, withId, type Graph, type MetaApp } from './graph.ts';
import { BASE_SCOPES, type Scopes } from './scopes.ts';
import { personOfSignedRequest } from './signed-request.ts';

const PAGE_FIELDS = 'id,name,username,access_token,tasks,instagram_business_account{id,username,name}';
// Newer Pages give the same tasks a prefix, and call the highest full control.
const POSTING_TASK = /^(PROFILE_PLUS_)?(CREATE_CONTENT|MANAGE|FULL_CONTROL)$/;

const token = z.object({ access_token: z.string() });
const permission = z.object({ permission: z.string(), status: z.string() });
const page = z.object({
  id: z.string(),
  name: z.string(),
  username: z.string().optional(),
  access_token: z.string().optional(),
  tasks: z.array(z.string()).optional(),
  instagram_business_account: z
    .object({ id: z.string(), username: z.string().optional(), name: z.string().optional() })
    .optional(),
});

/** What one of Meta's networks asks for, and its account behind a shared Page. */
export interface MetaLogin {
  scopes: Scopes;
  /** Asked for too, but never needed for publishing. */
  optionalScopes: string[];
  accountOf: (shared: z.infer<typeof page>) => Pick<Account, 'id' | 'name' | 'handle'> | undefined;
}

/** Facebook Login, which gives both Pages and the Instagram accounts linked to them. */
export function metaAuth(app: MetaApp, graph: Graph, own: MetaLogin, linked?: MetaLogin): Auth {
  async function requestToken(query: Record<string, string>): Promise<string> {
    const asApp = { client_id: app.clientId, client_secret: app.clientSecret, ...query };
    return (await graph.get(undefined, 'oauth/access_token', asApp, token)).access_token;
  }

  async function grantedScopes(userToken: string): Promise<string[]> {
    const { data } = await graph.get(
      userToken,
      'me/permissions',
      {},
      z.object({ data: z.array(permission) }),
    );
    return data.filter(({ status }) => status === 'granted').map((given) => given.permission);
  }

  return {
    authorizeUrl({ state, redirectUri, withLinked }) {
      const logins = withLinked && linked ? [own, linked] : [own];
      const scopes = new Set([
        ...BASE_SCOPES,
        ...logins.flatMap((one) => [...one.scopes, ...one.optionalScopes]),
      ]);
      const query = new URLSearchParams({
        client_id: app.clientId,
        redirect_uri: redirectUri,
        state,
        response_type: 'code',
        ...(app.configId
          ? { config_id: app.configId, override_default_response_type: 'true' }
          : { scope: [...scopes].join(','), auth_type: 'rerequest' }),
      });
      return `${app.site('www')}/${GRAPH_VERSION}/dialog/oauth?${query.toString()}`;
    },

    async connect({ answer: { code = '' }, redirectUri, withLinked }) {
      // Page tokens last only if they are taken with a long-lived user token.
      const shortLived = await requestToken({ code, redirect_uri: redirectUri });
      const userToken = await requestToken({
        grant_type: 'fb_exchange_token',
        fb_exchange_token: shortLived,
      });
      const granted = await grantedScopes(userToken);
      if (!granted.includes(own.scopes[0])) throw new MissingPermission();
      const second = withLinked && linked && granted.includes(linked.scopes[0]) ? linked : undefined;
      const person = await graph.get(userToken, 'me', { fields: 'id' }, withId);

      return (await graph.list(userToken, 'me/accounts', PAGE_FIELDS, page)).flatMap((shared) => {
        const account = own.accountOf(shared);
        const mayPost = shared.tasks?.some((task) => POSTING_TASK.test(task)) ?? true;
        if (!account || !shared.access_token || !mayPost) return [];
        const extra = { userToken, userId: person.id, pageId: shared.id };
        const credentials = { accessToken: shared.access_token, extra };
        const grant = { grantor: `meta:${person.id}`, credentials };
        const other = second?.accountOf(shared);
        return [{ ...account, ...grant, ...(other && { linked: { ...other, ...grant } }) }];
      });
    },

    async check({ credentials }) {
      await graph.get(credentials.accessToken, 'me', { fields: 'id' }, withId);
    },

    async checkApp() {
      const { status } = await callNetwork('Meta', `${app.api()}/${GRAPH_VERSION}/oauth/access_token`, {
        method: 'POST',
        body: new URLSearchParams({
          grant_type: 'client_credentials',
          client_id: app.clientId,
          client_secret: app.clientSecret,
        }),
      });
      if (status === 400)
        throw new Error(
          "Meta refuses META_APP_ID and META_APP_SECRET. Copy them from the app's basic settings.",
        );
      if (status !== 200) throw new Error(`It answered with status ${status}. Try again later.`);
    },

    async revoke({ credentials }) {
      await graph.remove(appToken(app), `${credentials.extra?.userId}/permissions`);
    },

    grantorOf(signedRequest) {
      const person = personOfSignedRequest(signedRequest, app.clientSecret);
      return person && `meta:${person}`;
    },
  };
}

/** A permalink in the form that browsers can follow: the sandbox's are only valid from this machine. */
export function browsable<Host extends string>(
  app: AppSettings<Host>,
  host: Host,
  permalink: string | undefined,
): string | undefined {
  if (!permalink) return undefined;
  const url = new URL(permalink, 'https://www.facebook.com');
  if (!/^https?:$/.test(url.protocol)) return undefined;
  return app.site(host).startsWith('/') ? `${url.pathname}${url.search}` : url.href;
}
