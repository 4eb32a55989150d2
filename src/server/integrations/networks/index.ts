import { sandboxIsOn, type Config } from '../../infra/config.ts';
import type { AppSettings } from './app-settings.ts';
import type { Networks } from './client.ts';
import { facebookClient } from './facebook/client.ts';
import { instagramClient } from './instagram/client.ts';
import { xClient } from './x/client.ts';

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
  function appAt<Host extends string>(service: Service<Host>): AppSettings<Host> | undefined {
    const { name, clientId, clientSecret, api, sites } = service;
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

  const x = appAt({
    name: 'x',
    clientId: config.X_CLIENT_ID,
    clientSecret: config.X_CLIENT_SECRET,
    api: { live: 'https://api.x.com', sandbox: 'api' },
    sites: { www: 'https://x.com' },
  });
  const metaApp = appAt({
    name: 'meta',
    clientId: config.META_APP_ID,
    clientSecret: config.META_APP_SECRET,
    api: { live: 'https://graph.facebook.com', sandbox: 'graph' },
    sites: { www: 'https://www.facebook.com', instagram: 'https://www.instagram.com' },
  });
  const meta = metaApp && { ...metaApp, configId: metaApp.sandbox ? undefined : config.META_CONFIG_ID };
  const metaSettings = ['META_APP_ID', 'META_APP_SECRET'];

  return {
    facebook: { client: meta && facebookClient(meta), settings: metaSettings },
    instagram: { client: meta && instagramClient(meta), settings: metaSettings },
    x: { client: x && xClient(x), settings: ['X_CLIENT_ID', 'X_CLIENT_SECRET'] },
    youtube: { client: undefined, settings: [] },
    tiktok: { client: undefined, settings: [] },
  };
}
