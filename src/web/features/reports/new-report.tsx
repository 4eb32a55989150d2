import { useMutation } from '@tanstack/react-query';
import { FileDown, Link2, Sheet } from 'lucide-react';
import { useState } from 'react';
import { periodName, REPORT_LINK_DAYS } from '../../../domain/results/report.ts';
import { SALES_GROUPINGS } from '../../../domain/results/sales-figures.ts';
import type { DateRange } from '../../../domain/time/dates.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { toast } from '../../ui/toast.ts';
import { CommentsField } from './comments-field.tsx';
import { downloadExport } from './download-export.ts';
import { SalesChoice } from './sales-choice.tsx';
import { ShareDialog } from './share-dialog.tsx';

export type ReportScope = DateRange & { channelId: string | undefined };

const LIVES = [7, 30, REPORT_LINK_DAYS.usual, REPORT_LINK_DAYS.most].map(
  (days) => [String(days), `${days} days`] as const,
);

const CSV_LISTS = [
  ['', 'Every post'] as const,
  ...SALES_GROUPINGS.map((by) => [by, `Sales by ${by}`] as const),
];

export function NewReport({ scope }: { scope: ReportScope }) {
  const mayShare = useMay('editor');
  const [{ comments }, setDraft] = useStoredState('report', { comments: '' });
  const [days, setDays] = useState(String(REPORT_LINK_DAYS.usual));
  const [showsSales, setShowsSales] = useState(true);
  const [by, setBy] = useState('');
  const sharing = useMutation({
    mutationFn: () =>
      api('POST /api/report-links', { body: { ...scope, comments, showsSales, days: Number(days) } }),
    onSuccess() {
      // They now belong to that report, and must not slip into next month's.
      setDraft({ comments: '' });
      void refresh('GET /api/report-links');
    },
    onError: (error) => toast('bad', 'No link was made.', explain(error)),
  });
  const onError = (error: Error) => toast('bad', 'The file could not be made.', explain(error));
  const pdf = useMutation({
    mutationFn: () => downloadExport('report.pdf', { ...scope, comments, showsSales }),
    onError,
  });
  const { from, to, channelId } = scope;
  const query = new URLSearchParams({
    from,
    to,
    ...(channelId && { channelId }),
    ...(by && { by }),
  }).toString();
  const csv = useMutation({ mutationFn: () => downloadExport(`export.csv?${query}`), onError });

  return (
    <Card title={`Report for ${periodName(scope)}`}>
      <CommentsField
        label="Your comments"
        value={comments}
        onChange={({ target }) => setDraft({ comments: target.value })}
        hint="The client reads them beside the totals and the top posts."
      />
      <div className="mt-2">
        <SalesChoice checked={showsSales} onChange={({ target }) => setShowsSales(target.checked)} />
      </div>
      <div className="mt-2 grid grid-cols-2 items-end gap-2">
        {mayShare && (
          <>
            <Choice label="The link works for" value={days} options={LIVES} onChoose={setDays} />
            <Button variant="primary" busy={sharing.isPending} onClick={() => sharing.mutate()}>
              <Link2 />
              Make a link
            </Button>
          </>
        )}
        <Button className="col-span-full" busy={pdf.isPending} onClick={() => pdf.mutate()}>
          <FileDown />
          PDF report
        </Button>
        <Choice label="The CSV lists" value={by} options={CSV_LISTS} onChoose={setBy} />
        <Button busy={csv.isPending} onClick={() => csv.mutate()}>
          <Sheet />
          Export CSV
        </Button>
      </div>
      {sharing.data && <ShareDialog link={sharing.data} onClose={sharing.reset} />}
    </Card>
  );
}
