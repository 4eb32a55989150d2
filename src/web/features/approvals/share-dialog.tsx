import { lazyDialog } from '../../ui/lazy-dialog.tsx';

export const ShareDialog = lazyDialog('Send to a client', () => import('./share-form.tsx'));
