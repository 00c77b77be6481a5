import type { VNode } from 'preact';
import { version } from '../../state/store';
import { Page } from '../../ui/page';
import './about.css';

const CREDITS: Record<string, Record<string, string>> = {
  'Inspired by': {
    Invaders: 'Mary Rose Cook’s annotated invaders',
    'Boat race': 'Sean McCambridge’s boat race (2009)',
    Zombies: 'Zombies by bcdguz',
    'Void Striker':
      'The Open Coding Society: Team Sorcerers, the Ocean Team, Lance Oberiano, Yiming Yin and Arjun Ganesh',
  },
  'Facts and figures': {
    'Frenchman Bay':
      'Coastline from GSHHG 2.3.7 by Paul Wessel and Walter H. F. Smith, under the LGPL, version 3 or later',
    'The 1978 rules': 'As the Computer Archeology disassembly gives them',
  },
  'Made with': {
    Libraries: 'Electron, electron-store, Preact, Zod, fflate, Papa Parse and pure-rand',
    Typefaces:
      'Anton, Audiowide, Chakra Petch, JetBrains Mono and Lora, under the SIL Open Font License',
  },
};

export function About(): VNode {
  return (
    <Page title="About" class="about">
      <div
        class="about-text"
        tabIndex={0}
        role="region"
        aria-label="Credits"
        data-scrolls
        data-first
      >
        <div class="column">
          <p class="logo">
            Glass <span>Arcade</span>
          </p>
          <p>Four games that open up to show how they work. No account, no ads and no network.</p>
          <p class="dim">
            Version {version.value}, under the MIT licence. None of the code, text or art of the
            games that inspired these is used.
          </p>
        </div>
        <div class="panel column">
          {Object.entries(CREDITS).map(([heading, credits]) => (
            <section key={heading}>
              <h2>{heading}</h2>
              <dl>
                {Object.entries(credits).map(([subject, credit]) => (
                  <div key={subject}>
                    <dt>{subject}</dt>
                    <dd>{credit}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </Page>
  );
}
