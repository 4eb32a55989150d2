import { useState } from 'react';
import { NETWORK_NAMES, NETWORKS, type Network, listNames } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { MAX_LINK_POSTS } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { AllowanceNote } from '../../shared/plan/allowance-note.tsx';
import { ConnectLink } from '../../shared/workspace/connect-link.tsx';
import { loosePhotos } from '../../shared/writing/run-cache.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { FirstIncomplete } from './first-incomplete.tsx';
import { isLeftOut, Timetable, type Planned } from './timetable.tsx';
import type { Edits } from './use-edits.ts';
import type { ScheduleChoices } from './use-schedule-all.ts';

const DEFAULT_CHOICES = { includeFlagged: false, moveOverdue: true, moveDue: true };

interface Props {
  runId: string;
  edits: Edits;
  /** The posts are held from the start, and a review link follows. */
  forClient: boolean;
  /** For a client, when all that is left to schedule is left out. */
  onSendSaved: () => void;
  onSchedule: (choices: ScheduleChoices) => void;
  onClose: () => void;
}

/** Says what will go out when and what will not, and asks for what a network still needs. */
export function BeforeScheduling({ runId, edits, forClient, onSendSaved, onSchedule, onClose }: Props) {
  const plan = useApi('GET /api/runs/:id/schedule', { params: { id: runId } }, { gcTime: 0 });
  const [choices, setChoices] = useState<ScheduleChoices>({ ...DEFAULT_CHOICES, needsApproval: forClient });
  const [finishing, setFinishing] = useState<Network>();
  const run = useApi('GET /api/runs/:id', { params: { id: runId } }).data;
  const unused = run ? loosePhotos(run).length : 0;
  const rows = plan.data ?? [];
  const going = rows.filter((row) => !isLeftOut(row, choices));
  const flagged = rows.filter((row) => row.flagged).length;
  const timed = (timing: Planned['timing']) =>
    rows.filter((row) => row.timing === timing && (choices.includeFlagged || !row.flagged)).length;
  const saved = forClient ? (run?.ideas.saved ?? 0) : 0;
  const forLink = going.reduce((sum, row) => sum + postsFrom(row), saved);
  const isTooMany = forClient && forLink > MAX_LINK_POSTS;
  const question = forClient
    ? `Send ${countOf(going.length + saved, 'post')} to the client?`
    : `Schedule ${countOf(going.length, 'post')}?`;

  async function backToPlan() {
    await edits.flush().catch(() => {});
    setFinishing(undefined);
    await plan.refetch();
  }

  if (finishing) {
    return (
      <Dialog title={`${NETWORK_NAMES[finishing].card} needs more`} onClose={onClose}>
        <FirstIncomplete runId={runId} network={finishing} edits={edits} />
        <DialogActions onClose={() => void backToPlan()} closeLabel="Done" />
      </Dialog>
    );
  }

  return (
    <Dialog title={plan.data ? question : 'Schedule all'} onClose={onClose}>
      <div className="space-y-3">
        {forClient && (
          <p className="text-sm text-muted">
            Each is scheduled for its time, and held until it is approved. You get the link next.
          </p>
        )}
        {isTooMany && (
          <Alert tone="bad">
            One link takes at most {countOf(MAX_LINK_POSTS, 'post')}. Write a shorter plan, or drop some
            posts.
          </Alert>
        )}
        <Loaded query={plan} what="the times">
          {() => <Timetable rows={rows} choices={choices} />}
        </Loaded>
        {unused > 0 && (
          <Alert tone="warn">
            {countOf(unused, 'photo')} of yours {unused === 1 ? 'is' : 'are'} in no post. To use{' '}
            {unused === 1 ? 'it' : 'them'}, go back and answer &ldquo;Which is this?&rdquo; above the posts.
          </Alert>
        )}
        <Drafts rows={going} onFinish={setFinishing} />
        {timed('now') > 0 && !forClient && (
          <CheckField
            checked={!choices.moveDue}
            onChange={({ target }) => setChoices({ ...choices, moveDue: !target.checked })}
          >
            Send {countOf(timed('now'), 'post')} now, since {timed('now') === 1 ? 'its' : 'their'} time has
            come
          </CheckField>
        )}
        {timed('overdue') > 0 && (
          <CheckField
            checked={choices.moveOverdue}
            onChange={({ target }) => setChoices({ ...choices, moveOverdue: target.checked })}
          >
            Move {countOf(timed('overdue'), 'post')} whose time has passed to the end
          </CheckField>
        )}
        {flagged > 0 && (
          <CheckField
            checked={choices.includeFlagged}
            onChange={({ target }) => setChoices({ ...choices, includeFlagged: target.checked })}
          >
            Also schedule {countOf(flagged, 'post')} with a fact that you have not checked
          </CheckField>
        )}
        {going.length > 0 && <AllowanceNote meter="autoSchedules" needs={going.length} />}
      </div>
      <DialogActions onClose={onClose} closeLabel="Not yet">
        <Button
          variant="primary"
          disabled={going.length + saved === 0 || isTooMany || plan.isFetching}
          onClick={() => (going.length > 0 ? onSchedule(choices) : onSendSaved())}
        >
          {forClient ? 'Continue' : 'Schedule all'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** A wording that stays a draft becomes a post of its own. */
const postsFrom = ({ networks, drafts }: Planned) => drafts.length + Number(networks.length > drafts.length);

function Drafts({ rows, onFinish }: { rows: Planned[]; onFinish: (network: Network) => void }) {
  const channels = useApi('GET /api/platforms').data?.channels;
  if (!channels) return null;
  const draftsOn = (network: Network) => rows.filter(({ drafts }) => drafts.includes(network)).length;
  const networks = NETWORKS.filter((network) => draftsOn(network) > 0);
  const connected = networks.filter((network) => channels.some((channel) => channel.network === network));
  const unconnected = networks.filter((network) => !connected.includes(network));

  return (
    <>
      {unconnected.length > 0 && (
        <Alert tone="warn">
          Posts for {listNames(unconnected)} stay drafts, since no account is connected.{' '}
          <ConnectLink otherwise="An editor can connect one." className="font-bold underline">
            Connect
          </ConnectLink>
        </Alert>
      )}
      {connected.map((network) => {
        const { short } = NETWORK_NAMES[network];
        const lacks = RULES[network].maxImages === 0 ? 'a video and its settings' : 'some choices from you';
        return (
          <Alert key={network} tone="warn">
            <p>
              {short} needs {lacks}. Until then, {countOf(draftsOn(network), 'post')} will be kept there as
              {draftsOn(network) === 1 ? ' a draft' : ' drafts'}.
            </p>
            <Button className="mt-2" onClick={() => onFinish(network)}>
              Finish for {short}
            </Button>
          </Alert>
        );
      })}
    </>
  );
}
