import { useState } from 'react';
import type { ReviewLinkView } from '../../../contract/approvals.ts';
import { countOf } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { ShareReviewLink } from './share-review-link.tsx';
import { useVerdict } from './use-verdict.ts';

export function ReviewLinks() {
  const links = useApi('GET /api/review-links', undefined, { refetchInterval: MINUTE });
  const timeZone = useTimeZone();
  const change = useVerdict();
  const [shared, setShared] = useState<ReviewLinkView>();
  const [revoked, setRevoked] = useState<ReviewLinkView>();
  const revoke = (id: string) =>
    change.mutate(() => api('DELETE /api/review-links/:id', { params: { id } }), {
      onSettled: () => setRevoked(undefined),
    });

  return (
    <Section title="Review links" lead="A client opens one on their phone, and approves without an account.">
      <Loaded query={links} what="review links">
        {(all) =>
          all.length === 0 ? (
            <p className="text-sm">None is open. Select posts, then press "Send to client".</p>
          ) : (
            <ul className="divide-y divide-line">
              {all.map((link) => (
                <li key={link.id} className="flex flex-wrap items-center gap-2 py-3 text-sm">
                  <div className="min-w-0 flex-1 basis-56">
                    <p className="truncate font-bold">{link.reviewer}</p>
                    <p>
                      {link.approved} of {link.posts} approved
                      {link.changes > 0 && `, ${link.changes} to change`}
                    </p>
                    <p className="text-muted">Until {formatTime(link.expiresAt, timeZone)}</p>
                  </div>
                  <Button onClick={() => setShared(link)}>Share</Button>
                  <Button variant="quiet" onClick={() => setRevoked(link)}>
                    Revoke
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {shared && (
        <Dialog title="Share the review link" onClose={() => setShared(undefined)}>
          <ShareReviewLink link={shared} onClose={() => setShared(undefined)} />
        </Dialog>
      )}
      {revoked && (
        <Dialog title="Revoke this link?" onClose={() => setRevoked(undefined)}>
          <p className="text-sm text-muted">
            {revoked.reviewer} can no longer open its {countOf(revoked.posts, 'post')}. What was approved
            stays approved, and the rest keep waiting.
          </p>
          <DialogActions onClose={() => setRevoked(undefined)}>
            <Button variant="danger" busy={change.isPending} onClick={() => revoke(revoked.id)}>
              Revoke link
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Section>
  );
}
