import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { HOME_TAGS, PRERENDERED } from '../../domain/site/page-tags.ts';
import { NO_FACTS, type SiteFacts } from '../../domain/site/site-facts.ts';
import { App } from './app.tsx';
import { SCREENS, type ScreenPath } from './screens.tsx';

const SLOTS = Object.fromEntries(Object.keys(NO_FACTS).map((name) => [name, `{{${name}}}`])) as SiteFacts;
const NOT_FOUND = { ...HOME_TAGS, file: 'not-found', title: 'Page not found · Chapisha' };

/** The templates that the server fills, by file name. `app` is the empty one, for all other pages. */
export async function prerender(indexHtml: string): Promise<Record<string, string>> {
  const templates: Record<string, string> = { app: withTags(indexHtml, HOME_TAGS) };
  for (const [path, page] of Object.entries({ ...PRERENDERED, '*': NOT_FOUND })) {
    await SCREENS[path as ScreenPath].preload();
    const body = renderToString(
      <StaticRouter location={path.replace('*', '/unknown')}>
        <App facts={SLOTS} />
      </StaticRouter>,
    );
    // React would leave a page that threw to the browser, and say so only with this mark.
    if (body.includes('<!--$!-->')) throw new Error(`${path} cannot be drawn without a browser.`);
    templates[page.file] = withTags(indexHtml, page)
      .replace(/<noscript>.*<\/noscript>/s, '')
      .replace(
        /(<div id="root"[^>]*)>.*?<\/div>/s,
        (_, tag: string) => `${tag} data-screen="${path}">${body}</div>`,
      );
  }
  return templates;
}

function withTags(html: string, { title, description }: typeof HOME_TAGS): string {
  return html.replaceAll('{{title}}', title).replaceAll('{{description}}', description);
}
