import { X } from 'lucide-react';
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
        className="relative mb-4 pb-1 print:hidden"
      >
        <p className="wrap-anywhere">
          Open our link at <strong>{profile.pendingEmail ?? profile.email}</strong>.{' '}
          {isRequired ? 'AI, X and paying need it.' : 'Resets and receipts go there.'}
        </p>
        <div className="-ml-2.5 flex flex-wrap">
          <SendLinkButton variant="quiet" />
          <Button variant="quiet" size="compact" onClick={() => setChanging(true)}>
            Wrong address?
          </Button>
          {!isRequired && (
            <button
              type="button"
              aria-label="Later"
              onClick={() => store({ putOff: true })}
              className="absolute top-0 right-0 grid size-11 place-items-center rounded-xl"
            >
              <X size={16} />
            </button>
          )}
        </div>
      </Alert>
      {changing && <ChangeEmail onClose={() => setChanging(false)} />}
    </>
  );
}
