import { ExternalLink, FileDown } from 'lucide-react';
import type { ReportLink } from '../../../contract/reports.ts';
import { periodName } from '../../../domain/results/report.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { ShareLink } from '../../ui/share-link.tsx';

export function ShareDialog({ link, onClose }: { link: ReportLink; onClose: () => void }) {
  const name = useWorkspaces().current?.name;
  return (
    <Dialog title="Share the report" onClose={onClose}>
      <ShareLink
        label="Report link"
        url={link.url}
        message={`Here is the social media report${name ? ` of ${name}` : ''} for ${periodName(link)}:`}
        hint={`Anyone who has it can read this report, until ${formatTime(link.expiresAt, useTimeZone())}.`}
      />
      <div className="mt-2 grid grid-cols-2 gap-2">
        <a href={link.url} target="_blank" rel="noreferrer" className={buttonClass({})}>
          <ExternalLink />
          Open
        </a>
        <a href={`${link.url}/pdf`} className={buttonClass({})}>
          <FileDown />
          PDF
        </a>
      </div>
      <DialogActions onClose={onClose} closeLabel="Done" />
    </Dialog>
  );
}
