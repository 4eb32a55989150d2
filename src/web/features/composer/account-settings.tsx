import { lazy, Suspense, type ComponentProps } from 'react';
import type { SettingsWithGallery } from '../../shared/media/settings-with-gallery.tsx';
import { Alert } from '../../ui/alert.tsx';

// Fetched at once, but without holding up the page.
const loading = import('../../shared/media/settings-with-gallery.tsx').then(
  (loaded) => ({ default: loaded.SettingsWithGallery }),
  () => ({ default: NotLoaded }),
);
const Settings = lazy<typeof SettingsWithGallery>(() => loading);

export function AccountSettings(props: ComponentProps<typeof SettingsWithGallery>) {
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
