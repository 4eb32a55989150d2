import { useState } from 'react';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Link } from '../../ui/link.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { ChangeEmail } from './change-email.tsx';
import { SendLinkButton } from './send-link-button.tsx';

/** Shows the address in full, since this is where its owner notices a typo. */
export default function ConfirmNote() {
  // Read again on coming back from the mail app, where the link was opened.
  const profile = useApi('GET /api/auth/profile').data;
  const sendsMail = useApi('GET /api/mail-status').data?.delivery !== 'off';
  const [{ putOff }, store] = useStoredState('confirm-email', { putOff: false }, sessionStorage);
  const [changing, setChanging] = useState(false);
  const isRequired = profile?.confirmation === 'required';
  if (!profile?.confirmation || (putOff && !isRequired)) return null;

  if (!sendsMail) {
    return (
      <Alert tone="warn" title="Your account waits for approval" className="mb-6 print:hidden">
        This site sends no email, so{' '}
        <Link to="/contact" className="font-bold underline underline-offset-2">
          ask its support
        </Link>{' '}
        to vouch for you. Until then you cannot pay, or use AI or X.
      </Alert>
    );
  }
  return (
    <>
      <Alert
        tone={isRequired ? 'warn' : 'info'}
        title="Confirm your email address"
        className="mb-6 print:hidden"
      >
        <p className="wrap-anywhere">
          Look for our link in the inbox of <strong>{profile.pendingEmail ?? profile.email}</strong>
          {isRequired
            ? '. AI, X and paying need it.'
            : ', or ask for one, so that resets and receipts reach you.'}
        </p>
        <div className="mt-2 flex flex-wrap gap-2">
          <SendLinkButton />
          <Button variant="quiet" size="compact" onClick={() => setChanging(true)}>
            Wrong address?
          </Button>
          {!isRequired && (
            <Button variant="quiet" size="compact" onClick={() => store({ putOff: true })}>
              Later
            </Button>
          )}
        </div>
      </Alert>
      {changing && <ChangeEmail onClose={() => setChanging(false)} />}
    </>
  );
}
