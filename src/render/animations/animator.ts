import type { BattleEvent } from '../../battle/core/event';
import { pieceById } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { isSetDuel } from '../../battle/systems/duel/duel';
import { carrierIdOf } from '../../battle/transport/carried';
import type { Board } from '../../grid/board';
import type { Spot } from '../../grid/square';
import type { PlaybackStep } from '../../match/history/playback-steps';
import type { Pixel } from '../camera/camera';
import type { ShotCamera } from '../camera/shot-camera';
import { addDecals } from '../display/decals';
import { DisplayState } from '../display/display-state';
import { risingCaption, type VisualEffect } from '../overlay/effects/particles';
import type { OverlayCanvas } from '../overlay/overlay-canvas';
import { animateEvent } from './animate-event';
import type { AnimationContext, AnimationTiming } from './animation-context';
import { scheduleCameraMoves } from './camera-moves';
import { PACE_MS } from './moves';
import { chargeLengthsIn } from './systems/cavalry';
import { isJoustCharge } from './systems/duel';
import { isInVolley } from './systems/firearms';
import { Timeline } from './timeline';

export interface AnimationListener {
  /** An event's animation is starting or has ended. `isSkipping` is true while the player skips it. */
  onEvent(event: BattleEvent, phase: 'start' | 'end', isSkipping: boolean): void;
  /** The board now shows a step's view. Steps arrive here in order. */
  onStep(step: PlaybackStep): void;
}

/** How soon one piece may start after another, when neither has to wait for the other. */
const STAGGER_MS = { move: 45, attack: 190, volley: 35 };

/** Anything longer is sped up, so that a large army's turn takes no longer than this. */
const LONGEST_MS = 10_000;
const CAPTION_MS = 1100;

/** At this speed or more, following each shot would only make the camera lurch. */
const TOO_FAST_TO_FOLLOW = 4;

const SYSTEM_EVENTS = ['casting', 'cast', 'countered', 'guarded', 'challenged', 'answered', 'duel-over', 'swayed'];

/** An engine's shot, a blast, a spell, a challenge, a change to the board or a new turn overlaps with nothing else. */
function playsAlone(event: BattleEvent): boolean {
  if (event.type === 'attack') return event.engine !== null;
  return ['turn', 'break-check', 'blast', 'raised', 'felled', 'drawbridge', 'breach', ...SYSTEM_EVENTS].includes(
    event.type,
  );
}

function piecesIn(event: BattleEvent): (number | undefined)[] {
  if (event.type === 'boarded') return [event.who.id, event.carrier.id];
  if (event.type === 'attack') return [event.by.id, event.target.id];
  return 'piece' in event ? [event.piece.id] : 'who' in event ? [event.who.id] : [];
}

/** Turns steps into animations on a timeline. Moves and volleys overlap, so that a whole army's turn takes seconds. */
export class Animator {
  readonly display: DisplayState;
  /** A multiple of normal speed. At 0 everything is paused. */
  speed = 1;
  /** The screen shake's current offset, in pixels. */
  shakeOffset: Pixel | null = null;
  /** Null if the camera is not to follow lobbed shots. */
  shotCamera: ShotCamera | null = null;
  private readonly timeline = new Timeline();
  private readonly effects = new Map<VisualEffect, number>();
  private readonly captions = new Map<VisualEffect, number>();
  private steps = 0;
  private catchUpFactor = 1;
  private isSkipping = false;
  private resolvePlay: (() => void) | undefined;

  constructor(
    view: View,
    private readonly listener: AnimationListener,
    private readonly follow: (point: Spot) => void,
  ) {
    this.display = new DisplayState(view);
  }

  /** In milliseconds. It advances only while something is being animated. */
  get time(): number {
    return this.timeline.time;
  }

  get isIdle(): boolean {
    return this.timeline.isIdle || this.speed === 0;
  }

  /** Resolves when the last step's view is shown. Dust and captions may still be settling. */
  play(steps: readonly PlaybackStep[]): Promise<void> {
    const { timeline } = this;

    const busyUntil = new Map<number | undefined, number>();
    let [cursor, settled, home] = [timeline.time, timeline.time, timeline.time];
    let before = this.display.view;
    for (const step of steps) {
      const { events, view } = step;
      const context = this.contextFor(before.board, view);
      const alone = isSetDuel(view) || events.some(playsAlone);
      const pieceIds = events.flatMap(piecesIn).filter((id) => id !== undefined);
      // A passenger waits for his carrier to stop.
      const shot = events.find(isInVolley);
      const awaited = (shot?.by.id === undefined ? pieceIds : [shot.by.id]).flatMap((id) => [
        id,
        carrierIdOf(pieceById(before, id)),
      ]);
      const start = Math.max(cursor, ...(alone ? [settled] : awaited.map((id) => busyUntil.get(id) ?? 0)));
      before = view;
      const { end: time, linger } = this.scheduleAll(context, events, start);
      for (const id of pieceIds) busyUntil.set(id, Math.max(busyUntil.get(id) ?? 0, time + linger));
      const attacks = events.some(({ type }) => type === 'attack');
      // A hand weapon must return to rest before its sprite is synced to the view.
      settled = Math.max(settled, time + (attacks && !alone ? 100 : 0));
      timeline.at(settled, () => {
        this.display.syncTo(view, context.step);
        this.listener.onStep(step);
      });
      // A soldier's reloading does not delay the next step.
      if (events.length > 0 && events.every((event) => event.type === 'loaded' && event.who.substance === 'flesh'))
        continue;
      const gap = shot
        ? STAGGER_MS.volley
        : attacks
          ? STAGGER_MS.attack + linger
          : time > start
            ? STAGGER_MS.move
            : linger;
      cursor = alone ? time + linger : start + gap;
      if (this.shotCamera && this.followsShots)
        home = Math.max(home, scheduleCameraMoves(this.shotCamera, context, time + linger));
      // The next engine may start to wind up while the camera is on its way back.
      cursor = Math.max(cursor, home - 100);
    }
    // The player does not get control back until the camera has stopped moving.
    settled = Math.max(settled, home);
    this.catchUpFactor = Math.max(1, (settled - timeline.time) / LONGEST_MS);
    return new Promise((resolve) => {
      this.resolvePlay = resolve;
      timeline.at(settled, resolve);
    });
  }

  /** Drops whatever is being played, and shows a view at once. */
  cutTo(view: View): void {
    this.shotCamera?.end();
    this.display.fallen.clear();
    this.timeline.clear();
    this.effects.clear();
    this.captions.clear();
    this.shakeOffset = null;
    this.display.crowdPose = null;
    this.display.dustClouds = [];
    this.display.syncTo(view, Infinity);
    this.resolvePlay?.();
  }

  advance(milliseconds: number): void {
    if (this.speed === Infinity) this.skip();
    else this.timeline.advance(milliseconds * this.speed * this.catchUpFactor);
  }

  skip(): void {
    this.isSkipping = true;
    this.timeline.advance(Infinity);
    this.isSkipping = false;
  }

  drawEffects(overlay: OverlayCanvas): void {
    for (const [effect, progress] of [...this.effects, ...this.captions]) {
      effect(overlay, progress);
      overlay.ctx.globalAlpha = 1;
    }
  }

  /**
   * Schedules events one after another, except that the riders of a massed charge or a joust arrive and strike
   * together.
   */
  private scheduleAll(
    context: AnimationContext,
    events: readonly BattleEvent[],
    start: number,
  ): Required<AnimationTiming> {
    const massed = events.some(({ type }) => type === 'massed');
    const lanes = chargeLengthsIn(massed ? events : []);
    const longest = Math.max(0, ...lanes.values());
    context.chargeStart = start;
    let [time, end, linger, together] = [start, start, 0, start];
    let shared: BattleEvent['type'] | undefined;
    for (const event of events) {
      if (isJoustCharge(context.view, event)) {
        if (event.type !== shared) [shared, together] = [event.type, end];
        time = together;
      } else if (event.type === 'moved' && lanes.has(event.piece.id)) {
        time = start + (longest - (lanes.get(event.piece.id) as number)) * PACE_MS.charge;
        lanes.delete(event.piece.id);
      } else if (event.type === 'massed') [time, together] = [end, end];
      else if (massed && event.type === 'attack' && event.occasion === 'charge') time = together;
      const timing = this.schedule(context, event, time);
      [time, end, linger] = [timing.end, Math.max(end, timing.end), Math.max(linger, timing.linger ?? 0)];
    }
    return { end, linger };
  }

  private schedule(context: AnimationContext, event: BattleEvent, start: number): AnimationTiming {
    this.timeline.at(start, () => {
      if (event.type === 'attack' && !this.isSkipping && !(context.flight && this.followsShots))
        this.follow(event.lands);
      if (event.type === 'breach' && !this.isSkipping && !this.followsShots) this.follow(event.who.at);
      // The camera is close in a duel, so a few steps can take a duellist off the screen.
      if (event.type === 'moved' && isSetDuel(context.view) && !this.isSkipping)
        this.follow(event.path.at(-1) ?? event.piece);
      this.listener.onEvent(event, 'start', this.isSkipping);
    });
    const timing = animateEvent(context, event, start);
    this.timeline.at(timing.end, () => {
      this.display.decals = addDecals(this.display.decals, [event]);
      this.listener.onEvent(event, 'end', this.isSkipping);
    });
    return timing;
  }

  private get followsShots(): boolean {
    return this.shotCamera !== null && this.speed < TOO_FAST_TO_FOLLOW;
  }

  private contextFor(boardBefore: Board, view: View): AnimationContext {
    const { timeline, display } = this;
    const onto =
      (layer: Map<VisualEffect, number>): AnimationContext['show'] =>
      (start, duration, effect) =>
        timeline.add(start, duration, (progress) =>
          progress < 1 ? layer.set(effect, progress) : layer.delete(effect),
        );
    return {
      timeline,
      display,
      boardBefore,
      view,
      shownCounts: new Map(),
      step: ++this.steps,
      show: onto(this.effects),
      caption: (start, text, at, colour, size, line) =>
        onto(this.captions)(start, CAPTION_MS * (size > 24 ? 1.7 : 1), risingCaption(text, at, colour, size, line)),
      shake: (start, strength) =>
        timeline.add(start, 320, (progress) => {
          const left = strength * (1 - progress);
          this.shakeOffset =
            progress < 1 ? { x: Math.sin(progress * 31) * left * 0.5, y: Math.sin(progress * 22) * left } : null;
        }),
    };
  }
}
