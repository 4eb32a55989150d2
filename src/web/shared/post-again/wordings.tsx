import { groupBy } from '../../../domain/group-by.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';

/** Each text of a post once, in full, under the networks that get it. */
export function Wordings({ wordings }: { wordings: { network: Outlet; text: string }[] }) {
  return [...groupBy(wordings, ({ text }) => text)].map(([text, own]) => (
    <div key={text} className="flex items-start gap-2">
      <NetworkIcons networks={[...new Set(own.map(({ network }) => network))]} />
      <p dir="auto" className="min-w-0 wrap-anywhere whitespace-pre-wrap">
        {text.replace(/\n{2,}/g, '\n') || 'No text'}
      </p>
    </div>
  ));
}
