import { causeOf } from '../api/client.ts';
import { ConfirmImport } from '../features/import/confirm-import.tsx';
import { FilePicker } from '../features/import/file-picker.tsx';
import { PastImports } from '../features/import/past-imports.tsx';
import { useImport } from '../features/import/use-import.ts';
import { useMay } from '../shared/workspace/use-workspaces.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

export default function Import() {
  const importing = useImport();
  const { file, preview } = importing;
  const mayImport = useMay('contributor');

  return (
    <>
      <PageHeader title="Import posts" lead="You see every row before anything is saved." />
      {mayImport ? (
        <div className="space-y-4">
          <FilePicker importing={importing} />
          {file && preview.isPending && <Loading label="Reading the file..." />}
          {file && preview.isError && (
            <Alert tone="bad" title="The file was not read.">
              {causeOf(preview.error)}
              <Button className="mt-2 flex" onClick={() => void preview.refetch()}>
                Try again
              </Button>
            </Alert>
          )}
          {file && preview.data && <ConfirmImport preview={preview.data} importing={importing} />}
          {!file && <PastImports />}
        </div>
      ) : (
        <Alert tone="info">A viewer of this workspace cannot import posts.</Alert>
      )}
    </>
  );
}
