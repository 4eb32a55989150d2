import { IfUnconfirmed } from '../features/account/if-unconfirmed.tsx';
import { ReadOnlyNote } from '../features/limits/read-only-note.tsx';
import { OfflineNotices } from './offline-notices.tsx';

/** What stands above every page for someone who is logged in. */
export default function Notices() {
  return (
    <>
      <OfflineNotices />
      <ReadOnlyNote />
      <IfUnconfirmed />
    </>
  );
}
