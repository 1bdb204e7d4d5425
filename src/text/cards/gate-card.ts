import type { GatePreview } from '../../preview/gate-work';
import { counted } from '../../util/words';
import { buildCard, type InfoCard } from './card';

export function shutGateCard({ gate, workers, leaving, isBlocked, turns }: GatePreview): InfoCard {
  const when = ['this turn', 'next turn'][turns] ?? `in ${turns} turns`;
  return buildCard({
    title: `Shut the ${gate.id}`,
    lead: `${counted(workers, 'man works', 'men work')} it from inside. It can be shut ${when}.`,
    notes: [leaving > 0 && `${counted(leaving, 'man steps', 'men step')} out of the gateway first.`],
    warnings: [isBlocked && 'It cannot shut until the gateway is clear.'],
  });
}
