import type { VNode } from 'preact';
import { PALETTE } from '#code/colours';
import type { HelpTopic } from '#engine/bot-kit';

export function Reference({ help }: { help: readonly HelpTopic[] }): VNode {
  return (
    <div class="reference">
      {help.map(({ title, entries }) => (
        <section key={title}>
          <h2>{title}</h2>
          <dl>
            {entries.map(({ use, text }) => (
              <div key={use}>
                <dt>{use}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <section>
        <h2>Colours</h2>
        <ul class="swatches">
          {Object.entries(PALETTE).map(([name, colour]) => (
            <li key={name} style={{ '--swatch': colour }}>
              {name}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
