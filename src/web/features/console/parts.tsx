import { ArrowLeft, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { addMonths, monthName } from '../../../domain/time/dates.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { useNow } from '../../ui/use-now.ts';
import { useConsoleAddress } from './use-console-address.ts';

const MONTHS_OFFERED = 12;

export const ROWS = 'card divide-y divide-line overflow-hidden';
export const FILTERS = 'mb-4 grid grid-cols-2 items-end gap-3 md:grid-cols-4';

export function Pager({ hasMore }: { hasMore: boolean }) {
  const { page, change } = useConsoleAddress();
  if (page === 1 && !hasMore) return null;
  return (
    <div className="mt-4 flex items-center justify-center gap-4 text-sm text-muted">
      <Button disabled={page === 1} onClick={() => change({ page: String(page - 1) })}>
        Previous
      </Button>
      Page {page}
      <Button disabled={!hasMore} onClick={() => change({ page: String(page + 1) })}>
        Next
      </Button>
    </div>
  );
}

export function SearchBox({ placeholder }: { placeholder: string }) {
  const { get, change } = useConsoleAddress();
  return (
    <Form
      className="col-span-2 flex items-end gap-2"
      onSubmit={(field) => change({ search: field('search') })}
    >
      <TextField
        label="Search"
        name="search"
        type="search"
        maxLength={254}
        placeholder={placeholder}
        defaultValue={get('search')}
        onChange={({ target }) => target.value === '' && change({ search: '' })}
        className="flex-1"
      />
      <Button type="submit" size="compact" aria-label="Find">
        <Search />
      </Button>
    </Form>
  );
}

/** `unchosen` names what an empty choice means. */
export function MonthChoice({ unchosen }: { unchosen: string }) {
  const { get, change } = useConsoleAddress();
  const now = useNow();
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => {
    const month = addMonths(dateIn(now, DEFAULT_TIME_ZONE).slice(0, 7), -back);
    return [month, monthName(month)] as const;
  });
  return (
    <Choice
      label="Month"
      value={get('month')}
      options={[['', unchosen], ...months]}
      onChoose={(month) => change({ month })}
    />
  );
}

export function Figures({ figures }: { figures: [label: string, value: ReactNode][] }) {
  return (
    <dl className={`grid grid-cols-2 gap-2 ${figures.length > 4 ? 'sm:grid-cols-3' : ''}`}>
      {figures.map(([label, value]) => (
        <div key={label} className="flex flex-col justify-between rounded-xl bg-sunken px-3.5 py-3">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-xl font-extrabold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function BackTo({ tab, label }: { tab: string; label: string }) {
  return (
    <ButtonLink to={`/admin?tab=${tab}`} variant="quiet" size="compact" className="mb-2 -ml-2.5">
      <ArrowLeft />
      {label}
    </ButtonLink>
  );
}
