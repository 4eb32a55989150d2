import type { Caps } from '../../../contract/admin.ts';
import { formatShillings } from '../../../domain/money.ts';
import { PLANS, TIERS, type Tier } from '../../../domain/plans.ts';
import { MAX_CAP_USD, SPEND_SERVICE_NAMES, SPEND_SERVICES } from '../../../domain/spend.ts';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Form, type ReadField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { Refusal } from './parts.tsx';
import { useConsoleChange } from './use-console-change.ts';

function readCaps(field: ReadField): Caps {
  const cap = (name: string) => (field(name) === '' ? null : Number(field(name)));
  const of = (tier: Tier) => ({ ai: cap(`${tier}-ai`), x: cap(`${tier}-x`) });
  return { starter: of('starter'), solo: of('solo'), creator: of('creator'), business: of('business') };
}

export function CapsForm({ caps }: { caps: Caps }) {
  const save = useConsoleChange((body: Caps) => api('PUT /api/admin/caps', { body }));
  return (
    <Section
      title="Caps"
      lead="The most that one customer may cost in a month, in US dollars. At the AI cap, templates and drawn posters stand in. A post that would pass the X cap is held, and at the cap X's figures stop updating."
    >
      <Form className="grid max-w-xl gap-4" onSubmit={(field) => save.mutate(readCaps(field))}>
        <table className="w-full table-fixed text-left text-sm">
          <thead>
            <tr>
              <th scope="col">Plan</th>
              {SPEND_SERVICES.map((service) => (
                <th key={service} scope="col" className="pl-2">
                  {SPEND_SERVICE_NAMES[service]} ($)
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TIERS.map((tier) => (
              <tr key={tier}>
                <th scope="row" className="pt-2 font-semibold">
                  {PLANS[tier].name}
                  <span className="block text-xs font-normal text-muted">
                    {formatShillings(PLANS[tier].price.monthly)}
                  </span>
                </th>
                {SPEND_SERVICES.map((service) => (
                  <td key={service} className="pt-2 pl-2">
                    <input
                      aria-label={`${PLANS[tier].name} ${SPEND_SERVICE_NAMES[service]} cap`}
                      name={`${tier}-${service}`}
                      type="number"
                      inputMode="decimal"
                      min={0}
                      max={MAX_CAP_USD}
                      step="any"
                      placeholder="None"
                      defaultValue={caps[tier][service] ?? ''}
                      className="control"
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Refusal error={save.error} />
        <Button type="submit" variant="primary" className="sm:justify-self-start" busy={save.isPending}>
          Save caps
        </Button>
      </Form>
    </Section>
  );
}
