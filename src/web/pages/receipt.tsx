import { ArrowLeft, Printer } from 'lucide-react';
import { useApi } from '../api/queries.ts';
import { ReceiptSheet } from '../features/billing/receipt-sheet.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { usePageTitle } from '../ui/page.tsx';
import { useParams } from '../ui/use-params.ts';

export default function Receipt() {
  const { id = '' } = useParams();
  const query = useApi('GET /api/billing/receipts/:id', { params: { id } });
  usePageTitle(query.data ? `Receipt ${query.data.number}` : 'Receipt');

  return (
    <div className="mx-auto max-w-2xl">
      <div className="mb-4 flex justify-between gap-2 print:hidden">
        <ButtonLink to="/billing" variant="quiet" size="compact">
          <ArrowLeft />
          Billing
        </ButtonLink>
        <Button disabled={!query.data} onClick={() => window.print()}>
          <Printer />
          Print or save as PDF
        </Button>
      </div>
      <Loaded query={query} what="the receipt">
        {(receipt) => <ReceiptSheet receipt={receipt} />}
      </Loaded>
    </div>
  );
}
