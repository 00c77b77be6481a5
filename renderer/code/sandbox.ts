import variant from '@jitl/quickjs-wasmfile-release-sync';
import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type { ZodType } from 'zod';
import type { Thrown } from './explain';
import { CODE_FILE, explain, misspeltEntry } from './explain';
import { CodeFault, STOPPED } from './fault';
import type { Library } from './library';
import { entriesExpression, startScript } from './library';
import {
  MAX_CODE_LETTERS,
  MAX_LOG_LETTERS,
  MAX_LOG_LINES,
  MAX_STEP_CHECKS,
  MEMORY_MEGABYTES,
  STACK_BYTES,
} from './limits';
import type { MemoryCopy } from './memory-copy';
import { copyMemory, restoreMemory } from './memory-copy';

const PAGES_PER_MEGABYTE = 16;
/** What the QuickJS build asks for. */
const FIRST_MEGABYTES = 16;
const OUR_FILE = 'arcade.js';
const WARM_UP = "JSON.stringify(JSON.parse('[1.5]').map((x) => ({ x: `${Math.sin(x)}` })))";
const JOIN = `(drive, entries) => {
  const { parse, stringify } = JSON;
  return (json, numbers) => stringify(drive(entries, parse(json), numbers)) ?? 'null';
}`;

/**
 * Runs one piece of a player's code in a QuickJS of its own, which only plain data enters and leaves.
 * What loading makes is never freed by hand: it goes with the memory, when the sandbox is dropped.
 */
export class Sandbox {
  private code = '';
  private given: string[] = [];
  private entry: QuickJSHandle | null = null;
  private logs: string[] = [];
  private stepChecks = 0;
  private logLines = 0;

  private constructor(
    private readonly vm: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
  ) {
    vm.runtime.setMaxStackSize(STACK_BYTES);
    // Counted, not timed, so that the same code stops at the same place on every machine.
    vm.runtime.setInterruptHandler(() => ++this.stepChecks > MAX_STEP_CHECKS || this.isFlooded);
  }

  static async create(): Promise<Sandbox> {
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_MEGABYTES * PAGES_PER_MEGABYTE,
      maximum: MEMORY_MEGABYTES * PAGES_PER_MEGABYTE,
    });
    const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    const vm = engine.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    // WebAssembly is compiled as it is first used. That must not count as time that the player's code took.
    vm.evalCode(WARM_UP).dispose();
    return new Sandbox(vm, wasmMemory);
  }

  /** Runs the code's top level. Like `call`, it throws a `CodeFault`. */
  load(library: Library, code: string, seed: number): void {
    if (code.length > MAX_CODE_LETTERS) throw new CodeFault(STOPPED.long);
    const { vm } = this;
    const evaluate = (script: string, file = OUR_FILE): QuickJSHandle =>
      this.guarded(() => vm.evalCode(script, file, { type: 'global', strict: true }));
    const apply = (script: string, ...args: QuickJSHandle[]): QuickJSHandle =>
      this.guarded(() => vm.callFunction(evaluate(script), vm.undefined, args));

    const print = vm.newFunction('print', (text) => this.print(text));
    const driver = apply(startScript(library), print, vm.newNumber(seed));
    this.given = vm.dump(evaluate('Object.getOwnPropertyNames(globalThis)')) as string[];
    this.code = code;
    evaluate(code, CODE_FILE);
    const slip = misspeltEntry(code, library.entries);
    if (slip) throw slip;
    this.entry = apply(JOIN, driver, evaluate(entriesExpression(library)));
  }

  /** Hands `argument` and `numbers` to the library's driver. The player's code could make the answer anything. */
  call<Answer>(argument: unknown, shape: ZodType<Answer>, numbers?: Float64Array): Answer {
    const { vm, entry } = this;
    if (entry === null) throw new Error('No code has been loaded');
    const answer = this.guarded(() => {
      const args = [vm.newString(JSON.stringify(argument))];
      if (numbers) args.push(vm.newArrayBuffer(numbers.buffer));
      const result = vm.callFunction(entry, vm.undefined, args);
      for (const handle of args) handle.dispose();
      return result;
    });
    const json = answer.consume((text) => vm.getString(text));
    // There is no text only when there was no room to copy it out.
    if (json === '') throw new CodeFault(STOPPED.memory);
    const parsed = shape.safeParse(JSON.parse(json));
    if (!parsed.success) throw new CodeFault(STOPPED.meddling);
    return parsed.data;
  }

  /** The latest lines that have been logged since this was last asked. */
  takeLogs(): string[] {
    return this.logs.splice(0);
  }

  copy(): MemoryCopy {
    return copyMemory(this.memory);
  }

  restore(copy: MemoryCopy): void {
    restoreMemory(this.memory, copy);
  }

  private get isFlooded(): boolean {
    return this.logLines > MAX_LOG_LINES;
  }

  private get isFull(): boolean {
    // Memory grows a fifth at a time, so its last step may fall short of the limit.
    return this.memory.buffer.byteLength > MEMORY_MEGABYTES * 0.8 * 1024 * 1024;
  }

  private print(text: QuickJSHandle): void {
    if (++this.logLines > MAX_LOG_LINES) throw new Error(STOPPED.flood);
    this.logs.push(this.vm.getString(text).slice(0, MAX_LOG_LETTERS));
    if (this.logs.length > MAX_LOG_LINES) this.logs.shift();
  }

  private guarded(run: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    this.stepChecks = this.logLines = 0;
    let thrown: unknown;
    try {
      const result = run();
      if (result.error === undefined) return result.value;
      thrown = this.vm.dump(result.error);
    } catch (error) {
      if (error instanceof CodeFault) throw error;
      // QuickJS itself fell over: its parser can outrun the stack, and its glue the memory.
      throw new CodeFault(error instanceof RangeError ? STOPPED.deep : STOPPED.memory);
    }
    throw this.faultFor(thrown);
  }

  private faultFor(thrown: unknown): CodeFault {
    if (isError(thrown)) {
      const fault = explain(thrown, this.code, this.given);
      const text = this.isFlooded ? STOPPED.flood : fault.text;
      return new CodeFault(text.slice(0, MAX_LOG_LETTERS), fault.line);
    }
    // With no memory left, not even an error can be made.
    if (this.isFull) return new CodeFault(STOPPED.memory);
    return new CodeFault(`Your code threw ${String(thrown).slice(0, MAX_LOG_LETTERS)}.`);
  }
}

function isError(thrown: unknown): thrown is Thrown {
  const { message, stack = '' } = Object(thrown) as Record<string, unknown>;
  return typeof message === 'string' && typeof stack === 'string';
}
