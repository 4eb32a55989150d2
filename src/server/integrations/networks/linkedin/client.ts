import { appAt, type Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { readLinkCard } from '../link-card.ts';
import { isPage, numberIn, type LinkedIn } from './api.ts';
import { linkedinAuth, type Apps } from './auth.ts';
import { linkedinInbox } from './inbox.ts';
import { linkedinLivePosts } from './live-posts.ts';
import { linkedinMetrics } from './metrics.ts';
import { linkedinPublisher } from './publisher.ts';

// LinkedIn retires it on 15 September 2027.
const VERSION = '202609';
const WWW = 'https://www.linkedin.com';

export function linkedinClient(install: Install): NetworkClient | undefined {
  const at = (live: string, sandbox: string) =>
    appAt(install, 'linkedin', { sandboxName: 'linkedin', api: { live, sandbox }, sites: { www: WWW } });
  const [app, www] = [at('https://api.linkedin.com', 'api'), at(WWW, 'www')];
  if (!app || !www) return undefined;
  const linkedin: LinkedIn = {
    api: app.api,
    site: () => app.site('www'),
    oauth: www.api,
    version: install.config.LINKEDIN_VERSION ?? VERSION,
  };
  return {
    sandbox: app.sandbox,
    // The API does not give a profile's address, but this one leads its owner there.
    accountUrl: (account) =>
      `${linkedin.site()}/${isPage(account) ? `company/${numberIn(account.id)}` : 'in/me'}/`,
    auth: linkedinAuth(linkedin, { member: app, page: pagesApp(install, app.sandbox) }),
    publisher: linkedinPublisher(linkedin, (link) => readLinkCard(link, install, app.sandbox)),
    metrics: linkedinMetrics(linkedin),
    inbox: linkedinInbox(linkedin),
    livePosts: linkedinLivePosts(linkedin),
  };
}

function pagesApp({ config }: Install, sandbox: boolean): Apps['page'] {
  if (sandbox) return { clientId: 'sandbox-linkedin-pages', clientSecret: 'sandbox-linkedin-pages-secret' };
  const { LINKEDIN_PAGES_CLIENT_ID: clientId, LINKEDIN_PAGES_CLIENT_SECRET: clientSecret } = config;
  return clientId && clientSecret ? { clientId, clientSecret } : undefined;
}
