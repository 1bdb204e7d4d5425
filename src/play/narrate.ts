import type { BattleEvent, Party, Scatter } from '../battle/event';
import { rowOf } from '../battle/pieces';
import type { Result } from '../battle/state';
import { MARK } from '../battle/strike';
import { type CheckRoll, type Modifier, total } from '../rules/check';
import { sum } from '../rules/dice';
import type { Side } from '../rules/sides';
import { capitalised, counted, signed } from '../rules/words';
import { damageSum, goalOf, plus } from './sums';

/** One line of the log. `working` names every modifier behind it. */
export interface LogLine {
  text: string;
  working?: string;
  weight: 'heading' | 'major' | 'plain' | 'minor';
}

/** From the d8's face: 1 falls short, and the rest run clockwise as seen from above. */
const SCATTER_WAYS = [
  'short',
  'short and left',
  'left',
  'long and left',
  'long',
  'long and right',
  'right',
  'short and right',
];

const OCCASIONS = { order: '', charge: 'Charge! ', opportunity: 'Attack of opportunity: ', readied: 'Readied: ' };

function named({ name, side }: Party, reader: Side): string {
  return `${side === undefined ? 'the' : side === reader ? 'your' : 'their'} ${name}`;
}

function rolled({ die, check }: CheckRoll): string {
  const bonus = total(check.modifiers);
  const natural = check.kind !== 'strength' && (die === 1 || die === 20) ? 'natural ' : '';
  return `${natural}${die}${plus(bonus)}${bonus === 0 ? '' : ` = ${die + bonus}`} against ${goalOf(check)}`;
}

function listed(modifiers: Modifier[]): string {
  return modifiers.map(({ name, value }) => `${name} ${signed(value)}`).join(', ');
}

function workingOf({ die, check }: CheckRoll): string {
  const [base, ...rest] = check.against;
  return `d20 shows ${die}. ${listed(check.modifiers)}. Against ${base.name} ${base.value}${rest.length > 0 ? `, ${listed(rest)}` : ''}.`;
}

function scattered({ d8, d4s, lost }: Scatter): string {
  const where = `${counted(sum(d4s), 'square')} ${SCATTER_WAYS[d8 - 1]}${lost ? ', off the map' : ''}`;
  return ` It lands ${where} (d8: ${d8}, ${d4s.length}d4: ${d4s.join(' + ')}).`;
}

function attackLine(event: Extract<BattleEvent, { type: 'attack' }>, reader: Side): LogLine {
  const { roll, confirmation, outcome } = event.result;
  const verb = { mishap: 'has a mishap, and is broken', miss: 'misses', hit: 'hits', critical: 'critically hits' }[
    outcome
  ];
  const object =
    outcome === 'mishap' ? '' : event.target.name === MARK ? ' its mark' : ` ${named(event.target, reader)}`;
  const confirmed = confirmation
    ? `; ${confirmation.success ? 'confirmed' : 'not confirmed'}, ${rolled(confirmation)}`
    : '';
  const text = `${OCCASIONS[event.occasion]}${capitalised(named(event.by, reader))} ${verb}${object} (${rolled(roll)}${confirmed}).`;
  return {
    text: text + (event.scatter ? scattered(event.scatter) : ''),
    working: workingOf(roll),
    weight: outcome === 'mishap' || outcome === 'critical' ? 'major' : 'plain',
  };
}

function harmLine(
  { who, rolled: amount, soak, dealt, hp, broke }: Extract<BattleEvent, { type: 'harmed' }>,
  reader: Side,
): LogLine {
  const steps = [soak.halved && 'halved', soak.hardness > 0 && `less hardness ${soak.hardness}`].filter(Boolean);
  const working = steps.length > 0 ? ` (${amount} ${steps.join(', ')})` : '';
  const left = hp > 0 && dealt > 0 ? `, leaving ${hp} hp` : '';
  const text = `${capitalised(named(who, reader))} takes ${dealt || 'no damage'}${working}${left}.${broke ? ' It is broken.' : ''}`;
  const chipped = soak.halved && soak.hardness > 0 && !broke && hp > 0;
  return { text, weight: dealt > 0 && !chipped ? 'plain' : 'minor' };
}

/** Why the battle ended, as one side would put it. */
export function verdict({ winner, reason }: Result, reader: Side, prize: string): string {
  const won = winner === reader;
  switch (reason) {
    case 'captured':
      return won ? `Your soldiers hold the ${prize}.` : `The enemy has taken the ${prize}.`;
    case 'collapsed':
      return `The ${prize} has collapsed.`;
    case 'destroyed':
      return `The ${prize} is lost.`;
    case 'breached':
      return 'The walls are breached.';
    case 'surrender':
      return won
        ? 'Down to a quarter of their men, the enemy surrenders.'
        : 'Down to a quarter of their number, your men surrender.';
    case 'relief':
      return won
        ? 'Relief has come, and the siege is lifted.'
        : 'Relief has reached the defenders, and the siege is lifted.';
    case 'conceded':
      return won ? 'The enemy concedes.' : 'You have conceded.';
  }
}

/** What an event reads as to one side. Moving, loading and readying show on the board, and are not logged. */
export function narrate(event: BattleEvent, reader: Side): LogLine | null {
  const who = 'who' in event ? capitalised(named(event.who, reader)) : '';
  const line = (weight: LogLine['weight'], text: string, working?: string): LogLine => ({ weight, text, working });
  switch (event.type) {
    case 'turn':
      return line('heading', `Round ${event.round}: ${event.side === reader ? 'your' : 'their'} turn`);
    case 'moved':
    case 'loaded':
    case 'reloaded':
    case 'readied':
      return null;
    case 'halted':
      return line('minor', `${who} stops, ${event.cause === 'sighted' ? 'having sighted' : 'blocked by'} an enemy.`);
    case 'sighted':
      return line('minor', `Sighted: their ${rowOf(event.piece).name}.`);
    case 'attack':
      return attackLine(event, reader);
    case 'break-check': {
      const deed = `${event.roll.success ? 'bursts' : 'fails to burst'} ${named(event.target, reader)}`;
      return line(
        'plain',
        `${capitalised(named(event.by, reader))} ${deed} (${rolled(event.roll)}).`,
        workingOf(event.roll),
      );
    }
    case 'damage': {
      const { damage, times, faces, total: amount } = event.roll;
      const working = `The dice show ${faces.join(', ')}. ${listed(damage.modifiers)}`.trim();
      return line('minor', `${capitalised(event.cause)}: ${damageSum(damage, times)} = ${amount}.`, working);
    }
    case 'save':
      return line(
        'minor',
        `${who} ${event.roll.success ? 'makes' : 'fails'} a Reflex save (${rolled(event.roll)}).`,
        workingOf(event.roll),
      );
    case 'harmed':
      return harmLine(event, reader);
    case 'slain':
      return line('major', `${who} ${event.buried ? 'is buried' : 'falls'}.`);
    case 'wrecked':
      return line('major', `${who} is wrecked.`);
    case 'cube-fell': {
      const rest =
        event.left === 0 ? 'The stack is rubble.' : event.course < event.left ? 'Those above drop and crack.' : '';
      return line('major', `${who} loses ${counted(event.lost, 'cube')}. ${rest}`.trim());
    }
    case 'collapsed':
      return line('major', `${who} collapses.`);
    case 'breach':
      return line('major', `${who} is breached!`);
    case 'gate': {
      const gate = capitalised(named(event.gate, reader));
      if (event.left === 0) return line('major', `${gate} is ${event.opening ? 'open' : 'shut'}.`);
      return line(
        'plain',
        `${gate} is ${event.opening ? 'opening' : 'closing'}: ${counted(event.left, 'more action')}.`,
      );
    }
    case 'aimed':
      return line(
        'minor',
        event.left === 0 ? `${who} is aimed.` : `${who} is aiming: ${counted(event.left, 'more action')}.`,
      );
    case 'joined':
      return line('plain', `${who} ${event.captured ? 'captures' : 'joins'} ${named(event.engine, reader)}.`);
    case 'prone':
      return line('minor', `${who} is thrown to the ground.`);
    case 'stood':
      return line('minor', `${who} stands up.`);
    case 'abandoned':
      return line('plain', `${who} is abandoned by its crew.`);
    case 'toppled':
      return line('major', `${who} topples from the wall.`);
    case 'ended':
      return line('heading', event.result.winner === reader ? 'Victory' : 'Defeat');
  }
}

/** The log of some events. A line that is only repeated is counted. */
export function logOf(events: readonly BattleEvent[], reader: Side): LogLine[] {
  const lines: LogLine[] = [];
  let [last, times] = ['', 0];
  for (const event of events) {
    const line = narrate(event, reader);
    if (!line) continue;
    times = event.type === 'sighted' && line.text === last ? times + 1 : 1;
    last = line.text;
    if (times > 1) lines[lines.length - 1] = { ...line, text: `${line.text} (×${times})` };
    else lines.push(line);
  }
  return lines;
}
