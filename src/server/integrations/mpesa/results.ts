export const PAID = '0';
export const STILL_OPEN = '4999';
export const OUR_FAULT = 'The fault is ours; you were not charged.';

const FAILURES: [codes: string[], sentence: string][] = [
  [['1'], 'Your M-Pesa balance is too low. Top up and try again.'],
  [['2', '3'], 'M-Pesa cannot take this amount. Pay by card.'],
  [['4'], "You have reached today's M-Pesa limit. Try tomorrow or pay by card."],
  [['5', '8'], 'M-Pesa declined this payment. Pay by card or contact us.'],
  [['6', '10', '11', '13', '2006'], 'This number cannot pay by M-Pesa. Check it or use another.'],
  [['7', '12', '14', '20', '2002', '2028', '2029', 'SFC_IC0003'], OUR_FAULT],
  [['15', '17'], 'Check your M-Pesa messages, then wait two minutes before trying again.'],
  [['26'], 'M-Pesa is busy. Try again in a minute.'],
  [['1001'], 'Close the other request on your phone and try again in a minute.'],
  [['1019'], 'The request ran out of time. Send it again.'],
  [['1025', '9999'], 'We could not send the prompt. Try again.'],
  [['1032'], 'The request was cancelled or timed out. You were not charged.'],
  [['1036', '1037'], 'We had no answer from your phone. Unlock it, check the signal and try again.'],
  [['2001'], 'That PIN was wrong. Try again.'],
  [['8006'], 'Your M-Pesa PIN may be locked. Call Safaricom on 100.'],
  [['E3008'], 'M-Pesa declined this line. Use another number or a card.'],
];

/** What to tell the payer, for a code that is known to be a final failure. 4999 and new codes are not. */
export function failureOf(resultCode: string): string | undefined {
  return FAILURES.find(([codes]) => codes.includes(resultCode))?.[1];
}
