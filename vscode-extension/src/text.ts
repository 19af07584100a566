// Names and messages come from the buffer or from a tool, and must not spell a link, an icon or markup.

/** For notifications, progress, the status bar and labels, which know only `[links](command:...)` and `$(icons)`. */
export function inert(text: string): string {
  return text.replaceAll("](", "] (").replaceAll("$(", "$ (");
}

export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
