import type { ComponentChildren, JSX } from 'preact';
import { type CardRow, hasDetails, type InfoCard, listModifiers } from '../../../text';
import { areDetailsOpen } from '../../card-details';
import { inPlayerUnit } from '../../distance-unit';
import { promptText } from '../../input/prompts';
import { RuleLink } from '../../rulebook/rule-link';
import { BreakdownText } from './breakdown-text';
import { DetailsToggle } from './details-toggle';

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

function CardDetails({ card: { rows, breakdowns = [], ruleNotes = [] } }: { card: InfoCard }): JSX.Element {
  return (
    <div class="details">
      <CardRows rows={rows} />
      {breakdowns.length > 0 && (
        <div class="notes">
          {breakdowns.map(({ lead, parts }) => (
            <p key={lead}>
              <BreakdownText parts={[`${lead} `, ...listModifiers(parts)]} />
            </p>
          ))}
        </div>
      )}
      {ruleNotes.length > 0 && <p class="notes">{inPlayerUnit(ruleNotes.join(' '))}</p>}
    </div>
  );
}

/** In the compact layout the facts and notes fold away with the details. */
export function CardBody({ card }: { card: InfoCard }): JSX.Element {
  const { title, subtitle, lead, figures, facts, notes, warning } = card;
  const isDetailed = hasDetails(card);
  return (
    <>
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
      {card.danger && <p class={`danger-line ${card.danger.level}`}>{inPlayerUnit(card.danger.text)}</p>}
      <CardRows rows={facts} />
      {!!notes?.length && (
        <div class="notes">
          {notes.map((note, index) => (
            <p key={index}>{promptText(note)} </p>
          ))}
        </div>
      )}
      {isDetailed && <DetailsToggle />}
      {isDetailed && areDetailsOpen.value && <CardDetails card={card} />}
    </>
  );
}

export function FiguresPanel({ card, children }: { card: InfoCard; children?: ComponentChildren }): JSX.Element {
  return (
    <aside class="panel card" aria-label="Figures">
      <CardBody card={card} />
      {children}
    </aside>
  );
}
