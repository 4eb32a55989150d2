import { useMutation } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { AccountSlots } from '../../../contract/slots.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { problemWithSlots, sortSlots, type WeeklySlot } from '../../../domain/posts/weekly-slots.ts';
import { WEEKDAYS } from '../../../domain/time/dates.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Choice, Form, SelectField, TextField } from '../../ui/fields.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import { toast } from '../../ui/toast.ts';
import { accountName } from './toolbar.tsx';

const DAY_SETS: [weekdays: string, label: string][] = [
  ['1,2,3,4,5,6,7', 'Every day'],
  ['1,2,3,4,5', 'Weekdays'],
  ['6,7', 'Weekends'],
  ...WEEKDAYS.map((name, index): [string, string] => [String(index + 1), name]),
];

const NOTHING_TYPED = { days: '1,2,3,4,5,6,7', time: '' };
type Typed = typeof NOTHING_TYPED;

const isSameSlot = (one: WeeklySlot, other: WeeklySlot) =>
  one.weekday === other.weekday && one.time === other.time;

export function SlotsDialog({ accounts, onClose }: { accounts: AccountSlots[]; onClose: () => void }) {
  const timeZone = useTimeZone();
  const [channelId, setChannelId] = useState('');
  const [edited, setEdited] = useState<Record<string, WeeklySlot[]>>({});
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const chosen = accounts.filter((account) => channelId === '' || account.channelId === channelId);
  const slotsOf = (account: AccountSlots) => edited[account.channelId] ?? account.slots;
  /** Each chosen account's own list is changed, so none loses a slot that the others lack. */
  const changing = (change: (slots: WeeklySlot[]) => WeeklySlot[]) => ({
    ...edited,
    ...Object.fromEntries(chosen.map((account) => [account.channelId, change(slotsOf(account))])),
  });
  const added = typed.days.split(',').map((weekday) => ({ weekday: Number(weekday), time: typed.time }));
  const withTyped = typed.time ? changing((slots) => sortSlots([...slots, ...added])) : edited;
  const [problem] = accounts.flatMap((account) => {
    const found = problemWithSlots(withTyped[account.channelId] ?? []);
    return found ? `${accountName(account)}: ${found}` : [];
  });
  const lists = chosen.map(slotsOf);
  const save = useMutation({
    async mutationFn() {
      const alike = groupBy(Object.entries(withTyped), ([, slots]) => JSON.stringify(slots));
      for (const group of alike.values())
        await api('PUT /api/slots', {
          body: { channelIds: group.map(([id]) => id), slots: group[0]?.[1] ?? [] },
        });
    },
    async onSuccess() {
      await refresh('GET /api/slots', 'GET /api/slots/next');
      const isCleared = lists.every((slots) => slots.length === 0) && !typed.time;
      toast('good', isCleared ? 'Back to the default slots.' : 'Posting slots saved.');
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
        <AddSlots
          typed={typed}
          onType={setTyped}
          onAdd={() => {
            setEdited(withTyped);
            setTyped({ ...typed, time: '' });
          }}
        />
        <WeekOfSlots
          lists={lists}
          onRemove={(gone) => setEdited(changing((slots) => slots.filter((slot) => !isSameSlot(slot, gone))))}
        />
        {lists.some((slots) => slots.length === 0) && (
          <Alert tone="info">With no slots, the default ones come back.</Alert>
        )}
        {(problem ?? save.isError) && <Alert tone="bad">{problem ?? causeOf(save.error)}</Alert>}
      </div>
      <DialogActions onClose={onClose}>
        <Button disabled={lists.flat().length === 0} onClick={() => setEdited(changing(() => []))}>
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

function AddSlots({
  typed,
  onType,
  onAdd,
}: {
  typed: Typed;
  onType: (typed: Typed) => void;
  onAdd: () => void;
}) {
  return (
    <Form
      className="grid grid-cols-[1fr_auto] items-end gap-2 max-sm:*:first:col-span-2 sm:grid-cols-[1fr_8.75rem_auto]"
      onSubmit={onAdd}
    >
      <SelectField
        label="Days"
        value={typed.days}
        onChange={({ target }) => onType({ ...typed, days: target.value })}
      >
        {DAY_SETS.map(([weekdays, label]) => (
          <option key={weekdays} value={weekdays}>
            {label}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Time"
        type="time"
        required
        value={typed.time}
        onChange={({ target }) => onType({ ...typed, time: target.value })}
      />
      <Button type="submit" size="compact" aria-label="Add slot">
        <Plus />
      </Button>
    </Form>
  );
}

function WeekOfSlots({ lists, onRemove }: { lists: WeeklySlot[][]; onRemove: (slot: WeeklySlot) => void }) {
  const slots = sortSlots(lists.flat());
  const isShared = (slot: WeeklySlot) => lists.every((own) => own.some((one) => isSameSlot(one, slot)));
  return (
    <div className="space-y-2">
      {!slots.every(isShared) && (
        <p className="text-sm text-muted">Only some accounts have the outlined slots.</p>
      )}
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
                    aria-label={`Remove ${name} ${slot.time}${isShared(slot) ? '' : ', on some accounts'}`}
                    onClick={() => onRemove(slot)}
                    className={`flex h-11 items-center gap-1 rounded-xl border px-2 tabular-nums hover:bg-bad-soft hover:text-bad ${isShared(slot) ? 'border-transparent bg-sunken' : 'border-dashed border-edge'}`}
                  >
                    {slot.time}
                    <X size={14} />
                  </button>
                ))}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
