import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import type { KeyView } from '../../../contract/keys.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Section } from '../../ui/section.tsx';
import { KeyRow } from './key-row.tsx';
import { NewKey } from './new-key.tsx';

export function AssistantSection({ keys, mcpUrl }: { keys: KeyView[]; mcpUrl: string }) {
  return (
    <Section
      title="AI assistants"
      lead="Let Claude, ChatGPT or another assistant write your posts. Add this address to it as a custom connector, then choose what it may do."
    >
      <CopyField label="MCP address" value={mcpUrl} />
      {!mcpUrl.startsWith('https:') && (
        <Alert tone="info" className="mt-3">
          This site has no public https address, so only a program that can reach it, such as Claude Code, can
          connect. Claude and ChatGPT on the web cannot.
        </Alert>
      )}
      <KeyList keys={keys.filter(({ kind }) => kind === 'connection')} className="mt-4" />
    </Section>
  );
}

export function KeySection({ keys }: { keys: KeyView[] }) {
  const [isMaking, setMaking] = useState(false);
  return (
    <Section
      title="Keys"
      lead="A key lets a script, or a tool such as n8n, work in this workspace without your password."
    >
      <KeyList keys={keys.filter(({ kind }) => kind === 'key')} className="mb-4" />
      <div className="flex flex-wrap items-center gap-x-4">
        <Button onClick={() => setMaking(true)}>
          <KeyRound />
          Make a key
        </Button>
        <a
          href="/api/docs"
          target="_blank"
          rel="noreferrer"
          className="link inline-flex min-h-11 items-center text-sm"
        >
          API reference
        </a>
      </div>
      {isMaking && <NewKey onClose={() => setMaking(false)} />}
    </Section>
  );
}

function KeyList({ keys, className }: { keys: KeyView[]; className: string }) {
  const activeFirst = keys.toSorted((a, b) => Number(b.state === 'active') - Number(a.state === 'active'));
  return (
    keys.length > 0 && (
      <ul className={`divide-y divide-line border-y border-line ${className}`}>
        {activeFirst.map((key) => (
          <KeyRow key={key.id} apiKey={key} />
        ))}
      </ul>
    )
  );
}
