import type { BattleEvent } from '../battle/event';
import { landed } from '../rules/attack';
import { sum } from '../rules/dice';
import type { Side } from '../rules/sides';
import { capitalised, counted } from '../rules/words';
import { narrate } from './narrate';

const MOST_NEWS = 3;
const NEWS: readonly BattleEvent['type'][] = [
  'breach',
  'collapsed',
  'wrecked',
  'raised',
  'felled',
  'gate',
  'drawbridge',
  'exploded',
  'disabled',
  'hazard',
];

/** The enemy's turn in a few sentences, from the events that a side saw. */
export function recapOf(events: readonly BattleEvent[], side: Side): string {
  const of = <Type extends BattleEvent['type']>(type: Type): (BattleEvent & { type: Type })[] =>
    events.filter((event): event is BattleEvent & { type: Type } => event.type === type);
  const attacks = of('attack').filter(({ by }) => by.side !== side);
  const hits = attacks.filter(({ result }) => landed(result)).length;
  const movers = new Set(of('moved').flatMap(({ piece }) => (piece.side === side ? [] : piece.id))).size;
  const aimers = new Set(of('aimed').map(({ who }) => who.id)).size;
  const battered = sum(of('harmed').flatMap(({ who, dealt }) => (who.side ? [] : dealt)));
  const [lost, slain] = [true, false].map((own) => of('slain').filter(({ who }) => (who.side === side) === own).length);
  const figures = [
    movers > 0 && `${movers} seen to move`,
    aimers > 0 && `${counted(aimers, 'engine')} aiming`,
    attacks.length > 0 && `${counted(attacks.length, 'attack')}, ${counted(hits, 'hit')}`,
    battered > 0 && `${battered} damage to the castle`,
    lost > 0 && `you lost ${counted(lost, 'man', 'men')}`,
    slain > 0 && `they lost ${counted(slain, 'man', 'men')}`,
  ].filter(Boolean);
  const news = events
    .flatMap((event) => (NEWS.includes(event.type) && narrate(event, side)) || [])
    .filter(({ weight }) => weight === 'major');
  const sentences = [...new Set(news.map(({ text }) => text))].slice(-MOST_NEWS);
  return (
    [...(figures.length > 0 ? [`${capitalised(figures.join('; '))}.`] : []), ...sentences].join(' ') ||
    'You saw nothing stir.'
  );
}
