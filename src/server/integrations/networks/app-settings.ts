import { appOf, type AppSetting, type Network } from '../../../domain/networks/network.ts';
import { sandboxIsOn, type Config } from '../../infra/config.ts';
import type { Notes } from './notes.ts';

/** Our app at a network, and where that network is. Only this differs between the live service and the sandbox. */
export interface AppSettings<Host extends string> {
  clientId: string;
  clientSecret: string;
  sandbox: boolean;
  /** A host's base for calls from this process. */
  api: () => string;
  /** A host's base for browsers; the sandbox inside the server gives one without an origin. */
  site: (host: Host) => string;
}

export interface Install {
  config: Config;
  /** How this machine reaches the web server, where the sandbox is. */
  ownOrigin: () => string;
  /** Absent where no database is open, as for the doctor's checks of our apps. */
  notes?: Notes;
}

export interface Hosts<Host extends string> {
  /** The first part of its paths in the sandbox. */
  sandboxName: string;
  api: { live: string; sandbox: string };
  sites: Record<Host, string>;
}

/** The settings that make a network live. One to which people bring their own credentials needs none. */
export function appSettingsOf(network: Network): AppSetting[] {
  const app = appOf(network);
  return app ? [app.id, app.secret] : [];
}

/** The live service where its credentials are set, else the sandbox if that is on. */
export function appAt<Host extends string>(
  { config, ownOrigin }: Install,
  network: Network,
  { sandboxName: name, api, sites }: Hosts<Host>,
): AppSettings<Host> | undefined {
  const [clientId, clientSecret] = appSettingsOf(network).map((setting) => config[setting]);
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
