import quill from 'game-icon:quill-ink';
import type { JSX } from 'preact';
import { isSide } from '../../rules/sides';
import { capitalised, counted } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { bound, Choice } from '../../ui/choice';
import { Fold } from '../../ui/fold';
import { Icon } from '../../ui/icon';
import { bindingOf } from '../form/binding';
import { Fields } from '../form/fields';
import { LEVEL_SHAPE, shapeAt } from '../form/shape';
import { put } from '../plan/plan';
import { pathOf, type Thing, thingsIn } from '../plan/things';
import type { Pane, Workbench } from '../workbench';
import { JsonPane } from './json-pane';

const PANES: Record<Pane, string> = { level: 'Level', selection: 'Selected', json: 'JSON' };

function ThingForm({ bench, thing }: { bench: Workbench; thing: Thing }): JSX.Element {
  const { list, name, piece } = thing;
  const path = pathOf(thing);
  const riders = thingsIn(bench.layout.value).filter((other) => piece && other.piece?.aboard?.id === piece.id);
  const makePrize = (): void =>
    bench.manuscript.redraw((plan) => {
      const entry = plan.entryAt(thing);
      entry.id ??= plan.freeId(name);
      put(plan.json, ['objective'], { type: list === 'buildings' ? 'capture' : 'destroy', target: entry.id });
    });
  return (
    <>
      <h2 class={list}>
        {piece && <Icon path={iconOf(piece.type)} />}
        {capitalised(name)} {isSide(list) && <small class="whose">{capitalised(list)}</small>}
      </h2>
      <Fields key={path.join()} binding={bindingOf(bench.manuscript)} shape={shapeAt(path)} path={path} />
      <footer>
        {riders.map((rider) => (
          <button
            key={rider.index}
            type="button"
            class="slim"
            onClick={() => bench.select({ things: [rider], ground: null })}
          >
            Aboard: {rider.name}
          </button>
        ))}
        {list !== 'attacker' && list !== 'posterns' && (
          <button type="button" class="slim" onClick={makePrize}>
            Make it the objective
          </button>
        )}
        <button type="button" class="slim" onClick={() => bench.remove()}>
          Delete
        </button>
      </footer>
    </>
  );
}

function Selected({ bench }: { bench: Workbench }): JSX.Element {
  const { things, ground } = bench.selection.value;
  if (things.length === 1 && !ground) return <ThingForm bench={bench} thing={things[0]} />;
  if (!bench.hasSelection.value) return <p>Select a piece, a gate or a building to edit it here.</p>;
  return (
    <p>
      {counted(things.length, 'thing')}
      {ground && `, on ${ground.width} by ${ground.height} squares of ground`}. Drag to move the lot, or use the buttons
      under Select.
    </p>
  );
}

export function Inspector({ bench }: { bench: Workbench }): JSX.Element {
  const pane = bench.pane.value;
  const readable = bench.manuscript.survey.value.source.isWhole;
  return (
    <>
      <Fold name="Details" icon={quill} />
      <section class="panel inspector" aria-label="Details">
        <Choice label="Show" kind="options tabs" of={Object.keys(PANES) as Pane[]} {...bound(bench.pane)}>
          {(each) => PANES[each]}
        </Choice>
        {pane === 'json' ? (
          <JsonPane bench={bench} />
        ) : (
          <div class="form">
            {!readable ? (
              <p class="fault">Mend the JSON first.</p>
            ) : pane === 'level' ? (
              <Fields binding={bindingOf(bench.manuscript)} shape={LEVEL_SHAPE} path={[]} />
            ) : (
              <Selected bench={bench} />
            )}
          </div>
        )}
      </section>
    </>
  );
}
