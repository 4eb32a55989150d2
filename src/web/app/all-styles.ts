let loading: Promise<unknown> | undefined;

/** The login page is served with only its own styles, and names the stylesheet that every other screen needs. */
export async function loadAllStyles(): Promise<void> {
  if (import.meta.env.SSR) return;
  const href = document.querySelector('link[data-all]')?.getAttribute('data-all');
  if (href) await (loading ??= addStylesheet(href));
}

function addStylesheet(href: string) {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((resolve, reject) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', () => {
      link.remove();
      loading = undefined;
      reject(new Error('The styles could not be fetched.'));
    });
    document.head.append(link);
  });
}
