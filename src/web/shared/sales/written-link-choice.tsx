import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { OrderLinkChoice } from './order-link-choice.tsx';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  networks: Network[];
}

/** The choice of an order link for posts that are still to be written. */
export default function WrittenLinkChoice(props: Props) {
  return (
    <OrderLinkChoice
      {...props}
      label="Add an order link to posts that sell"
      unlinked={props.networks.filter((network) => RULES[network].inertLinks)}
    />
  );
}
