import { effect } from '@preact/signals';
import { isMotionReduced, settings, systemReducesMotion } from '../settings';

/** Hands the scale and the motion to the style sheets, now and whenever they change. */
export function applySettings(): void {
  const root = document.documentElement;
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  systemReducesMotion.value = system.matches;
  system.addEventListener('change', ({ matches }) => Object.assign(systemReducesMotion, { value: matches }));
  effect(() => root.style.setProperty('--scale', String(settings.scale.value / 100)));
  effect(() => void root.classList.toggle('still', isMotionReduced.value));
}
