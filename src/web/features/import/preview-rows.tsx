import { Paperclip } from 'lucide-react';
import { useState } from 'react';
import type { ImportPreview, PreviewRow } from '../../../contract/imports.ts';
import { countOf } from '../../../domain/text/words.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import type { Tone } from '../../ui/tones.ts';

const PAGE_SIZE = 50;
const OUTCOMES: Record<PreviewRow['outcome'], { one: string; many: string; tone: Tone }> = {
  problem: { one: 'Problem', many: 'Problems', tone: 'bad' },
  scheduled: { one: 'Ready', many: 'Ready', tone: 'good' },
  draft: { one: 'Draft', many: 'Drafts', tone: 'neutral' },
  duplicate: { one: 'Duplicate', many: 'Duplicates', tone: 'neutral' },
};

export function PreviewRows({ preview: { rows, timeZone } }: { preview: ImportPreview }) {
  const [filter, setFilter] = useState('All');
  const [shown, setShown] = useState(PAGE_SIZE);
  const all = { label: 'All', rows };
  const groups = Object.entries(OUTCOMES)
    .map(([outcome, { many }]) => ({ label: many, rows: rows.filter((row) => row.outcome === outcome) }))
    .filter((group) => group.rows.length > 0);
  const chosen = groups.find(({ label }) => label === filter) ?? all;

  return (
    <div className="min-w-0 space-y-2">
      <div className="flex flex-wrap gap-1">
        {[all, ...groups].map((group) => (
          <button
            key={group.label}
            type="button"
            aria-pressed={group === chosen}
            onClick={() => setFilter(group.label)}
            className="min-h-11 rounded-xl px-3 text-sm font-semibold text-muted hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent"
          >
            {group.label} {group.rows.length.toLocaleString('en')}
          </button>
        ))}
      </div>
      <ul aria-label="Rows" className="card divide-y divide-line">
        {chosen.rows.slice(0, shown).map((row) => (
          <Row key={row.row} row={row} timeZone={timeZone} />
        ))}
      </ul>
      {chosen.rows.length > shown && (
        <Button className="w-full" onClick={() => setShown(shown * 2)}>
          Show more rows
        </Button>
      )}
    </div>
  );
}

function Row({ row, timeZone }: { row: PreviewRow; timeZone: string }) {
  const { one, tone } = OUTCOMES[row.outcome];
  return (
    <li className="space-y-1.5 p-4 text-sm">
      <div className="flex items-center gap-1">
        <span className="mr-auto font-bold">Row {row.row}</span>
        <NetworkIcons networks={row.networks} />
        <Badge tone={tone}>{one}</Badge>
      </div>
      <p className="line-clamp-6 whitespace-pre-wrap">{row.text}</p>
      <p className="flex flex-wrap gap-x-3 text-muted empty:hidden">
        {row.scheduledTime && (
          <time dateTime={row.scheduledTime}>{formatTime(row.scheduledTime, timeZone)}</time>
        )}
        {row.media.length > 0 && (
          <span className="inline-flex items-center gap-1">
            <Paperclip size={14} />
            {countOf(row.media.length, 'file')}
          </span>
        )}
      </p>
      {row.problems.length > 0 && <p className="font-semibold text-bad">{row.problems.join(' ')}</p>}
      {row.notes.length > 0 && <p className="text-info">{row.notes.join(' ')}</p>}
    </li>
  );
}
