import type { ComponentChildren, JSX } from 'preact';
import { openRulebook } from './bookmark';

/** An address that ends in this and an entry's id opens the rulebook there. */
export const RULE_HASH = '#rule=';

interface Props {
  to: string;
  current?: boolean;
  children: ComponentChildren;
}

export function RuleLink({ to, current, children }: Props): JSX.Element {
  const follow = (event: Event): void => {
    event.preventDefault();
    openRulebook(to);
  };
  return (
    <a class="rule-link" href={`${RULE_HASH}${to}`} aria-current={current ? 'page' : undefined} onClick={follow}>
      {children}
    </a>
  );
}
