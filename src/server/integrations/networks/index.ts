import { sandboxIsOn, type Config } from '../../infra/config.ts';
import type { AppSettings } from './app-settings.ts';
import type { Networks } from './client.ts';
import { facebookClient } from './facebook/client.ts';
import { instagramClient } from './instagram/client.ts';
import { tiktokClient } from './tiktok/client.ts';
import { xClient } from './x/client.ts';
import { youtubeClient } from './youtube/client.ts';

interface Service<Host extends string> {
  /** Its folder in the sandbox. */
  name: string;
  clientId: string | undefined;
  clientSecret: string | undefined;
  api: { live: string; sandbox: string };
  sites: Record<Host, string>;
}

/** A client for each network: live where its credentials are set, else on the sandbox if that is on. */
export function createNetworks(config: Config, ownOrigin: () => string): Networks {
  const meta = metaApp(config, ownOrigin);
  const google = googleApp(config, ownOrigin);
  const x = appAt(config, ownOrigin, {
    name: 'x',
    clientId: config.X_CLIENT_ID,
    clientSecret: config.X_CLIENT_SECRET,
    api: { live: 'https://api.x.com', sandbox: 'api' },
    sites: { www: 'https://x.com' },
  });
  const tiktok = appAt(config, ownOrigin, {
    name: 'tiktok',
    clientId: config.TIKTOK_CLIENT_KEY,
    clientSecret: config.TIKTOK_CLIENT_SECRET,
    api: { live: 'https://open.tiktokapis.com', sandbox: 'api' },
    sites: { www: 'https://www.tiktok.com' },
  });
  const metaSettings = ['META_APP_ID', 'META_APP_SECRET'];

  return {
    facebook: { client: meta && facebookClient(meta), settings: metaSettings },
    instagram: { client: meta && instagramClient(meta), settings: metaSettings },
    x: { client: x && xClient(x), settings: ['X_CLIENT_ID', 'X_CLIENT_SECRET'] },
    youtube: {
      client: google && youtubeClient(google),
      settings: ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
    },
    tiktok: {
      client: tiktok && tiktokClient(tiktok),
      settings: ['TIKTOK_CLIENT_KEY', 'TIKTOK_CLIENT_SECRET'],
    },
    whatsapp: { client: undefined, settings: [] },
  };
}

export function metaApp(config: Config, ownOrigin: () => string) {
  const app = appAt(config, ownOrigin, {
    name: 'meta',
    clientId: config.META_APP_ID,
    clientSecret: config.META_APP_SECRET,
    api: { live: 'https://graph.facebook.com', sandbox: 'graph' },
    sites: { www: 'https://www.facebook.com', instagram: 'https://www.instagram.com' },
  });
  return app && { ...app, configId: app.sandbox ? undefined : config.META_CONFIG_ID };
}

function googleApp(config: Config, ownOrigin: () => string) {
  const at = (api: Service<string>['api']) =>
    appAt(config, ownOrigin, {
      name: 'google',
      clientId: config.GOOGLE_CLIENT_ID,
      clientSecret: config.GOOGLE_CLIENT_SECRET,
      api,
      sites: { accounts: 'https://accounts.google.com', www: 'https://www.youtube.com' },
    });
  const app = at({ live: 'https://www.googleapis.com', sandbox: 'api' });
  const oauth = at({ live: 'https://oauth2.googleapis.com', sandbox: 'oauth' });
  return app && oauth && { ...app, oauth: oauth.api };
}

function appAt<Host extends string>(
  config: Config,
  ownOrigin: () => string,
  { name, clientId, clientSecret, api, sites }: Service<Host>,
): AppSettings<Host> | undefined {
  if (clientId && clientSecret) {
    return { clientId, clientSecret, sandbox: false, api: () => api.live, site: (host) => sites[host] };
  }
  if (!sandboxIsOn(config)) return undefined;
  return {
    clientId: `sandbox-${name}`,
    clientSecret: `sandbox-${name}-secret`,
    sandbox: true,
    api: () => `${config.SANDBOX_URL ?? ownOrigin()}/sandbox/${name}/${api.sandbox}`,
    site: (host) => `${config.SANDBOX_URL ?? ''}/sandbox/${name}/${host}`,
  };
}
