// Storing a move before it is shown, and saying so if that fails.

/**
 * @param {import("./app.js").App} app
 * @param {import("../storage/records.js").Stored} record
 * @param {import("../seam.js").TableReply} reply
 * @param {AbortSignal} signal
 */
export async function persist({ records, screens, board, context, page }, record, reply, signal) {
  if (reply.save === record.save) return record;
  const written = await records
    .put({ ...record, ...reply.summary, save: reply.save })
    .catch(() => {});
  screens.scope.facts.is_unsaved = !written && !context.isEmbed;
  if (written && written.id !== record.id && !signal.aborted) {
    if (!context.isFramed) history.replaceState({ id: written.id }, "");
    if (!context.isEmbed) board.notes.toast(screens.say(page.sentences.forked));
  }
  return written ?? record;
}
