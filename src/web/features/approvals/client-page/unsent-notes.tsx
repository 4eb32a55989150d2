import { Alert } from '../../../ui/alert.tsx';

export function UnsentNotes({ unsent }: { unsent: [postId: string, note: string][] }) {
  return unsent.map(([id, note]) => (
    <Alert key={id} tone="bad" title="This note could not be sent. Copy it, and tell the team.">
      <p className="wrap-anywhere whitespace-pre-wrap">{note}</p>
    </Alert>
  ));
}
