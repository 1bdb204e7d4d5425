import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type CardRow, type InfoCard, listModifiers } from '../../../text';
import { joinPrompts } from '../../../util/prompts';
import { inPlayerUnit } from '../../distance-unit';
import { promptText } from '../../input/prompts';
import { RuleLink } from '../../rulebook/rule-link';
import { setSignal } from '../../set-signal';
import { BreakdownText } from './breakdown-text';

/** In the compact layout a card shows only its figures until the player expands it. */
const isBreakdownShown = signal(false);

function CardRows({ rows }: { rows?: CardRow[] }): JSX.Element | null {
  if (!rows?.length) return null;
  return (
    <dl>
      {rows.map(({ name, value, total, topic }, index) => (
        <div key={index} class={total ? 'total' : ''}>
          <dt>{topic ? <RuleLink to={topic}>{inPlayerUnit(name)}</RuleLink> : inPlayerUnit(name)}</dt>
          <dd>{inPlayerUnit(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CardBody({ card }: { card: InfoCard }): JSX.Element {
  const { title, subtitle, lead, figures, facts, rows, breakdowns, notes, ruleNotes, warning } = card;
  return (
    <>
      {(rows || !!breakdowns?.length || !!notes?.length) && (
        <button
          type="button"
          class="more"
          aria-label="The working"
          aria-expanded={isBreakdownShown.value}
          onClick={() => setSignal(isBreakdownShown, !isBreakdownShown.value)}
        />
      )}
      {title && <h2>{inPlayerUnit(title)}</h2>}
      {subtitle && <p class="subtitle">{inPlayerUnit(subtitle)}</p>}
      {lead && <p class="lead">{inPlayerUnit(lead)}</p>}
      {figures && (
        <div class="figures">
          {figures.map(({ value, label }) => (
            <p key={label}>
              <b>{inPlayerUnit(value)}</b> {inPlayerUnit(label)}
            </p>
          ))}
        </div>
      )}
      {warning && <p class="warning">{promptText(warning)}</p>}
      <CardRows rows={facts} />
      <CardRows rows={rows} />
      {breakdowns && breakdowns.length > 0 && (
        <div class="notes">
          {breakdowns.map(({ lead, parts }) => (
            <p key={lead}>
              <BreakdownText parts={[`${lead} `, ...listModifiers(parts)]} />
            </p>
          ))}
        </div>
      )}
      {notes && notes.length > 0 && <p class="notes">{promptText(joinPrompts(...notes))}</p>}
      {!!ruleNotes?.length && <p class="notes">{inPlayerUnit(ruleNotes.join(' '))}</p>}
    </>
  );
}

export function FiguresPanel({ card }: { card: InfoCard }): JSX.Element {
  return (
    <aside class="panel card" aria-label="Figures">
      <CardBody card={card} />
    </aside>
  );
}
