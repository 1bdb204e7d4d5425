import { pieceOf } from '../../battle/combat/victim';
import { rowOf } from '../../battle/core/pieces';
import type { Engine, Piece, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import type { Exposure } from '../../orders/danger/exposure';
import type { Threat, ThreatWeapon } from '../../orders/danger/threat';
import { type OverlayChoice, type PointedDanger, pointedDanger } from '../../preview/danger/pointed-danger';
import type { SightPreview } from '../../preview/danger/sight';
import type { WalksInto } from '../../preview/danger/walks-into';
import type { BoardPick } from '../../preview/marks';
import { waypointOf } from '../../preview/waypoints';
import type { Prompt } from '../../util/prompts';
import { counted, percent, timesIn } from '../../util/words';
import type { CardPart, DangerLine, OrAbsent } from './card';
import { buildCard, shortenRows } from './card';
import type { ClickDescription } from './describe-click';
import { roughDamage } from './leads';
import { hazardWarning } from './square-notes';

const WEAPON_NOUNS: Record<ThreatWeapon, [one: string, many: string]> = {
  blade: ['blade', 'blades'],
  bow: ['bow', 'bows'],
  gun: ['gun', 'guns'],
  spell: ['mage', 'mages'],
  stone: ['dropped stone', 'dropped stones'],
  engine: ['engine', 'engines'],
};

/** A chance of death below the first is not mentioned, and one from the second up is shown as a warning. */
const DEATH_CHANCE = { mentioned: 0.02, grave: 0.1 };

/** Without a mouse there is a Waypoint button on the screen. */
const WAYPOINT_NOTE: Prompt = { mouse: 'Shift + click sets a waypoint.', touch: '', keyboard: '' };

const listFormat = new Intl.ListFormat('en-GB');

/** "3 bows and 1 blade reach" */
function whoReaches({ threats, isPartial }: Exposure): string {
  const weapons = threats.map(({ weapon }) => weapon);
  const counts = [...new Set(weapons)].map((weapon) =>
    counted(weapons.filter((other) => other === weapon).length, ...WEAPON_NOUNS[weapon]),
  );
  return `${isPartial ? 'At least ' : ''}${listFormat.format(counts)} ${threats.length > 1 ? 'reach' : 'reaches'}`;
}

function deathSentence({ deathChance, victim, targets, threats }: Exposure): OrAbsent<string> {
  if (!victim || deathChance < DEATH_CHANCE.mentioned) return null;
  const { name } = rowOf(pieceOf(victim) as Piece);
  const odds = timesIn(deathChance);
  const who = victim.kind === 'crewman' ? 'one of the crew' : targets.length > 1 ? `your ${name}` : null;
  if (threats.length > 1)
    return `If all attack, ${victim.kind === 'engine' ? 'it is wrecked' : `${who ?? 'he'} dies`} ${odds}.`;
  return `That would ${victim.kind === 'engine' ? 'wreck it' : victim.kind === 'crewman' ? `kill ${who}` : 'be fatal'} ${odds}.`;
}

function dangerLine(exposure: Exposure, ...sentences: OrAbsent<string>[]): DangerLine {
  const level = exposure.deathChance >= DEATH_CHANCE.grave ? 'grave' : exposure.threats.length > 0 ? 'some' : 'none';
  return { level, text: [...sentences, deathSentence(exposure)].filter(Boolean).join(' ') };
}

/** "3 bows reach here, about 4 damage." `toWhom` follows the damage. */
function reachSentence(exposure: Exposure, toWhom: string = ''): string {
  if (exposure.threats.length === 0)
    return exposure.isPartial ? 'The nearest enemies cannot reach here.' : 'No enemy in sight reaches here.';
  return `${whoReaches(exposure)} here, ${roughDamage(exposure.damage)}${toWhom}.`;
}

function exposureLine(exposure: Exposure, toWhom?: string): DangerLine {
  const oil = exposure.oil > 0 && `Oil, if they have any, would do ${roughDamage(exposure.oil)}.`;
  return dangerLine(exposure, reachSentence(exposure, toWhom), oil);
}

function journeyLine({ end, halt, isSample }: WalksInto): DangerLine {
  if (isSample) return exposureLine(end, ` to a lone ${rowOf(end.targets[0]).name}`);
  if (!halt?.threats.length) return exposureLine(end);
  const [there, halting] = [reachSentence(end), `Where this turn ends, ${roughDamage(halt.damage)}.`];
  if (halt.deathChance >= end.deathChance) return dangerLine(halt, there, halting);
  const { text, level } = dangerLine(end, there);
  return { text: `${text} ${halting}`, level };
}

export function walksIntoPart(view: View, danger: WalksInto): CardPart {
  return { danger: journeyLine(danger), warning: hazardWarning(view, danger.end.targets[0]) };
}

function attackPhrase({ weapon, approach, enemy }: Threat): string {
  if (enemy.kind === 'engine') return 'Next turn its shot can hit';
  const verb = {
    blade: 'strike',
    bow: 'shoot',
    gun: 'shoot',
    spell: 'cast at',
    stone: 'drop a stone on',
    engine: 'hit',
  }[weapon];
  return `Next turn he can ${approach === 'charges' ? 'charge' : approach === 'moves' ? `move and ${verb}` : verb}`;
}

function idleEngineSentence(engine: Engine, whom: string): OrAbsent<string> {
  const row = rangedRowOf(engine);
  if (!row || engine.crew.length === 0) return null;
  return row.aim > 0 && !engine.aim
    ? 'It must aim first, so it cannot shoot next turn.'
    : `It cannot hit ${whom} next turn.`;
}

function enemyLine({ piece, exposure, isSelected }: NonNullable<PointedDanger['enemy']>): OrAbsent<DangerLine> {
  const { threats, targets, damage } = exposure;
  const [threat] = threats;
  if (threat)
    return dangerLine(
      exposure,
      `${attackPhrase(threat)} your ${rowOf(threat.target).name}, for ${roughDamage(damage)}.`,
    );
  const whom = !isSelected ? 'your nearest men' : targets.length > 1 ? 'these men' : `your ${rowOf(targets[0]).name}`;
  const text = piece.kind === 'engine' ? idleEngineSentence(piece, whom) : `He cannot reach ${whom} next turn.`;
  return text ? dangerLine(exposure, text) : null;
}

/** One row for each kind of enemy who reaches a square. */
function whoRows({ threats }: Exposure): CardPart['facts'] {
  const names = [...new Set(threats.map(({ enemy }) => rowOf(enemy).name))];
  const rows = names.map((name) => {
    const theirs = threats.filter(({ enemy }) => rowOf(enemy).name === name);
    const damage = theirs.reduce((total, threat) => total + threat.damage, 0);
    return { name: `Their ${name}${theirs.length > 1 ? ` ×${theirs.length}` : ''}`, value: roughDamage(damage) };
  });
  return shortenRows(rows, (count) => ({ name: `And ${counted(count, 'more kind')}`, value: '' }));
}

function sightPart({ piece, odds }: SightPreview): CardPart {
  const rows = odds.map(({ enemy, hit }) => ({
    name: `At their ${rowOf(enemy).name}`,
    value: `${percent(hit, 0)} to hit`,
  }));
  const count = odds.length > 0 ? counted(odds.length, 'enemy', 'enemies') : 'no enemy';
  return {
    lead: `From here your ${rowOf(piece).name} could attack ${count} now in sight.`,
    facts: shortenRows(rows, (more) => ({ name: `And ${more} more`, value: '' })),
  };
}

/** Adds to the description of a click what pointing there shows of danger and sight. */
export function withPointedDanger(
  click: ClickDescription,
  view: View,
  pick: BoardPick,
  selected: Piece[],
  shown: OverlayChoice,
): ClickDescription {
  const { marks, enemy, square, sight } = pointedDanger(view, pick, selected, click.marks ?? {}, shown);
  const card = buildCard(
    click.card,
    enemy && { danger: enemyLine(enemy) || undefined },
    square && {
      danger: exposureLine(square, ` to your ${rowOf(square.targets[0]).name}`),
      facts: whoRows(square),
    },
    sight && sightPart(sight),
    waypointOf(click.intent) && { notes: [WAYPOINT_NOTE] },
  );
  return { ...click, card, marks: { ...click.marks, ...marks } };
}
