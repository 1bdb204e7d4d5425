import type { JSX } from 'preact';
import type { Working } from '../../../play/log-line';
import { signed } from '../../../rules/words';
import { RuleLink } from '../../rulebook/rule-link';

/** Each modifier links to its rule. The first after "Against" is the base of an AC or a DC, and has no sign. */
export function WorkingOut({ parts }: { parts: Working }): JSX.Element {
  return (
    <>
      {parts.map((part, place) => {
        if (typeof part === 'string') return part;
        const before = parts[place - 1];
        const isBase = typeof before === 'string' && before.trim() === 'Against';
        return (
          <RuleLink key={place} to={part.topic}>
            {part.name}
            {'\u00a0'}
            {isBase ? part.value : signed(part.value)}
          </RuleLink>
        );
      })}
    </>
  );
}
