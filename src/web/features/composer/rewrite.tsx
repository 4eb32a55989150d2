import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Rewording } from '../../../contract/composer.ts';
import { isNetwork, type Outlet, NETWORKS } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { api } from '../../api/client.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useSite } from '../../shared/site/use-site.ts';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';

const CHANGES: [label: string, change: Rewording][] = [
  ['Shorter', { kind: 'shorten' }],
  ['Friendlier', { kind: 'tone', tone: 'casual' }],
  ['More formal', { kind: 'tone', tone: 'formal' }],
  ['Funnier', { kind: 'tone', tone: 'funny' }],
  ['In Kiswahili', { kind: 'translate', language: 'sw' }],
  ['In English', { kind: 'translate', language: 'en' }],
];

interface Props {
  text: string;
  /** Those that get this text. The answer must fit the strictest. */
  networks: Outlet[];
  onUse: (text: string) => void;
  onClose: () => void;
}

/** Offers a rewording beside the user's text, which stays until they take it. */
export default function Rewrite({ text, networks, onUse, onClose }: Props) {
  const hasModel = useSite()?.writer.kind !== 'templates';
  const [network = NETWORKS[0]] = networks
    .filter(isNetwork)
    .toSorted((a, b) => RULES[a].maxLength - RULES[b].maxLength);
  const asking = useRef<AbortController>(undefined);
  useEffect(() => () => asking.current?.abort(), []);
  const rewrite = useMutation({
    mutationFn(change: Rewording) {
      asking.current = new AbortController();
      return api('POST /api/rewrite', { body: { text, network, change }, signal: asking.current.signal });
    },
  });
  const { data: offer, isPending } = rewrite;

  if (text.trim() === '')
    return (
      <>
        <p className="text-muted">
          Write a few words first, then come back to change their length, tone or language.
        </p>
        <DialogActions onClose={onClose} closeLabel="Close" />
      </>
    );
  return (
    <div className="space-y-3">
      <div className="grid grid-cols-2 gap-2">
        {CHANGES.map(([label, change]) => (
          <Button
            key={label}
            size="compact"
            busy={isPending && rewrite.variables === change}
            disabled={isPending || (!hasModel && change.kind !== 'shorten')}
            onClick={() => rewrite.mutate(change)}
          >
            {label}
          </Button>
        ))}
      </div>
      {!hasModel && (
        <p className="text-sm text-muted">
          This site has no AI model, so it can only shorten, by leaving out sentences that hold no figure or
          hashtag.
        </p>
      )}
      <PlanErrorAlert error={rewrite.error} title="Your text stays as it is." />
      <div aria-live="polite" className="space-y-2">
        {offer && (
          <>
            <p className="rounded-xl bg-sunken p-3 text-sm whitespace-pre-wrap">{offer.text}</p>
            {offer.writer.kind === 'ai' && (
              <p className="text-xs text-muted">
                Written by {offer.writer.model}. Read it before you use it.
              </p>
            )}
          </>
        )}
      </div>
      <DialogActions onClose={onClose} closeLabel="Keep mine">
        {offer && (
          <Button
            variant="primary"
            onClick={() => {
              onUse(offer.text);
              onClose();
            }}
          >
            Use this
          </Button>
        )}
      </DialogActions>
    </div>
  );
}
