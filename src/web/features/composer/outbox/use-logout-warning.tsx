import { useState } from 'react';
import { countOf } from '../../../../domain/text/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { waitingPosts } from './outbox.ts';

/** Logging out empties the outbox, so it asks first if posts are in it. */
export function useLogoutWarning() {
  const [asking, setAsking] = useState<{ count: number; logOut: () => void }>();
  const close = () => setAsking(undefined);

  function confirmLogout(logOut: () => void) {
    const count = waitingPosts().length;
    if (count === 0) logOut();
    else setAsking({ count, logOut });
  }
  const warning = asking && (
    <Dialog title={`${countOf(asking.count, 'post')} still waiting`} onClose={close}>
      <p className="text-muted">
        Logging out clears this device, and what has not been sent is lost. Stay until you have a signal to
        keep it.
      </p>
      <DialogActions onClose={close} closeLabel="Stay logged in">
        <Button
          variant="danger"
          onClick={() => {
            close();
            asking.logOut();
          }}
        >
          Log out anyway
        </Button>
      </DialogActions>
    </Dialog>
  );
  return { confirmLogout, warning };
}
