import type { ImportPreview } from '../../../contract/imports.ts';
import { DATE_ORDERS, readDate, toIsoDate } from '../../../domain/import/read-date.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { longDate } from '../../../domain/time/dates.ts';
import { useApi } from '../../api/queries.ts';
import { ConnectLink } from '../../shared/workspace/connect-link.tsx';
import { Alert } from '../../ui/alert.tsx';
import { CheckField, toggled } from '../../ui/fields.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Columns } from './columns.tsx';
import type { Importing } from './use-import.ts';

interface Props {
  preview: ImportPreview;
  importing: Importing;
}

export function Choices({ preview, importing }: Props) {
  const { choices, choose } = importing;
  return (
    <div className="card grid grid-cols-1 content-start gap-4 p-4">
      <Columns preview={preview} importing={importing} />
      <DateQuestion preview={preview} importing={importing} />
      <Accounts preview={preview} importing={importing} />
      {preview.hasUndated && (
        <Segments
          legend="Rows without a date"
          value={choices.undated ?? 'slots'}
          choices={[
            ['slots', 'Next free slots'],
            ['drafts', 'Keep as drafts'],
          ]}
          onChoose={(undated) => choose({ undated })}
        />
      )}
    </div>
  );
}

/** Asks with one of the file's own dates, which is easier to answer than "day or month first". */
function DateQuestion({ preview: { ambiguousDate, dateOrder }, importing: { choices, choose } }: Props) {
  const [written = ''] = /^\D*\d+\D+\d+\D+\d+/.exec(ambiguousDate ?? '') ?? [];
  const date = readDate(written);
  if (!date) return null;
  const readings = DATE_ORDERS.flatMap((order) => {
    const iso = toIsoDate(date, order);
    return iso ? [[order, longDate(iso)] as const] : [];
  });
  return (
    <Segments<(typeof DATE_ORDERS)[number] | ''>
      legend={`Which day is ${written}?`}
      value={choices.dateOrder ?? dateOrder ?? ''}
      choices={readings}
      hint={
        dateOrder
          ? 'Every date of the file is read this way.'
          : 'The file does not tell. Choose one to go on.'
      }
      onChoose={(order) => choose({ dateOrder: order || undefined })}
    />
  );
}

function Accounts({ preview, importing: { choices, choose } }: Props) {
  const channels = useApi('GET /api/platforms').data?.channels ?? [];
  const chosen = choices.channelIds ?? preview.channelIds;
  if (preview.questions.includes('channelIds')) {
    return (
      <Alert tone="warn" title="No account is connected">
        <ConnectLink
          otherwise="Ask an editor to connect one"
          className="font-bold underline underline-offset-2"
        >
          Connect one
        </ConnectLink>
        , then import this file.
      </Alert>
    );
  }
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Post to</legend>
      {channels.map(({ id, network, name }) => (
        <CheckField
          key={id}
          checked={chosen.includes(id)}
          disabled={chosen.length === 1 && chosen[0] === id}
          onChange={() => choose({ channelIds: toggled(chosen, id) })}
        >
          {NETWORK_NAMES[network].short}: {name}
        </CheckField>
      ))}
      <p className="text-sm text-muted">A row that names platforms goes only to those.</p>
    </fieldset>
  );
}
