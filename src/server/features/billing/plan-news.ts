import { formatShillings } from '../../../domain/billing/money.ts';
import { checkoutPath, formatPlanDay, type Order } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { GRACE } from '../../../domain/billing/subscription.ts';
import { after } from '../../../domain/time/durations.ts';
import { renewalPrice } from './renew.ts';
import type { Payment } from './tables.ts';
import type { PlanNews } from './tell.ts';

type Words = Omit<PlanNews, 'once'>;

const NOTHING_LOST = 'Nothing is deleted: whatever is over its limits waits until you pay.';
const priceOf = ({ tier, billing }: Order) => formatShillings(PLANS[tier].price[billing]);

export const endsSoon = (order: Order, until: Date): Words => ({
  title: `Your ${PLANS[order.tier].name} plan ends on ${formatPlanDay(until)}`,
  body: `Renew for ${priceOf(order)} in one step. The new time is added to the end, so paying early loses nothing.`,
  link: checkoutPath(order),
});

export const renewsSoon = (agreed: Payment, chargeAt: Date): Words => ({
  title: `Your ${PLANS[agreed.tier].name} plan renews on ${formatPlanDay(chargeAt)}`,
  body: `We will charge ${formatShillings(renewalPrice(agreed))} to your ${agreed.cardLabel ?? 'card'}. You can stop that with one click.`,
  link: '/billing',
});

export const inGrace = (order: Order, until: Date): Words => ({
  title: `Your ${PLANS[order.tier].name} plan is due`,
  body: `Everything keeps working until ${formatPlanDay(after(until, GRACE))}. Renew for ${priceOf(order)} to stay on it.`,
  link: checkoutPath(order),
});

export const ended = (order: Order): Words => ({
  title: `Your ${PLANS[order.tier].name} plan has ended`,
  body: `You are now on Starter. ${NOTHING_LOST}`,
  link: checkoutPath(order),
});

export const trialEndsSoon = (until: Date): Words => ({
  title: `Your Business trial ends on ${formatPlanDay(until)}`,
  body: `Choose a plan, or carry on free with Starter. ${NOTHING_LOST}`,
  link: '/pricing',
});

export const trialEnded = (): Words => ({
  title: 'Your Business trial has ended',
  body: `You are now on Starter. ${NOTHING_LOST}`,
  link: '/pricing',
});
