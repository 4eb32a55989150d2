import { useState } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text.ts';
import { causeOf } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Failure, Loading } from '../../ui/states.tsx';
import { missingOn } from './card-content.ts';
import { CardSettings } from './card-settings.tsx';
import { MediaField } from './media-field.tsx';
import { ShareSettings } from './share-settings.tsx';
import type { Edits } from './use-edits.ts';
import type { ScheduleChoices } from './use-schedule-all.ts';

interface Props {
  run: RunView;
  edits: Edits;
  onSchedule: (choices: ScheduleChoices) => void;
  onClose: () => void;
}

/** Asks for what each network still needs, and what to do with flagged and overdue posts. */
export function BeforeScheduling({ run, edits, onSchedule, onClose }: Props) {
  const { unsaved, flagged, overdue, incomplete } = run.counts;
  const [networks] = useState(run.incompleteOn);
  const [step, setStep] = useState(0);
  const [choices, setChoices] = useState({ includeFlagged: false, moveOverdue: true });
  const network = networks[step];
  const count = unsaved - (choices.includeFlagged ? 0 : flagged);
  const title = network
    ? `${NETWORK_NAMES[network].card} needs more (${step + 1} of ${networks.length})`
    : `Schedule ${countOf(count, 'post')}?`;

  return (
    <Dialog title={title} onClose={onClose}>
      <div className="space-y-4">
        {network ? (
          <FirstIncomplete key={network} runId={run.id} network={network} edits={edits} />
        ) : (
          <p className="text-muted">Each goes out at the time on its card. The Scheduler can change any.</p>
        )}
        {incomplete > 0 && (
          <p className="text-sm text-muted">
            Scheduling now keeps {countOf(incomplete, 'draft')} to finish later.
          </p>
        )}
        {flagged > 0 && (
          <CheckField
            checked={choices.includeFlagged}
            onChange={({ target }) => setChoices({ ...choices, includeFlagged: target.checked })}
          >
            Also schedule {countOf(flagged, 'post')} with a fact that you have not checked
          </CheckField>
        )}
        {overdue > 0 && (
          <CheckField
            checked={choices.moveOverdue}
            onChange={({ target }) => setChoices({ ...choices, moveOverdue: target.checked })}
          >
            Move {countOf(overdue, 'post')} whose time has passed to the end
          </CheckField>
        )}
      </div>
      <DialogActions onClose={onClose} closeLabel="Close">
        {step < networks.length - 1 && <Button onClick={() => setStep(step + 1)}>Next</Button>}
        <Button variant="primary" disabled={count === 0} onClick={() => onSchedule(choices)}>
          Schedule all
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function FirstIncomplete({ runId, network, edits }: { runId: string; network: Network; edits: Edits }) {
  const page = useApi(
    'GET /api/runs/:id/posts',
    { params: { id: runId }, query: { show: 'incomplete', network, limit: 1 } },
    { gcTime: 0 },
  );
  const [first] = page.data?.posts ?? [];
  if (page.isPending) return <Loading label="Opening the post..." />;
  if (!page.data)
    return (
      <Failure title="The post could not be opened." cause={causeOf(page.error)} onRetry={page.refetch} />
    );
  if (!first) return <Alert tone="good">Every {NETWORK_NAMES[network].short} post is ready.</Alert>;

  const post = edits.apply(first);
  const missing = missingOn(post);
  return (
    <div key={post.id} className="space-y-4">
      <p className="line-clamp-2 text-sm text-muted">{post.text}</p>
      {missing.length > 0 && <Alert tone="warn">{missing.join(' ')}</Alert>}
      <MediaField
        media={post.attachments}
        onChange={(attachments) => edits.change(post.id, { attachments })}
      />
      <CardSettings post={post} onChange={(edit) => edits.change(post.id, edit)} />
      {page.data.total > 1 && <ShareSettings post={post} edits={edits} />}
    </div>
  );
}
