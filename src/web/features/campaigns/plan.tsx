import { Pencil, Plus, Sparkles } from 'lucide-react';
import { useState } from 'react';
import type { CampaignView } from '../../../contract/campaigns.ts';
import { occasionOf } from '../../../domain/planning/campaign-plan.ts';
import type { PlanStep } from '../../../domain/planning/campaigns.ts';
import { countOf } from '../../../domain/text/words.ts';
import { shortDay } from '../../../domain/time/dates.ts';
import { PHASE_NAMES, PHASES } from '../../../domain/writing/idea.ts';
import { api } from '../../api/client.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { PlatformPicker } from '../../shared/writing/platform-picker.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import { useCampaignChange } from './use-campaign-change.ts';
import { PHASE_LOOKS } from './words.ts';

/** The plan, to be changed until its posts are written. */
export default function Plan({ campaign }: { campaign: CampaignView }) {
  const { id, plan, posts, platforms, lastDay } = campaign;
  const zone = zoneLabel(useTimeZone());
  const [open, setOpen] = useState<PlanStep>();
  const write = useCampaignChange();

  return (
    <fieldset disabled={!useMay('editor')} aria-label="Plan" className="min-w-0 space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="text-xl font-extrabold tracking-tight">{countOf(posts.planned, 'post')} planned</h2>
          <p className="mt-1 text-sm text-muted">In {zone}. You review every post before it is scheduled.</p>
        </div>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-auto">
          <Button onClick={() => setOpen({ localTime: `${lastDay}T13:00`, phase: 'remind', platforms })}>
            <Plus />
            Add a post
          </Button>
          <Button
            variant="primary"
            busy={write.isPending}
            onClick={() => write.mutate(() => api('POST /api/campaigns/:id/write', { params: { id } }))}
          >
            <Sparkles />
            Write the posts
          </Button>
        </div>
      </div>
      <PlanErrorAlert error={write.error} title="No posts were written." />
      <ol className="card divide-y divide-line overflow-hidden">
        {plan.map((step, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => setOpen(step)}
              className="flex min-h-14 w-full items-center gap-3 px-4 py-2 text-left text-sm -outline-offset-2 hover:bg-sunken"
            >
              <span className={`h-8 w-1 shrink-0 rounded-full ${PHASE_LOOKS[step.phase].fill}`} />
              <span className="min-w-0 flex-1 sm:flex">
                <b className="block tabular-nums sm:w-48">
                  {shortDay(step.localTime.slice(0, 10))}, {step.localTime.slice(11)}
                </b>
                <span className="text-muted">{purposeOf(step)}</span>
              </span>
              <NetworkIcons networks={step.platforms} />
              <Pencil size={16} className="shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ol>
      {open && (
        <StepDialog campaign={campaign} opened={open} zone={zone} onClose={() => setOpen(undefined)} />
      )}
    </fieldset>
  );
}

function purposeOf(step: PlanStep): string {
  const occasion = occasionOf(step);
  if (!occasion) return PHASE_NAMES[step.phase];
  return occasion.estimated ? `${occasion.name} (estimated date)` : occasion.name;
}

interface StepDialogProps {
  campaign: CampaignView;
  /** One of the plan's steps, or a new one. */
  opened: PlanStep;
  zone: string;
  onClose: () => void;
}

function StepDialog({ campaign: { id, plan }, opened, zone, onClose }: StepDialogProps) {
  const [step, setStep] = useState(opened);
  const [others] = useState(() => plan.filter((one) => one !== opened));
  const [isNew] = useState(others.length === plan.length);
  const change = useCampaignChange(onClose);
  const save = (steps: PlanStep[]) =>
    change.mutate(() => api('PUT /api/campaigns/:id/plan', { params: { id }, body: { plan: steps } }));

  return (
    <Dialog title={isNew ? 'Add a post' : purposeOf(opened)} onClose={onClose}>
      <Form className="space-y-4" onSubmit={() => save([...others, step])}>
        <TextField
          label={`Goes out (${zone})`}
          type="datetime-local"
          required
          value={step.localTime}
          onChange={({ target }) => setStep({ ...step, localTime: target.value })}
        />
        {!step.occasion && (
          <Choice
            label="Phase"
            hint={PHASE_LOOKS[step.phase].does}
            value={step.phase}
            options={PHASES.map((phase) => [phase, PHASE_NAMES[phase]])}
            onChoose={(phase) => setStep({ ...step, phase })}
          />
        )}
        <PlatformPicker chosen={step.platforms} onChange={(platforms) => setStep({ ...step, platforms })} />
        <PlanErrorAlert error={change.error} />
        <DialogActions onClose={onClose}>
          {!isNew && (
            <Button variant="danger" disabled={change.isPending} onClick={() => save(others)}>
              Remove
            </Button>
          )}
          <Button type="submit" variant="primary" busy={change.isPending}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
