import type { CapChanges } from '../../../contract/admin.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import {
  CAP_HOLDERS,
  MAX_CAP_USD,
  MAX_SITE_CAP_USD,
  spendServiceName,
  SPEND_SERVICES,
  type CapHolder,
  type Caps,
} from '../../../domain/billing/spend.ts';
import { api } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, type ReadField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { useConsoleChange } from './use-console-change.ts';

const nameOf = (holder: CapHolder) => (holder === 'site' ? 'Whole site' : PLANS[holder].name);

function readCaps(field: ReadField, holders: readonly CapHolder[]): CapChanges {
  const cap = (name: string) => (field(name) === '' ? null : Number(field(name)));
  return Object.fromEntries(holders.map((one) => [one, { ai: cap(`${one}-ai`), x: cap(`${one}-x`) }]));
}

export function CapsForm({ caps, hasPlans }: { caps: Caps; hasPlans: boolean }) {
  const save = useConsoleChange((body: CapChanges) => api('PUT /api/admin/caps', { body }));
  const holders = hasPlans ? CAP_HOLDERS : (['site'] as const);
  return (
    <Section
      title="Caps"
      lead="The most that one customer on a plan, or all customers together, may cost in a month, in US dollars. At the AI cap, templates and drawn posters stand in. A post that would pass the X cap is held, and at the cap X's figures stop updating."
    >
      <Form className="grid max-w-xl gap-4" onSubmit={(field) => save.mutate(readCaps(field, holders))}>
        <table className="w-full table-fixed text-left text-sm">
          <thead>
            <tr>
              <th scope="col">Plan</th>
              {SPEND_SERVICES.map((service) => (
                <th key={service} scope="col" className="pl-2">
                  {spendServiceName(service)} ($)
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {holders.map((tier) => (
              <tr key={tier}>
                <th scope="row" className="pt-2 font-semibold">
                  {nameOf(tier)}
                  <span className="block text-xs font-normal text-muted">
                    {tier === 'site' ? 'All together' : formatShillings(PLANS[tier].price.monthly)}
                  </span>
                </th>
                {SPEND_SERVICES.map((service) => (
                  <td key={service} className="pt-2 pl-2">
                    <input
                      aria-label={`${nameOf(tier)} ${spendServiceName(service)} cap`}
                      name={`${tier}-${service}`}
                      type="number"
                      inputMode="decimal"
                      min={0}
                      max={tier === 'site' ? MAX_SITE_CAP_USD : MAX_CAP_USD}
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
        <ErrorAlert error={save.error} />
        <Button type="submit" variant="primary" className="sm:justify-self-start" busy={save.isPending}>
          Save caps
        </Button>
      </Form>
    </Section>
  );
}
