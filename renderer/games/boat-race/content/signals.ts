import type { Signal } from '../rules/knobs/crew';

// prettier-ignore
export const SIGNALS: Signal[] = [
  { id: 'wakes', name: 'Follow the leader', advice: 'Wakes pull twice as hard',
    colour: '#3fc8e8', perks: { slipstream: 2.2 } },
  { id: 'horns', name: 'Party horns', advice: 'Tricks come round far sooner',
    colour: '#ffd23f', perks: { cooldown: 0.4 } },
  { id: 'slalom', name: 'Slalom', advice: 'Drifts charge twice as fast',
    colour: '#ff6f91', perks: { charge: 2 } },
  { id: 'fizz', name: 'Show-offs', advice: 'Drifts pay double',
    colour: '#ff8a3d', perks: { burst: 2 } },
  { id: 'neat', name: 'Neat and tidy', advice: 'Clean gates count double',
    colour: '#7be08a', perks: { streak: 2 } },
  { id: 'squall', name: 'Squall', advice: 'Gusts and tide help twice as much',
    colour: '#8fa6c8', perks: { weather: 2 } },
  { id: 'steam', name: 'Full steam', advice: 'No overheating, and no bad trim',
    colour: '#e8452f', perks: { strain: 0, speed: 1.06 } },
  { id: 'springs', name: 'Spring gates', advice: 'Every gate flings you on',
    colour: '#c9a0ff', perks: { surge: 3 } },
  { id: 'eggshells', name: 'Eggshells', advice: 'Every knock costs double',
    colour: '#fff6df', perks: { knocks: 2 } },
  { id: 'rough', name: 'Anything goes', advice: 'Nothing can knock you back',
    colour: '#b9722f', perks: { knocks: 0 } },
  { id: 'heatwave', name: 'Heatwave', advice: 'Mind your engine, or your trim',
    colour: '#ffb48c', perks: { strain: 2 } },
  { id: 'heavy', name: 'Heavy helm', advice: 'Boats turn wide: drift early',
    colour: '#2f8f86', perks: { turning: 0.8, burst: 1.3 } },
];
