import { useState } from 'react';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { rangeProblem } from '../../../domain/results/range.ts';
import type { DateRange } from '../../../domain/time/dates.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice, Form, TextField, type ReadField } from '../../ui/fields.tsx';
import { PERIODS, useScope } from './use-scope.ts';

const PERIOD_OPTIONS = [
  ...Object.entries(PERIODS).map(([key, [label]]) => [key, label] as const),
  ['custom', 'Choose dates'] as const,
];

// Their values say what they are, and the room goes to the figures.
const UNSEEN_LABEL = '*:first:sr-only';

export function ScopeBar() {
  const { scope, period, today, choosePeriod, chooseRange, chooseAccount } = useScope();
  const channels = useApi('GET /api/platforms').data?.channels ?? [];
  // Simulated figures are never added to real ones.
  const isMixed = new Set(channels.map(({ sandbox }) => sandbox)).size > 1;
  const accounts = channels.map(
    ({ id, name, network, sandbox }) =>
      [id, `${NETWORK_NAMES[network].short}: ${name}${isMixed && sandbox ? ' (sandbox)' : ''}`] as const,
  );
  if (scope.channelId && !channels.some(({ id }) => id === scope.channelId))
    accounts.push([scope.channelId, 'Account: from the link']);

  return (
    <div className="mb-3 grid grid-cols-2 items-end gap-2 sm:mb-4 lg:grid-cols-[11rem_15rem_1fr]">
      <Choice
        className={UNSEEN_LABEL}
        label="Period"
        value={period}
        options={PERIOD_OPTIONS}
        onChoose={choosePeriod}
      />
      <Choice
        className={UNSEEN_LABEL}
        label="Account"
        value={scope.channelId ?? ''}
        options={[['', isMixed ? 'Real accounts' : 'All accounts'], ...accounts]}
        onChoose={chooseAccount}
      />
      {period === 'custom' && <Dates range={scope} today={today} onChoose={chooseRange} />}
    </div>
  );
}

function Dates({
  range,
  today,
  onChoose,
}: {
  range: DateRange;
  today: string;
  onChoose: (range: DateRange) => void;
}) {
  const [problem, setProblem] = useState<string>();

  function submit(field: ReadField) {
    const chosen = { from: field('from'), to: field('to') };
    const found = rangeProblem(chosen);
    setProblem(found);
    if (!found) onChoose(chosen);
  }

  const date = { type: 'date', required: true, min: '2000-01-01', max: today };
  return (
    <Form
      onSubmit={submit}
      className="grid grid-cols-2 items-end gap-3 max-lg:col-span-2 sm:grid-cols-[1fr_1fr_auto]"
    >
      <TextField label="From" name="from" defaultValue={range.from} {...date} />
      <TextField label="To" name="to" defaultValue={range.to} {...date} />
      <Button type="submit" className="max-sm:col-span-2">
        Show
      </Button>
      {problem && (
        <Alert tone="bad" className="col-span-full">
          {problem}
        </Alert>
      )}
    </Form>
  );
}
