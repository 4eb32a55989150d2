import { useMutation } from '@tanstack/react-query';
import { CalendarRange, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useNavigate } from 'react-router';
import type { CampaignView } from '../../../contract/campaigns.ts';
import { countOf } from '../../../domain/text/words.ts';
import { rangeName } from '../../../domain/time/dates.ts';
import { api, causeOf, type Output } from '../../api/client.ts';
import { refreshRun } from '../../shared/writing/run-cache.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Segments } from '../../ui/segments.tsx';
import { toast } from '../../ui/toast.ts';
import { useCampaignChange } from './use-campaign-change.ts';
import { daysName } from './words.ts';

const OutlineDialog = lazy(() => import('./outline-dialog.tsx'));

const SALE_ANSWERS = [
  ['move', 'Yes, move it'],
  ['keep', 'No, it stays'],
] as const;
const SALE_HINTS = {
  '': undefined,
  move: 'The dates change in every unsent text and poster.',
  keep: 'A post that would go out after its date is held.',
};

/** What can be done to the campaign as a whole. */
export function Controls({ campaign }: { campaign: CampaignView }) {
  const { id, status } = campaign;
  const [open, setOpen] = useState<'outline' | 'shift' | 'delete'>();
  const onClose = () => setOpen(undefined);
  const pause = useCampaignChange();
  const paused = status === 'paused';
  const toggle = () =>
    pause.mutate(() => api('PUT /api/campaigns/:id/pause', { params: { id }, body: { paused: !paused } }), {
      onError: (error) => toast('bad', 'Nothing was changed.', causeOf(error)),
    });

  return (
    <>
      {status === 'planning' && (
        <Button onClick={() => setOpen('outline')}>
          <Pencil />
          Change
        </Button>
      )}
      {status !== 'planning' && status !== 'ended' && (
        <Button variant={paused ? 'primary' : 'secondary'} busy={pause.isPending} onClick={toggle}>
          {paused ? <Play /> : <Pause />}
          {paused ? 'Resume' : 'Pause'}
        </Button>
      )}
      <Button onClick={() => setOpen('shift')}>
        <CalendarRange />
        Move
      </Button>
      <Button
        size="compact"
        variant="quiet"
        aria-label="Delete the campaign"
        onClick={() => setOpen('delete')}
      >
        <Trash2 />
      </Button>
      <Suspense>
        {open === 'outline' && <OutlineDialog {...{ campaign, onClose }} onSaved={onClose} />}
      </Suspense>
      {open === 'shift' && <ShiftDialog {...{ campaign, onClose }} />}
      {open === 'delete' && <DeleteDialog {...{ campaign, onClose }} />}
    </>
  );
}

interface DialogProps {
  campaign: CampaignView;
  onClose: () => void;
}

function ShiftDialog({ campaign: { id, firstDay, sale }, onClose }: DialogProps) {
  const [answer, setAnswer] = useState<'' | 'move' | 'keep'>('');
  const shift = useCampaignChange(async (moved: Output<'POST /api/campaigns/:id/shift'>) => {
    await refreshRun();
    const held = moved.held > 0 && `${countOf(moved.held, 'post')} held as out of date. See the Scheduler.`;
    toast(held ? 'info' : 'good', `The campaign now runs ${daysName(moved)}.`, held);
    onClose();
  });
  return (
    <Dialog title="Move the campaign" onClose={onClose}>
      <Form
        className="space-y-4"
        onSubmit={(field) => {
          const body = { firstDay: field('firstDay'), moveSale: answer === 'move' };
          shift.mutate(() => api('POST /api/campaigns/:id/shift', { params: { id }, body }));
        }}
      >
        <TextField
          label="New first day"
          name="firstDay"
          type="date"
          required
          defaultValue={firstDay}
          hint="Every unsent post moves by as many days, except those for an occasion."
        />
        {sale && (
          <Segments
            legend={`Its posts speak of ${rangeName(sale)}. Does that move too?`}
            value={answer}
            choices={SALE_ANSWERS}
            hint={SALE_HINTS[answer]}
            onChoose={setAnswer}
          />
        )}
        <ErrorAlert error={shift.error} />
        <SubmitActions onClose={onClose} busy={shift.isPending} disabled={sale !== null && answer === ''}>
          Move
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function DeleteDialog({ campaign: { id, name, unsentPosts }, onClose }: DialogProps) {
  const navigate = useNavigate();
  const remove = useMutation({
    mutationFn: () => api('DELETE /api/campaigns/:id', { params: { id } }),
    onSuccess({ message }) {
      toast('good', message);
      return navigate('/campaigns', { replace: true });
    },
  });
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <p className="text-muted">
        Its plan is deleted
        {unsentPosts > 0 && `, and ${countOf(unsentPosts, 'unsent post')} will be cancelled`}. Posts that are
        out stay on their networks.
      </p>
      <ErrorAlert error={remove.error} className="mt-3" />
      <DialogActions onClose={onClose}>
        <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
          Delete
        </Button>
      </DialogActions>
    </Dialog>
  );
}
