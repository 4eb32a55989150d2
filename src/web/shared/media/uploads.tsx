import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Progress } from '../../ui/states.tsx';
import { explain } from '../plan/explain.tsx';
import type { Attaching } from './use-attach.ts';

/** The upload that is on its way, or those that failed. */
export function Uploads({
  attaching: { progress, failures, cancel, retry, dismiss },
}: {
  attaching: Attaching;
}) {
  if (progress)
    return (
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1 space-y-1">
          <p className="truncate text-sm text-muted">Uploading {progress.name}</p>
          <Progress label="Upload" share={progress.share} />
        </div>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    );
  if (failures.length === 0) return null;
  return (
    <Alert tone="bad" title="Upload failed.">
      {failures.map(({ file, error }, index) => (
        <p key={index}>{explain(error) ?? `"${file.name}" could not be read.`}</p>
      ))}
      <div className="mt-2 flex gap-2">
        <Button onClick={retry}>Retry</Button>
        <Button onClick={dismiss}>Dismiss</Button>
      </div>
    </Alert>
  );
}
