import { useState } from 'react';
import { countOf } from '../../../../domain/text/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { waitingPosts } from './outbox.ts';

/** Logging out empties the outbox, so it asks first if posts are in it. */
export function useLogoutWarning(logOut: () => void) {
  const [count, setCount] = useState(0);
  const close = () => setCount(0);

  function askToLogOut() {
    const { length } = waitingPosts();
    if (length === 0) logOut();
    else setCount(length);
  }
  const warning = count > 0 && (
    <Dialog title={`${countOf(count, 'post')} still waiting`} onClose={close}>
      <p className="text-muted">
        Logging out clears this device, and what has not been sent is lost. Stay until you have a signal to
        keep it.
      </p>
      <DialogActions onClose={close} closeLabel="Stay logged in">
        <Button
          variant="danger"
          onClick={() => {
            close();
            logOut();
          }}
        >
          Log out anyway
        </Button>
      </DialogActions>
    </Dialog>
  );
  return { askToLogOut, warning };
}
