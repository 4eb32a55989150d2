import type { Stake } from '../../../contract/workspaces.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Loaded } from '../../ui/loaded.tsx';

const listOf = (names: string[]) => new Intl.ListFormat('en').format(new Set(names));

export const sayLinksEnd = (reviewers: string[]) =>
  `The review ${reviewers.length === 1 ? 'link' : 'links'} for ${listOf(reviewers)} will stop working.`;

export const THEIR_REPORTS_END = 'Any report links and monthly report that they set up will end.';

function lossesOf({ role, teammates, waitingPosts, reviewers, endsReports }: Stake): string[] {
  return [
    teammates.length > 0 &&
      `${listOf(teammates)} will lose it, with all that they wrote there, and will be told. To spare their work, hand it over first: on its Team page, press Manage.`,
    waitingPosts > 0 && `${countOf(waitingPosts, 'waiting post')} will not go out.`,
    reviewers.length > 0 && sayLinksEnd(reviewers),
    endsReports &&
      `Any report links and monthly report ${role === 'owner' ? 'of this workspace' : 'that you set up'} will end.`,
  ].filter((loss) => loss !== false);
}

/** Warns of what is lost when the user deletes or leaves one workspace, or all of them. */
export function LossWarnings({ only }: { only?: string }) {
  const stakes = useApi('GET /api/workspaces/at-stake', undefined, { gcTime: 0 });
  return (
    <Loaded query={stakes} what="what this touches">
      {(all) =>
        all
          .filter((stake) => (only ?? stake.id) === stake.id && lossesOf(stake).length > 0)
          .map((stake) => (
            <Alert key={stake.id} tone="warn" title={stake.label} className="my-3 wrap-anywhere">
              {lossesOf(stake).map((loss) => (
                <p key={loss} className="mt-1">
                  {loss}
                </p>
              ))}
            </Alert>
          ))
      }
    </Loaded>
  );
}
