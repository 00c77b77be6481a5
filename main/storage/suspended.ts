import type { Saved } from '#formats/bridge';
import type { RunFile, RunSummary } from '#formats/run';
import { RUN_EXTENSION, RUN_FORMAT, summarise } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { parseStoredRun } from './stored-run';
import type { Vault } from './vault';
import { NEWER } from './vault';

const FOLDER = 'suspended';

/** The unfinished run of each game. */
export class Suspended {
  private readonly runs = new Map<string, RunFile>();
  /** Only for games whose usual file belongs to a newer version. */
  private readonly stems = new Map<string, string>();

  private constructor(private readonly vault: Vault) {}

  static async open(vault: Vault): Promise<Suspended> {
    const suspended = new Suspended(vault);
    const { present, lost } = await vault.list(FOLDER);
    const files = [...present, ...lost].filter((name) => name.endsWith(`.${RUN_EXTENSION}`));
    for (const game of new Set(files.map((name) => name.split('.')[0]))) await suspended.load(game);
    return suspended;
  }

  list(): RunSummary[] {
    return [...this.runs.values()].map(summarise);
  }

  read(game: string): RunFile | null {
    return this.runs.get(game) ?? null;
  }

  keep(run: RunFile): Promise<Saved> {
    this.runs.set(run.game, run);
    return this.vault.write(this.fileOf(run.game), writeRunText(run));
  }

  async drop(game: string): Promise<void> {
    if (this.runs.delete(game)) await this.vault.remove(this.fileOf(game));
  }

  private async load(game: string): Promise<void> {
    const loss = 'so that game cannot be continued';
    const run = await this.vault.read(this.fileOf(game), parseStoredRun, loss);
    if (run === NEWER) {
      this.stems.set(game, `${this.stems.get(game) ?? game}.format-${RUN_FORMAT}`);
      await this.load(game);
    } else if (run?.game === game) {
      this.runs.set(game, run);
    }
  }

  private fileOf(game: string): string {
    return `${FOLDER}/${this.stems.get(game) ?? game}.${RUN_EXTENSION}`;
  }
}
