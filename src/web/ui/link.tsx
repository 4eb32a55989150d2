import type { ComponentProps } from 'react';
import { matchPath, useLinkClickHandler, useLocation } from 'react-router';

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  /** An address within the app. */
  to: string;
  state?: unknown;
  replace?: boolean;
  /** Loads the page anew. */
  reloadDocument?: boolean;
}

/** A link that is marked as current while its page, or one below it, is open. */
export function NavLink(props: LinkProps) {
  const isCurrent = matchPath({ path: props.to, end: false }, useLocation().pathname) !== null;
  return <Link aria-current={isCurrent ? 'page' : undefined} {...props} />;
}

/** React Router's own link brings 4 kB of prefetching for a server that we do not have. */
export function Link({ to, state, replace, reloadDocument, onClick, children, ...rest }: LinkProps) {
  const follow = useLinkClickHandler(to, { state, replace, target: rest.target });
  return (
    <a
      {...rest}
      href={to}
      onClick={(event) => {
        onClick?.(event);
        if (!reloadDocument && !event.defaultPrevented) follow(event);
      }}
    >
      {children}
    </a>
  );
}
