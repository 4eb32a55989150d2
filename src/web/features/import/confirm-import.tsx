import type { ImportPreview } from '../../../contract/imports.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useAllowance } from '../../shared/plan/use-usage.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Choices } from './choices.tsx';
import { PreviewRows } from './preview-rows.tsx';
import type { Importing } from './use-import.ts';

export function ConfirmImport({ preview, importing }: { preview: ImportPreview; importing: Importing }) {
  const { rows, questions, sheet, unreadColumns, linksToFetch } = preview;
  const { confirm } = importing;
  const images = useAllowance('images');
  const toSave = rows.filter(({ outcome }) => outcome === 'scheduled' || outcome === 'draft').length;
  const facts = [
    sheet !== null && `Read from the sheet "${sheet}".`,
    unreadColumns.length > 0 && `Columns not used: ${unreadColumns.join(', ')}.`,
    linksToFetch > 0 &&
      `${countOf(linksToFetch, 'linked file')} will be added to your gallery, and checked then.`,
  ].filter(Boolean);

  return (
    <>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
        <div className="space-y-3">
          <Choices preview={preview} importing={importing} />
          {facts.length > 0 && <Alert tone="info">{facts.join(' ')}</Alert>}
          {images && linksToFetch > images.left && (
            <Alert tone="warn">
              Your plan has room for {countOf(images.left, 'more file')}. Rows whose files do not fit will
              fail.
            </Alert>
          )}
        </div>
        <PreviewRows preview={preview} />
      </div>
      <div className="card stays-in-reach space-y-2 p-3 pl-4 shadow-float">
        <ErrorAlert error={confirm.error} />
        <div className="flex items-center justify-between gap-3">
          <output className="text-sm text-muted">{statusLine(preview, rows.length - toSave)}</output>
          <Button
            variant="primary"
            className="shrink-0"
            disabled={toSave === 0 || questions.length > 0}
            busy={confirm.isPending || importing.preview.isFetching}
            onClick={() => confirm.mutate()}
          >
            Import {countOf(preview.posts, 'post')}
          </Button>
        </div>
      </div>
    </>
  );
}

function statusLine({ questions }: ImportPreview, leftOut: number): string {
  if (questions.includes('channelIds')) return 'Connect an account first.';
  if (questions.includes('columns')) return 'First say what its columns hold.';
  if (questions.includes('dateOrder')) return 'First say how its dates are written.';
  return leftOut > 0 ? `${countOf(leftOut, 'row')} will be left out.` : 'Nothing is saved yet.';
}
