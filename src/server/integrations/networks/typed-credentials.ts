import { sandboxIsOn } from '../../infra/config.ts';
import type { Install } from './app-settings.ts';
import type { Auth } from './auth.ts';

/** Where the simulator of a network that needs no app is, for this process and for browsers. Undefined once the sandbox is off. */
export function simulatorOf({ config, ownOrigin }: Install, name: string) {
  if (!sandboxIsOn(config)) return undefined;
  return {
    name,
    api: (host: string) => `${config.SANDBOX_URL ?? ownOrigin()}/sandbox/${name}/${host}`,
    site: `${config.SANDBOX_URL ?? ''}/sandbox/${name}/www`,
  };
}

/** Nobody types a sample account's credentials: its simulator has a page that fills in the form. */
export function withSampleCredentials(auth: Auth, simulator: ReturnType<typeof simulatorOf>): Auth {
  if (!simulator) return auth;
  return {
    ...auth,
    authorizeUrl({ state, redirectUri }) {
      const query = { client_id: `sandbox-${simulator.name}`, redirect_uri: redirectUri, state };
      return `${simulator.site}/connect?${new URLSearchParams(query).toString()}`;
    },
    connect: (consent) =>
      auth.connect({ ...consent, answer: Object.fromEntries(new URLSearchParams(consent.answer.code)) }),
  };
}
