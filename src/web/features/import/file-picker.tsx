import { Download, FileSpreadsheet } from 'lucide-react';
import { inTabWorkspace } from '../../api/workspace.ts';
import { buttonClass } from '../../ui/button.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { Empty } from '../../ui/states.tsx';
import { useFileDrop } from '../../ui/use-file-drop.ts';
import type { Importing } from './use-import.ts';

export function FilePicker({ importing: { file, pick } }: { importing: Importing }) {
  const isOver = useFileDrop(pick);
  const button = (
    <label
      className={buttonClass({
        variant: file ? 'secondary' : 'primary',
        className:
          'relative shrink-0 cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2',
      })}
    >
      {file ? 'Change file' : 'Choose a file'}
      <FileInput
        accept=".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"
        className="sr-only"
        onFiles={(files) => files.length > 0 && pick(files)}
      />
    </label>
  );

  if (file) {
    return (
      <div className="card flex items-center gap-3 p-3 pl-4">
        <FileSpreadsheet className="shrink-0 text-accent" />
        <p className="min-w-0 flex-1 truncate font-semibold">{file.name}</p>
        {button}
      </div>
    );
  }
  return (
    <div className={`rounded-2xl ${isOver ? 'bg-accent-soft' : ''}`}>
      <Empty
        Icon={FileSpreadsheet}
        title="A spreadsheet of posts"
        advice="CSV or Excel, up to 10,000 rows and 10 MB. Files made for Buffer, Hootsuite, Publer and Metricool work as they are."
      >
        <div className="flex flex-wrap justify-center gap-2">
          {button}
          <a href={inTabWorkspace('/api/imports/template')} download className={buttonClass({})}>
            <Download />
            Template
          </a>
        </div>
      </Empty>
    </div>
  );
}
