import { lazy, Suspense, type ComponentProps } from 'react';
import type { PostSettings } from '../../networks/settings/post-settings.tsx';
import { Alert } from '../../ui/alert.tsx';

// Fetched at once, but without holding up the page.
const loading = import('../../networks/settings/post-settings.tsx').then(
  (loaded) => ({ default: loaded.PostSettings }),
  () => ({ default: NotLoaded }),
);
const Settings = lazy<typeof PostSettings>(() => loading);

export function AccountSettings(props: ComponentProps<typeof PostSettings>) {
  return (
    <Suspense>
      <Settings {...props} />
    </Suspense>
  );
}

function NotLoaded() {
  return (
    <Alert tone="warn">This account's settings could not be loaded. Reload once you have a signal.</Alert>
  );
}
