import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { listed } from '../../../play/log-line';
import { inWords } from '../../access/wording';
import { put } from '../../put';
import { RuleLink } from '../../rulebook/rule-link';
import type { Card } from '../preview/proposal';
import { WorkingOut } from './working';

/** In the compact layout a card gives only its figures, until its working is asked for. */
const isWorkingShown = signal(false);

export function CardFace({ card }: { card: Card }): JSX.Element {
  const { title, subtitle, figures, rows, sums, notes, warning } = card;
  return (
    <>
      {(rows || !!sums?.length || !!notes?.length) && (
        <button
          type="button"
          class="more"
          aria-label="The working"
          aria-expanded={isWorkingShown.value}
          onClick={() => put(isWorkingShown, !isWorkingShown.value)}
        />
      )}
      {title && <h2>{title}</h2>}
      {subtitle && <p class="subtitle">{subtitle}</p>}
      {figures && (
        <div class="figures">
          {figures.map(({ value, label }) => (
            <p key={label}>
              <b>{value}</b> {label}
            </p>
          ))}
        </div>
      )}
      {warning && <p class="warning">{inWords(warning)}</p>}
      {rows && (
        <dl>
          {rows.map(({ name, value, total, topic }, place) => (
            <div key={place} class={total ? 'total' : ''}>
              <dt>{topic ? <RuleLink to={topic}>{name}</RuleLink> : name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {sums && sums.length > 0 && (
        <div class="notes">
          {sums.map(({ lead, parts }) => (
            <p key={lead}>
              <WorkingOut parts={[`${lead} `, ...listed(parts)]} />
            </p>
          ))}
        </div>
      )}
      {notes && notes.length > 0 && <p class="notes">{inWords(notes.join(' '))}</p>}
    </>
  );
}
