// The lists of what the browser keeps: the player's own content, and the saves that were set aside.

import { type Action, byId, download, item } from "../dom.ts";
import type { Machine } from "../machine.ts";
import { keepOwn, OWN_KINDS } from "../own.ts";
import { downloadSave } from "../saves.ts";
import { LANGUAGE, say } from "../words.ts";
import type { Intake } from "./intake.ts";

function listOwn(machine: Machine): void {
  const { own, bmp } = machine.current;
  const rows = OWN_KINDS.flatMap((kind) => {
    const name = own[kind]?.name;
    if (name === undefined) return [];
    const remove = (): void => {
      machine.rebuild({ own: { ...own, [kind]: undefined } });
      void keepOwn({ [kind]: undefined }, name);
    };
    const actions: Action[] = [[say("remove"), remove]];
    if (kind === "picture" && bmp) {
      actions.unshift([say("downloadBmp"), () => download(`${name.replace(/\.\w+$/, "")}.bmp`, bmp)]);
    }
    return item("li", say(kind, name), actions);
  });
  byId("own", HTMLElement).replaceChildren(...rows);
}

function listCopies({ saves }: Machine, intake: Intake): void {
  const rows = saves.copies().map(({ time, bytes }) =>
    item("li", say("copy", new Date(time).toLocaleString(LANGUAGE)), [
      [say("load"), () => void intake.take(new File([bytes.slice()], "progress.sav"), "save")],
      [say("download"), () => downloadSave(bytes)],
      [say("remove"), () => saves.removeCopy(time)],
    ]),
  );
  byId("copies", HTMLElement).replaceChildren(...rows);
}

export function offerShelves(machine: Machine, intake: Intake): void {
  const list = (): void => {
    listOwn(machine);
    listCopies(machine, intake);
  };
  machine.addEventListener("change", list);
  machine.saves.addEventListener("change", list);
  addEventListener("storage", list);
  list();
  byId("download-save", HTMLElement).addEventListener("click", () => downloadSave(machine.snapshot()));
}
