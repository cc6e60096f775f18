// Files and text that are dropped, pasted or chosen, on their way to the readers.

import { core, loadLarge } from "../builds.ts";
import { buttons, byId } from "../dom.ts";
import type { Machine } from "../machine.ts";
import { cause, tell, warn, withdraw } from "../notices.ts";
import { giveTo, keepOwn, type Own, OWN_KINDS } from "../own.ts";
import { readPicture } from "../picture.ts";
import type { Player } from "../player.ts";
import { say } from "../words.ts";

const TEXT_KINDS = ["puzzle", "song", "script"] as const;
const KINDS = ["picture", "save", ...TEXT_KINDS] as const;
type Kind = (typeof KINDS)[number];
/** The desktop program's limits. */
const MAX_PICTURE_MEGABYTES = 320;
const MAX_OTHER_MEGABYTES = 16;

/** Unlike `Blob.text`, a FileReader heeds the byte-order mark of UTF-16. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}

function kindOf(file: File): Kind | undefined {
  if (file.type.startsWith("image/")) return "picture";
  return /\.sav(\.unused-\d+)?$/i.test(file.name) ? "save" : undefined;
}

/** A spreadsheet copies a picture of its cells along with their text. A copied file may come with its name or address. */
function filesIn(data: DataTransfer | null): File[] {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const isNamed =
    !text || /^(https?|file|data|blob):/.test(text) || files.some(({ name }) => text.includes(name));
  return isNamed ? files : [];
}

export class Intake {
  #machine: Machine;
  #player: Player;

  constructor(machine: Machine, player: Player) {
    this.#machine = machine;
    this.#player = player;
  }

  /** Text of no known `kind` goes to the first reader that takes it. Returns whether the file was used. */
  async take(file: File, kind = kindOf(file)): Promise<boolean> {
    const { name } = file;
    try {
      const most = kind === "picture" ? MAX_PICTURE_MEGABYTES : MAX_OTHER_MEGABYTES;
      if (file.size > most << 20) throw new Error(say("tooLarge", String(most)));
      if (kind === "picture") {
        await this.#use(kind, name, { picture: { name, square: await readPicture(file) } }, "slide");
      } else if (kind === "save") {
        this.#machine.load(new Uint8Array(await file.arrayBuffer()));
        tell("file", say("loaded", name));
      } else {
        await this.#takeText(name, await readText(file), kind ? [kind] : TEXT_KINDS);
      }
      return true;
    } catch (error) {
      warn("file", say("refused", name, cause(error)));
      return false;
    }
  }

  async #takeText(name: string, text: string, kinds: readonly (typeof TEXT_KINDS)[number][]): Promise<void> {
    const refusals: string[] = [];
    for (const kind of kinds) {
      try {
        if (kind === "script") {
          // Only a text that is a script is worth the fetch of the build that plays it.
          core.Plan.fromScript(text).free();
          return this.#replay(name, text);
        }
        return this.#use(kind, name, { [kind]: { name, text } }, kind === "puzzle" ? "sudoku" : undefined);
      } catch (error) {
        refusals.push(say(kind, cause(error)));
      }
    }
    throw new Error(refusals.join("\n"));
  }

  /** Throws at once if the reader refuses it. */
  #use(kind: keyof Own, name: string, change: Own, game?: string): Promise<void> {
    this.#machine.rebuild({
      own: { ...this.#machine.current.own, ...change },
      opening: game ? { game } : {},
    });
    tell("file", say(`${kind}Taken`, name));
    return keepOwn(change, name);
  }

  async #replay(name: string, text: string): Promise<void> {
    const { Plan, Replay } = await loadLarge();
    const plan = Plan.fromScript(text);
    for (const kind of OWN_KINDS.filter((named) => plan.namesFile(named))) {
      const given = this.#machine.current.own[kind];
      if (!given) throw new Error(say(`${kind}Needed`));
      giveTo(plan, { [kind]: given });
    }
    const { hardware } = plan;
    this.#player.replay(new Replay(plan), hardware, name);
    withdraw("file");
  }
}

export function offerIntake(intake: Intake): void {
  const takeText = (text: string): Promise<boolean> => intake.take(new File([text], say("pasted")));
  const takeAll = async (data: DataTransfer | null): Promise<void> => {
    const [files, text] = [filesIn(data), data?.getData("text/plain")];
    if (files.length === 0 && text) await takeText(text);
    // The next file's notice would take the place of a refusal.
    for (const file of files) if (!(await intake.take(file))) return;
  };
  const box = byId("text", HTMLTextAreaElement);
  const isForField = ({ target }: Event, data: DataTransfer | null): boolean =>
    (target === box || target instanceof HTMLInputElement) && filesIn(data).length === 0;

  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (isForField(event, event.dataTransfer)) return;
    event.preventDefault();
    void takeAll(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => {
    if (!isForField(event, event.clipboardData)) void takeAll(event.clipboardData);
  });
  byId("use-text", HTMLElement).addEventListener("click", () => void takeText(box.value));

  const chooser = byId("file", HTMLInputElement);
  let wanted: Kind | undefined;
  for (const button of buttons("[data-choose]")) {
    button.addEventListener("click", () => {
      wanted = KINDS.find((kind) => kind === button.dataset.choose);
      [chooser.value, chooser.accept] = ["", wanted === "picture" ? "image/*" : ""];
      chooser.click();
    });
  }
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) void intake.take(file, wanted);
  });
}
