import { useMutation } from '@tanstack/react-query';
import { FileDown, Sheet } from 'lucide-react';
import { authorization, noAnswer, readAnswer } from '../../api/client.ts';
import { storedToken } from '../../api/token.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { Button } from '../../ui/button.tsx';
import { downloadBlob } from '../../ui/download.ts';
import { toast } from '../../ui/toast.ts';
import type { Scope } from './use-scope.ts';

const FILES = [
  { path: 'export.csv', label: 'Export CSV', Icon: Sheet },
  { path: 'report.pdf', label: 'PDF report', Icon: FileDown },
];

export function ExportButtons({ scope }: { scope: Scope }) {
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (path: string) => download(path, scope),
    onError: (error) => toast('bad', 'The file could not be made.', explain(error)),
  });
  return FILES.map(({ path, label, Icon }) => (
    <Button key={path} busy={isPending && variables === path} onClick={() => mutate(path)}>
      <Icon />
      {label}
    </Button>
  ));
}

// Fetched rather than linked to, so that a refusal can be explained.
async function download(path: string, { from, to, channelId }: Scope): Promise<void> {
  const token = storedToken();
  const query = new URLSearchParams({ from, to, ...(channelId && { channelId }) }).toString();
  const [response, file] = await fetch(`/api/analytics/${path}?${query}`, { headers: authorization(token) })
    .then(async (answer) => [answer, await answer.blob()] as const)
    .catch(() => Promise.reject(noAnswer()));
  if (!response.ok) readAnswer(response.status, await file.text(), token);
  // The header can name the file twice, and the last name is the complete one.
  const name = /([^"']+)"?$/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  downloadBlob(decodeURIComponent(name ?? path), file);
}
