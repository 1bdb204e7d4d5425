import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { viewOf } from '../../battle/sight/view';
import { startBattle } from '../../battle/start';
import type { Level } from '../../level/level';

/** A level's castle behind the menus. The scene's code is fetched only once the menu is up. */
export function Backdrop({ level }: { level: Level }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const leaving = new AbortController();
    const view = viewOf(startBattle({ ...level, fog: false }, 1), 'attacker');
    void import('../../scene/stage').then(async ({ Stage }) => {
      const stage = await Stage.open(host.current as HTMLElement, view, 'diorama', null, leaving.signal);
      leaving.signal.addEventListener('abort', () => stage?.close());
    });
    return () => leaving.abort();
  }, [level]);
  return <div class="stage backdrop" ref={host} />;
}
