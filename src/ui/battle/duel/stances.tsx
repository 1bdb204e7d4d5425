import clash from 'game-icon:sword-clash';
import type { JSX } from 'preact';
import { fightersOf, isBound } from '../../../battle/duel/duel';
import { casterOf } from '../../../battle/heroics/spellbook';
import { HABITS, type Habit, STANCES } from '../../../battle/question';
import type { View } from '../../../battle/state';
import { capitalised } from '../../../rules/words';
import { Choice } from '../../choice';
import { Fold } from '../../fold';
import type { Table } from '../table';

const NAMES: Record<Habit, string> = {
  dodge: 'Dodge',
  parry: 'Parry',
  counter: 'Counter',
  resolve: 'Resolve',
  perform: 'Perform',
  heckle: 'Force rerolls',
};

function habitsIn(view: View): Habit[] {
  const fighters = fightersOf(view, view.side).filter((man) => isBound(view, man));
  return HABITS.filter((habit) => {
    if (habit === 'perform' || habit === 'heckle') return view.crowd;
    return habit === 'counter' ? fighters.some(casterOf) : fighters.length > 0;
  });
}

/** Which prompts the player wants, and what is to be done in place of the rest. */
export function Stances({ table }: { table: Table }): JSX.Element | null {
  const view = table.view.value;
  const habits = view.result ? [] : habitsIn(view);
  if (habits.length === 0) return null;
  return (
    <>
      <Fold name="Stance" icon={clash} />
      <section class="panel stances" aria-label="Stances">
        <h2>Stances</h2>
        {habits.map((habit) => (
          <Choice
            key={habit}
            label={NAMES[habit]}
            lead={NAMES[habit]}
            kind="stance"
            of={STANCES}
            chosen={view.stances?.[habit] ?? 'ask'}
            onChoose={(stance) => table.takeStance(habit, stance)}
          >
            {capitalised}
          </Choice>
        ))}
      </section>
    </>
  );
}
