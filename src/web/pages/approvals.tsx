import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { APPROVALS, MAX_REVIEW_POSTS } from '../../domain/posts/approval.ts';
import { MINUTE } from '../../domain/time/durations.ts';
import { useApi } from '../api/queries.ts';
import { ApprovalRule } from '../features/approvals/approval-rule.tsx';
import { Queue } from '../features/approvals/queue.tsx';
import { ReviewLinks } from '../features/approvals/review-links.tsx';
import { APPROVAL_LOOKS } from '../shared/posts/approval-labels.ts';
import { useMay } from '../shared/workspace/use-workspaces.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

const ApprovalDetails = lazy(() => import('../features/approvals/approval-details.tsx'));

export default function Approvals() {
  const [search, setSearch] = useSearchParams();
  const show = APPROVALS.find((one) => one === search.get('show')) ?? 'pending';
  const offset = Math.max(0, Math.trunc(Number(search.get('from'))) || 0);
  const opened = search.get('post');
  const queue = useApi('GET /api/approvals', { query: { show, offset } }, { refetchInterval: MINUTE });
  const count = queue.data?.counts[show] ?? 0;
  const mayApprove = useMay('editor');
  const go = (more: Record<string, string> = {}) =>
    setSearch({ show, ...(offset > 0 && { from: String(offset) }), ...more }, { replace: true });
  const turnPage = (by: number) => go({ from: String(offset + by * MAX_REVIEW_POSTS) });

  return (
    <>
      <PageHeader
        title="Approvals"
        lead="Posts that wait for an editor or a client. None goes out unapproved."
      />
      <div className="mb-4 flex gap-1">
        {APPROVALS.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === show}
            onClick={() => setSearch({ show: one }, { replace: true })}
            className="flex min-h-11 flex-wrap items-center justify-center gap-x-1.5 rounded-xl px-2 text-sm font-semibold text-muted hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent max-sm:grow max-sm:flex-col max-sm:py-1 sm:px-3"
          >
            {APPROVAL_LOOKS[one][0]} <b className="min-h-5">{queue.data?.counts[one]}</b>
          </button>
        ))}
      </div>
      <div>
        <Loaded query={queue} what="approvals">
          {({ posts }) => <Queue key={show} {...{ show, posts }} onOpen={(post) => go({ post })} />}
        </Loaded>
      </div>
      <div className="mt-3 flex justify-center gap-2 empty:hidden">
        {offset > 0 && <Button onClick={() => turnPage(-1)}>Earlier</Button>}
        {offset + MAX_REVIEW_POSTS < count && <Button onClick={() => turnPage(1)}>Later</Button>}
      </div>
      <div className="mt-8 grid grid-cols-1 items-start gap-3 lg:grid-cols-2">
        {mayApprove && <ReviewLinks />}
        <ApprovalRule />
      </div>
      {opened && (
        <Dialog title="Review post" wide onClose={() => go()}>
          <Suspense fallback={<Loading label="Loading the post..." />}>
            <ApprovalDetails key={opened} id={opened} />
          </Suspense>
          <DialogActions onClose={() => go()} closeLabel="Close" />
        </Dialog>
      )}
    </>
  );
}
