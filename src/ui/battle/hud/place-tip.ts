import { rectsOverlap } from '../../../render';
import { clamp } from '../../../util/math';

/** In pixels, between a tooltip and what it keeps clear of. */
const GAP = 6;
/** What the player is being told or asked. */
const PROMPTS = '.orders :is(.prompt, .notice, .panel, .input-buttons)';

function place(tip: HTMLElement, button: Element): void {
  const [{ offsetWidth: width, offsetHeight: height }, under] = [tip, button.getBoundingClientRect()];
  const left = clamp((under.left + under.right - width) / 2, GAP, innerWidth - width - GAP);
  const prompts = [...document.querySelectorAll(PROMPTS)].map((prompt) => prompt.getBoundingClientRect());
  let bottom = under.top - GAP;
  for (const prompt of prompts.sort((a, b) => b.top - a.top))
    if (rectsOverlap(prompt, { left, right: left + width, top: bottom - height, bottom })) bottom = prompt.top - GAP;
  Object.assign(tip.style, { left: `${left}px`, top: `${Math.max(GAP, bottom - height)}px` });
}

/** A `ref` that keeps a tooltip, while it is shown, on the screen and above its button and any prompt. */
export function placeTip(tip: HTMLElement | null): (() => void) | undefined {
  if (!tip) return undefined;
  const update = (): void => place(tip, tip.parentElement as Element);
  const changes = new MutationObserver(update);
  // A tooltip has a size only while it is shown.
  const showing = new ResizeObserver(() => {
    changes.disconnect();
    if (tip.offsetWidth === 0) return;
    update();
    changes.observe(tip.closest('main') as Element, { childList: true, characterData: true, subtree: true });
  });
  showing.observe(tip);
  return () => {
    showing.disconnect();
    changes.disconnect();
  };
}
