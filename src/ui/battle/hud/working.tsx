import type { JSX } from 'preact';
import { valueIn, type Working } from '../../../play/log-line';
import { RuleLink } from '../../rulebook/rule-link';

/** Each modifier links to its rule. */
export function WorkingOut({ parts }: { parts: Working }): JSX.Element {
  return (
    <>
      {parts.map((part, place) => {
        if (typeof part === 'string') return part;
        return (
          <RuleLink key={place} to={part.topic}>
            {part.name}
            {'\u00a0'}
            {valueIn(parts, place)}
          </RuleLink>
        );
      })}
    </>
  );
}
