import type { Engine, Piece, View } from '../../battle/core/state';
import { previewReadyShot } from '../../preview/ready-shot';
import { percent } from '../../util/words';
import type { CardPart, OrAbsent } from './card';
import type { ClickDescription } from './describe-click';
import { shotCard } from './shot-card';

/** What the Fire button would do. `figure` is short enough for the button, and `summary` is a sentence or two. */
export interface ReadyShotDescription extends ClickDescription {
  figure: string;
  summary: string;
}

export function describeReadyShot(view: View, engine: Engine): ReadyShotDescription | null {
  const preview = previewReadyShot(view, engine);
  if (!preview) return null;
  const card = shotCard(view, preview);
  const summary = `${card.title}. ${card.lead}`;
  return { card, marks: preview.marks, prompt: '', figure: percent(preview.odds.hit, 0), summary };
}

export function readyShotPart(view: View, piece: Piece | undefined): OrAbsent<CardPart> {
  const shot = piece?.kind === 'engine' && describeReadyShot(view, piece);
  return shot && { lead: `Ready to fire. ${shot.summary}`, figures: shot.card.figures, warning: shot.card.warning };
}
