// Finding and making elements. Text only ever goes in as text.

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`the page has no #${id}`);
  return node;
}

export function buttons(selector: string): HTMLButtonElement[] {
  return [...document.querySelectorAll<HTMLButtonElement>(selector)];
}

export type Action = [label: string, act: () => void];

/** Some text, and a button for each action. */
export function item(tag: "li" | "div", text: string, actions: Action[]): HTMLElement {
  const node = document.createElement(tag);
  node.appendChild(document.createElement("span")).textContent = text;
  for (const [label, act] of actions) {
    const button = node.appendChild(document.createElement("button"));
    button.textContent = label;
    button.addEventListener("click", act);
  }
  return node;
}

export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
