import type { JSX } from 'preact';
import { type Breakdown, formatModifierValue, modifierName } from '../../../text';
import { inPlayerUnit } from '../../distance-unit';
import { RuleLink } from '../../rulebook/rule-link';

/** Each modifier links to its rule. */
export function BreakdownText({ parts }: { parts: Breakdown }): JSX.Element {
  return (
    <>
      {parts.map((part, index) => {
        if (typeof part === 'string') return part;
        return (
          <RuleLink key={index} to={part.topic}>
            {inPlayerUnit(modifierName(part))}
            {'\u00a0'}
            {formatModifierValue(part)}
          </RuleLink>
        );
      })}
    </>
  );
}
