import { type BattleEvent, isGunshot } from '../battle/event';
import { pieceById } from '../battle/pieces';
import type { View } from '../battle/state';
import { isSetDuel } from '../battle/state';
import type { Spot } from '../grid/square';
import type { Step } from '../play/record/steps';
import type { Beat, Floor, Of } from './acts/floor';
import { PACE_MS } from './acts/moves';
import type { Pixel } from './camera';
import type { Chase } from './chase';
import { perform } from './choreography';
import { clamp, eased } from './noise';
import type { Effect } from './overlay/effects';
import { LOFT, pointInFlight } from './overlay/flight';
import type { Sheet } from './overlay/sheet';
import { withScars } from './scars';
import { Timeline } from './timeline';
import { Troupe } from './troupe';

export interface Cues {
  /** An event is beginning to be shown, or has just played out. `hurried` if it is being skipped. */
  onEvent(event: BattleEvent, moment: 'start' | 'end', hurried: boolean): void;
  /** The board has come to show a view, and the events that led to it. Steps arrive here in order. */
  onStep(step: Step): void;
}

/** How soon one piece may start after another, when neither has to wait for the other. */
const STAGGER_MS = { move: 45, attack: 190, volley: 35 };

/** Anything longer is played faster, so that a great army's turn takes no longer than this. */
const LONGEST_MS = 10_000;

/** The camera dwells at least this long where a stone lands, and takes this long to come back. */
const CHASE_MS = { dwell: 420, back: 400 };
/** At this speed or more, following each stone would only make the picture lurch. */
const TOO_QUICK_TO_CHASE = 4;

const HEROICS = ['casting', 'cast', 'countered', 'guarded', 'challenged', 'answered', 'duel-over', 'swayed'];

/** An engine's shot, a blast, a spell, a challenge, a change to the board or a new turn has the stage to itself. */
function isGrand(event: BattleEvent): boolean {
  if (event.type === 'attack') return event.engine !== null;
  return ['turn', 'break-check', 'blast', 'raised', 'felled', 'drawbridge', ...HEROICS].includes(event.type);
}

/** Hand guns that are ordered to fire go off together, even at one man. */
function isInVolley(event: BattleEvent): event is Of<'attack'> {
  return event.type === 'attack' && event.occasion === 'order' && isGunshot(event.missile);
}

function piecesIn(event: BattleEvent): (number | undefined)[] {
  if (event.type === 'boarded') return [event.who.id, event.carrier.id];
  if (event.type === 'attack') return [event.by.id, event.target.id];
  return 'piece' in event ? [event.piece.id] : 'who' in event ? [event.who.id] : [];
}

/** A part of a charge that two jousters make at the same time. */
function isAbreast({ duel }: View, event: BattleEvent): boolean {
  const manner = event.type === 'moved' ? event.gait : event.type === 'attack' && event.occasion;
  return duel?.terms.until === 'joust' && manner === 'charge';
}

/** How many steps each who charges takes. */
function lanesIn(events: readonly BattleEvent[]): Map<number, number> {
  const lanes = new Map<number, number>();
  for (const event of events)
    if (event.type === 'moved' && event.gait === 'charge')
      lanes.set(event.piece.id, (lanes.get(event.piece.id) ?? 0) + event.path.length);
  return lanes;
}

/** Turns steps into motion. Marches and volleys overlap, so that a whole army's turn takes seconds. */
export class Director {
  readonly troupe: Troupe;
  /** A multiple of normal speed. At 0 everything hangs where it is. */
  speed = 1;
  /** How far the picture is jolted just now, in pixels. */
  jolt: Pixel | null = null;
  /** What follows lobbed shots, if anything is to. */
  chase: Chase | null = null;
  private readonly timeline = new Timeline();
  private readonly effects = new Map<Effect, number>();
  private readonly captions = new Map<Effect, number>();
  private steps = 0;
  private haste = 1;
  private hurried = false;
  private finish: (() => void) | undefined;

  constructor(
    view: View,
    private readonly cues: Cues,
    private readonly follow: (point: Spot) => void,
  ) {
    this.troupe = new Troupe(view);
  }

  /** In milliseconds. It passes only while something is being shown. */
  get time(): number {
    return this.timeline.time;
  }

  get isIdle(): boolean {
    return this.timeline.isIdle || this.speed === 0;
  }

  /** Resolves when the last step's view is shown. Dust and captions may still be settling. */
  play(steps: readonly Step[]): Promise<void> {
    const { timeline } = this;

    const busyUntil = new Map<number | undefined, number>();
    let [cursor, settled, home] = [timeline.time, timeline.time, timeline.time];
    let before = this.troupe.view;
    for (const step of steps) {
      const { events, view } = step;
      const floor = this.floorFor(view);
      const grand = isSetDuel(view) || events.some(isGrand);
      const cast = events.flatMap(piecesIn).filter((id) => id !== undefined);
      // A rider waits for what carries him to stop.
      const shot = events.find(isInVolley);
      const awaited = (shot?.by.id === undefined ? cast : [shot.by.id]).flatMap((id) => [
        id,
        pieceById(before, id)?.aboard?.id,
      ]);
      const start = Math.max(cursor, ...(grand ? [settled] : awaited.map((id) => busyUntil.get(id) ?? 0)));
      before = view;
      const { end: time, linger } = this.scheduleAll(floor, events, start);
      for (const id of cast) busyUntil.set(id, Math.max(busyUntil.get(id) ?? 0, time + linger));
      const attacks = events.some(({ type }) => type === 'attack');
      // A hand weapon has to come back to rest before the figure is settled.
      settled = Math.max(settled, time + (attacks && !grand ? 100 : 0));
      timeline.at(settled, () => {
        this.troupe.settle(view, floor.step);
        this.cues.onStep(step);
      });
      // Nobody waits for a man to reload.
      if (events.length > 0 && events.every((event) => event.type === 'loaded' && event.who.substance === 'flesh'))
        continue;
      const gap = shot
        ? STAGGER_MS.volley
        : attacks
          ? STAGGER_MS.attack + linger
          : time > start
            ? STAGGER_MS.move
            : linger;
      cursor = grand ? time + linger : start + gap;
      home = Math.max(home, this.followShot(floor, time + linger));
      // The next engine may start to wind up while the camera is on its way back.
      cursor = Math.max(cursor, home - 100);
    }
    // Nobody is handed a board that is still sliding under his pointer.
    settled = Math.max(settled, home);
    this.haste = Math.max(1, (settled - timeline.time) / LONGEST_MS);
    return new Promise((resolve) => {
      this.finish = resolve;
      timeline.at(settled, resolve);
    });
  }

  /** Drops whatever is being played, and shows a view at once. */
  cutTo(view: View): void {
    this.chase?.end();
    this.troupe.fallen.clear();
    this.timeline.clear();
    this.effects.clear();
    this.captions.clear();
    this.jolt = null;
    this.troupe.stir = null;
    this.troupe.settle(view, Infinity);
    this.finish?.();
  }

  advance(milliseconds: number): void {
    if (this.speed === Infinity) this.skip();
    else this.timeline.advance(milliseconds * this.speed * this.haste);
  }

  skip(): void {
    this.hurried = true;
    this.timeline.advance(Infinity);
    this.hurried = false;
  }

  drawEffects(sheet: Sheet): void {
    for (const [effect, share] of [...this.effects, ...this.captions]) effect(sheet, share);
  }

  /** Events follow one another, except that the riders of a massed charge or a joust come home together and strike together. */
  private scheduleAll(floor: Floor, events: readonly BattleEvent[], start: number): Required<Beat> {
    const massed = events.some(({ type }) => type === 'massed');
    const lanes = lanesIn(massed ? events : []);
    const longest = Math.max(0, ...lanes.values());
    floor.setOff = start;
    let [time, end, linger, together] = [start, start, 0, start];
    let shared: BattleEvent['type'] | undefined;
    for (const event of events) {
      if (isAbreast(floor.view, event)) {
        if (event.type !== shared) [shared, together] = [event.type, end];
        time = together;
      } else if (event.type === 'moved' && lanes.has(event.piece.id)) {
        time = start + (longest - (lanes.get(event.piece.id) as number)) * PACE_MS.charge;
        lanes.delete(event.piece.id);
      } else if (event.type === 'massed') [time, together] = [end, end];
      else if (massed && event.type === 'attack' && event.occasion === 'charge') time = together;
      const beat = this.schedule(floor, event, time);
      [time, end, linger] = [beat.end, Math.max(end, beat.end), Math.max(linger, beat.linger ?? 0)];
    }
    return { end, linger };
  }

  private schedule(floor: Floor, event: BattleEvent, start: number): Beat {
    this.timeline.at(start, () => {
      if (event.type === 'attack' && !this.hurried && !(floor.flight && this.chases)) this.follow(event.lands);
      // The camera is close in a duel, so that a few steps can leave the picture.
      if (event.type === 'moved' && isSetDuel(floor.view) && !this.hurried)
        this.follow(event.path.at(-1) ?? event.piece);
      this.cues.onEvent(event, 'start', this.hurried);
    });
    const beat = perform(floor, event, start);
    this.timeline.at(beat.end, () => {
      this.troupe.scars = withScars(this.troupe.scars, [event]);
      this.cues.onEvent(event, 'end', this.hurried);
    });
    return beat;
  }

  private get chases(): boolean {
    return this.chase !== null && this.speed < TOO_QUICK_TO_CHASE;
  }

  /** Returns when the camera will be back. It goes only by the shot as it is drawn, and so gives nothing away. */
  private followShot({ flight }: Floor, over: number): number {
    const { chase } = this;
    if (!flight || !chase || !this.chases) return 0;
    const { from, to, release, end } = flight;
    const length = Math.max(over, end + CHASE_MS.dwell) + CHASE_MS.back - release;
    return this.timeline.add(release, length, (share) => {
      const flown = clamp((share * length) / (end - release));
      const pull = eased(Math.min(flown, ((1 - share) * length) / CHASE_MS.back));
      chase.follow(pointInFlight(from, to, LOFT.stone / 2, flown), pull);
    });
  }

  private floorFor(view: View): Floor {
    const { timeline, troupe } = this;
    const onto =
      (layer: Map<Effect, number>): Floor['show'] =>
      (start, duration, effect) =>
        timeline.add(start, duration, (share) => (share < 1 ? layer.set(effect, share) : layer.delete(effect)));
    return {
      timeline,
      troupe,
      view,
      said: new Map(),
      step: ++this.steps,
      show: onto(this.effects),
      write: onto(this.captions),
      shake: (start, strength) =>
        timeline.add(start, 320, (share) => {
          const left = strength * (1 - share);
          this.jolt = share < 1 ? { x: Math.sin(share * 31) * left * 0.5, y: Math.sin(share * 22) * left } : null;
        }),
    };
  }
}
