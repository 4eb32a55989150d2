import { appAt, type Install } from '../app-settings.ts';
import type { MetaApp } from './graph.ts';

export function metaApp(install: Install): MetaApp | undefined {
  const app = appAt(install, 'facebook', {
    sandboxName: 'meta',
    api: { live: 'https://graph.facebook.com', sandbox: 'graph' },
    sites: { www: 'https://www.facebook.com', instagram: 'https://www.instagram.com' },
  });
  return app && { ...app, configId: app.sandbox ? undefined : install.config.META_CONFIG_ID };
}
