// The boot ROM's flash calls, which fail on whatever would crash a real chip.

/** @typedef {import("rp2040js").RP2040} RP2040 */
/** @typedef {import("./rp2040-rom.mjs").Routine} Routine */

const MAPPED_AT = 0x10000000;
const RAM_START = 0x20000000;
export const SAVES = { start: MAPPED_AT + 0x1f0000, end: MAPPED_AT + 0x200000 };
/** Boot stage 2 ends by writing the read command here. */
const CONTROLLER = { block: 0x18000, readCommand: 0xf4 };
const CALL_CYCLES = 30;

// Typical figures for a W25Q16.
const SECTOR = { bytes: 4096, nanos: 45e6 };
const PAGE = { bytes: 256, nanos: 0.4e6 };

/**
 * @param {RP2040} chip
 * @param {(nanos: number) => void} onBusy
 * @returns {Record<string, Routine>} By the two letters that the datasheet gives each.
 */
export function flashRoutines(chip, onBusy) {
  /** @type {"mapped" | "connected" | "unmapped" | "flushed"} */
  let state = "mapped";
  /** @type {(from: typeof state, to: typeof state) => number} */
  const advance = (from, to) => {
    if (state !== from) throw Error(`a flash call out of order: ${state}, not ${from}`);
    if (!chip.core.PM) throw Error("a flash call with interrupts on");
    state = to;
    return CALL_CYCLES;
  };

  // Instructions, constants and DMA of whole words all read through this view.
  const mapped = chip.flashView;
  const refuse = () => {
    throw Error(`the flash was read while it was not mapped, at 0x${chip.core.PC.toString(16)}`);
  };
  const unmapped = { getUint16: refuse, getUint32: refuse };
  const controller = chip.peripherals[CONTROLLER.block];
  const writeController = controller.writeUint32.bind(controller);
  controller.writeUint32 = (offset, value) => {
    if (offset === CONTROLLER.readCommand && state === "flushed") {
      advance("flushed", "mapped");
      Object.assign(chip, { flashView: mapped });
    }
    writeController(offset, value);
  };

  /** @type {(unit: {bytes: number, nanos: number}, offset: number, length: number) => number} */
  const change = (unit, offset, length) => {
    if (offset % unit.bytes || length % unit.bytes) throw Error(`a flash call not aligned to ${unit.bytes}`);
    if (MAPPED_AT + offset < SAVES.start || MAPPED_AT + offset + length > SAVES.end)
      throw Error(`a flash call outside the saves, at 0x${offset.toString(16)}`);
    onBusy((length / unit.bytes) * unit.nanos);
    return advance("unmapped", "unmapped");
  };

  return {
    IF: () => advance("mapped", "connected"),
    EX: () => {
      Object.assign(chip, { flashView: unmapped });
      return advance("connected", "unmapped");
    },
    RE: (offset, length) => {
      chip.flash.fill(0xff, offset, offset + length);
      return change(SECTOR, offset, length);
    },
    RP: (offset, from, length) => {
      if (from < RAM_START) throw Error("the bytes to write are not in RAM");
      for (let i = 0; i < length; i++) chip.flash[offset + i] &= chip.readUint8(from + i);
      return change(PAGE, offset, length);
    },
    FC: () => advance("unmapped", "flushed"),
  };
}
