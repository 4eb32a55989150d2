import { exported } from '../../infra/db/exported.ts';
import { allowanceUse } from './allowance-tables.ts';
import { spendEntries } from './spend-tables.ts';
import { mpesaCallbacks, payments, planEntries, subscriptions } from './tables.ts';

export const billingExported = [
  exported(
    mpesaCallbacks,
    ['position', 'paymentId', 'checkoutId', 'resultCode', 'amount', 'receipt', 'receivedAt'],
    { bodyHash: 'A hash' },
  ),
  exported(
    payments,
    [
      'id',
      'position',
      'userId',
      'payerName',
      'payerEmail',
      'payerPin',
      'tier',
      'billing',
      'amount',
      'method',
      'sandbox',
      'status',
      'failure',
      'reference',
      'phone',
      'mpesaReceipt',
      'unknownResult',
      'refundedCents',
      'cardLabel',
      'renewalAgreed',
      'automatic',
      'createdAt',
      'heardAt',
      'checkAt',
      'paidAt',
      'receiptNumber',
      'receipt',
    ],
    { callbackTokenHash: 'A hash', checkoutUrl: 'Opens the payment without a login' },
  ),
  exported(planEntries, ['position', 'userId', 'at', 'tier', 'paymentId', 'grantedUntil', 'keepsLower'], {}),
  exported(
    subscriptions,
    [
      'userId',
      'trialEndedAt',
      'cancelledAt',
      'renewsPaymentId',
      'cardPaymentId',
      'reviewAt',
      'announceAt',
      'announcedUnder',
    ],
    { sealedCard: 'An encrypted secret' },
  ),
  exported(allowanceUse, ['userId', 'allowance', 'period', 'plan', 'used'], {}),
  exported(spendEntries, ['userId', 'reference', 'month', 'service', 'item', 'micros'], {}),
];
