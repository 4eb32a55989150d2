import { useMutation } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { AccountSlots } from '../../../contract/slots.ts';
import { WEEKDAYS } from '../../../domain/dates.ts';
import { problemWithSlots, slotsForAll, sortSlots, type WeeklySlot } from '../../../domain/weekly-slots.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Choice, Form, SelectField, TextField } from '../../ui/fields.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import { toast } from '../../ui/toast.ts';
import { useTimeZone } from '../account/session.ts';
import { accountName } from './toolbar.tsx';

const DAY_SETS: [weekdays: string, label: string][] = [
  ['1,2,3,4,5,6,7', 'Every day'],
  ['1,2,3,4,5', 'Weekdays'],
  ['6,7', 'Weekends'],
  ...WEEKDAYS.map((name, index): [string, string] => [String(index + 1), name]),
];

export function SlotsDialog({ accounts, onClose }: { accounts: AccountSlots[]; onClose: () => void }) {
  const timeZone = useTimeZone();
  const [channelId, setChannelId] = useState('');
  // Edits stay when another account is chosen, which also copies slots from one to another.
  const [edited, setEdited] = useState<WeeklySlot[]>();
  const chosen = accounts.filter((account) => channelId === '' || account.channelId === channelId);
  const slots = edited ?? slotsForAll(chosen);
  const problem = problemWithSlots(slots);
  const save = useMutation({
    mutationFn: () =>
      api('PUT /api/slots', { body: { channelIds: chosen.map((one) => one.channelId), slots } }),
    async onSuccess({ message }) {
      await refresh('GET /api/slots', 'GET /api/slots/next');
      toast('good', message);
      onClose();
    },
  });

  return (
    <Dialog title="Posting slots" onClose={onClose}>
      <div className="space-y-4">
        <Choice
          label="For"
          hint={`New posts are offered these times, in ${zoneLabel(timeZone)}. Scheduled posts keep theirs.`}
          value={channelId}
          options={[
            ['', 'All accounts'],
            ...accounts.map((one) => [one.channelId, accountName(one)] as const),
          ]}
          onChoose={setChannelId}
        />
        <AddSlots onAdd={(added) => setEdited(sortSlots([...slots, ...added]))} />
        <WeekOfSlots slots={slots} onRemove={(gone) => setEdited(slots.filter((slot) => slot !== gone))} />
        {slots.length === 0 && <Alert tone="info">With no slots, the default ones come back.</Alert>}
        {(problem ?? save.isError) && <Alert tone="bad">{problem ?? causeOf(save.error)}</Alert>}
      </div>
      <DialogActions onClose={onClose}>
        <Button disabled={slots.length === 0} onClick={() => setEdited([])}>
          Clear
        </Button>
        <Button
          variant="primary"
          disabled={problem !== undefined}
          busy={save.isPending}
          onClick={() => save.mutate()}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function AddSlots({ onAdd }: { onAdd: (slots: WeeklySlot[]) => void }) {
  return (
    <Form
      className="grid grid-cols-[1fr_8.75rem_auto] items-end gap-1"
      onSubmit={(field) =>
        onAdd(
          field('days')
            .split(',')
            .map((weekday) => ({ weekday: Number(weekday), time: field('time') })),
        )
      }
    >
      <SelectField label="Days" name="days">
        {DAY_SETS.map(([weekdays, label]) => (
          <option key={weekdays} value={weekdays}>
            {label}
          </option>
        ))}
      </SelectField>
      <TextField label="Time" name="time" type="time" required defaultValue="10:00" />
      <Button type="submit" size="compact" aria-label="Add slot">
        <Plus />
      </Button>
    </Form>
  );
}

function WeekOfSlots({ slots, onRemove }: { slots: WeeklySlot[]; onRemove: (slot: WeeklySlot) => void }) {
  return (
    <ul className="space-y-1">
      {WEEKDAYS.map((name, index) => (
        <li key={name} className="flex min-h-11 text-sm font-semibold">
          <span className="w-11 shrink-0 pt-3">{name.slice(0, 3)}</span>
          <span className="flex flex-wrap gap-1">
            {slots
              .filter(({ weekday }) => weekday === index + 1)
              .map((slot) => (
                <button
                  key={slot.time}
                  type="button"
                  aria-label={`Remove ${name} ${slot.time}`}
                  onClick={() => onRemove(slot)}
                  className="flex h-11 items-center gap-1 rounded-xl bg-sunken px-2.5 tabular-nums hover:bg-bad-soft hover:text-bad"
                >
                  {slot.time}
                  <X size={14} />
                </button>
              ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
