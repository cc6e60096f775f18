// The boot ROM calls that firmware makes, since rp2040js ships no ROM.

import { SAVES, flashRoutines } from "./rp2040-flash.mjs";

/** @typedef {import("rp2040js").RP2040} RP2040 */
/** @typedef {(a: number, b: number, c: number) => number} Routine Returns the cycles that it takes. */

export const ROM_END = 0x4000;
const LOOKUP_POINTER = 0x18;
const LOOKUP = 0x100;
const FIRST_ROUTINE = 0x200;

// Estimates for loops that move 16 bytes at a time when they can, and one byte when they cannot.
const CALL_CYCLES = 30;
const UNALIGNED_CYCLES_PER_BYTE = 8;

/**
 * Returns a function that carries out the ROM call at the program counter, and gives its cycles.
 * @param {RP2040} chip
 * @param {{onBusy: (nanos: number) => void, onReadOfSaves: () => void}} flash
 * @returns {() => number}
 */
export function installRom(chip, flash) {
  const registers = chip.core.registers;

  /** @type {Routine} */
  const copy = (to, from, length) => {
    if (from >= SAVES.start && from < SAVES.end) flash.onReadOfSaves();
    for (let i = 0; i < length; i++) chip.writeUint8(to + i, chip.readUint8(from + i));
    return CALL_CYCLES + length * ((to ^ from) & 3 ? UNALIGNED_CYCLES_PER_BYTE : 1);
  };
  /** @type {Routine} */
  const fill = (to, value, length) => {
    for (let i = 0; i < length; i++) chip.writeUint8(to + i, value & 0xff);
    return CALL_CYCLES + Math.ceil(length / 2);
  };
  /** @type {(compute: (value: number) => number) => Routine} */
  const bitFunction = (compute) => (value) => {
    registers[0] = compute(value);
    return CALL_CYCLES;
  };

  /** @type {Record<string, Routine>} By the two letters that the datasheet gives each. */
  const routines = {
    MC: copy,
    C4: copy,
    MS: fill,
    S4: fill,
    L3: bitFunction(Math.clz32),
    T3: bitFunction((value) => (value ? 31 - Math.clz32(value & -value) : 32)),
    P3: bitFunction((value) => value.toString(2).replaceAll("0", "").length),
    ...flashRoutines(chip, flash.onBusy),
  };
  const [tags, bodies] = [Object.keys(routines), Object.values(routines)];

  /** @type {Routine} */
  const lookUp = (_table, code) => {
    const tag = String.fromCharCode(code & 0xff, code >> 8);
    if (!tags.includes(tag)) throw Error(`the ROM routine ${tag} is not modelled`);
    registers[0] = (FIRST_ROUTINE + 2 * tags.indexOf(tag)) | 1;
    return CALL_CYCLES;
  };

  chip.bootrom[LOOKUP_POINTER / 4] = LOOKUP | 1;
  return () => {
    const address = chip.core.PC & ~1;
    const routine = address === LOOKUP ? lookUp : bodies[(address - FIRST_ROUTINE) / 2];
    if (!routine) throw Error(`jump to 0x${address.toString(16)} from 0x${chip.core.LR.toString(16)}`);
    chip.core.PC = chip.core.LR & ~1;
    return routine(registers[0], registers[1], registers[2]);
  };
}
